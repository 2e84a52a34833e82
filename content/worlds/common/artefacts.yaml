# The valley's past. With the notes, each season of the first year opens enough to keep up `newEvery`.
digging:
  newEvery: { firstSeason: 2, later: 4 }
  ordinary: { argila: 4, geodo: 3, concrecao: 2, bota-velha: 1 }
  artefacts:
    ponta-de-flecha: {}
    caco-pintado: {}
    cachimbo-de-barro: {}
    cincerro: {}
    chave-sem-porta: {}
    vintem-furado: {}
    piao-de-goiabeira: {}
    ferro-de-brasa: {}
    colher-da-pensao: {}
    boneca-de-louca: {}
    dedal-de-prata: { when: { seasons: [primavera] } }
    apito-de-inhambu: { when: { seasons: [primavera] } }
    regador-amassado: { when: { seasons: [primavera] } }
    anzol-de-osso: { when: { seasons: [verao] } }
    moringa-rachada: { when: { seasons: [verao] } }
    ancora-de-canoa: { when: { seasons: [verao] } }
    pente-de-chifre: { when: { seasons: [verao] } }
    machado-de-pedra: { when: { seasons: [outono] } }
    mao-de-pilao: { when: { seasons: [outono] } }
    peso-de-balanca: { when: { seasons: [outono] } }
    espora-de-tropeiro: { when: { seasons: [outono] } }
    lamparina: { when: { seasons: [inverno] } }
    bule-de-agata: { when: { seasons: [inverno] } }
    tinteiro-seco: { when: { seasons: [inverno] } }
    gaita-muda: { when: { seasons: [inverno] } }
    cravo-de-trilho: { when: { day: 99 } }
    relogio-parado: { when: { day: 141 } }
    mascara-de-folia: { when: { day: 169 } }
    muiraquita: { when: { day: 197 } }
    cestinho-de-barro: { when: { day: 225 } }
