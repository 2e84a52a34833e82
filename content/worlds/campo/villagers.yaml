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
    lines:
      - text:
          pt: Cuidado onde pisa! Esse é o Geraldo. Diga oi, Geraldo.
          en: Watch your step! That's Geraldo. Say hello, Geraldo.
      - text:
          pt: A lagoa tem peixes que a praia não tem. Vale a lama na meia.
          en: The lagoon has fish that the beach doesn't. It's worth the muddy socks.
      - text:
          pt: Quanto mais você coleta, mais enxerga. A mata é a mesma; quem muda é o olho.
          en: The more you gather, the more you notice. The woods stay the same; it's your eye that changes.
      - text:
          pt: Quatro mil girinos! Estou ficando sem nomes.
          en: Four thousand tadpoles! I'm running out of names.
        when: { seasons: [primavera] }
      - text:
          pt: Meu estudo sobre mosquitos vai bem. O deles sobre mim, melhor ainda.
          en: My study of the mosquitoes is going well. Their study of me is going better.
        when: { seasons: [verao] }
      - text:
          pt: No outono o capim-dourado amadurece. Leva prática para achar, mas o brejo parece pegar fogo.
          en: Golden grass ripens in autumn. It takes practice to find, but the marsh seems to catch fire.
        when: { seasons: [outono] }
      - text:
          pt: Os sapos andam tão quietos que eu coaxo um pouco, para manter o ambiente.
          en: The frogs are so quiet that I croak a little myself, to keep the mood up.
        when: { seasons: [inverno] }
      - text:
          pt: Que dia lindo! Os lírios abrem, a traíra morde e os cururus vão passear na caverna.
          en: What a beautiful day! The lilies open, the wolf fish bite and the toads go visiting the cave.
        when: { weather: [chuva, tempestade] }
      - text:
          pt: Depois das seis, um cogumelo acende na mata. Só quem coleta há muito tempo consegue achar.
          en: After six, a mushroom lights up in the woods. Only a seasoned gatherer can find it.
        when: { hearts: { naomi: 3 } }
      - text:
          pt: Minha bolsa de pesquisa acabou faz dois anos. Continuo contando os sapos. Alguém precisa notar se faltar um.
          en: My grant ran out two years ago. I still count the frogs. Somebody has to notice if one goes missing.
        when: { hearts: { naomi: 6 } }
      - text:
          pt: Descobri uma perereca nova e dei o seu nome. É pequena, teimosa e vive suja de terra. É a minha preferida.
          en: I found a new tree frog and named it after you. It's stubborn and always muddy. It's my favorite.
        when: { hearts: { naomi: 10 } }
