items:
  sardinha:
    name: { pt: Sardinha, en: Sardine }
    emoji: 🐟
    sprite: slim-fish snow3 snow1 dark-back blue3 freckles blue1
    kind: fish
    price: 11
  lambari:
    { name: { pt: Lambari, en: Tetra }, emoji: 🐟, sprite: deep-fish snow2 red stripe snow0, kind: fish, price: 12 }
  manjuba:
    { name: { pt: Manjuba, en: Anchovy }, emoji: 🐟, sprite: slim-fish sand2 sand1 stripe white, kind: fish, price: 12 }
  bagre: { name: { pt: Bagre, en: Catfish }, emoji: 🐟, sprite: catfish snow0 grey2 catfish-eye, kind: fish, price: 18 }
  siri: { name: { pt: Siri, en: Blue crab }, emoji: 🦀, sprite: crab, kind: fish, price: 18 }
  tainha:
    name: { pt: Tainha, en: Mullet }
    emoji: 🐟
    sprite: swift-fish grey4 grey2 pinstripes grey2
    kind: fish
    price: 18
  camarao: { name: { pt: Camarão, en: Shrimp }, emoji: 🦐, sprite: shrimp, kind: fish, price: 21 }
  baiacu: { name: { pt: Baiacu, en: Pufferfish }, emoji: 🐡, sprite: puffer, kind: fish, price: 27 }
  corvina:
    name: { pt: Corvina, en: Croaker }
    emoji: 🐟
    sprite: perch sand2 yellow1 freckles brown2
    kind: fish
    price: 27
  pescada:
    name: { pt: Pescada, en: Weakfish }
    emoji: 🐟
    sprite: long-fish snow3 yellow dark-back sky1 freckles sky4
    kind: fish
    price: 27
  ostra: { name: { pt: Ostra, en: Oyster }, emoji: 🦪, sprite: oyster, kind: fish, price: 27 }
  lula: { name: { pt: Lula, en: Squid }, emoji: 🦑, sprite: squid, kind: fish, price: 35 }
  robalo: { name: { pt: Robalo, en: Snook }, emoji: 🐟, sprite: snook, kind: fish, price: 34 }
  linguado: { name: { pt: Linguado, en: Flounder }, emoji: 🐟, sprite: flounder, kind: fish, price: 34 }
  peixe-frade:
    name: { pt: Peixe-frade, en: Angelfish }
    emoji: 🐠
    sprite: angelfish
    kind: fish
    price: 36
  moreia: { name: { pt: Moreia, en: Moray eel }, emoji: 🐍, sprite: moray, kind: fish, price: 37 }
  polvo: { name: { pt: Polvo, en: Octopus }, emoji: 🐙, sprite: octopus, kind: fish, price: 37 }
  lagosta: { name: { pt: Lagosta, en: Lobster }, emoji: 🦞, sprite: lobster, kind: fish, price: 39 }
  garoupa:
    name: { pt: Garoupa, en: Grouper }
    emoji: 🐟
    sprite: perch clay1 soil2 belly yellow1 spots sand4
    kind: fish
    price: 39
  tubarao: { name: { pt: Tubarão-martelo, en: Hammerhead }, emoji: 🦈, sprite: hammerhead, kind: fish, price: 44 }
  atum: { name: { pt: Atum, en: Tuna }, emoji: 🐟, sprite: tuna, kind: fish, price: 40 }
  marlim: { name: { pt: Marlim-azul, en: Blue marlin }, emoji: 🐟, sprite: marlin, kind: fish, price: 44 }
  peixe-lua: { name: { pt: Peixe-lua, en: Ocean sunfish }, emoji: 🌕, sprite: sunfish, kind: fish, price: 43 }
  bota-velha:
    name: { pt: Bota velha, en: Old boot }
    emoji: 🥾
    sprite: old-boot
    kind: material
    price: 2
    description: { pt: Sempre o pé esquerdo. Ninguém sabe por quê., en: Always the left one. Nobody knows why. }
  perola: { name: { pt: Pérola, en: Pearl }, emoji: ⚪, sprite: pearl, kind: loot, price: 260 }
  garrafa:
    name: { pt: Garrafa com bilhete, en: Message in a bottle }
    emoji: 🍾
    sprite: message-bottle
    kind: loot
    price: 200
    description:
      pt: "O bilhete diz: “favor devolver o casco”."
      en: "The note says: “please return the bottle”."
places:
  praia:
    finds:
      sardinha: { rare: { bota-velha: 3 } }
      lambari: { rare: { bota-velha: 3 }, when: { seasons: [primavera, verao] } }
      manjuba: { rare: { bota-velha: 3 }, when: { seasons: [outono, inverno] } }
      bagre: { when: { weather: [chuva, tempestade] } }
      siri: { when: { seasons: [primavera, verao], skills: { pesca: 1 } } }
      tainha: { when: { seasons: [outono, inverno], skills: { pesca: 1 } } }
      camarao: { when: { skills: { pesca: 2 } } }
      baiacu: { when: { seasons: [verao], weather: [sol], skills: { pesca: 2 } } }
      corvina: { when: { seasons: [primavera, outono], skills: { pesca: 3 } } }
      pescada: { when: { seasons: [verao, inverno], skills: { pesca: 3 } } }
      ostra: { rare: { perola: 2 }, when: { skills: { pesca: 4 } } }
      lula: { when: { hours: [18, 26], skills: { pesca: 4 } } }
      robalo: { when: { seasons: [primavera, verao], skills: { pesca: 5 } } }
      linguado: { when: { seasons: [outono, inverno], skills: { pesca: 5 } } }
      peixe-frade: { when: { weather: [sol], skills: { pesca: 6 } } }
      moreia: { when: { weather: [chuva, tempestade], skills: { pesca: 6 } } }
      polvo: { rare: { garrafa: 2 }, when: { skills: { pesca: 7 } } }
      lagosta: { when: { seasons: [verao, outono], skills: { pesca: 8 } } }
      garoupa: { when: { seasons: [primavera, inverno], skills: { pesca: 8 } } }
      tubarao: { when: { weather: [tempestade], skills: { pesca: 9 } } }
      atum: { rare: { garrafa: 2 }, when: { skills: { pesca: 9 } } }
      marlim: { rare: { perola: 2 }, when: { seasons: [primavera, verao], skills: { pesca: 10 } } }
      peixe-lua: { rare: { perola: 2 }, when: { seasons: [outono, inverno], skills: { pesca: 10 } } }
