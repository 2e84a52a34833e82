workParty:
  shortcut: Mutirão
  title: "{emoji} Mutirão: {project}"
  project: "{landmark}{level, plural, =1 {} other {, nível #}}"
  repaint: Uma demão de tinta em cores novas e bandeirinhas para a festa.
  picture: "Uma obra na vila. {project}: etapa {stage, number} de {stages, number}."
  pile:
    farming: "🌾 **{points, number}** de colheita"
    gathering: "🪵 **{points, number}** de coleta"
    fishing: "🐟 **{points, number}** de peixe"
    mining: "⛏️ **{points, number}** de minério"
    anything: "🧺 **{points, number}** do que tiver"
  missing: "Pontos que faltam: {missing}."
  helpers: "{helpers, plural, =0 {comece você} one {# pessoa} other {# pessoas}}"
  finished: 🎉 **Obra pronta!**
  load: Dá para levar {goods}.
  feast: Leve {goods} para a inauguração e ganhe os {gold, number} de ouro também.
  onlyByHand: Só sobram coisas de valor ou ração. Se quiser dar, escolha no menu.
  nothingToBring: Não sobra nada do que falta na obra. O que você trancou ou está guardando fica com você.
  shareDone: Você já fez a sua parte de hoje. Pode voltar {when}.
  prize: "Até {max, number} pontos por dia. No fim da obra: {gold, number} de ouro a quem ajudou e uma semana de {perks} para todos. A semana acaba {when}, e o que foi feito fica."
  perk: "✨ Para todo mundo: {perks}. Acaba {when}."
  next: "Próxima obra: {project}, {when}."
  give: "{points, plural, =0 {Levar} other {Levar (+#)}}"
  show: Mostrar no canal
  prompt: Escolher o que levar…
  note: "{points, plural, one {# ponto} other {# pontos}} cada · {count, number} de sobra"
  adds: "+{points, plural, one {# ponto} other {# pontos}}"
  claim: Resgatar {gold, number} de ouro
  claimLast: "{gold, number} da semana passada"
  news: "🧱 O mutirão da semana ({project}) está em {percent, number}%, com {helpers, plural, one {# pessoa} other {# pessoas}} na obra."
  newsFinished: "🎉 O mutirão da semana ({project}) terminou a obra!"
  post:
    title: "🎉 O mutirão terminou a obra: {project}"
    built: "{helpers, plural, one {Uma pessoa pôs} other {# pessoas puseram}} a mão na massa, e a obra já aparece no morro da vila de todo mundo."
    perk: "✨ Para todo mundo: {perks}, até {when}."
    join: Perdeu? Leve algo para a inauguração até {when} e ganhe o prêmio também.
    button: Ver o mutirão

refusal:
  notForWorkParty: O mutirão não precisa de {item}. Ele aceita colheitas, produtos dos bichos, o que você coleta, peixes e minérios.
  keptFromWorkParty: "{item} fica com você: o item está trancado, ou guardado para uma missão, uma cesta, uma melhoria ou o museu."
  workPartyHasEnough: O mutirão já tem o bastante de coisas como {item}. Veja o que falta em `/meta`.
  workPartyOver: A obra desta semana está pronta. A próxima começa {when}.
  shareDone: Você já entregou os {max, number} pontos de hoje. Dá para levar mais {when}.
  noGoalReward: Não há prêmio para resgatar. Cada pessoa o recebe uma vez, com uma campanha que ajudou a terminar a obra; veja o andamento em `/meta`.

event:
  gaveToWorkParty: "Você levou {goods}: **+{points, plural, one {# ponto} other {# pontos}}**."
  workPartyMovedOn: Sua mochila ou a obra mudou desde que esse botão apareceu, então nada foi entregue.
  goalRewarded: "🎁 A vila agradece com **{gold, number}** de ouro."

command:
  meta:
    name: meta
    description: Ajude o mutirão do servidor a erguer a obra da semana
    item:
      name: item
      description: O que levar para a obra
    quantidade:
      name: quantidade
      description: Quantas unidades
