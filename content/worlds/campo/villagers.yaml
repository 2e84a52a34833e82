villagers:
  naomi:
    name: Naomi
    description:
      pt: Bióloga. Conhece cada sapo do brejo pelo nome.
      en: A biologist who knows every frog in the marsh by name.
    emoji: 👩‍🔬
    at: brejo
    birthday: { season: outono, day: 26 }
    loves: [ vitoria-regia, pena-arara, manga ]
    likes: [ lirio, agriao, araca, pequi ]
    dislikes: [ carvao, madeira-de-lei ]
    lines:
      - text: { pt: Bom dia! Que bom ver gente nova por aqui., en: Good morning! It is good to see a new face. }
