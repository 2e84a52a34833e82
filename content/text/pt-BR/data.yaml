export:
  done: "📤 Aqui está tudo o que guardo sobre **{name}** e sobre você neste servidor."

command:
  exportar:
    name: exportar
    description: Baixe todos os seus dados em JSON
