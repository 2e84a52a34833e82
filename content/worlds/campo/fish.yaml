items:
  tilapia: { name: { pt: Tilápia, en: Tilapia }, emoji: 🐟, kind: fish, price: 12 }
  acara: { name: { pt: Acará, en: Pearl cichlid }, emoji: 🐠, kind: fish, price: 13 }
  traira: { name: { pt: Traíra, en: Wolf fish }, emoji: 🐟, kind: fish, price: 15 }
  piranha: { name: { pt: Piranha, en: Piranha }, emoji: 🐡, kind: fish, price: 16 }
  pacu: { name: { pt: Pacu, en: Pacu }, emoji: 🐟, kind: fish, price: 19 }
  tucunare: { name: { pt: Tucunaré, en: Peacock bass }, emoji: 🐠, kind: fish, price: 21 }
  pintado: { name: { pt: Pintado, en: Spotted sorubim }, emoji: 🐟, kind: fish, price: 24 }
  dourado: { name: { pt: Dourado, en: Golden dorado }, emoji: 🐠, kind: fish, price: 27 }
  pirarucu: { name: { pt: Pirarucu, en: Arapaima }, emoji: 🐟, kind: fish, price: 31 }
places:
  lagoa:
    finds:
      tilapia: {}
      acara: { when: { weather: [sol] } }
      traira: { when: { weather: [nublado, chuva], skills: { pesca: 1 } } }
      piranha: { rare: { bota-velha: 6 }, when: { seasons: [primavera, verao], skills: { pesca: 2 } } }
      pacu: { when: { seasons: [verao, outono], skills: { pesca: 4 } } }
      tucunare: { when: { seasons: [primavera, verao], skills: { pesca: 6 } } }
      pintado: { when: { seasons: [outono, inverno], skills: { pesca: 7 } } }
      dourado: { when: { weather: [chuva, tempestade], skills: { pesca: 8 } } }
      pirarucu: { rare: { garrafa: 3 }, when: { hours: [6, 9], weather: [nublado], skills: { pesca: 10 } } }
