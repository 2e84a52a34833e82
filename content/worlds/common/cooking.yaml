# Appetite limits the energy, so a dearer dish is worth cooking for its stronger effect.
items:
  sardinha-assada:
    name: { pt: Sardinha na brasa, en: Grilled sardine }
    emoji: 🍢
    sprite: grilled-fish
    kind: food
    price: 30
    energy: 22
    effect: { perk: yield-pesca, amount: 10 }
  limonada:
    name: { pt: Limonada, en: Lemonade }
    emoji: 🥤
    sprite: lemonade
    kind: food
    price: 35
    energy: 25
    effect: { perk: yield-coleta, amount: 10 }
  cha:
    name: { pt: Chá de capim-santo, en: Lemongrass tea }
    emoji: 🍵
    sprite: cup teal4 lime3 with leaf
    kind: food
    price: 38
    energy: 28
    effect: { perk: luck, amount: 30 }
  salada:
    name: { pt: Salada, en: Salad }
    emoji: 🥗
    sprite: salad
    kind: food
    price: 110
    energy: 35
    effect: { perk: ease-cultivo, amount: 1 }
  cafezinho:
    name: { pt: Cafezinho, en: Black coffee }
    emoji: ☕
    sprite: cup white soil1
    kind: food
    price: 20
    energy: 30
    effect: { perk: yield-mineracao, amount: 10 }
  pao-queijo:
    name: { pt: Pão de queijo, en: Cheese bread }
    emoji: 🥯
    sprite: cheese-bread
    kind: food
    price: 470
    energy: 80
    effect: { perk: ease-mineracao, amount: 1 }
  bolo-cenoura:
    name: { pt: Bolo de cenoura, en: Carrot cake }
    emoji: 🍰
    sprite: cake-slice orange4 brown1 with carrot
    kind: food
    price: 230
    energy: 65
    effect: { perk: luck, amount: 80 }
  bolo-fuba:
    name: { pt: Bolo de fubá, en: Cornmeal cake }
    emoji: 🥮
    sprite: ring-cake
    kind: food
    price: 250
    energy: 65
    effect: { perk: yield-coleta, amount: 35 }
  pamonha:
    name: { pt: Pamonha, en: Corn parcel }
    emoji: 🫔
    sprite: corn-parcel
    kind: food
    price: 230
    energy: 55
    effect: { perk: ease-coleta, amount: 1 }
  pipoca:
    name: { pt: Pipoca, en: Popcorn }
    emoji: 🍿
    sprite: popcorn
    kind: food
    price: 125
    energy: 35
    effect: { perk: yield-combate, amount: 20 }
  pacoca:
    name: { pt: Paçoca, en: Peanut candy }
    emoji: 🥜
    sprite: peanut-candy
    kind: food
    price: 95
    energy: 35
    effect: { perk: attack, amount: 1 }
  arroz-feijao:
    name: { pt: Arroz com feijão, en: Rice and beans }
    emoji: 🍛
    sprite: rice-and-beans
    kind: food
    price: 150
    energy: 70
    effect: { perk: yield-mineracao, amount: 30 }
  tropeiro:
    name: { pt: Feijão-tropeiro, en: Drover's beans }
    emoji: 🥘
    sprite: drovers-beans
    kind: food
    price: 225
    energy: 80
    effect: { perk: attack, amount: 3 }
  omelete:
    name: { pt: Omelete, en: Omelette }
    emoji: 🍳
    sprite: omelette
    kind: food
    price: 150
    energy: 45
    effect: { perk: defence, amount: 1 }
  batata-frita:
    name: { pt: Batata frita, en: Fries }
    emoji: 🍟
    sprite: fries
    kind: food
    price: 100
    energy: 40
    effect: { perk: yield-mineracao, amount: 20 }
  caldo-verde:
    name: { pt: Caldo verde, en: Kale soup }
    emoji: 🥣
    sprite: bowl snow3 lime4 soup-greens steam
    kind: food
    price: 235
    energy: 60
    effect: { perk: defence, amount: 2 }
  tapioca:
    name: { pt: Tapioca, en: Tapioca crêpe }
    emoji: 🌮
    sprite: tapioca
    kind: food
    price: 120
    energy: 40
    effect: { perk: yield-coleta, amount: 20 }
  pastel:
    name: { pt: Pastel de camarão, en: Shrimp pastry }
    emoji: 🥟
    sprite: pastry
    kind: food
    price: 100
    energy: 50
    effect: { perk: yield-pesca, amount: 20 }
  moqueca:
    name: { pt: Moqueca, en: Fish stew }
    emoji: 🍲
    sprite: fish-stew
    kind: food
    price: 290
    energy: 95
    effect: { perk: ease-pesca, amount: 1 }
  casquinha:
    name: { pt: Casquinha de siri, en: Stuffed crab }
    emoji: 🦀
    sprite: stuffed-crab
    kind: food
    price: 85
    energy: 40
    effect: { perk: yield-pesca, amount: 15 }
  romeu-julieta:
    name: { pt: Romeu e Julieta, en: Cheese and guava }
    emoji: 💞
    sprite: cheese-and-guava
    kind: food
    price: 370
    energy: 70
    effect: { perk: luck, amount: 150 }
  pudim:
    name: { pt: Pudim, en: Caramel flan }
    emoji: 🍮
    sprite: flan
    kind: food
    price: 320
    energy: 85
    effect: { perk: yield-combate, amount: 40 }
  pao-mel:
    name: { pt: Pão de mel, en: Honey cake }
    emoji: 🍪
    sprite: honey-cake
    kind: food
    price: 70
    energy: 50
    effect: { perk: luck, amount: 50 }
recipes:
  sardinha-assada: { ingredients: { sardinha: 1, sal: 1, madeira: 1 } }
  limonada: { ingredients: { limao: 2, acucar: 1 }, when: { day: 2 } }
  cha: { ingredients: { capim-santo: 2, acucar: 1 }, when: { skills: { coleta: 1 } } }
  salada: { ingredients: { alface: 1, cenoura: 1, sal: 1 }, when: { skills: { cultivo: 1 } } }
  cafezinho: { ingredients: { cafe: 1, acucar: 1 }, when: { upgrade: cozinha }, makes: 4 }
  pao-queijo: { ingredients: { polvilho: 1, queijo: 1, ovo: 1 }, when: { upgrade: cozinha } }
  bolo-cenoura: { ingredients: { cenoura: 2, ovo: 1, farinha: 1 }, when: { upgrade: cozinha } }
  bolo-fuba: { ingredients: { fuba: 1, ovo: 1, acucar: 1 }, when: { upgrade: cozinha } }
  pamonha: { ingredients: { milho: 2, acucar: 1 }, when: { upgrade: cozinha } }
  pipoca: { ingredients: { milho: 1, oleo: 1 }, when: { upgrade: cozinha } }
  pacoca: { ingredients: { amendoim: 2, acucar: 1 }, when: { upgrade: cozinha } }
  arroz-feijao: { ingredients: { arroz: 1, feijao: 1, sal: 1 }, when: { upgrade: cozinha } }
  tropeiro: { ingredients: { feijao: 1, couve: 1, ovo: 1, farinha: 1 }, when: { upgrade: cozinha } }
  omelete: { ingredients: { ovo: 2, sal: 1 }, when: { upgrade: cozinha } }
  batata-frita: { ingredients: { batata: 1, oleo: 1 }, when: { upgrade: cozinha } }
  caldo-verde: { ingredients: { couve: 1, batata: 1, cebola: 1 }, when: { upgrade: cozinha } }
  tapioca: { ingredients: { polvilho: 1, sal: 1 }, when: { upgrade: cozinha } }
  pastel: { ingredients: { camarao: 2, farinha: 1, oleo: 1 }, when: { upgrade: cozinha, skills: { pesca: 2 } } }
  moqueca:
    ingredients: { robalo: 1, tomate: 1, cebola: 1, oleo: 1 }
    when: { upgrade: cozinha, skills: { pesca: 5 } }
  casquinha: { ingredients: { siri: 3, farinha: 1 }, when: { upgrade: cozinha, skills: { pesca: 1 } } }
  romeu-julieta: { ingredients: { queijo: 1, goiabada: 1 }, when: { upgrade: cozinha } }
  pudim: { ingredients: { leite: 1, ovo-pata: 1, acucar: 1 }, when: { upgrade: cozinha } }
  pao-mel: { ingredients: { mel: 2, farinha: 1 }, when: { upgrade: cozinha, skills: { coleta: 5 } } }
