# A kill costs about four actions' energy, and its drop is priced to match.
monsters:
  gosma:
    name: { pt: Gosma, en: Slime }
    description:
      pt: Verde, mole e convencida de que assusta.
      en: Green, wobbly and convinced that it is scary.
    emoji: 🦠
    sprite: slime
    damage: 5
    defence: 1
    pattern: [open, heavy, attack, guard]
    drops: { geleca: 2 }
    rare: { quartzo: 8 }
  morcego:
    name: { pt: Morcego, en: Bat }
    description:
      pt: Você o acordou. Ele não esquece essas coisas.
      en: You woke it up. It does not forget such things.
    emoji: 🦇
    sprite: bat
    damage: 7
    defence: 3
    pattern: [guard, attack, guard, open]
    drops: { asa-morcego: 2 }
    rare: { geodo: 3 }
  sauva:
    name: { pt: Saúva gigante, en: Giant leafcutter }
    description:
      pt: Carrega cinquenta vezes o próprio peso, e já calculou o seu.
      en: Carries fifty times its own weight, and has worked out yours.
    emoji: 🐜
    sprite: leafcutter
    damage: 8
    defence: 6
    pattern: [attack, attack, heavy, heavy]
    drops: { ferrao: 2 }
    rare: { geodo: 4 }
  aranha:
    name: { pt: Armadeira, en: Wandering spider }
    description: { pt: Oito pernas e nenhuma paciência., en: Eight legs and no patience. }
    emoji: 🕷️
    sprite: spider
    damage: 9
    defence: 8
    pattern: [guard, guard, open, heavy, attack]
    drops: { teia: 2 }
    rare: { ametista: 8 }
  tatu:
    name: { pt: Tatu de pedra, en: Stone armadillo }
    description:
      pt: Metade das pedras daqui é pedra. A outra metade é ele.
      en: Half the boulders here are boulders. This is the other half.
    emoji: 🦔
    sprite: armadillo
    damage: 9
    defence: 11
    pattern: [guard, guard, guard, open, attack]
    drops: { carapaca: 2 }
    rare: { fossil: 4 }
  assombracao:
    name: { pt: Assombração, en: Haunt }
    description:
      pt: Arrasta correntes por tradição de família.
      en: Drags chains because it runs in the family.
    emoji: 👻
    sprite: ghost chains
    damage: 12
    defence: 13
    pattern: [guard, open, heavy, attack]
    drops: { ectoplasma: 2 }
    rare: { perola: 3 }
  corpo-seco:
    name: { pt: Corpo-seco, en: Dry Bones }
    description: { pt: Tão ranzinza que a terra o devolveu., en: So grumpy that the earth gave him back. }
    emoji: 🧟
    sprite: dry-bones
    damage: 13
    defence: 15
    pattern: [heavy, attack, heavy, open]
    drops: { raiz-seca: 2 }
    rare: { fossil: 5 }
  lobisomem:
    name: { pt: Lobisomem, en: Werewolf }
    description:
      pt: Aqui embaixo não se vê a lua, então ele fica assim por garantia.
      en: You cannot see the moon down here, so he stays this way to be safe.
    emoji: 🐺
    sprite: werewolf
    damage: 15
    defence: 17
    pattern: [attack, attack, heavy, guard]
    drops: { presa: 2 }
    rare: { trevo: 5 }
  mula:
    name: { pt: Mula sem cabeça, en: Headless Mule }
    description: { pt: "Sem cabeça e, ainda assim, cabeça-dura.", en: "No head, and still headstrong." }
    emoji: 🐴
    sprite: headless-mule
    damage: 16
    defence: 19
    pattern: [heavy, heavy, open, attack]
    drops: { ferradura: 2 }
    rare: { topazio: 8 }
  cuca:
    name: { pt: Cuca, en: Cuca }
    description:
      pt: Dorme uma noite a cada sete anos, e dá para notar.
      en: A witch who sleeps one night in seven years, and it shows.
    emoji: 🐊
    sprite: cuca
    damage: 17
    defence: 22
    pattern: [guard, heavy, attack, heavy, open]
    drops: { escama: 2 }
    rare: { esmeralda: 8 }
  mapinguari:
    name: { pt: Mapinguari, en: Mapinguari }
    description:
      pt: Primeiro chega o cheiro. Depois, o resto.
      en: First comes the smell. Then the rest of it.
    emoji: 🦥
    sprite: mapinguari
    damage: 17
    defence: 23
    pattern: [heavy, open, heavy, attack, guard]
    drops: { garra: 2 }
    rare: { diamante: 3 }
  boitata:
    name: { pt: Boitatá, en: Boitatá }
    description:
      pt: A serpente de fogo que guarda o fundo da caverna. Não gosta de visita.
      en: The fire serpent that guards the bottom of the cave. It dislikes visitors.
    emoji: 🐉
    sprite: fire-serpent
    damage: 12
    defence: 19
    boss: true
    pattern: [attack, guard, heavy, open, attack, heavy]
    drops: { brasa-eterna: 1 }
    rare: { diamante: 8 }
