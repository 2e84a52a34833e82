monsters:
  ratazana:
    name: { pt: Ratazana, en: Mine rat }
    description:
      pt: Junta moedas há gerações e não pretende dividir.
      en: Has hoarded coins for generations and does not plan to share.
    emoji: 🐀
    sprite: rat grey2 with coin yellow2
    damage: 6
    defence: 3
    pattern: [attack, guard, open, guard]
    drops: { moeda-antiga: 2 }
    rare: { pepita: 2 }
  escorpiao:
    name: { pt: Escorpião, en: Scorpion }
    description: { pt: O motivo de se sacudir a botina antes de calçar., en: The reason you shake out your boots. }
    emoji: 🦂
    sprite: scorpion
    damage: 8
    defence: 7
    pattern: [guard, heavy, attack]
    drops: { ferrao: 2 }
    rare: { pepita: 3 }
  caveira:
    name: { pt: Garimpeiro caveira, en: Skeleton miner }
    description: { pt: Ninguém avisou que o turno acabou., en: Nobody told him that the shift was over. }
    emoji: 💀
    sprite: skeleton
    damage: 10
    defence: 10
    pattern: [open, heavy, attack, heavy]
    drops: { moeda-antiga: 5 }
    rare: { pepita: 5 }
  golem:
    name: { pt: Golem de ferro, en: Iron golem }
    description: { pt: Devagar e sempre. Principalmente sempre., en: Slow and steady. Mostly steady. }
    emoji: 🗿
    sprite: golem
    damage: 13
    defence: 16
    pattern: [guard, heavy, heavy, open]
    drops: { ima: 2 }
    rare: { opala: 8 }
  minhocao:
    name: { pt: Minhocão, en: Great Worm }
    description:
      pt: Metade dos túneis é obra dele, e ele quer de volta.
      en: It dug half of these tunnels and wants them back.
    emoji: 🪱
    sprite: great-worm
    damage: 16
    defence: 21
    pattern: [guard, guard, attack, heavy, open]
    drops: { cristal-vivo: 2 }
    rare: { diamante: 2 }
  mae-do-ouro:
    name: { pt: Mãe-do-Ouro, en: Mother of Gold }
    description:
      pt: Uma bola de fogo que sabe onde está cada pepita, inclusive as do seu bolso.
      en: A ball of fire that knows where every nugget is, including those in your pocket.
    emoji: ☄️
    sprite: mother-of-gold
    damage: 14
    defence: 22
    boss: true
    pattern: [guard, heavy, attack, guard, open, heavy]
    drops: { coroa: 1 }
    rare: { diamante: 8 }
places:
  mina:
    monsters:
      ratazana: { count: 4 }
      escorpiao: { count: 4, when: { skills: { combate: 2 }, floor: 2 } }
      caveira: { count: 4, when: { skills: { combate: 4 }, floor: 3 } }
      golem: { count: 4, when: { skills: { combate: 6 }, floor: 5 } }
      minhocao: { count: 4, when: { skills: { combate: 8 }, floor: 7 } }
      mae-do-ouro: { count: 1, when: { floor: 10 } }
items:
  moeda-antiga: { name: { pt: Moeda antiga, en: Old coin }, emoji: 🪙, sprite: coin, kind: loot, price: 25 }
  ima: { name: { pt: Pedra-ímã, en: Lodestone }, emoji: 🌑, sprite: lodestone, kind: loot, price: 111 }
  cristal-vivo:
    name: { pt: Cristal vivo, en: Living crystal }
    emoji: 🌟
    sprite: crystals teal4 pink3 face sparkles
    kind: loot
    price: 144
  coroa: { name: { pt: Coroa dourada, en: Golden crown }, emoji: 👑, sprite: crown, kind: loot, price: 950 }
