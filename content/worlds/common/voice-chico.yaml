villagers:
  chico:
    routine:
      - { at: praia, when: { hours: [12, 18], weather: [sol, nublado, geada] } }
      - { at: vale, when: { hours: [18, 22], weather: [sol, nublado, geada] } }
    lines:
      # The story, as it stands
      - text:
          pt: Floriu o ipê na praça, floriu o pé de limão. Só não floresce dinheiro no bolso do meu calção.
          en: There's blossom on the ipê, there's blossom on the lime. There's nothing in my pocket, same as any other time.
        when: { seasons: [primavera], quest: florada }
      - text:
          pt: Floriu a laranjeira, floriu o pé de limão. Só o Velho, lá na praça, continua dizendo não.
          en: There's blossom on the orange, there's blossom on the pear. The Old One takes no notice, and goes on standing bare.
        mood: calm
        when: { before: { quest: florada }, seasons: [primavera] }
      - text:
          pt: Fizeram cerca pro Velho, de madeira e de capim. Quem me dera, nesta idade, alguém cuidar assim de mim.
          en: They've fenced the poor old ipê and tucked him in with hay. I've stood about for years myself, and no one's come my way.
        mood: happy
        when: { quest: o-velho, before: { quest: historia-de-pescador } }
      - text:
          pt: Seis cestos, é? Tinha uma cantiga que ia junto. Como era mesmo... Deixa. Amanhã eu lembro.
          en: Six baskets, eh? There was a tune that went with them. How did it go... Never mind. I'll remember tomorrow.
        mood: sad
        when: { quest: costume-antigo, before: { quest: mesa-para-dois } }
      - text:
          pt: O Tião contou uma verdade e eu não consigo musicar. Não sobra lugar para o refrão.
          en: Tião has told the truth and I can't set it to music. It leaves no room for a chorus.
        mood: surprised
        when: { quest: historia-de-pescador, before: { quest: olho-dagua } }
      - text:
          pt: A fonte voltou pingando, pinga, pinga, sem parar. É a primeira nesta vila que começa a trabalhar.
          en: The spring has started dripping, it's at it night and day. I get tired just from listening, so I've moved my chair away.
        mood: happy
        when: { quest: olho-dagua, before: { quest: cantiga } }
      - text:
          pt: Já toquei para mil pessoas. Nunca tremi como para uma porta fechada.
          en: I've played to a thousand people. I never shook the way I did for one closed door.
        mood: sad
        when: { quest: cantiga, before: { quest: o-guardiao } }
      - text:
          pt: "Desço até a boca da caverna e toco baixinho. É o meu melhor público: já chega dormindo."
          en: "I go down to the mouth of the cave and play softly. My best audience yet: asleep before I start."
        mood: happy
        when: { quest: o-guardiao }
      - text:
          pt: Aprendi a cantiga inteira, vi o ipê florir. Acabaram as desculpas para ficar. Vou ter que ficar sem desculpa.
          en: I've learned the whole song and seen the ipê bloom. I'm out of excuses for staying. I'll have to stay without one.
        mood: delighted
        when: { quest: florada }
      # What was chosen in a scene
      - text:
          pt: A nossa moda do feijão é um sucesso. A Cida ouve e põe mais uma concha. Sua metade eu comi.
          en: Our bean song is a hit. Whenever Cida hears it she adds a ladleful. I've eaten your half.
        mood: delighted
        when: { chose: { chico: feijao } }
      - text:
          pt: Só toco aquele seu verso no fim da noite, quando sobra pouca gente. É que entra um cisco na voz.
          en: I only play that line of yours late at night, when most have gone. I get something in my voice.
        mood: calm
        when: { chose: { chico: chao } }
      - text:
          pt: Fiz aquele show, como você disse. Bonito, casa cheia. Mas o melhor número foi a curva de onde se vê a vila.
          en: I played that one night, as you said. Lovely, full house. But the best number was the bend where you first see the village.
        mood: happy
        when: { chose: { chico: um-show } }
      - text:
          pt: Meu parceiro veio tocar uma noite, ideia sua. Provou o feijão. Foi um custo pôr o homem de volta no ônibus.
          en: My partner came to play one night, your idea. He tasted the beans. It took four of us to get him back on the bus.
        mood: delighted
        when: { chose: { chico: tragam } }
      - text:
          pt: Toquei no jantar, como prometi a você. A Cida não disse que eu estava magro. Não disse nada. Sentou.
          en: I played it at supper, as I promised you. Cida didn't say that I looked thin. She didn't say anything. She sat down.
        mood: happy
        when: { chose: { chico: no-jantar } }
      - text:
          pt: Toquei na hora da louça, do seu jeito. Ela lavou o mesmo prato a música inteira. Agora assobia quando pensa que eu saí.
          en: I played it over the washing up, your way. She washed one plate for the whole song. Now she hums it when she thinks I'm out.
        mood: happy
        when: { chose: { chico: na-louca } }
      # Friendship
      - text:
          pt: Estou fazendo uma moda sobre você. O que é que rima com “adubo”?
          en: I'm writing a song about you. What rhymes with “compost”?
        when: { hearts: { chico: 3 } }
      - text:
          pt: Toquei em cem cidades e em nenhuma perguntaram se eu já tinha jantado. Aqui foi a primeira coisa.
          en: I played a hundred towns and not one asked if I had eaten. Here it was the first question.
        mood: sad
        when: { hearts: { chico: 6 } }
      - text:
          pt: Desfiz a mala ontem. Onze anos! Com amizade assim, estrada para quê?
          en: I unpacked my suitcase yesterday. Eleven years! With friends like you, who needs the road?
        mood: delighted
        when: { hearts: { chico: 10 } }
      # The player's deeds and farm
      - text:
          pt: "Quem planta sempre colhe, é o que diz o ditado. Eu não planto e também como: deve ter algo errado."
          en: You reap what you have planted, or so the wise ones tell. I've never sown a single thing, and I eat very well.
        mood: happy
        when: { deeds: { harvested: 50 } }
      - text:
          pt: Soube que fez varanda. Varanda sem violeiro junta marimbondo. É só um aviso.
          en: I hear you've built a porch. A porch with no guitar player attracts wasps. Just a warning.
        mood: delighted
        when: { upgrade: varanda }
      - text:
          pt: Vaca dá mais leite com música. Valsa, de preferência. Com polca sai manteiga.
          en: Cows give more milk to music. A waltz, for choice. With a polka you get butter.
        mood: happy
        when: { upgrade: celeiro }
      - text:
          pt: Desceu cinco andares de caverna e subiu tudo de novo? Só de ouvir, preciso deitar.
          en: Five floors down that cave, and all the way up again? I need to lie down just hearing about it.
        mood: surprised
        when: { floor: 5 }
      - text:
          pt: "Festa com você rende. Eu vejo do palco: é quem chega com barro na bota que dança melhor."
          en: "A festival goes better with you there. I see it from the stage: the muddiest boots do the best dancing."
        mood: happy
        when: { deeds: { festivals: 3 } }
      - text:
          pt: Você atende tudo que é pedido do mural. Eu também atendo pedido, mas o meu acaba em três minutos.
          en: You take every request on that notice board. I take requests too, but mine are over in three minutes.
        mood: calm
        when: { deeds: { requests: 10 } }
      - text:
          pt: O Barão tinha castelo, tinha tropa e tinha anel. Veio alguém lá da fazenda e mandou pro beleléu.
          en: The Baron had a castle, an army and a crown. Then someone came from weeding and knocked the whole lot down.
        mood: delighted
        when: { deeds: { aventura: 1 } }
      - text:
          pt: Plantaram um pé de ipê com meu nome no letreiro. Agora, se eu desafino, ele floresce primeiro.
          en: They planted me an ipê tree, my name upon the sign. Now when I'm singing out of tune, at least the blooms are fine.
        mood: delighted
        when: { upgrade: alameda-chico }
      # The season, the sky and the hour
      - text:
          pt: O sol rachou a porteira, o calor secou o rio. Eu ia trabalhar hoje, mas vou esperar o frio.
          en: The sun has split the gatepost, the heat has dried the pool. I meant to do some work today, but I'll wait until it's cool.
        when: { seasons: [verao] }
      - text:
          pt: Outono pede moda triste. O problema é que eu ando muito bem alimentado.
          en: Autumn calls for a sad song. The trouble is that I'm far too well fed.
        when: { seasons: [outono] }
      - text:
          pt: O inverno bateu na porta, eu mandei dizer que não. Estou morando até setembro aqui do lado do fogão.
          en: When winter came a-knocking, I wouldn't let it in. I'm living by the stove until the springtime days begin.
        when: { seasons: [inverno] }
      - text:
          pt: Ouve a goteira na panela? Ré maior. Toca melhor que muito colega.
          en: Hear that leak dripping in the pan? D major. I've played with worse.
        when: { weather: [chuva, tempestade] }
      - text:
          pt: Bom dia para quem é de dia. Eu só desci porque senti cheiro de broa.
          en: Good morning, to those who go in for it. I only came down because I smelled cornbread.
        mood: sad
        when: { hours: [6, 12] }
      - text:
          pt: De tarde eu componho. De fora parece um homem dormindo de chapéu na cara.
          en: In the afternoon I compose. From outside it looks like a man asleep under a hat.
        mood: calm
        when: { hours: [12, 18] }
      - text:
          pt: A lua subiu no morro, a viola acordou também. Quem trabalha vá dormindo, que eu vigio muito bem.
          en: The moon is on the hilltop, the strings are waking too. Let working folk lie down and sleep, I'll see the evening through.
        mood: delighted
        when: { hours: [18, 26] }
      - text:
          pt: Céu em tom menor, hoje. Dá vontade de ter saudade de alguém. Aceito sugestões.
          en: The sky's in a minor key today. Makes me want to miss somebody. I'm open to suggestions.
        mood: calm
        when: { weather: [nublado] }
      # Small talk
      - text:
          pt: Amanhã eu sigo viagem. Hoje não, que tem feijão.
          en: I'm moving on tomorrow. Not today, there are beans.
      - text:
          pt: Violeiro passa metade da vida afinando, e a outra metade tocando desafinado.
          en: A guitar player spends half his life tuning, and the other half playing out of tune.
      - text:
          pt: Quem tem galinha tem ovo, quem tem vaca tem mingau. Mas sem feno na mochila, não tem nada no curral.
          en: A hen will give you breakfast, a cow will fill your pail. But keep some hay about you, or both of them will fail.
      - text:
          pt: Fiz uma moda para a Cida. Ela ouviu até o fim, enxugou o olho e disse que eu estava magro.
          en: I wrote a song for Cida. She heard it through, wiped her eye and told me I looked thin.
        mood: happy
      - text:
          pt: Pus música numa fala da Iara. Ficou com duas notas. É a minha obra mais pedida.
          en: I set one of Iara's speeches to music. It has two notes. It's my most requested piece.
        mood: calm
      - text:
          pt: O Bento me paga para tocar longe da loja. É o meu único contrato fixo.
          en: Bento pays me to play somewhere other than his doorstep. It's my only steady engagement.
        mood: calm
      - text:
          pt: A Rosa pede que eu toque para as mudas. As de cá cresceram. As de lá se inclinaram para o outro lado.
          en: Rosa has me play to her seedlings. Half of them shot up. The other half leaned away.
        mood: happy
      - text:
          pt: Toquei uma noite na Estalagem. Pagaram em moeda do Barão. A Cida usa de peso de feijão.
          en: I played one night at the Crossroads Tavern. They paid in the Baron's coin. Cida uses it to weigh beans.
        mood: calm
        game: aventura
      - text:
          pt: A música do fliperama tem quatro notas e não sai da cabeça de ninguém. Trinta anos de estudo, eu tenho.
          en: The arcade's tune has four notes and nobody can get it out of their head. Thirty years I've studied.
        mood: sad
        game: fliperama
      - text:
          pt: Na Arena me perguntaram quanto é sete vezes oito. Respondi em versos. Perdi, mas pediram bis.
          en: At the Arena they asked me for seven times eight. I answered in verse. I lost, but I got an encore.
        mood: calm
        game: arena
      - text:
          pt: Dentro da viola tem um guizo de cascavel, para dar sorte. E uma palheta, que caiu antes de eu chegar aqui.
          en: There's a rattlesnake's rattle inside this guitar, for luck. And a pick, which fell in before I came here.
        mood: calm
      - text:
          pt: "Passarinho canta cedo, canta alto e canta bem. Mas não sabe outra cantiga, e ninguém lhe diz: “Só tem?”."
          en: The bird gets up so early, and sings the whole day long. And no one calls him lazy, though he only knows one song.
        mood: happy
    scenes:
      o-verso:
        name: { pt: O último verso, en: The Last Line }
        hearts: 2
        mood: happy
        opening:
          pt: "Chico dedilha de olhos fechados. “Estou com três versos prontos desde a Páscoa. Escute: Eu tenho um pé na estrada, o outro pé no fogão; um vive pedindo poeira...” Ele deixa o acorde pendurado e abre um olho. “E aí eu travo. Feche para mim, que eu lhe dou metade dos direitos. Não dá nada.”"
          en: "Chico picks at the strings with his eyes shut. “I've had three lines ready since Easter. Listen: I've one foot on the highway, and one beside the stove; the first is always asking to be up and on the rove. The other...” He leaves the chord hanging and opens an eye. “And there I stick. Finish it and I'll give you half the royalties. There aren't any.”"
        answers:
          feijao:
            label: { pt: O outro pede feijão, en: ...asks for beans }
            mood: delighted
            reply:
              pt: Ele canta, e bate na viola de gosto. “É a verdade nua e crua. Quer dizer, cozida. Parceria fechada!”
              en: He sings it, and slaps the guitar for joy. “It doesn't even rhyme, and it's the truest thing I ever sang. We're partners!”
          chao:
            label: { pt: O outro já achou chão, en: ...is home already }
            mood: sad
            reply:
              pt: Chico canta baixinho e demora a tirar a mão das cordas. “Eu pedi uma rima”, reclama. “Não pedi para acertar em mim.”
              en: Chico sings it softly, and is slow to take his hand off the strings. “I asked for a line,” he complains. “I didn't ask you to aim it.”
      o-convite:
        name: { pt: O convite, en: The Offer }
        hearts: 5
        mood: surprised
        opening:
          pt: "Chico usa um telegrama para se abanar. “Meu antigo parceiro. A dupla vai voltar: quarenta cidades, ônibus com nome na lateral. Quer resposta até amanhã.” Ele ri. “Logo amanhã, o meu dia mais cheio.” O leque para. “Eu vivo dizendo que vou embora. Nunca pensei que alguém fosse mandar a condução.”"
          en: "Chico is fanning himself with a telegram. “My old partner. The duo's getting back together: forty towns, a bus with our name on the side. He wants an answer tomorrow.” He laughs. “Tomorrow, of all days. I'm booked solid.” The fanning stops. “I'm always saying that I'll leave. I never thought that anybody would send transport.”"
        answers:
          um-show:
            label: { pt: Faça um show e volte, en: Play one night and return }
            mood: happy
            reply:
              pt: “Ir e voltar.” Ele examina a ideia pelos dois lados. “Pode isso? Eu só conhecia ir.” Dobra o telegrama. “Peça à Cida para não lavar a minha caneca.”
              en: “Go, and come back.” He looks the idea over from both sides. “Is that allowed? I only knew about going.” He folds the telegram. “Ask Cida not to wash my mug.”
          tragam:
            label: { pt: Que o ônibus venha aqui, en: Have the bus come here }
            mood: delighted
            reply:
              pt: “Quarenta e uma cidades!” Chico dá um acorde de circo. “E eu faço a turnê sem sair da cadeira. Você entende a minha arte como ninguém.”
              en: “Forty-one towns!” Chico strikes a circus chord. “And I go on tour without leaving my chair. Nobody understands my art as you do.”
      moda-sem-graca:
        name: { pt: Uma moda sem graça, en: A Song with No Joke }
        hearts: 8
        mood: sad
        opening:
          pt: “Fiz uma que não tem piada”, diz Chico, como quem confessa um crime. E toca. É sobre uma luz de cozinha vista da estrada, e alguém que deixa a porta só encostada. Dura dois minutos. Quando acaba, ele não sabe para onde olhar. “É para a Cida. Onze anos de janta. Se eu tocar na frente dela, ela vai saber que eu reparei.”
          en: “I've written one with no joke in it,” says Chico, like a man confessing to a crime. He plays it. It is about a kitchen light seen from the road, and somebody who leaves the door on the latch. It lasts two minutes. When it ends he doesn't know where to look. “It's for Cida. Eleven years of suppers. If I play it in front of her, she'll know that I noticed.”
        answers:
          no-jantar:
            label: { pt: Toque no jantar, en: Play it at supper }
            mood: happy
            reply:
              pt: “Com todo mundo olhando.” Ele afina uma corda que já estava afinada. “Está bem. Hoje.” Para, espantado. “Eu disse hoje?”
              en: “With everybody looking.” He tunes a string that was in tune. “All right. Today.” He stops, astonished. “Did I say today?”
          na-louca:
            label: { pt: Toque na hora da louça, en: Play while she washes up }
            mood: calm
            reply:
              pt: “De costas, com a torneira aberta. Ela pode fingir que não ouviu, e eu, que não toquei.” Ele sorri. “Você conhece a gente.”
              en: “With her back turned and the tap running. She can pretend that she didn't hear, and I that I didn't play.” He smiles. “You do know us.”
