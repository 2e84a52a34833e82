monsters:
  cururu:
    name: { pt: Sapo-cururu, en: Cane toad }
    description:
      pt: Sai quando chove e não lava o pé.
      en: Comes out in the rain, and has never washed its feet.
    emoji: 🐸
    sprite: toad brown3
    damage: 7
    defence: 4
    pattern: [guard, open, heavy, attack]
    drops: { geleca: 3 }
    rare: { trevo: 3 }
  marimbondo:
    name: { pt: Marimbondo, en: Hornet }
    description: { pt: Já nasceu ofendido., en: It was born offended. }
    emoji: 🐝
    sprite: wasp red
    damage: 9
    defence: 6
    pattern: [attack, heavy, attack, heavy, open]
    drops: { ferrao: 2 }
    rare: { mel: 8 }
  espantalho:
    name: { pt: Espantalho fujão, en: Runaway scarecrow }
    description:
      pt: Largou o emprego e agora espanta por conta própria.
      en: Quit its job and now scares freelance.
    emoji: 🎃
    sprite: scarecrow
    damage: 10
    defence: 10
    pattern: [guard, open, guard, attack, heavy]
    drops: { retalho: 2 }
    rare: { trevo: 4 }
places:
  caverna:
    monsters:
      cururu: { count: 3, when: { weather: [chuva, tempestade] } }
      marimbondo: { count: 3, when: { seasons: [primavera, verao], skills: { combate: 2 } } }
      espantalho: { count: 3, when: { seasons: [outono, inverno], skills: { combate: 4 } } }
items:
  retalho: { name: { pt: Retalho, en: Patchwork scrap }, emoji: 🧣, sprite: patchwork, kind: loot, price: 45 }
