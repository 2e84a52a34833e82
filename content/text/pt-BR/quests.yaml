command:
  missoes:
    name: missoes
    description: Veja a história, o mural de pedidos e os cestos
    missao:
      name: missao
      description: Uma missão para ler
  presentear:
    name: presentear
    description: Dê um presente a alguém da vila, ou veja do que gosta
    npc:
      name: npc
      description: Para quem
    item:
      name: item
      description: O que dar
  festa:
    name: festa
    description: Entre na festa de hoje, ou veja qual é a próxima
  conquistas:
    name: conquistas
    description: Veja suas conquistas

event:
  newHeart: "💗 Sua amizade com {villager} chegou a {hearts, plural, one {# coração} other {# corações}}."
  favour: "💝 {villager} guardou uma coisa para você."
  gifted: "🎁 Você deu {item}. {villager} {taste, select, loved {adorou!} liked {gostou.} disliked {não gostou nadinha.} other {aceitou por educação.}}"
  birthday: "🎂 Hoje é aniversário de {villager}. Um presente vale por quatro."
  rewarded: "🎁 Você recebe {goods}."
  questOpened: "📜 {villager} mandou chamar você: **{quest}**. Veja em `/missoes`."
  questLastDay: "⏳ Hoje é o último dia de **{quest}**."
  questLapsed: "⌛ Acabou o prazo de **{quest}**. Você terá outra chance em {days, number} dias."
  questBack: "📜 A missão **{quest}** está de volta."
  questFinished: |
    **Missão cumprida: {quest}**

    {ending}
  storyOver: "🌼 **Fim.** {name} viveu a história inteira em {days, number} dias. A fazenda continua enquanto você quiser."
  offered: "Você põe {goods} em {bundle}.{left, plural, =0 {} one { Falta só um.} other { Faltam #.}}"
  bundleFinished: |
    **Completo: {bundle}**

    {ending}
  restored: "🌿 Novidade no vale: {unlocked}. O `/almanaque` diz onde."
  boardUp: "📌 Penduraram um mural na loja, com pedidos novos todo dia. Veja em `/missoes`."
  delivered: "📌 Você entrega {goods} e recebe {gold, number} de ouro."
  festivalToday: Hoje tem **{festival}**, e é só hoje! Participe com `/festa`.
  festivalTomorrow: "Já estão pendurando as bandeirinhas: amanhã tem **{festival}**."
  contestOver: "{contest, select, hunt {{score, plural, =3 {Você desenterra o prêmio!} =2 {Por pouco: faltou um passo.} other {Este ano, só minhoca.}}} derby {A balança marca **{score, number} g**.} fair {O júri dá **{score, number} pontos** à sua banca.} other {{score, plural, =0 {Você tropeça na primeira rodada, sob aplausos.} =3 {Nenhum passo errado. A praça inteira vibra!} one {Você vence uma rodada antes de pisar num pé.} other {Você vence # rodadas antes de pisar num pé.}}}}"
  merry: "💗 Todo mundo gostou de ver você na festa."
  nightEvent: "**{night}.** {tale}"
  achieved: "🏅 {count, plural, one {Nova conquista} other {# novas conquistas}}: {achievements}."

refusal:
  notAGift: "{item} não se dá de presente. Escolha outra coisa."
  oneGiftADay: "{villager} já ganhou um presente seu hoje. Traga outro amanhã."
  alreadyFinished: Você já concluiu {quest}.
  questLocked: A história ainda não chegou aí. `/missoes` mostra o que está aberto.
  questAway: "O prazo acabou. {villager} volta a pedir {days, plural, one {amanhã} other {em # dias}}."
  questUnmet: Ainda falta fazer algo em {quest}. `/missoes` mostra o quê.
  nothingForBundle: Você não tem a quantidade inteira de nada que falta em {bundle}. O `/almanaque` diz onde achar cada coisa.
  noRequest: Ninguém no mural de hoje está esperando {item}.
  noFestival: Hoje não tem festa. `/festa` mostra a próxima.
  festivalPlayed: Você já participou. Ano que vem tem mais.

calendar:
  festival: "**{festival}**"
  deadline: "⏳ último dia de {quest}"

