items:
  tilapia:
    { name: { pt: Tilápia, en: Tilapia }, emoji: 🐟, sprite: perch grey3 pink4 bars grey1, kind: fish, price: 12 }
  acara:
    name: { pt: Acará, en: Pearl cichlid }
    emoji: 🐠
    sprite: disc-fish teal2 red2 scales sky5 side-spot
    kind: fish
    price: 15
  traira: { name: { pt: Traíra, en: Wolf fish }, emoji: 🐟, sprite: wolf-fish, kind: fish, price: 21 }
  piranha: { name: { pt: Piranha, en: Piranha }, emoji: 🐡, sprite: piranha, kind: fish, price: 24 }
  pacu: { name: { pt: Pacu, en: Pacu }, emoji: 🐟, sprite: pacu, kind: fish, price: 33 }
  tucunare: { name: { pt: Tucunaré, en: Peacock bass }, emoji: 🐠, sprite: peacock-bass, kind: fish, price: 35 }
  pintado: { name: { pt: Pintado, en: Spotted sorubim }, emoji: 🐟, sprite: sorubim, kind: fish, price: 38 }
  dourado: { name: { pt: Dourado, en: Golden dorado }, emoji: 🐠, sprite: dorado, kind: fish, price: 41 }
  pirarucu:
    name: { pt: Pirarucu, en: Arapaima }
    emoji: 🐟
    sprite: arapaima
    kind: fish
    price: 45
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
