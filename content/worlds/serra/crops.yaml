crops:
  pessego:
    name: { pt: Pêssego, en: Peach }
    seedName: { pt: Muda de pêssego, en: Peach seedling }
    emoji: 🍑
    seasons: [ primavera ]
    days: 9
    seedPrice: 300
    price: 570
    energy: 20
  mirtilo:
    name: { pt: Mirtilo, en: Blueberry }
    seedName: { pt: Semente de mirtilo, en: Blueberry seed }
    emoji: 🫐
    seasons: [ verao ]
    days: 9
    regrow: 4
    yield: 2
    seedPrice: 300
    price: 95
    energy: 8
  kiwi:
    name: { pt: Kiwi, en: Kiwi }
    seedName: { pt: Semente de kiwi, en: Kiwi seed }
    emoji: 🥝
    seasons: [ verao, outono ]
    days: 8
    seedPrice: 190
    price: 400
    energy: 15
  maca:
    name: { pt: Maçã, en: Apple }
    seedName: { pt: Muda de maçã, en: Apple seedling }
    emoji: 🍎
    seasons: [ outono ]
    days: 10
    regrow: 4
    seedPrice: 340
    price: 215
    energy: 18
  pera:
    name: { pt: Pera, en: Pear }
    seedName: { pt: Muda de pera, en: Pear seedling }
    emoji: 🍐
    seasons: [ outono, inverno ]
    days: 9
    seedPrice: 260
    price: 520
    energy: 18
  azeitona:
    name: { pt: Azeitona, en: Olive }
    seedName: { pt: Semente de azeitona, en: Olive seed }
    emoji: 🫒
    seasons: [ inverno ]
    days: 9
    yield: 3
    seedPrice: 300
    price: 195
    energy: 4
