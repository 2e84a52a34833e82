items:
  cascudo: { name: { pt: Cascudo, en: Armored catfish }, emoji: 🐟, kind: fish, price: 12 }
  piaba: { name: { pt: Piaba, en: Minnow }, emoji: 🐟, kind: fish, price: 13 }
  pitu: { name: { pt: Pitu, en: River prawn }, emoji: 🦐, kind: fish, price: 15 }
  jundia: { name: { pt: Jundiá, en: Silver catfish }, emoji: 🐟, kind: fish, price: 16 }
  carpa: { name: { pt: Carpa, en: Carp }, emoji: 🐠, kind: fish, price: 19 }
  truta: { name: { pt: Truta, en: Trout }, emoji: 🐟, kind: fish, price: 21 }
  piracanjuba: { name: { pt: Piracanjuba, en: Piracanjuba }, emoji: 🐟, kind: fish, price: 24 }
  truta-cristal: { name: { pt: Truta-de-cristal, en: Crystal trout }, emoji: 🧊, kind: fish, price: 28 }
  bagre-cego: { name: { pt: Bagre-cego, en: Blind cavefish }, emoji: 🐟, kind: fish, price: 31 }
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
