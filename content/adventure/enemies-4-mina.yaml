enemies:
  escorpiao:
    name: { pt: Escorpião de Botina, en: Boot Scorpion }
    emoji: 🦂
    sprite: boot-scorpion
    description:
      pt: Chegou primeiro na botina e tem a escritura.
      en: It was in that boot first, and has the deed.
    life: 144
    strength: 18
    defence: 7
    skills: [ferrao, casco, bote, estocada]
    experience: 40
    coins: 56
    potion: pocao-media
  morcego:
    name: { pt: Morcego do Terceiro Turno, en: Night-Shift Bat }
    emoji: 🦇
    sprite: night-bat
    description:
      pt: Você o acordou ao meio-dia. Ele não vai esquecer.
      en: You woke it at noon. It will not forget.
    life: 153
    strength: 18
    skills: [berro, sugar, mordida, sugar]
    experience: 44
    coins: 52
    potion: pocao-media
  pedra:
    name: { pt: Pedra no Caminho, en: Stumbling Block }
    emoji: 🗿
    sprite: stumbling-block
    description: { pt: Atrapalha por vocação., en: In the way by vocation. }
    life: 136
    strength: 18
    defence: 18
    skills: [casco, embalo, desabamento, tapa]
    experience: 40
    coins: 60
    potion: pocao-media
  mula:
    name: { pt: Mula em Greve, en: Mule on Strike }
    emoji: 🐴
    sprite: striking-mule
    description: { pt: "A pauta é justa, e o coice também.", en: "Her demands are fair, and so is her aim." }
    life: 187
    strength: 18
    defence: 3
    skills: [birra, tapa, pancada, cochilo]
    experience: 36
    coins: 52
    potion: pocao-media
  cacto:
    name: { pt: Mandacaru Carente, en: Hug-Starved Cactus }
    emoji: 🌵
    sprite: hug-cactus
    description: { pt: Só queria um abraço., en: Only wants to be held. }
    life: 170
    strength: 18
    defence: 3
    skills: [espinhos, estocada, espinhos, pancada]
    experience: 40
    coins: 60
    potion: pocao-de-forca
  capataz:
    name: { pt: Capataz Ouro-de-Tolo, en: Foreman Pyrite }
    emoji: 🦍
    sprite: foreman
    description:
      pt: Brilha da cabeça aos pés e não vale um tostão. Mas bate como se fosse de verdade.
      en: Glitters from head to toe and is worth nothing at all. Hits like the real thing.
    life: 480
    strength: 25
    defence: 6
    skills: [pancada, espinhos, tapa, embalo, desabamento]
    cornered: [birra, tapa, pancada, casco, investida]
    experience: 120
    coins: 168
    potion: pocao-grande
