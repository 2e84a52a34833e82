crops:
  pessego:
    name: { pt: Pêssego, en: Peach }
    seedName: { pt: Muda de pêssego, en: Peach seedling }
    emoji: 🍑
    sprite: peach
    seasons: [primavera]
    days: 9
    seedPrice: 100
    price: 245
    energy: 20
  mirtilo:
    name: { pt: Mirtilo, en: Blueberry }
    seedName: { pt: Semente de mirtilo, en: Blueberry seed }
    emoji: 🫐
    sprite: blueberries
    seasons: [verao]
    days: 9
    regrow: 4
    yield: 2
    seedPrice: 130
    price: 55
    energy: 8
  kiwi:
    name: { pt: Kiwi, en: Kiwi }
    seedName: { pt: Semente de kiwi, en: Kiwi seed }
    emoji: 🥝
    sprite: kiwi
    seasons: [verao, outono]
    days: 8
    seedPrice: 60
    price: 210
    energy: 15
  maca:
    name: { pt: Maçã, en: Apple }
    seedName: { pt: Muda de maçã, en: Apple seedling }
    emoji: 🍎
    sprite: apple
    seasons: [outono]
    days: 10
    regrow: 4
    seedPrice: 130
    price: 115
    energy: 18
  pera:
    name: { pt: Pera, en: Pear }
    seedName: { pt: Muda de pera, en: Pear seedling }
    emoji: 🍐
    sprite: pear
    seasons: [outono, inverno]
    days: 9
    seedPrice: 100
    price: 240
    energy: 18
  azeitona:
    name: { pt: Azeitona, en: Olive }
    seedName: { pt: Semente de azeitona, en: Olive seed }
    emoji: 🫒
    sprite: olives
    seasons: [inverno]
    days: 9
    yield: 3
    seedPrice: 70
    price: 68
    energy: 4
