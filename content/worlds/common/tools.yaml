items:
  enxada: { name: { pt: Enxada, en: Hoe }, emoji: ⚒️, sprite: hoe, kind: tool }
  picareta: { name: { pt: Picareta, en: Pickaxe }, emoji: ⛏️, sprite: pickaxe, kind: tool }
  machado: { name: { pt: Machado, en: Axe }, emoji: 🪓, sprite: axe, kind: tool }
  vara: { name: { pt: Vara de pescar, en: Fishing rod }, emoji: 🎣, sprite: rod, kind: tool }
  foice: { name: { pt: Foice, en: Sickle }, emoji: 🌙, sprite: sickle, kind: tool }
  espada: { name: { pt: Espada, en: Sword }, emoji: 🗡️, sprite: sword, kind: tool }
upgrades:
  enxada-cobre:
    name: { pt: Enxada de cobre, en: Copper hoe }
    description:
      pt: Mais leve na subida, mais certeira na descida.
      en: Lighter going up, truer coming down.
    emoji: ⚒️
    sprite: hoe orange2
    gold: 500
    items: { minerio-cobre: 10 }
    perks: { ease-cultivo: 1 }
    tool: enxada
    when: { day: 3, skills: { cultivo: 2 } }
  enxada-ferro:
    name: { pt: Enxada de ferro, en: Iron hoe }
    description: { pt: Deixa a terra fofa como bolo., en: Leaves the soil as fluffy as cake. }
    emoji: ⚒️
    sprite: hoe snow2
    gold: 3000
    items: { barra-ferro: 2 }
    perks: { yield-cultivo: 10 }
    tool: enxada
    when: { upgrade: enxada-cobre, skills: { cultivo: 5 } }
  enxada-ouro:
    name: { pt: Enxada de ouro, en: Gold hoe }
    description: { pt: Dá até dó de sujar., en: Almost too pretty to get dirty. }
    emoji: ⚒️
    sprite: hoe yellow
    gold: 50000
    items: { barra-ouro: 2 }
    perks: { ease-cultivo: 1, yield-cultivo: 20 }
    tool: enxada
    when: { upgrade: enxada-ferro, skills: { cultivo: 8 } }
  picareta-cobre:
    name: { pt: Picareta de cobre, en: Copper pickaxe }
    description: { pt: A pedra começa a levar você a sério., en: The rock starts taking you seriously. }
    emoji: ⛏️
    sprite: pickaxe orange2
    gold: 600
    items: { minerio-cobre: 10 }
    perks: { yield-mineracao: 10 }
    tool: picareta
    when: { day: 3, skills: { mineracao: 1 } }
  picareta-ferro:
    name: { pt: Picareta de ferro, en: Iron pickaxe }
    description: { pt: Faz a força por você., en: Does the heavy part for you. }
    emoji: ⛏️
    sprite: pickaxe snow3
    gold: 3000
    items: { barra-ferro: 2 }
    perks: { ease-mineracao: 1 }
    tool: picareta
    when: { upgrade: picareta-cobre, skills: { mineracao: 4 } }
  picareta-ouro:
    name: { pt: Picareta de ouro, en: Gold pickaxe }
    description: { pt: Ouro chama ouro., en: Gold calls to gold. }
    emoji: ⛏️
    sprite: pickaxe yellow
    gold: 80000
    items: { barra-ouro: 2 }
    perks: { yield-mineracao: 30 }
    tool: picareta
    when: { upgrade: picareta-ferro, skills: { mineracao: 7 } }
  machado-cobre:
    name: { pt: Machado de cobre, en: Copper axe }
    description: { pt: Corta mais do que amassa., en: Cuts more than it dents. }
    emoji: 🪓
    sprite: axe orange2
    gold: 400
    items: { minerio-cobre: 10 }
    perks: { yield-coleta: 8 }
    tool: machado
    when: { day: 3, skills: { coleta: 1 } }
  machado-ferro:
    name: { pt: Machado de ferro, en: Iron axe }
    description: { pt: Abre caminho e poupa as costas., en: Clears the way and spares your back. }
    emoji: 🪓
    sprite: axe snow2
    gold: 3000
    items: { barra-ferro: 2 }
    perks: { ease-coleta: 1 }
    tool: machado
    when: { upgrade: machado-cobre, skills: { coleta: 4 } }
  machado-ouro:
    name: { pt: Machado de ouro, en: Gold axe }
    description: { pt: A lenha quase se racha sozinha., en: The logs all but split themselves. }
    emoji: 🪓
    sprite: axe yellow
    gold: 50000
    items: { barra-ouro: 2 }
    perks: { yield-coleta: 15, luck: 10 }
    tool: machado
    when: { upgrade: machado-ferro, skills: { coleta: 8 } }
  foice-cobre:
    name: { pt: Foice de cobre, en: Copper sickle }
    description: { pt: O mato já não ri de você., en: The weeds have stopped laughing. }
    emoji: 🌙
    sprite: sickle orange2
    gold: 400
    items: { minerio-cobre: 10 }
    perks: { yield-coleta: 8 }
    tool: foice
    when: { day: 3, skills: { coleta: 2 } }
  foice-ferro:
    name: { pt: Foice de ferro, en: Iron sickle }
    description: { pt: "Uma passada, uma braçada.", en: "One sweep, one armful." }
    emoji: 🌙
    sprite: sickle snow3
    gold: 2000
    items: { barra-ferro: 2 }
    perks: { yield-coleta: 8 }
    tool: foice
    when: { upgrade: foice-cobre, skills: { coleta: 5 } }
  foice-ouro:
    name: { pt: Foice de ouro, en: Gold sickle }
    description: { pt: Corta tão limpo que a loja paga mais., en: Cuts so cleanly that the shop pays more. }
    emoji: 🌙
    sprite: sickle yellow
    gold: 80000
    items: { barra-ouro: 2 }
    perks: { yield-coleta: 12, price-forage: 10 }
    tool: foice
    when: { upgrade: foice-ferro, skills: { coleta: 9 } }
  vara-bambu:
    name: { pt: Vara de bambu, en: Bamboo rod }
    description: { pt: "Enverga, mas não quebra.", en: "Bends, but never breaks." }
    emoji: 🎣
    sprite: rod lime3
    gold: 600
    items: { taquara: 8 }
    perks: { yield-pesca: 15 }
    tool: vara
    when: { day: 3, skills: { pesca: 1 } }
  vara-molinete:
    name: { pt: Vara com molinete, en: Spinning rod }
    description: { pt: Agora quem cansa é o peixe., en: Now it is the fish that gets tired. }
    emoji: 🎣
    sprite: rod blue3 reel
    gold: 3000
    items: { barra-cobre: 2 }
    perks: { ease-pesca: 1 }
    tool: vara
    when: { upgrade: vara-bambu, skills: { pesca: 4 } }
  vara-ouro:
    name: { pt: Vara de ouro, en: Gold rod }
    description: { pt: Suas histórias de pescador viram verdade., en: Your fishing tales start coming true. }
    emoji: 🎣
    sprite: rod yellow reel
    gold: 80000
    items: { perola: 1 }
    perks: { yield-pesca: 30 }
    tool: vara
    when: { upgrade: vara-molinete, skills: { pesca: 7 } }
  espada-cobre:
    name: { pt: Espada de cobre, en: Copper sword }
    description: { pt: Esta tem até ponta., en: This one even has a point. }
    emoji: 🗡️
    sprite: sword orange2
    gold: 500
    items: { geleca: 4 }
    perks: { attack: 2 }
    tool: espada
    when: { day: 3, skills: { combate: 1 } }
  espada-ferro:
    name: { pt: Espada de ferro, en: Iron sword }
    description: { pt: Impõe respeito até na bainha., en: Commands respect even when sheathed. }
    emoji: 🗡️
    sprite: sword snow4
    gold: 2000
    items: { barra-ferro: 1, ferrao: 4 }
    perks: { attack: 2 }
    tool: espada
    when: { upgrade: espada-cobre, skills: { combate: 3 } }
  espada-ouro:
    name: { pt: Espada de ouro, en: Gold sword }
    description: { pt: Brilha tanto que assombração pede licença., en: So bright that ghosts say excuse me. }
    emoji: ⚔️
    sprite: sword yellow
    gold: 30000
    items: { barra-ouro: 1, ectoplasma: 4 }
    perks: { attack: 2, yield-combate: 10 }
    tool: espada
    when: { upgrade: espada-ferro, skills: { combate: 6 } }
  espada-fogo:
    name: { pt: Espada de fogo, en: Fire sword }
    description: { pt: Também acende o fogão., en: Also lights the stove. }
    emoji: ⚔️
    sprite: fire-sword
    gold: 120000
    items: { brasa-eterna: 1, presa: 4 }
    perks: { attack: 3, yield-combate: 35 }
    tool: espada
    when: { upgrade: espada-ouro, skills: { combate: 9 } }
