villagers:
  nico:
    name: Nico
    description:
      pt: Garimpeiro. Está a um palmo da fortuna há trinta anos.
      en: A prospector who has been an inch from a fortune for thirty years.
    emoji: 🧔
    look:
      skin: skin3
      hair: short
      hairColour: clay2
      build: broad
      shirt: red3
      trousers: blue2
      outfit: dungarees
      outfitColour: blue2
      features: [beard]
      holds: ore yellow
    at: garimpo
    birthday: { season: outono, day: 26 }
    loves: [pepita, chimarrao, opala]
    likes: [pinhao, erva-mate, pedra-sabao, maca]
    dislikes: [pirita, pepino]
    thanks:
      loved: { pt: Bamburrei! Eu sabia que era hoje!, en: Struck it rich! I knew today was the day! }
      liked: { pt: "Bah, isso alegra um acampamento.", en: Now that brightens up a camp. }
      neutral: { pt: "Obrigado. Vou peneirar, por via das dúvidas.", en: "Thanks. I'll pan it, just in case." }
      disliked: { pt: Já me enganei com coisa melhor., en: I've been fooled by better. }
      birthday:
        pt: Mais um ano de quase! Obrigado por lembrar, vivente.
        en: Another year of nearly! Thanks for remembering, friend.
