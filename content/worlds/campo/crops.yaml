crops:
  melao:
    name: { pt: Melão, en: Melon }
    seedName: { pt: Semente de melão, en: Melon seed }
    emoji: 🍈
    sprite: melon
    seasons: [primavera]
    days: 8
    seedPrice: 110
    price: 250
    energy: 30
  banana:
    name: { pt: Banana, en: Banana }
    seedName: { pt: Muda de banana, en: Banana seedling }
    emoji: 🍌
    sprite: banana
    seasons: [primavera, verao]
    days: 9
    regrow: 4
    yield: 2
    seedPrice: 150
    price: 64
    energy: 15
  manga:
    name: { pt: Manga, en: Mango }
    seedName: { pt: Muda de manga, en: Mango seedling }
    emoji: 🥭
    sprite: mango
    seasons: [verao]
    days: 10
    regrow: 4
    seedPrice: 150
    price: 130
    energy: 20
  coco:
    name: { pt: Coco, en: Coconut }
    seedName: { pt: Muda de coco, en: Coconut seedling }
    emoji: 🥥
    sprite: coconut
    seasons: [verao, outono]
    days: 12
    yield: 2
    seedPrice: 120
    price: 170
    energy: 20
  cacau:
    name: { pt: Cacau, en: Cocoa }
    seedName: { pt: Semente de cacau, en: Cocoa seed }
    emoji: 🍫
    sprite: cocoa
    seasons: [outono]
    days: 9
    seedPrice: 120
    price: 275
    energy: 10
  algodao:
    name: { pt: Algodão, en: Cotton }
    seedName: { pt: Semente de algodão, en: Cotton seed }
    emoji: ☁️
    sprite: cotton
    seasons: [inverno]
    days: 8
    yield: 3
    seedPrice: 70
    price: 70