friends:
  shortcut: Amizades e presentes
  title: "🎁 Amizades e presentes"
  toWhom: Presente para quem?
  what: Dar o quê?
  give: Presentear
  nothingToGive: Você não tem nada para dar. Colete ou cultive algo antes.
  hearts: "-# {hearts}"
  nextHeart: "{share, number, percent} do próximo"
  favourAt: surpresa com {hearts, plural, one {# coração} other {# corações}}
  birthday: "🎂 **Aniversário:** {season}, dia {day, number}"
  birthdayToday: "🎂 aniversário hoje"
  chatted: "💬 já conversou"
  hadGift: "🎁 já ganhou hoje"
  loved: Adora
  liked: Gosta de
  disliked: Detesta
  unknown: "{unknown, number} por descobrir"

quests:
  shortcut: Missões
  title: "📜 Missões"
  prompt: "🔎 Consultar um item ou capítulo…"
  lookUp: "🔎 Onde encontro…"
  whereFound: Onde encontrar
  none: Por enquanto, ninguém precisa de nada.
  board: "📌 Mural de pedidos (só hoje)"
  handIn: Concluir a missão
  bring: "{what} {have, number}/{need, number}"
  deliver: Entregar {goods}
  fetch: "{goods} (−{energy, number} ⚡)"
  fight: "Lutar: {monster}"
  defeat: Derrotar {what} {have, number}/{need, number}
  reach: "Alcançar: {goal}"
  reward: "**Recompensa:** {goods}"
  daysLeft: "{days, plural, one {último dia} other {faltam # dias}}"
  away: "prazo perdido, volta {days, plural, one {amanhã} other {em # dias}}"
  noHurry: sem prazo
  finished: concluída
  nextIn: "A história continua {days, plural, one {amanhã} other {em # dias}}."
  waitsFor: "O próximo capítulo espera por: {needs}."
  storyOver: "🌼 Você concluiu a história."

bundles:
  shortcut: Cestos
  title: "🧺 Cestos para o vale"
  prompt: Olhar um cesto…
  intro: Encha aos poucos. Eles não têm prazo, e cada um devolve algo ao vale.
  ready: Você tem o que pôr em {bundles}.
  progress: "{filled, number}/{slots, number}"
  progressReady: "{filled, number}/{slots, number} · ✨ você tem o que pôr"
  complete: "✅ completo"
  wants: "{left, plural, =0 {Está cheio.} one {Falta um destes:} other {Faltam # destes:}}"
  willTake: Encher agora leva {goods}.
  fill: Pôr o que tenho

festival:
  shortcut: Festa
  none: Este mundo não tem festas.
  coming: "**{days, plural, one {Amanhã} other {Daqui a # dias}}** · {date}"
  rules:
    hunt: Há um prêmio enterrado num dos canteiros. Cada cavada diz a quantos passos ele está, sem contar diagonais.
    derby: Só um peixe vai para a balança. Fique com o que fisgou, ou solte e tente outro. O nível de pesca ajuda no peso.
    fair: "Sua banca mostra o seu melhor de cada: colheita, achado, peixe, minério, produto animal, artesanato e prato. Tudo continua seu, e o júri só passa uma vez."
    dance: Decore a marcação e depois dance de cabeça. Errou um passo, saiu da roda.
  prizes: "🏆 Prêmios"
  prize: "**{score, plural, =0 {Por participar} other {{contest, select, hunt {{score, plural, =1 {Por participar} =2 {A um passo} other {Achou}}} derby {{score, number} g} fair {{score, plural, one {# ponto} other {# pontos}}} other {{score, plural, one {# rodada} other {# rodadas}}}}}}:** {goods}"
  clue: "👣 A {steps, plural, one {um passo} other {# passos}} de **{bed}**."
  prizeWas: O prêmio estava em **{bed}**.
  digsLeft: "**{left, plural, one {Resta uma cavada.} other {Restam # cavadas.}}**"
  castsLeft: "{left, plural, one {Resta um arremesso, e o que vier vale.} other {Restam # arremessos.}}"
  hooked: "🐟 Você fisgou um peixe de **{weight, number} g**."
  cast: Arremessar
  castAgain: Soltar e tentar outro
  keep: Pesar este
  stall: "**Sua banca vale {worth, number} pontos.**"
  show: Chamar o júri
  round: "**Rodada {round, number} de {rounds, number}**"
  ready: Decorei, vamos dançar
  step:
    left: Esquerda
    right: Direita
    spin: Giro
    clap: Palma

achievements:
  shortcut: Conquistas
  title: "🏅 Conquistas · {earned, number}/{all, number}"
  none: Este mundo não tem conquistas.