places:
  caverna:
    monsters:
      gosma: { count: 5 }
      morcego: { count: 3, when: { skills: { combate: 1 } } }
      sauva: { count: 3, when: { skills: { combate: 2 }, floor: 2 } }
      aranha: { count: 3, when: { skills: { combate: 3 }, floor: 3 } }
      tatu: { count: 3, when: { skills: { combate: 4 }, floor: 4 } }
      assombracao: { count: 3, when: { skills: { combate: 5 }, floor: 5 } }
      corpo-seco: { count: 3, when: { skills: { combate: 6 }, floor: 6 } }
      lobisomem: { count: 3, when: { skills: { combate: 7 }, floor: 7 } }
      mula: { count: 3, when: { skills: { combate: 8 }, floor: 8 } }
      cuca: { count: 3, when: { skills: { combate: 9 }, floor: 9 } }
      mapinguari: { count: 3, when: { skills: { combate: 10 }, floor: 9 } }
      boitata: { count: 1, when: { floor: 10 } }
items:
  geleca: { name: { pt: Geleca, en: Goo }, emoji: 🧪, sprite: goo, kind: loot, price: 22 }
  asa-morcego: { name: { pt: Asa de morcego, en: Bat wing }, emoji: 🦇, sprite: bat-wing, kind: loot, price: 28 }
  ferrao: { name: { pt: Ferrão, en: Stinger }, emoji: 📍, sprite: stinger, kind: loot, price: 33 }
  teia: { name: { pt: Teia, en: Cobweb }, emoji: 🕸️, sprite: cobweb, kind: loot, price: 40 }
  carapaca: { name: { pt: Carapaça, en: Carapace }, emoji: 🛡️, sprite: shell-plate, kind: loot, price: 52 }
  ectoplasma: { name: { pt: Ectoplasma, en: Ectoplasm }, emoji: 🫧, sprite: ectoplasm, kind: loot, price: 62 }
  raiz-seca: { name: { pt: Raiz amaldiçoada, en: Cursed root }, emoji: 🥀, sprite: cursed-root, kind: loot, price: 73 }
  presa: { name: { pt: Presa, en: Fang }, emoji: 🦷, sprite: fang, kind: loot, price: 84 }
  ferradura:
    { name: { pt: Ferradura em brasa, en: Red-hot horseshoe }, emoji: 🧲, sprite: horseshoe, kind: loot, price: 96 }
  escama: { name: { pt: Escama encantada, en: Enchanted scale }, emoji: 🐲, sprite: scale, kind: loot, price: 108 }
  garra: { name: { pt: Garra gigante, en: Giant claw }, emoji: 🐾, sprite: claw, kind: loot, price: 126 }
  brasa-eterna: { name: { pt: Brasa eterna, en: Everlasting ember }, emoji: 🔥, sprite: ember, kind: loot, price: 700 }
