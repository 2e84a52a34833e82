command:
  peixes:
    name: peixes
    description: Seus maiores peixes, as manhas deles, boatos e os recordes do servidor
    peixe:
      name: peixe
      description: Qual peixe
event:
  weighed: "⚖️ {count, plural, one {Na balança:} other {Maior peso:}} **{weight}**.{remark, select, first { Espécie nova!} best { 🏅 Seu recorde!} other {}}"
  rumour: "👂 Corre o boato: *{rumour}*"
  habitLearned: "📓 Anotado para esta espécie: {sign} → **{move}**."
  bigOneLanded: "🎉 Saiu da água: **{weight}**!{remark, select, best { 🏅 Seu recorde!} other {}} Vale por **{worth}**."
  bigOneEscaped: 💨 Plec! Lá se foi, e vai crescer cada vez que você contar.
  legendLanded: "🎉 O boato era verdade: **{fish}**, **{weight}**! Fica na mochila, a salvo das vendas em lote."
  legendEscaped: 💨 Plec! A lenda some no fundo. Ela volta a morder, e agora você a conhece melhor.
fishing:
  grams: "{grams, number}\u00a0g"
  kg: "{kg, number}\u00a0kg"
  bites: 🌊 **Tem coisa grande na sua linha!**
  legendBites: 👑 **A água ferve. Uma lenda mordeu!**
  fight: Brigar com o peixe
  bigOne: "{fish}: é dos grandes!"
  rules: Puxe quando ele cansar, segure quando buscar abrigo e dê linha quando disparar. Não gasta energia.
  standing: Peixe {near} · Linha {line}
  noted: "📓 Seu caderno diz:"
  unknownHabit: ❔ Cada espécie faz isso por um motivo. Arrisque e ficará sabendo.
  picture: "{name} tira da água um peixe enorme: {fish}, {weight}."
  move:
    puxar: Puxar
    segurar: Segurar
    soltar: Dar linha
  clue:
    puxar:
      a: Ele vira de lado, com as guelras arfando.
      b: Os puxões vêm mais fracos e mais espaçados.
      c: O rabo dá uma batidinha triste, feito meia molhada.
      d: Ele sobe boiando, com cara de segunda-feira.
      e: Pela primeira vez a vara endireita. Alguém lá embaixo pediu arrego.
    segurar:
      a: Ele embica para uma galhada submersa.
      b: A linha vai de lado, cada vez mais perto das pedras afiadas.
      c: Ele avistou uma toca do tamanho exato dele.
      d: Uma sombra se esgueira para os restos de uma canoa.
      e: Mais um metro e ele se enfia no meio das algas.
    soltar:
      a: O molinete grita. Lá vai ele para o horizonte!
      b: A linha canta feito corda de viola prestes a arrebentar.
      c: A vara dobra ao meio e suas botas vão arando a margem.
      d: Ele sai como quem esqueceu o feijão no fogo.
      e: Um rastro de espuma rasga a água, para longe de você.
  habit:
    salto: Ele **salta** fora da água e olha bem nos seus olhos.
    silencio: A linha **fica quieta**. Quieta demais.
    roda: Ele **nada em roda**, cada vez mais fechado.
    bolhas: Um colar de **bolhas** sobe lá do fundo.
    tranco: Ele **dá trancos** que fazem seus dentes bater.
    ronco: Um **ronco** grave sobe pela linha.
  sign:
    salto: Salta
    silencio: Fica quieto
    roda: Nada em roda
    bolhas: Solta bolhas
    tranco: Dá trancos
    ronco: Ronca
  right:
    puxar: ✅ Ele estava sem fôlego, e você ganha metros de linha.
    segurar: ✅ Você finca o pé e o desvia do esconderijo.
    soltar: ✅ Você deixa correr, e ele se cansa à toa.
  wrong:
    puxar: ❌ Ele só descansava, e você deixou. Era hora de puxar.
    segurar: ❌ Ele se entoca e a linha desfia. Era hora de segurar.
    soltar: ❌ Ele dispara e a linha range. Era hora de dar linha.
  notebook: Caderno de pesca
  records: Manhas e recordes
  prompt: Abrir uma página…
  emptyNotebook: As páginas estão em branco, só um pouco úmidas. Vá pescar alguma coisa.
  progress: "Espécies: **{caught, number}**/{all, number}{legends, plural, =0 {} other { · Lendas: **{landed, number}**/#}}"
  rumoured: um boato
  noRumourYet: Deste ninguém fala com você ainda. Continue pescando.
  best: "🏅 Seu recorde: **{weight}**"
  noBest: Você ainda não pesou nenhum.
  newRecord: 🏆 Recorde do servidor!
  legendOf: "{site} · uma lenda, cujo boato fica em `/peixes`"
  habits: Manhas
  serverRecords: Recordes do servidor
