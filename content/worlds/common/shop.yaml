items:
  pao: { name: { pt: Pão, en: Bread }, emoji: 🍞, sprite: bread, kind: food, price: 10, energy: 20 }
  sal: { name: { pt: Sal, en: Salt }, emoji: 🧂, sprite: salt, kind: material, price: 3 }
  acucar: { name: { pt: Açúcar, en: Sugar }, emoji: 🍬, sprite: sugar, kind: material, price: 5 }
  oleo:
    name: { pt: Óleo, en: Cooking oil }
    emoji: 🫗
    sprite: bottle yellow red with drop-gem yellow2
    kind: material
    price: 6
  farinha:
    { name: { pt: Farinha, en: Flour }, emoji: 🥡, sprite: sack sand4 white with wheat, kind: material, price: 6 }
  tecido: { name: { pt: Tecido, en: Cloth }, emoji: 🧵, sprite: cloth, kind: material, price: 25 }
places:
  loja:
    stock:
      pao: { price: 40, limit: 20 }
      sal: { price: 12, limit: 3 }
      acucar: { price: 20, limit: 3, when: { day: 2 } }
      oleo: { price: 25, limit: 3, when: { day: 8 } }
      farinha: { price: 25, limit: 3, when: { day: 11 } }
      tecido: { price: 120, limit: 5, when: { day: 14 } }
      feno: { price: 12, limit: 40, when: { day: 6 } }
      adubo: { price: 35, limit: 12, when: { day: 4 } }
      madeira: { price: 20, limit: 50, when: { day: 10 } }
      pedra: { price: 15, limit: 50, when: { day: 10 } }
      carvao: { price: 30, limit: 20, when: { day: 16 } }
      aspersor: { price: 900, limit: 1, when: { day: 20 } }
      cafezinho: { price: 70, limit: 2, when: { day: 23 } }
      adubo-forte: { price: 120, limit: 12, when: { day: 26 } }
      bone: { price: 450, limit: 1, when: { day: 5 } }
      camisa-xadrez: { price: 1200, limit: 1, when: { day: 13 } }
      capa-chuva: { price: 1500, limit: 1, when: { day: 19 } }
      chinelo: { price: 200, limit: 1, when: { day: 7 } }
      botina: { price: 700, limit: 1, when: { day: 17 } }
