items:
  pedra-sabao: { name: { pt: Pedra-sabão, en: Soapstone }, emoji: 🧼, sprite: soapstone, kind: ore, price: 18 }
  pirita: { name: { pt: Ouro de tolo, en: Fool's gold }, emoji: 🟨, sprite: pyrite, kind: ore, price: 50 }
  minerio-prata:
    { name: { pt: Minério de prata, en: Silver ore }, emoji: ⬜, sprite: ore snow5 night4, kind: ore, price: 64 }
  granada: { name: { pt: Granada, en: Garnet }, emoji: 🔻, sprite: round-gem red2, kind: ore, price: 66 }
  opala: { name: { pt: Opala, en: Opal }, emoji: 💠, sprite: opal, kind: ore, price: 67 }
  fulgurito: { name: { pt: Pedra-de-raio, en: Thunderstone }, emoji: ⚡, sprite: thunderstone, kind: ore, price: 110 }
  alexandrita: { name: { pt: Alexandrita, en: Alexandrite }, emoji: 🟪, sprite: two-tone-gem, kind: ore, price: 68 }
  pepita: { name: { pt: Pepita, en: Gold nugget }, emoji: 🪙, sprite: nugget, kind: ore, price: 180 }
places:
  mina:
    veins: { finds: { geodo: 25, concrecao: 8, pepita: 4 } }
    finds:
      pedra-sabao: { rare: { geodo: 2 } }
      pirita: { rare: { pepita: 1 }, when: { skills: { mineracao: 2 } } }
      minerio-prata: { rare: { pepita: 2 }, when: { skills: { mineracao: 4 }, floor: 2 } }
      granada: { rare: { pepita: 2 }, when: { skills: { mineracao: 6 }, floor: 4 } }
      opala: { rare: { diamante: 1 }, when: { skills: { mineracao: 8 }, floor: 6 } }
      fulgurito: { when: { weather: [chuva, tempestade], skills: { mineracao: 9 }, floor: 7 } }
      alexandrita: { rare: { diamante: 1 }, when: { skills: { mineracao: 10 }, floor: 9 } }
      carvao: { rare: { geodo: 3 } }
      minerio-ferro: { rare: { geodo: 2 }, when: { skills: { mineracao: 1 } } }
