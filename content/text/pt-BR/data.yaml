export:
  everywhere: Todos os servidores ({servers, number})
  doneEverywhere: "📤 Aqui está tudo o que guardo sobre você, nesta DM e em {servers, plural, one {# servidor} other {# servidores}}."
  done: "📤 Aqui está tudo o que guardo sobre você neste servidor, a começar pela campanha **{name}**."
  doneWithoutSave: "📤 Aqui está tudo o que guardo sobre você neste servidor."
  leftovers: Ainda guardo algo sobre você aqui, como preferências ou uma campanha que a administração resetou. Você pode baixar, ou eliminar com `/apagar`.
  download: Baixar o que está guardado

erase:
  everywhere: Todos os servidores ({servers, number})…
  titleEverywhere: "🗑️ Apagar seus dados nesta DM e em {servers, plural, one {# servidor} other {# servidores}}?"
  doneEverywhere: "🗑️ Seus dados foram apagados, aqui e em todos os servidores. O vale continua aqui, se um dia você quiser voltar."
  grown: "⚠️ Você tem uma campanha que não tinha quando perguntei, então nada foi apagado. Agora está assim."
  title: "🗑️ Apagar seus dados neste servidor?"
  preview: |
    Isto apaga de vez, e ninguém consegue desfazer:
    - **{campaigns, plural, =0 {0 campanhas} one {# campanha} other {# campanhas}}** e as suas preferências
    - {copies, plural, =0 {0 cópias guardadas} one {# cópia guardada} other {# cópias guardadas}} de resets da administração
    - o seu id em {entries, plural, =0 {0 linhas} one {# linha} other {# linhas}} do registro da administração
    Para ficar com uma cópia, use `/exportar` antes.
  kept: Apagar não tira um bloqueio nem renova os limites de hoje. Na sua DM comigo, `/apagar` também oferece todos os servidores, até os que você já deixou.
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
