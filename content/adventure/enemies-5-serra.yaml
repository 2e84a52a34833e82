enemies:
  gaviao:
    name: { pt: Gavião da Auditoria, en: Audit Hawk }
    emoji: 🦅
    sprite: hawk
    description:
      pt: Enxerga de uma légua a migalha que você não declarou.
      en: Can spot an undeclared crumb from a mile up.
    life: 198
    strength: 28
    defence: 2
    skills: [taxa, estocada, bote]
    experience: 50
    coins: 70
    potion: pocao-grande
  lobo:
    name: { pt: Lobo de Farda de Lã, en: Wolf in Sheep's Uniform }
    emoji: 🐺
    sprite: wolf-in-wool
    description:
      pt: O disfarce não engana ninguém, mas esquenta.
      en: The disguise fools nobody, but it is warm.
    life: 220
    strength: 26
    defence: 4
    skills: [birra, mordida, mordida, bote]
    experience: 55
    coins: 65
    potion: pocao-grande
  trovoada:
    name: { pt: Trovoada sem Dono, en: Stray Thundercloud }
    emoji: 🌩️
    sprite: thundercloud
    description:
      pt: Escapou da coleira com anos de tempo ruim acumulado.
      en: Slipped its collar and has years of weather to get out.
    life: 209
    strength: 26
    skills: [berro, estocada, embalo, desabamento]
    experience: 50
    coins: 75
    potion: pocao-grande
  boneco:
    name: { pt: Boneco de Neve Perdido, en: Lost Snowman }
    emoji: ⛄
    sprite: snowman
    description:
      pt: Ninguém sabe como veio parar nos trópicos, muito menos ele.
      en: Nobody knows how he got to the tropics, least of all him.
    life: 231
    strength: 28
    defence: 7
    skills: [lamuria, pancada, cochilo, casco, tapa]
    experience: 45
    coins: 65
    potion: pocao-grande
  redemoinho:
    name: { pt: Redemoinho Mão-Leve, en: Pickpocket Whirlwind }
    emoji: 🌪️
    sprite: whirlwind
    description:
      pt: Está com o seu chapéu. Está com o chapéu de todo mundo.
      en: Has your hat. Has everybody's hat.
    life: 220
    strength: 26
    defence: 2
    skills: [fumaca, taxa, espinhos, pancada]
    experience: 50
    coins: 75
    potion: pocao-de-forca
  dragoa:
    name: { pt: "Garoa, a Dragoa", en: Drizzle the Dragon }
    emoji: 🐉
    sprite: rain-dragon
    description:
      pt: Vigia as nuvens por um salário que não cai desde que ela era ovo.
      en: Guards the clouds for a wage that has not been paid since she was an egg.
    life: 630
    strength: 37
    defence: 5
    skills: [fumaca, mordida, embalo, desabamento]
    cornered: [berro, pancada, bote, embalo, desabamento]
    experience: 150
    coins: 210
    potion: pocao-grande
