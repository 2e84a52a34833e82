# Seeds are never locked: the dearer ones earn more for each plot and day.
crops:
  cenoura:
    name: { pt: Cenoura, en: Carrot }
    seedName: { pt: Semente de cenoura, en: Carrot seed }
    emoji: 🥕
    sprite: carrot
    seasons: [primavera]
    days: 4
    seedPrice: 20
    price: 55
    energy: 8
  alface:
    name: { pt: Alface, en: Lettuce }
    seedName: { pt: Semente de alface, en: Lettuce seed }
    emoji: 🥗
    sprite: lettuce
    seasons: [primavera]
    days: 3
    seedPrice: 10
    price: 32
    energy: 4
  tulipa:
    name: { pt: Tulipa, en: Tulip }
    seedName: { pt: Semente de tulipa, en: Tulip seed }
    emoji: 🌷
    sprite: tulip
    seasons: [primavera]
    days: 6
    seedPrice: 30
    price: 95
  batata:
    name: { pt: Batata, en: Potato }
    seedName: { pt: Semente de batata, en: Potato seed }
    emoji: 🥔
    sprite: potato
    seasons: [primavera]
    days: 6
    yield: 2
    seedPrice: 45
    price: 62
    energy: 5
  alho:
    name: { pt: Alho, en: Garlic }
    seedName: { pt: Semente de alho, en: Garlic seed }
    emoji: 🧄
    sprite: garlic
    seasons: [primavera]
    days: 5
    seedPrice: 60
    price: 130
    energy: 2
  feijao:
    name: { pt: Feijão, en: Bean }
    seedName: { pt: Semente de feijão, en: Bean seed }
    emoji: 🫘
    sprite: beans
    seasons: [primavera]
    days: 7
    regrow: 3
    seedPrice: 80
    price: 62
  brocolis:
    name: { pt: Brócolis, en: Broccoli }
    seedName: { pt: Semente de brócolis, en: Broccoli seed }
    emoji: 🥦
    sprite: broccoli
    seasons: [primavera]
    days: 7
    seedPrice: 80
    price: 222
    energy: 15
  morango:
    name: { pt: Morango, en: Strawberry }
    seedName: { pt: Semente de morango, en: Strawberry seed }
    emoji: 🍓
    sprite: strawberry
    seasons: [primavera]
    days: 8
    regrow: 4
    seedPrice: 160
    price: 120
    energy: 12
  pepino:
    name: { pt: Pepino, en: Cucumber }
    seedName: { pt: Semente de pepino, en: Cucumber seed }
    emoji: 🥒
    sprite: cucumber
    seasons: [verao]
    days: 4
    seedPrice: 25
    price: 65
    energy: 8
  pimenta:
    name: { pt: Pimenta, en: Chili pepper }
    seedName: { pt: Semente de pimenta, en: Chili pepper seed }
    emoji: 🌶️
    sprite: chili
    seasons: [verao]
    days: 5
    regrow: 3
    seedPrice: 40
    price: 40
    energy: -5
  cana:
    name: { pt: Cana, en: Sugarcane }
    seedName: { pt: Muda de cana, en: Sugarcane seedling }
    emoji: 🎋
    sprite: sugarcane
    seasons: [verao]
    days: 7
    yield: 3
    seedPrice: 40
    price: 42
    energy: 6
  girassol:
    name: { pt: Girassol, en: Sunflower }
    seedName: { pt: Semente de girassol, en: Sunflower seed }
    emoji: 🌻
    sprite: sunflower
    seasons: [verao]
    days: 6
    seedPrice: 50
    price: 140
  milho:
    name: { pt: Milho, en: Corn }
    seedName: { pt: Semente de milho, en: Corn seed }
    emoji: 🌽
    sprite: corn
    seasons: [verao, outono]
    days: 8
    regrow: 4
    seedPrice: 90
    price: 90
    energy: 10
  tomate:
    name: { pt: Tomate, en: Tomato }
    seedName: { pt: Semente de tomate, en: Tomato seed }
    emoji: 🍅
    sprite: tomato
    seasons: [verao]
    days: 7
    regrow: 3
    seedPrice: 110
    price: 75
    energy: 8
  melancia:
    name: { pt: Melancia, en: Watermelon }
    seedName: { pt: Semente de melancia, en: Watermelon seed }
    emoji: 🍉
    sprite: watermelon
    seasons: [verao]
    days: 9
    seedPrice: 110
    price: 260
    energy: 30
  abacaxi:
    name: { pt: Abacaxi, en: Pineapple }
    seedName: { pt: Muda de abacaxi, en: Pineapple seedling }
    emoji: 🍍
    sprite: pineapple
    seasons: [verao]
    days: 12
    seedPrice: 130
    price: 350
    energy: 25
  amendoim:
    name: { pt: Amendoim, en: Peanut }
    seedName: { pt: Semente de amendoim, en: Peanut seed }
    emoji: 🥜
    sprite: peanut
    seasons: [outono]
    days: 4
    yield: 2
    seedPrice: 20
    price: 30
    energy: 5
  arroz:
    name: { pt: Arroz, en: Rice }
    seedName: { pt: Semente de arroz, en: Rice seed }
    emoji: 🌾
    sprite: rice
    seasons: [outono]
    days: 6
    yield: 2
    seedPrice: 35
    price: 55
  mandioca:
    name: { pt: Mandioca, en: Cassava }
    seedName: { pt: Semente de mandioca, en: Cassava seed }
    emoji: 🍠
    sprite: cassava
    seasons: [outono, inverno]
    days: 8
    yield: 3
    seedPrice: 60
    price: 60
  berinjela:
    name: { pt: Berinjela, en: Eggplant }
    seedName: { pt: Semente de berinjela, en: Eggplant seed }
    emoji: 🍆
    sprite: eggplant
    seasons: [outono]
    days: 5
    regrow: 4
    seedPrice: 70
    price: 90
    energy: 6
  pimentao:
    name: { pt: Pimentão, en: Bell pepper }
    seedName: { pt: Semente de pimentão, en: Bell pepper seed }
    emoji: 🫑
    sprite: bell-pepper
    seasons: [outono]
    days: 5
    seedPrice: 55
    price: 152
    energy: 8
  abobora:
    name: { pt: Abóbora, en: Pumpkin }
    seedName: { pt: Semente de abóbora, en: Pumpkin seed }
    emoji: 🎃
    sprite: pumpkin
    seasons: [outono]
    days: 9
    seedPrice: 110
    price: 260
  uva:
    name: { pt: Uva, en: Grape }
    seedName: { pt: Muda de uva, en: Grape seedling }
    emoji: 🍇
    sprite: grapes
    seasons: [outono]
    days: 9
    regrow: 3
    seedPrice: 160
    price: 95
    energy: 12
  trigo:
    name: { pt: Trigo, en: Wheat }
    seedName: { pt: Semente de trigo, en: Wheat seed }
    emoji: 🌾
    sprite: wheat
    seasons: [inverno]
    days: 4
    yield: 2
    seedPrice: 15
    price: 26
  cebola:
    name: { pt: Cebola, en: Onion }
    seedName: { pt: Semente de cebola, en: Onion seed }
    emoji: 🧅
    sprite: onion
    seasons: [inverno, primavera]
    days: 5
    seedPrice: 35
    price: 90
    energy: 3
  couve:
    name: { pt: Couve, en: Kale }
    seedName: { pt: Semente de couve, en: Kale seed }
    emoji: 🥬
    sprite: kale
    seasons: [inverno]
    days: 4
    regrow: 3
    seedPrice: 50
    price: 45
    energy: 6
  camelia:
    name: { pt: Camélia, en: Camellia }
    seedName: { pt: Muda de camélia, en: Camellia seedling }
    emoji: 🌸
    sprite: camellia
    seasons: [inverno]
    days: 7
    seedPrice: 70
    price: 210
  cafe:
    name: { pt: Café, en: Coffee }
    seedName: { pt: Muda de café, en: Coffee seedling }
    emoji: 🍒
    sprite: coffee-branch
    seasons: [inverno]
    days: 10
    regrow: 3
    seedPrice: 140
    price: 100
  silvestre:
    name: { pt: Flores silvestres, en: Wildflowers }
    seedName: { pt: Sementes silvestres, en: Wild seeds }
    emoji: 💐
    sprite: bouquet
    seasons: [primavera, verao, outono, inverno]
    days: 5
    seedPrice: 12
    price: 30
