enemies:
  odlareg:
    name: { pt: Barão Odlareg, en: Baron Odlareg }
    emoji: 🧛
    sprite: baron
    description:
      pt: Dono das estradas, da chuva e da palavra “meu”. Nunca foi convidado para nada.
      en: Owns the roads, the rain and the word “mine”. Has never been invited to anything.
    life: 860
    strength: 50
    defence: 7
    skills: [decreto, taxa, casco, pancada, embalo, despejo]
    cornered: [birra, sugar, carimbo, embalo, despejo, ferrao]
    experience: 180
    coins: 210
    potion: pocao-grande