items:
  ponta-de-flecha:
    name: { pt: Ponta de flecha, en: Arrowhead }
    description:
      pt: Lascada por quem chegou ao vale oito mil anos antes da primeira cerca.
      en: Chipped by those who reached the valley eight thousand years before the first fence.
    emoji: 🏹
    sprite: arrowhead
    kind: artefact
    wing: history
  caco-pintado:
    name: { pt: Caco pintado, en: Painted potsherd }
    description:
      pt: Traz uma cobra de fogo em volta de uma árvore. A história do Tião é mais velha que ele.
      en: It shows a fiery snake around a tree. Tião's story is older than he is.
    emoji: 🏺
    sprite: potsherd
    kind: artefact
    wing: history
  cachimbo-de-barro:
    name: { pt: Cachimbo de barro, en: Clay pipe }
    description:
      pt: Os tropeiros paravam na bica para uma pitada. Um deles parou tanto que virou vila.
      en: Drovers stopped at the spring for a smoke. One stopped so long that he became a village.
    emoji: 🟤
    sprite: clay-pipe
    kind: artefact
    wing: history
  cincerro:
    name: { pt: Cincerro da madrinha, en: Lead mule's bell }
    description:
      pt: A mula da frente empacou debaixo do ipê. Foi assim que se escolheu o lugar da praça.
      en: The lead mule balked under the ipê. That is how the site of the square was chosen.
    emoji: 🔔
    sprite: mule-bell
    kind: artefact
    wing: history
  chave-sem-porta:
    name: { pt: Chave sem porta, en: Doorless key }
    description:
      pt: Da primeira casa do vale. Foi usada uma vez, e os vizinhos se ofenderam.
      en: From the valley's first house. It was used once, and the neighbors took offense.
    emoji: 🗝️
    sprite: old-key
    kind: artefact
    wing: history
  vintem-furado:
    name: { pt: Vintém furado, en: Holed penny }
    description:
      pt: O avô do Bento o prendia num barbante, para o caso de se arrepender da compra.
      en: Bento's grandfather kept it on a string, in case he thought better of a purchase.
    emoji: 🪙
    sprite: holed-coin
    kind: artefact
    wing: history
  piao-de-goiabeira:
    name: { pt: Pião de goiabeira, en: Guava-wood top }
    description:
      pt: Confiscado na Escolinha há sessenta anos. As iniciais são as do atual professor.
      en: Confiscated at the Schoolhouse sixty years ago. The initials are the present teacher's.
    emoji: 🌀
    sprite: spinning-top
    kind: artefact
    wing: history
  ferro-de-brasa:
    name: { pt: Ferro de brasa, en: Charcoal iron }
    description:
      pt: Passou o único terno da vila, que serviu em catorze casamentos.
      en: It pressed the village's only suit, which served at fourteen weddings.
    emoji: ♨️
    sprite: charcoal-iron
    kind: artefact
    wing: history
  colher-da-pensao:
    name: { pt: Colher da pensão, en: Inn ladle }
    description:
      pt: Gasta de um lado só. Três gerações de Cidas mexeram o tacho no mesmo sentido.
      en: Worn on one side. Three generations of Cidas stirred the pot the same way round.
    emoji: 🥄
    sprite: old-ladle
    kind: artefact
    wing: history
  boneca-de-louca:
    name: { pt: Boneca de louça, en: China doll }
    description:
      pt: Uma menina a plantou na fazenda para ver se davam mais. A menina se chamava Aurora.
      en: A little girl planted it on the farm to see if more would come up. Her name was Aurora.
    emoji: 🪆
    sprite: china-doll
    kind: artefact
    wing: history
  dedal-de-prata:
    name: { pt: Dedal de prata, en: Silver thimble }
    description:
      pt: Costurou o estandarte da primeira festa, com o nome da vila escrito errado.
      en: It sewed the first festival's banner, with the village's name misspelled.
    emoji: 🧵
    sprite: thimble
    kind: artefact
    wing: history
  apito-de-inhambu:
    name: { pt: Apito de inhambu, en: Bird whistle }
    description:
      pt: Tão perfeito que dois caçadores passaram uma primavera chamando um ao outro.
      en: So lifelike that two hunters spent a whole spring calling to each other.
    emoji: 🐦
    sprite: bird-whistle
    kind: artefact
    wing: history
  regador-amassado:
    name: { pt: Regador amassado, en: Dented watering can }
    description:
      pt: Na grande seca, cada casa deu ao ipê uma caneca por dia. Passou por todas as mãos.
      en: In the great drought, each house gave the ipê a cupful a day. It passed through every hand.
    emoji: 🚿
    sprite: dented-can
    kind: artefact
    wing: history
  anzol-de-osso:
    name: { pt: Anzol de osso, en: Bone fishhook }
    description:
      pt: "Do povo dos sambaquis. Está aberto: o maior já escapava naquele tempo."
      en: "From the shell-mound people. It is bent open: the big one got away even then."
    emoji: 🪝
    sprite: bone-hook
    kind: artefact
    wing: history
  moringa-rachada:
    name: { pt: Moringa rachada, en: Cracked water jug }
    description:
      pt: Ficava na bica, para quem passasse. Rachou num verão, e ainda assim ninguém a levou.
      en: It stood by the spring for any passer-by. It cracked one summer, and still nobody took it.
    emoji: 🏺
    sprite: water-jug
    kind: artefact
    wing: history
  ancora-de-canoa:
    name: { pt: Âncora de canoa, en: Canoe anchor }
    description:
      pt: Achada a uma légua da água. A enchente que o Tião conta foi só metade da verdadeira.
      en: Found a league from the water. The flood that Tião tells of was only half the real one.
    emoji: ⚓
    sprite: small-anchor
    kind: artefact
    wing: history
  pente-de-chifre:
    name: { pt: Pente de chifre, en: Horn comb }
    description:
      pt: Deixado na beira do rio para a mãe-d'água. Ela devolveu, com um dente a menos.
      en: Left on the riverbank for the water spirit. She gave it back, one tooth short.
    emoji: 🪮
    sprite: horn-comb
    kind: artefact
    wing: history
  machado-de-pedra:
    name: { pt: Machado de pedra, en: Stone axe head }
    description:
      pt: Abriu a primeira roça do vale. A clareira faz uma curva, para poupar uma muda.
      en: It cleared the valley's first field. The clearing makes a bend, to spare one sapling.
    emoji: 🪓
    sprite: stone-axe
    kind: artefact
    wing: history
  mao-de-pilao:
    name: { pt: Mão de pilão, en: Old pestle }
    description:
      pt: O quilombo do alto socava milho em compasso. A cantiga do ipê guarda o mesmo ritmo.
      en: The free settlement on the hill pounded corn in time. The ipê's song keeps the same beat.
    emoji: 🥖
    sprite: pestle
    kind: artefact
    wing: history
  peso-de-balanca:
    name: { pt: Peso de balança, en: Shop weight }
    description:
      pt: Diz um quilo e pesa um e cem. No ano da fome, a loja roubava ao contrário.
      en: It says a kilo and weighs a tenth more. In the hungry year, the shop cheated backwards.
    emoji: ⚖️
    sprite: shop-weight
    kind: artefact
    wing: history
  espora-de-tropeiro:
    name: { pt: Espora de tropeiro, en: Drover's spur }
    description:
      pt: Sem um arranhão. Era só para fazer barulho no baile.
      en: Not a scratch on it. It was only for jingling at dances.
    emoji: ⭐
    sprite: spur
    kind: artefact
    wing: history
  lamparina:
    name: { pt: Lamparina de lata, en: Tin oil lamp }
    description:
      pt: Uma em cada janela, na noite mais longa, para o Boitatá não se sentir o único aceso.
      en: One in each window on the longest night, so that the Boitatá would not be the only one lit.
    emoji: 🪔
    sprite: tin-lamp
    kind: artefact
    wing: history
  bule-de-agata:
    name: { pt: Bule esmaltado, en: Enamel coffee pot }
    description:
      pt: Na noite da grande geada, deu a volta nas roças até o sol nascer.
      en: On the night of the great frost, it went round the fields until sunrise.
    emoji: ☕
    sprite: enamel-pot
    kind: artefact
    wing: history
  tinteiro-seco:
    name: { pt: Tinteiro seco, en: Dry inkwell }
    description:
      pt: Secou de tanto pedir uma estrada à capital. Mandaram um barômetro.
      en: It ran dry asking the capital for a road. They sent a barometer.
    emoji: 🖋️
    sprite: inkwell
    kind: artefact
    wing: history
  gaita-muda:
    name: { pt: Gaita muda, en: Silent harmonica }
    description:
      pt: De um músico que veio passar uma noite e ficou quarenta anos. Acontece muito por aqui.
      en: From a musician who came for one night and stayed forty years. It happens a lot here.
    emoji: 🎵
    sprite: harmonica
    kind: artefact
    wing: history
  cravo-de-trilho:
    name: { pt: Cravo de trilho, en: Railway spike }
    description:
      pt: O trem ia passar por cima do ipê. A vila preferiu continuar indo a pé.
      en: The railway was to run through the ipê. The village chose to go on walking.
    emoji: 🚂
    sprite: rail-spike
    kind: artefact
    wing: history
  relogio-parado:
    name: { pt: Relógio parado, en: Stopped watch }
    description:
      pt: Do chefe da estação que nunca houve. Ele esperou com muita pontualidade.
      en: It belonged to the master of the station that never was. He waited most punctually.
    emoji: ⏱️
    sprite: pocket-watch
    kind: artefact
    wing: history
  mascara-de-folia:
    name: { pt: Máscara de folia, en: Reveler's mask }
    description:
      pt: Quem a vestia levava o sexto cesto dançando. Vó Zefa nega, mas serve direitinho nela.
      en: Its wearer danced the sixth basket in. Granny Zefa denies it, but it fits her exactly.
    emoji: 🎭
    sprite: revel-mask
    kind: artefact
    wing: history
  muiraquita:
    name: { pt: Muiraquitã, en: Jade frog amulet }
    description:
      pt: Veio do Amazonas de mão em mão. Alguém andou três anos para ver o ipê florir.
      en: It came from the Amazon, hand to hand. Somebody walked three years to see the ipê bloom.
    emoji: 🐸
    sprite: jade-frog
    kind: artefact
    wing: history
  cestinho-de-barro:
    name: { pt: Cestinho de barro, en: Clay offering basket }
    description:
      pt: "Tem mil anos e seis divisões. Aurora não inventou o costume: só não o deixou cair."
      en: "A thousand years old, with six compartments. Aurora did not invent the custom: she only kept it up."
    emoji: 🧺
    sprite: clay-basket
    kind: artefact
    wing: history
