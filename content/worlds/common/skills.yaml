skills:
  coleta: { levels: [20, 60, 120, 200, 310, 460, 660, 930, 1300, 1800] }
  cultivo: { levels: [5, 15, 30, 50, 75, 105, 140, 180, 225, 280] }
  pesca: { levels: [20, 60, 120, 200, 310, 460, 660, 930, 1300, 1800] }
  mineracao: { levels: [20, 60, 120, 200, 310, 460, 660, 930, 1300, 1800] }
  combate: { levels: [6, 18, 40, 70, 115, 175, 260, 370, 520, 720] }
professions:
  feirante:
    name: { pt: Feirante, en: Stallholder }
    description: { pt: "Vende até mato, e o freguês agradece.", en: Could sell weeds and be thanked for it. }
    emoji: 🧺
    skill: coleta
    level: 5
    perks: { price-forage: 15 }
  olho-vivo:
    name: { pt: Olho vivo, en: Sharp eye }
    description: { pt: Acha trevo de quatro folhas sem procurar., en: Finds four-leaf clovers without looking. }
    emoji: 👀
    skill: coleta
    level: 5
    perks: { luck: 50 }
  herborista:
    name: { pt: Herborista, en: Herbalist }
    description: { pt: Sabe o nome e o preço de cada folha., en: Knows the name and the price of every leaf. }
    emoji: 🌿
    skill: coleta
    level: 10
    perks: { price-forage: 20 }
  guia:
    name: { pt: Guia da mata, en: Trail guide }
    description: { pt: A mata lhe conta os segredos., en: The woods tell you their secrets. }
    emoji: 🧭
    skill: coleta
    level: 10
    perks: { luck: 80, price-forage: 10 }
  horticultor:
    name: { pt: Horticultor, en: Market gardener }
    description: { pt: Sua verdura tem fama., en: Your vegetables have a reputation. }
    emoji: 🥕
    skill: cultivo
    level: 5
    perks: { price-crop: 10 }
  criador:
    name: { pt: Criador, en: Rancher }
    description: { pt: Bicho feliz rende mais., en: Happy animals pay better. }
    emoji: 🐄
    skill: cultivo
    level: 5
    perks: { price-animal: 30 }
  dedo-verde:
    name: { pt: Dedo verde, en: Green thumb }
    description: { pt: "Onde você pisa, brota.", en: Things sprout where you step. }
    emoji: 🌱
    skill: cultivo
    level: 10
    perks: { yield-cultivo: 20 }
  artesao:
    name: { pt: Mão de doceira, en: Artisan }
    description: { pt: Seus potes têm fila de espera., en: Your jars have a waiting list. }
    emoji: 🫙
    skill: cultivo
    level: 10
    perks: { price-artisan: 25 }
  peixeiro:
    name: { pt: Peixeiro, en: Fishmonger }
    description: { pt: Olha o peixe fresco!, en: "Fresh fish, get your fresh fish!" }
    emoji: 🐟
    skill: pesca
    level: 5
    perks: { price-fish: 15 }
  tarrafeiro:
    name: { pt: Tarrafeiro, en: Net caster }
    description: { pt: Por que um de cada vez?, en: Why stop at one at a time? }
    emoji: 🕸️
    skill: pesca
    level: 5
    perks: { yield-pesca: 20 }
  lobo-do-mar:
    name: { pt: Lobo do mar, en: Old salt }
    description: { pt: Pesca até cochilando., en: Can fish while napping. }
    emoji: ⚓
    skill: pesca
    level: 10
    perks: { yield-pesca: 35 }
  lenda-do-cais:
    name: { pt: Lenda do cais, en: Dockside legend }
    description: { pt: Desta vez era mesmo deste tamanho., en: This time it really was that big. }
    emoji: 🦈
    skill: pesca
    level: 10
    perks: { price-fish: 15, luck: 50 }
  garimpeiro:
    name: { pt: Garimpeiro, en: Prospector }
    description: { pt: Sempre cabe mais uma pedra no bolso., en: There is always room for one more stone. }
    emoji: ⛏️
    skill: mineracao
    level: 5
    perks: { yield-mineracao: 20 }
  lapidario:
    name: { pt: Lapidário, en: Gem cutter }
    description: { pt: "Um polimento, e o preço sobe.", en: "A little polish, and up goes the price." }
    emoji: 💍
    skill: mineracao
    level: 5
    perks: { price-ore: 12 }
  geologo:
    name: { pt: Geólogo, en: Geologist }
    description: { pt: Lê a rocha como quem lê jornal., en: Reads rock like the morning paper. }
    emoji: 🪨
    skill: mineracao
    level: 10
    perks: { luck: 80, yield-mineracao: 15 }
  joalheiro:
    name: { pt: Joalheiro, en: Jeweler }
    description: { pt: "Não é pedra, é investimento.", en: "It is not a stone, it is an investment." }
    emoji: 💎
    skill: mineracao
    level: 10
    perks: { price-ore: 18 }
  valente:
    name: { pt: Valente, en: Daredevil }
    description: { pt: "Bate primeiro, treme depois.", en: "Strikes first, trembles later." }
    emoji: ⚔️
    skill: combate
    level: 5
    perks: { attack: 2 }
  casca-grossa:
    name: { pt: Casca-grossa, en: Thick skin }
    description: { pt: Foi só um arranhão., en: It was only a scratch. }
    emoji: 🛡️
    skill: combate
    level: 5
    perks: { defence: 2 }
  cacador:
    name: { pt: Caçador de lendas, en: Legend hunter }
    description: { pt: Nunca volta de mãos vazias., en: Never comes home empty-handed. }
    emoji: 🏹
    skill: combate
    level: 10
    perks: { yield-combate: 30 }
  contador-causos:
    name: { pt: Contador de causos, en: Tale spinner }
    description:
      pt: Com a história certa, todo dente vale ouro.
      en: With the right story, any tooth is worth gold.
    emoji: 📜
    skill: combate
    level: 10
    perks: { price-loot: 25 }
