upgrades:
  roca:
    name: { pt: Roça nova, en: New field }
    description: { pt: Mais um pedaço de mato vira canteiro., en: Another patch of scrub becomes plots. }
    emoji: 🌱
    gold: 1500
    items: { cerca: 6 }
    perks: { plots: 12 }
    when: { day: 3, skills: { cultivo: 3 } }
  roca-grande:
    name: { pt: Roça grande, en: Big field }
    description: { pt: A vizinhança já comenta., en: The neighbors are starting to talk. }
    emoji: 🌿
    gold: 15000
    items: { cerca: 12, pedra: 20 }
    perks: { plots: 12 }
    when: { upgrade: roca, skills: { cultivo: 5 } }
  lavoura:
    name: { pt: Lavoura a perder de vista, en: Fields to the horizon }
    description: { pt: Leve um lanche para ir até o último canteiro., en: Pack a lunch to reach the last plot. }
    emoji: 🚜
    gold: 90000
    items: { cerca: 20, madeira-de-lei: 5 }
    perks: { plots: 12 }
    when: { upgrade: roca-grande, skills: { cultivo: 7 } }
  cozinha:
    name: { pt: Cozinha, en: Kitchen }
    description:
      pt: Um fogão a lenha na cabana, e um caderno de receitas para estrear.
      en: A wood stove for the cabin, and a book of recipes to try on it.
    emoji: 🍳
    gold: 1500
    items: { madeira: 25, pedra: 15 }
    perks: { appetite: 10 }
    building: cabin
    when: { day: 9 }
  varanda:
    name: { pt: Varanda, en: Veranda }
    description: { pt: Comida com vista sustenta mais., en: A meal with a view goes further. }
    emoji: 🏡
    gold: 80000
    items: { madeira-de-lei: 10, tijolo: 6, vidro: 2 }
    perks: { meals: 20, appetite: 20 }
    building: cabin
    when: { upgrade: cozinha, day: 25 }
  galinheiro:
    name: { pt: Galinheiro, en: Coop }
    description:
      pt: Casa para quatro aves. Despertador incluso.
      en: A home for four birds. Alarm clock included.
    emoji: 🐔
    gold: 1000
    items: { madeira: 20, cerca: 4 }
    perks: { coop: 4 }
    building: coop
    when: { day: 6 }
  galinheiro-grande:
    name: { pt: Galinheiro grande, en: Big coop }
    description:
      pt: Mais quatro poleiros e um laguinho para patas.
      en: Four more perches, and a pond for ducks.
    emoji: 🐓
    gold: 4000
    items: { madeira: 40, tijolo: 4 }
    perks: { coop: 4 }
    building: coop
    when: { upgrade: galinheiro, day: 22 }
  celeiro:
    name: { pt: Celeiro, en: Barn }
    description:
      pt: Lugar para três bichos grandes e muito feno.
      en: Room for three big animals and plenty of hay.
    emoji: 🐄
    gold: 3500
    items: { madeira: 40, pedra: 20 }
    perks: { barn: 3 }
    building: barn
    when: { day: 15 }
  celeiro-grande:
    name: { pt: Celeiro grande, en: Big barn }
    description: { pt: "Mais três baias, à prova de cabra.", en: "Three more stalls, all goat-proof." }
    emoji: 🐑
    gold: 20000
    items: { madeira-de-lei: 10, tijolo: 8 }
    perks: { barn: 3 }
    building: barn
    when: { upgrade: celeiro, day: 28 }
