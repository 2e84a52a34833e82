items:
  chimarrao:
    { name: { pt: Chimarrão, en: Mate gourd }, emoji: 🧉, sprite: mate-gourd, kind: food, price: 40, energy: 26 }
  sapecada:
    name: { pt: Sapecada de pinhão, en: Roast pine nuts }
    emoji: 🌰
    sprite: roast-pine-nuts
    kind: food
    price: 65
    energy: 40
  torta-maca: { name: { pt: Torta de maçã, en: Apple pie }, emoji: 🥧, sprite: pie, kind: food, price: 310, energy: 80 }
  garrafada: { name: { pt: Garrafada, en: Herbal tonic }, emoji: ⚗️, sprite: tonic, kind: food, price: 65, energy: 50 }
recipes:
  chimarrao: { ingredients: { erva-mate: 2, acucar: 1 }, when: { upgrade: cozinha } }
  sapecada: { ingredients: { pinhao: 3, pinha: 1, sal: 1 }, when: { skills: { coleta: 1 } } }
  torta-maca: { ingredients: { maca: 1, farinha: 1, acucar: 1 }, when: { upgrade: cozinha } }
  garrafada: { ingredients: { arnica: 1, macela: 1, cacto: 1, acucar: 1 }, when: { skills: { coleta: 4 } } }
