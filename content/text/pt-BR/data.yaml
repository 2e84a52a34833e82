export:
  done: "📤 Aqui está tudo o que guardo sobre **{name}** e sobre você neste servidor."
  doneWithoutSave: "📤 Aqui está tudo o que guardo sobre você neste servidor."
  leftovers: Ainda guardo algo sobre você aqui, como preferências ou uma campanha que a administração resetou. Você pode baixar, ou eliminar com `/apagar`.
  download: Baixar o que está guardado

erase:
  title: "🗑️ Apagar seus dados neste servidor?"
  preview: |
    Isto apaga de vez, e ninguém consegue desfazer:
    - **{campaigns, plural, =0 {0 campanhas} one {# campanha} other {# campanhas}}** e as suas preferências
    - {copies, plural, =0 {0 cópias guardadas} one {# cópia guardada} other {# cópias guardadas}} de resets da administração
    - o seu id em {entries, plural, =0 {0 linhas} one {# linha} other {# linhas}} do registro da administração
    Para ficar com uma cópia, use `/exportar` antes.
  kept: Apagar não retira um bloqueio nem renova os limites de hoje. Em outros servidores, e na sua DM comigo, use `/apagar` em cada um.
  confirm: Apagar de vez
  done: "🗑️ Seus dados neste servidor foram apagados. O vale continua aqui, se um dia você quiser voltar."
  nothing: Não guardo nada sobre você aqui, então não há o que apagar.

command:
  exportar:
    name: exportar
    description: Baixe todos os seus dados em JSON
  apagar:
    name: apagar
    description: Apague de vez todos os seus dados daqui
