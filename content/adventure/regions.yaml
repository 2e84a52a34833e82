regions:
  pasto:
    name: { pt: Pastos do Pedágio, en: Tollgate Pastures }
    emoji: 🌾
    description:
      pt: Campos a perder de vista, com uma cancela a cada cem passos. Até as vacas andam com trocado.
      en: Rolling fields with a tollgate every hundred paces. Even the cows carry exact change.
    terrain: meadow
    level: 1
    enemies: [ganso, bode, caracol, abelha, rato]
    boss: touro
    chapter: pasto
    prize: 15
  mata:
    name: { pt: Mata do Cochicho, en: Whisper Woods }
    emoji: 🌳
    description:
      pt: O Barão taxou a conversa, e as árvores passaram a fofocar. Já sabem que você vem aí.
      en: The Baron taxed talking, so the trees took up gossip. They already know you are coming.
    terrain: forest
    level: 3
    enemies: [papagaio, ourico, preguica, cogumelo, onca]
    boss: aranha
    chapter: mata
    prize: 20
  brejo:
    name: { pt: Brejo da Papelada, en: Red Tape Marsh }
    emoji: 🐸
    description:
      pt: É aqui que toda reclamação vem parar. A água tem duas partes de lama e uma de tinta.
      en: This is where every complaint ends up. The water is two parts mud to one part ink.
    terrain: marsh
    level: 5
    enemies: [sapo, pernilongo, cagado, cobra, alma]
    boss: jacare
    chapter: brejo
    prize: 25
  mina:
    name: { pt: Garimpo do Bolso Furado, en: Empty Pocket Gulch }
    emoji: ⛏️
    description:
      pt: O ouro acabou faz anos. A ordem de parar de cavar nunca chegou.
      en: The gold ran out years ago. The order to stop digging never came.
    terrain: canyon
    level: 7
    enemies: [escorpiao, morcego, pedra, mula, cacto]
    boss: capataz
    chapter: mina
    prize: 30
  serra:
    name: { pt: Serra das Nuvens Presas, en: Locked Cloud Peaks }
    emoji: 🏔️
    description:
      pt: Toda a chuva do reino fica aqui em cima, acorrentada. Dá para ouvir o resmungo.
      en: All the realm's rain is kept up here, on a chain. You can hear it grumbling.
    terrain: mountain
    level: 9
    enemies: [gaviao, lobo, trovoada, boneco, redemoinho]
    boss: dragoa
    chapter: serra
    prize: 35
  castelo:
    name: { pt: Castelo Odlareg, en: Castle Odlareg }
    emoji: 🏰
    description:
      pt: Noventa cômodos e uma cadeira só. Tudo o que falta no reino está aqui dentro, com etiqueta.
      en: Ninety rooms, one chair. All the things that the realm is missing are in here, labeled.
    terrain: village
    level: 9
    enemies: []
    boss: odlareg
    chapter: castelo
    prize: 100
