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
    lines:
      - text:
          pt: É hoje. Estou sentindo. Ontem também senti, mas hoje é mais forte.
          en: Today is the day. I can feel it. I felt it yesterday too, but today it's stronger.
      - text:
          pt: A Mina Velha tem pedra que a caverna da vila nem sonha. Os inquilinos é que são piores.
          en: The Old Mine has stones that the village cave can only dream of. The tenants are worse, mind.
      - text:
          pt: Não despreze o cascalho. De cem peneiradas, uma traz pepita. Costuma ser a do vizinho.
          en: Never turn your nose up at gravel. One pan in a hundred has a nugget. Usually the next fellow's.
      - text:
          pt: Vi um brilho amarelo na encosta e corri meia légua. Era o ipê. Todo ano isso.
          en: I saw a yellow gleam on the hillside and ran a mile. It was the ipê. Every single year.
        when: { seasons: [primavera] }
      - text:
          pt: Com esse sol, tudo reluz. É uma estação muito cansativa para mim.
          en: In this sun, everything glitters. It's a very tiring season for me.
        when: { seasons: [verao] }
      - text:
          pt: Tempo de pinhão lá no alto. É a única coisa que eu procuro e acho.
          en: Pine nut season up on the heights. The only thing I ever look for and find.
        when: { seasons: [outono] }
      - text:
          pt: Em dia de geada nasce flor de gelo no pinhal. Tentei guardar uma no bolso. Tchê, que vexame.
          en: On frosty days, ice flowers grow among the pines. I kept one in my pocket once. Most embarrassing.
        when: { seasons: [inverno] }
      - text:
          pt: Com chuva aparece pedra-de-raio no fundo da mina. Coisa para mineiro tarimbado.
          en: Rain brings out thunderstones deep in the mine. A job for an old hand.
        when: { weather: [chuva, tempestade] }
      - text:
          pt: Já fiquei rico sete vezes. Nas sete era ouro de tolo. Pelo menos o Bento compra.
          en: I've struck it rich seven times. All seven were fool's gold. At least Bento buys it.
        when: { hearts: { nico: 3 } }
      - text:
          pt: Vi a Mãe-do-Ouro uma vez, no décimo andar. Tão bonita que esqueci de olhar onde ela pousou.
          en: I saw the Mother of Gold once, on the tenth floor. So beautiful that I forgot to watch where she landed.
        when: { hearts: { nico: 6 } }
      - text:
          pt: Trinta anos cavando, e o melhor que achei veio andando pela estrada. Senta aí, toma um mate.
          en: Thirty years of digging, and my best find came walking up the road. Sit down and share a mate.
        when: { hearts: { nico: 10 } }
