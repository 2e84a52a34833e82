# Wild food gives back less energy than gathering it costs: it is worth more sold or cooked.
items:
  madeira: { name: { pt: Madeira, en: Wood }, emoji: 🪵, sprite: log, kind: material, price: 6 }
  feno: { name: { pt: Feno, en: Hay }, emoji: 🌾, sprite: hay, kind: material, price: 4 }
  amora: { name: { pt: Amora, en: Mulberry }, emoji: 🫐, sprite: mulberry, kind: forage, price: 9, energy: 1 }
  goiaba: { name: { pt: Goiaba, en: Guava }, emoji: 🍈, sprite: guava, kind: forage, price: 10, energy: 1 }
  caqui: { name: { pt: Caqui, en: Persimmon }, emoji: 🍅, sprite: persimmon, kind: forage, price: 10, energy: 1 }
  mexerica: { name: { pt: Mexerica, en: Tangerine }, emoji: 🍊, sprite: tangerine, kind: forage, price: 10, energy: 1 }
  limao:
    { name: { pt: Limão-cravo, en: Rangpur lime }, emoji: 🍋, sprite: lime-fruit, kind: forage, price: 10, energy: 1 }
  cogumelo-venenoso:
    name: { pt: Cogumelo venenoso, en: Poisonous mushroom }
    emoji: 🍄
    sprite: mushroom red cap-spots
    kind: forage
    price: 3
    energy: -10
  taquara: { name: { pt: Taquara, en: Bamboo }, emoji: 🎍, sprite: bamboo, kind: material, price: 7 }
  capim-santo: { name: { pt: Capim-santo, en: Lemongrass }, emoji: 🌿, sprite: grass-bundle, kind: forage, price: 11 }
  concha: { name: { pt: Concha, en: Seashell }, emoji: 🐚, sprite: seashell, kind: forage, price: 8 }
  flor-ipe: { name: { pt: Flor de ipê, en: Ipê blossom }, emoji: 🌼, sprite: ipe-blossom, kind: forage, price: 13 }
  pitanga: { name: { pt: Pitanga, en: Surinam cherry }, emoji: 🍒, sprite: pitanga, kind: forage, price: 13, energy: 1 }
  resina: { name: { pt: Resina, en: Resin }, emoji: 🟠, sprite: resin, kind: material, price: 14 }
  jabuticaba:
    { name: { pt: Jabuticaba, en: Jaboticaba }, emoji: 🍇, sprite: jaboticaba, kind: forage, price: 16, energy: 1 }
  cogumelo-do-sol:
    name: { pt: Cogumelo-do-sol, en: Almond mushroom }
    emoji: 🍄
    sprite: mushroom-pair yellow1
    kind: forage
    price: 16
    energy: 1
  madeira-de-lei: { name: { pt: Madeira de lei, en: Hardwood }, emoji: 🪵, sprite: timber, kind: material, price: 17 }
  mel: { name: { pt: Mel de jataí, en: Wild honey }, emoji: 🍯, sprite: honeycomb, kind: forage, price: 19, energy: 1 }
  orquidea: { name: { pt: Orquídea, en: Orchid }, emoji: 🌺, sprite: orchid, kind: forage, price: 21 }
  trevo:
    { name: { pt: Trevo de quatro folhas, en: Four-leaf clover }, emoji: 🍀, sprite: clover, kind: forage, price: 180 }
regions:
  fazenda:
    finds:
      madeira: { tool: machado, rare: { resina: 4 } }
      feno: { tool: foice, rare: { trevo: 1 } }
      amora: { when: { seasons: [primavera] } }
      goiaba: { when: { seasons: [verao] } }
      caqui: { when: { seasons: [outono] } }
      mexerica: { when: { seasons: [inverno] } }
      jabuticaba: { when: { seasons: [primavera, verao], skills: { coleta: 3 } } }
      cogumelo-do-sol: { when: { seasons: [outono, inverno], skills: { coleta: 3 } } }
      madeira-de-lei: { tool: machado, rare: { resina: 8 }, when: { skills: { coleta: 4 } } }
      pedra: { tool: picareta }
      semente-silvestre: {}
  vale:
    finds:
      limao: {}
      cogumelo-venenoso: {}
      taquara: { tool: machado }
      capim-santo: { tool: foice, rare: { trevo: 1 } }
      concha: { rare: { perola: 1 } }
      flor-ipe: { when: { seasons: [primavera, inverno], skills: { coleta: 1 } } }
      pitanga: { when: { seasons: [verao, outono], skills: { coleta: 1 } } }
      resina: { tool: machado, when: { skills: { coleta: 2 } } }
      mel: { when: { weather: [sol, nublado], skills: { coleta: 5 } } }
      orquidea: { when: { weather: [chuva, tempestade], skills: { coleta: 6 } } }
