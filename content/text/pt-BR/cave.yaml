event:
  guardAppears: "🪜 {monster} barra a descida. Vença, e o andar {floor, number} é seu."
  patternLearnt: "📖 Você já conhece as manias de {monster}: agora dá para lutar até o fim com um toque."
  foughtOut: "⏩ {rounds, plural, one {# rodada} other {# rodadas}} ao todo. (−{energy, number} ⚡)"
  belowTheBoss: "🕳️ Nenhum mapa chega aqui. Daqui para baixo a caverna não rende mais que antes, mas não tem fim, e os guardas ficam mais fortes."
  encountered: "{text}"
  encounterRested: "+{energy, number}\u00a0⚡"
  encounterHurt: "−{energy, number}\u00a0⚡"
  encounterFailed: Não deu em nada.
  veinHeld: "⛏️ O teto range, mas aguenta."
  veinCollapsed: "💥 O teto desaba! Você pula fora, mas lá se vai a pilha: {lost}."
  geodesOpened: "🔨 O martelo racha {opened}. Lá dentro: **{inside}**."
  geodeNovelty: "🆕 **{item}** {description}"

combat:
  fightOut: Lutar até o fim
  habits: "Manias: {pattern}"
  stance:
    attack: "👊 {monster} encara você."
    heavy: "💢 {monster} prepara um golpe pesado. Quem apara ganha uma brecha grande."
    guard: "🧱 {monster} se fecha: é difícil acertar, mas esperar não dói."
    open: "💫 {monster} perdeu o equilíbrio!"

vein:
  offer: "✨ Sua picareta descobriu um veio de {ore}."
  look: Ver o veio
  title: "✨ Veio: {ore}"
  pile: "🎒 Na pilha: **{pile}**"
  next: "⛏️ Na próxima camada: **{items}**"
  risk: "🎲 **{risk, number}%** de chance de desabar e soterrar a pilha toda. Cavar não gasta energia."
  ended: Você cavou até o fim do veio.
  dig: Cavar mais
  keep: Levar a pilha

encounter:
  offer: "Num canto da caverna: **{encounter}**"
  look: Ir olhar
  gamble: "{odds, number}%: {won}; senão, {lost}"
  gain: "+{energy, number}\u00a0⚡"
  loss: "−{energy, number}\u00a0⚡"
  shortcut: "🪜 mais perto da descida"
  nothing: nada

geodes:
  shortcut: Abrir geodos
  intro: Escolha um, e você o leva até o martelo. Não custa nada.
  prompt: Abrir qual?
  empty: Você não tem nenhum. Eles aparecem nas cavernas, principalmente nos veios.
  note: "você tem {held, number} · já viu {known, number} de {all, number} achados"

depth:
  shortcut: Recorde de descida
  title: "🕳️ Recorde de descida"
  own: Você já chegou ao andar **{floor, number}**.
  rule: Toda descida tem um guarda. Abaixo do chefe, a caverna não acaba.
  floor: andar {floor, number}
  guarded: "Andar **{floor, number}** · {monster} guarda a descida: {odds, number}% de acerto, dano {damage, number}"
