# Deeper floors yield more, so these prices rise gently.
items:
  pedra: { name: { pt: Pedra, en: Stone }, emoji: 🪨, sprite: rock, kind: ore, price: 4 }
  carvao: { name: { pt: Carvão, en: Coal }, emoji: ⚫, sprite: coal, kind: ore, price: 9 }
  minerio-cobre:
    { name: { pt: Minério de cobre, en: Copper ore }, emoji: 🟤, sprite: ore orange2 teal1, kind: ore, price: 12 }
  quartzo: { name: { pt: Quartzo, en: Quartz }, emoji: ◻️, sprite: crystals snow3 sand1, kind: ore, price: 16 }
  minerio-ferro:
    { name: { pt: Minério de ferro, en: Iron ore }, emoji: 🔩, sprite: ore clay1 grey3, kind: ore, price: 20 }
  agata: { name: { pt: Ágata, en: Agate }, emoji: 🔴, sprite: agate, kind: ore, price: 34 }
  ametista: { name: { pt: Ametista, en: Amethyst }, emoji: 🟣, sprite: crystals purple, kind: ore, price: 38 }
  minerio-ouro:
    { name: { pt: Minério de ouro, en: Gold ore }, emoji: 🟡, sprite: ore yellow3 soil3, kind: ore, price: 44 }
  citrino: { name: { pt: Citrino, en: Citrine }, emoji: 🔸, sprite: trillion yellow, kind: ore, price: 52 }
  turmalina: { name: { pt: Turmalina, en: Tourmaline }, emoji: 🔹, sprite: prism, kind: ore, price: 57 }
  agua-marinha: { name: { pt: Água-marinha, en: Aquamarine }, emoji: 🔷, sprite: drop-gem sky4, kind: ore, price: 60 }
  topazio: { name: { pt: Topázio, en: Topaz }, emoji: 🔶, sprite: brilliant orange, kind: ore, price: 62 }
  esmeralda: { name: { pt: Esmeralda, en: Emerald }, emoji: 🟢, sprite: step-gem green, kind: ore, price: 63 }
  argila: { name: { pt: Argila, en: Clay }, emoji: 🟫, sprite: clay-lump, kind: ore, price: 7 }
  geodo: { name: { pt: Geodo, en: Geode }, emoji: 🔮, sprite: geode, kind: ore, price: 90 }
  fossil: { name: { pt: Fóssil, en: Fossil }, emoji: 🦴, sprite: fossil, kind: ore, price: 160 }
  diamante:
    { name: { pt: Diamante, en: Diamond }, emoji: 💎, sprite: brilliant snow3 sparkles sky4, kind: ore, price: 500 }
places:
  caverna:
    finds:
      pedra: { rare: { quartzo: 4 } }
      carvao: {}
      minerio-cobre: { rare: { geodo: 1 } }
      quartzo: { rare: { geodo: 1 }, when: { skills: { mineracao: 1 } } }
      minerio-ferro: { rare: { geodo: 2 }, when: { skills: { mineracao: 2 } } }
      agata: { rare: { geodo: 2 }, when: { skills: { mineracao: 3 }, floor: 2 } }
      ametista: { rare: { geodo: 3 }, when: { skills: { mineracao: 4 }, floor: 3 } }
      minerio-ouro: { rare: { geodo: 3 }, when: { skills: { mineracao: 5 }, floor: 4 } }
      citrino: { rare: { fossil: 2 }, when: { skills: { mineracao: 6 }, floor: 5 } }
      turmalina: { rare: { fossil: 2 }, when: { skills: { mineracao: 7 }, floor: 6 } }
      agua-marinha: { rare: { fossil: 2 }, when: { skills: { mineracao: 8 }, floor: 7 } }
      topazio: { rare: { diamante: 1 }, when: { skills: { mineracao: 9 }, floor: 8 } }
      esmeralda: { rare: { diamante: 1 }, when: { skills: { mineracao: 10 }, floor: 9 } }
      argila: { rare: { fossil: 1 }, when: { floor: 2 } }
