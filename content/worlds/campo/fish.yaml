items:
  tilapia: { name: { pt: Tilápia, en: Tilapia }, emoji: 🐟, kind: fish, price: 12 }
  acara: { name: { pt: Acará, en: Pearl cichlid }, emoji: 🐠, kind: fish, price: 14 }
  traira: { name: { pt: Traíra, en: Wolf fish }, emoji: 🐟, kind: fish, price: 20 }
  piranha: { name: { pt: Piranha, en: Piranha }, emoji: 🐡, kind: fish, price: 24 }
  pacu: { name: { pt: Pacu, en: Pacu }, emoji: 🐟, kind: fish, price: 31 }
  tucunare: { name: { pt: Tucunaré, en: Peacock bass }, emoji: 🐠, kind: fish, price: 37 }
  pintado: { name: { pt: Pintado, en: Spotted sorubim }, emoji: 🐟, kind: fish, price: 45 }
  dourado: { name: { pt: Dourado, en: Golden dorado }, emoji: 🐠, kind: fish, price: 55 }
  pirarucu: { name: { pt: Pirarucu, en: Arapaima }, emoji: 🐟, kind: fish, price: 65 }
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
