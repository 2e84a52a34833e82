items:
  chimarrao:
    name: { pt: Chimarrão, en: Mate gourd }
    emoji: 🧉
    sprite: mate-gourd
    kind: food
    price: 40
    energy: 26
    effect: { perk: yield-mineracao, amount: 15 }
  sapecada:
    name: { pt: Sapecada de pinhão, en: Roast pine nuts }
    emoji: 🌰
    sprite: roast-pine-nuts
    kind: food
    price: 65
    energy: 40
    effect: { perk: defence, amount: 1 }
  torta-maca:
    name: { pt: Torta de maçã, en: Apple pie }
    emoji: 🥧
    sprite: pie
    kind: food
    price: 200
    energy: 80
    effect: { perk: yield-mineracao, amount: 35 }
  garrafada:
    name: { pt: Garrafada, en: Herbal tonic }
    emoji: ⚗️
    sprite: tonic
    kind: food
    price: 65
    energy: 50
    effect: { perk: attack, amount: 2 }
recipes:
  chimarrao: { ingredients: { erva-mate: 2, acucar: 1 }, when: { upgrade: cozinha } }
  sapecada: { ingredients: { pinhao: 3, pinha: 1, sal: 1 }, when: { skills: { coleta: 1 } } }
  torta-maca: { ingredients: { maca: 1, farinha: 1, acucar: 1 }, when: { upgrade: cozinha } }
  garrafada: { ingredients: { arnica: 1, macela: 1, cacto: 1, acucar: 1 }, when: { skills: { coleta: 4 } } }
