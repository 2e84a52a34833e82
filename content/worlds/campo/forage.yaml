items:
  cipo: { name: { pt: Cipó, en: Vine }, emoji: ➰, sprite: vine, kind: material, price: 9 }
  coquinho: { name: { pt: Coquinho, en: Palm nut }, emoji: 🥥, sprite: palm-nuts, kind: forage, price: 12, energy: 1 }
  araca: { name: { pt: Araçá, en: Wild guava }, emoji: 🍏, sprite: wild-guava, kind: forage, price: 13, energy: 1 }
  taboa: { name: { pt: Taboa, en: Cattail }, emoji: 🌾, sprite: cattail, kind: material, price: 9 }
  agriao: { name: { pt: Agrião, en: Watercress }, emoji: 🥬, sprite: watercress, kind: forage, price: 12, energy: 1 }
  lirio: { name: { pt: Lírio-do-brejo, en: Ginger lily }, emoji: 🌷, sprite: lily, kind: forage, price: 16 }
  pequi: { name: { pt: Pequi, en: Pequi }, emoji: 🟡, sprite: pequi, kind: forage, price: 16, energy: 1 }
  buriti: { name: { pt: Buriti, en: Buriti fruit }, emoji: 🌴, sprite: buriti, kind: forage, price: 19, energy: 1 }
  caju: { name: { pt: Caju, en: Cashew apple }, emoji: 🍐, sprite: cashew, kind: forage, price: 20, energy: 1 }
  castanha:
    { name: { pt: Castanha de baru, en: Baru nut }, emoji: 🌰, sprite: baru, kind: forage, price: 22, energy: 1 }
  capim-dourado:
    { name: { pt: Capim-dourado, en: Golden grass }, emoji: ✨, sprite: golden-grass, kind: forage, price: 26 }
  bromelia: { name: { pt: Bromélia, en: Bromeliad }, emoji: 🪴, sprite: bromeliad, kind: forage, price: 25 }
  baunilha: { name: { pt: Baunilha-do-cerrado, en: Wild vanilla }, emoji: 🌼, sprite: vanilla, kind: forage, price: 27 }
  vitoria-regia:
    { name: { pt: Vitória-régia, en: Giant water lily }, emoji: 🪷, sprite: water-lily, kind: forage, price: 30 }
  cogumelo-luminoso:
    name: { pt: Cogumelo luminoso, en: Glowing mushroom }
    emoji: 💡
    sprite: mushroom-pair teal4 sparkles lime5
    kind: forage
    price: 32
  trufa: { name: { pt: Trufa, en: Truffle }, emoji: 🟤, sprite: truffle, kind: forage, price: 32 }
  pena-arara: { name: { pt: Pena de arara, en: Macaw feather }, emoji: 🪶, sprite: feather, kind: forage, price: 150 }
regions:
  mata:
    finds:
      cipo: { tool: foice }
      coquinho: { rare: { pena-arara: 1 } }
      araca: { when: { seasons: [primavera, verao] } }
      pequi: { when: { skills: { coleta: 2 } } }
      caju: { when: { seasons: [primavera, inverno], skills: { coleta: 4 } } }
      castanha: { rare: { pena-arara: 2 }, when: { skills: { coleta: 6 } } }
      bromelia: { when: { seasons: [primavera, verao], skills: { coleta: 7 } } }
      baunilha: { rare: { pena-arara: 2 }, when: { skills: { coleta: 8 } } }
      cogumelo-luminoso: { when: { hours: [18, 26], skills: { coleta: 9 } } }
      trufa: { rare: { trevo: 3 }, when: { skills: { coleta: 10 } } }
      madeira: { tool: machado, rare: { resina: 8 } }
      cogumelo-venenoso: {}
  brejo:
    finds:
      taboa: { tool: foice }
      agriao: {}
      lirio: { when: { weather: [chuva, tempestade, nublado], skills: { coleta: 1 } } }
      buriti: { when: { seasons: [verao, outono], skills: { coleta: 4 } } }
      capim-dourado:
        tool: foice
        rare: { trevo: 2 }
        when: { seasons: [outono, inverno], skills: { coleta: 7 } }
      vitoria-regia: { when: { seasons: [primavera, verao], skills: { coleta: 9 } } }
      argila: {}
      taquara: { tool: machado }
      feno: { tool: foice, rare: { trevo: 2 } }
