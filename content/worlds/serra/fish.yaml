items:
  cascudo: { name: { pt: Cascudo, en: Armored catfish }, emoji: 🐟, sprite: armoured-catfish, kind: fish, price: 12 }
  piaba: { name: { pt: Piaba, en: Minnow }, emoji: 🐟, sprite: slim-fish lime4 yellow side-spot, kind: fish, price: 15 }
  pitu: { name: { pt: Pitu, en: River prawn }, emoji: 🦐, sprite: prawn, kind: fish, price: 21 }
  jundia: { name: { pt: Jundiá, en: Silver catfish }, emoji: 🐟, sprite: jundia, kind: fish, price: 24 }
  carpa:
    name: { pt: Carpa, en: Carp }
    emoji: 🐠
    sprite: deep-fish orange3 orange4 blotches white barbels
    kind: fish
    price: 33
  truta:
    name: { pt: Truta, en: Trout }
    emoji: 🐟
    sprite: swift-fish lime1 lime0 belly snow4 band pink4 freckles
    kind: fish
    price: 35
  piracanjuba:
    name: { pt: Piracanjuba, en: Piracanjuba }
    emoji: 🐟
    sprite: swift-fish snow3 red dark-back grey2 belly pink5
    kind: fish
    price: 38
  truta-cristal:
    name: { pt: Truta-de-cristal, en: Crystal trout }
    emoji: 🧊
    sprite: swift-fish sky4 sky5 bars sky5 sparkles
    kind: fish
    price: 42
  bagre-cego:
    { name: { pt: Bagre-cego, en: Blind cavefish }, emoji: 🐟, sprite: catfish pink5 pink4, kind: fish, price: 45 }
places:
  cachoeira:
    finds:
      cascudo: {}
      piaba: { when: { weather: [sol] } }
      pitu: { when: { weather: [nublado, chuva], skills: { pesca: 1 } } }
      jundia: { when: { seasons: [outono, inverno], skills: { pesca: 2 } } }
      carpa: { rare: { pepita: 1 }, when: { seasons: [primavera, verao], skills: { pesca: 4 } } }
      truta: { when: { seasons: [outono, inverno], skills: { pesca: 6 } } }
      piracanjuba: { when: { seasons: [primavera, verao], skills: { pesca: 7 } } }
      truta-cristal: { when: { weather: [geada], skills: { pesca: 8 } } }
      bagre-cego: { rare: { pepita: 3 }, when: { hours: [6, 9], weather: [nublado], skills: { pesca: 10 } } }
