items:
  arroz-pequi:
    name: { pt: Arroz com pequi, en: Pequi rice }
    emoji: 🍚
    sprite: pequi-rice
    kind: food
    price: 120
    energy: 60
    effect: { perk: yield-coleta, amount: 25 }
  cocada:
    name: { pt: Cocada, en: Coconut sweet }
    emoji: 🥥
    sprite: coconut-sweet
    kind: food
    price: 65
    energy: 35
    effect: { perk: yield-coleta, amount: 15 }
  caldo-piranha:
    name: { pt: Caldo de piranha, en: Piranha broth }
    emoji: 🍜
    sprite: bowl blue2 clay4 fish-tail
    kind: food
    price: 80
    energy: 45
    effect: { perk: attack, amount: 2 }
recipes:
  arroz-pequi: { ingredients: { arroz: 1, pequi: 2, oleo: 1 }, when: { upgrade: cozinha, skills: { coleta: 2 } } }
  cocada: { ingredients: { coquinho: 3, acucar: 1 }, when: { upgrade: cozinha } }
  caldo-piranha:
    ingredients: { piranha: 2, agriao: 1, sal: 1 }
    when: { upgrade: cozinha, skills: { pesca: 2 } }
