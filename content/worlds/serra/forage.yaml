items:
  pinha: { name: { pt: Pinha, en: Pine cone }, emoji: 🌲, sprite: pine-cone, kind: material, price: 8 }
  erva-mate: { name: { pt: Erva-mate, en: Yerba mate }, emoji: 🧉, sprite: yerba-mate, kind: forage, price: 12 }
  pinhao: { name: { pt: Pinhão, en: Pine nut }, emoji: 🌰, sprite: pine-nuts, kind: forage, price: 15, energy: 1 }
  macela: { name: { pt: Macela, en: Marcela flower }, emoji: 🌼, sprite: marcela, kind: forage, price: 14 }
  cacto:
    { name: { pt: Mandacaru, en: Mandacaru cactus }, emoji: 🌵, sprite: cactus, kind: forage, price: 10, energy: 1 }
  cascalho: { name: { pt: Cascalho, en: Gravel }, emoji: 🪨, sprite: gravel, kind: material, price: 5 }
  arnica: { name: { pt: Arnica, en: Arnica }, emoji: 🌿, sprite: arnica, kind: forage, price: 17 }
  sempre-viva:
    { name: { pt: Sempre-viva, en: Everlasting flower }, emoji: 🏵️, sprite: everlasting, kind: forage, price: 18 }
  porcini:
    { name: { pt: Cogumelo porcini, en: Porcini }, emoji: 🍄, sprite: porcini, kind: forage, price: 19, energy: 1 }
  flor-de-gelo:
    { name: { pt: Flor de gelo, en: Frost flower }, emoji: ❄️, sprite: frost-flower, kind: forage, price: 24 }
  rainha-do-abismo:
    { name: { pt: Rainha-do-abismo, en: Queen of the abyss }, emoji: 🌹, sprite: abyss-queen, kind: forage, price: 20 }
regions:
  pinhal:
    finds:
      pinha: {}
      erva-mate: { tool: foice }
      pinhao: { when: { seasons: [outono, inverno], skills: { coleta: 1 } } }
      macela: { when: { seasons: [primavera, verao], skills: { coleta: 2 } } }
      porcini: { when: { weather: [nublado, chuva, tempestade], skills: { coleta: 8 } } }
      flor-de-gelo: { when: { weather: [geada], skills: { coleta: 9 } } }
      madeira: { tool: machado, rare: { resina: 8 } }
      cogumelo-venenoso: {}
  garimpo:
    finds:
      cacto: { tool: foice }
      cascalho: { tool: picareta, rare: { pepita: 1 } }
      arnica: { when: { skills: { coleta: 4 } } }
      sempre-viva: { rare: { pepita: 1 }, when: { skills: { coleta: 7 } } }
      rainha-do-abismo: { rare: { trevo: 2 }, when: { skills: { coleta: 10 } } }
      argila: {}
      pedra: { tool: picareta, rare: { quartzo: 6 } }
      carvao: { tool: picareta }
