villagers:
  naomi:
    name: Naomi
    description:
      pt: Bióloga. Conhece cada sapo do brejo pelo nome.
      en: A biologist who knows every frog in the marsh by name.
    emoji: 👩‍🔬
    look:
      skin: skin5
      hair: bob
      hairColour: night1
      build: slim
      shirt: lime2
      trousers: teal2
      outfit: coat
      outfitColour: white
      features: [lashes, glasses]
      holds: toad
    at: brejo
    birthday: { season: outono, day: 26 }
    loves: [vitoria-regia, pena-arara, manga]
    likes: [lirio, agriao, araca, pequi]
    dislikes: [carvao, madeira-de-lei]
    thanks:
      loved: { pt: "Que exemplar! Geraldo, vem ver isso!", en: "What a specimen! Geraldo, come and look at this!" }
      liked: { pt: Adorei! Vai para o caderno de campo., en: Lovely! This is going in the field notes. }
      neutral: { pt: Obrigada! Depois eu descubro a espécie., en: Thanks! I'll work out the species later. }
      disliked: { pt: "Isso já foi a casa de alguém, sabia?", en: "That used to be somebody's home, you know." }
      birthday:
        pt: Você lembrou! O coral do brejo vai cantar hoje. Peço desculpas desde já.
        en: You remembered! The marsh choir is singing tonight. I apologize in advance.
