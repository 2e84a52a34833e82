villagers:
  tiao:
    routine:
      - { at: vale, when: { hours: [13, 17] } }
      - { at: pensao, when: { hours: [21, 26] } }
    lines:
      # The story, as it stands
      - text:
          pt: Eu conheci o Velho florido. Era tanto amarelo que navio se guiava por ele. Essa até que é quase verdade.
          en: I knew the Old One in bloom. So yellow that ships steered by him. That one is very nearly true.
        mood: calm
        when: { quest: o-velho, before: { quest: costume-antigo } }
      - text:
          pt: Raiz quente, é? Hum. Não, nada. Não vi nada. Olha lá uma gaivota.
          en: Warm roots, eh? Hm. No, nothing. I never saw a thing. Look, a seagull.
        mood: sad
        when: { quest: diagnostico, before: { quest: historia-de-pescador } }
      - text:
          pt: Contei do Boitatá e você não riu. Fiquei tão desacostumado que passei dois dias sem mentir.
          en: I told you about the Boitatá and you didn't laugh. It threw me so badly that I didn't lie for two days.
        mood: surprised
        when: { quest: historia-de-pescador, before: { quest: seguindo-a-raiz } }
      - text:
          pt: A Dandara achou o rastro! Pedra derretida! Tenho prova! Nem sei onde se guarda uma coisa dessas.
          en: Dandara found the trail! Melted stone! I have proof! I don't even know where a person keeps such a thing.
        mood: delighted
        when: { quest: seguindo-a-raiz, before: { quest: lanterna } }
      - text:
          pt: A água voltou a correr por baixo da vila. Joguei a linha no ralo da praça, só para marcar lugar.
          en: There's water running under the village again. I've dropped a line down the drain in the square, just to hold my spot.
        mood: happy
        when: { quest: olho-dagua, before: { quest: o-guardiao } }
      - text:
          pt: Eu também ouvi o assobio. Não contei a ninguém, para não pensarem que é mentira.
          en: I heard the whistling too. I haven't told a soul, in case they think it didn't happen.
        mood: calm
        when: { quest: cantiga, before: { quest: florada } }
      - text:
          pt: Então a pressa dele era essa. Sete anos eu achei que ele estava fugindo de mim.
          en: So that's what its hurry was. For seven years I thought it was running from me.
        mood: calm
        when: { quest: o-guardiao }
      - text:
          pt: Tentei contar a florada a um primo, aumentando. Não deu. Não tem para onde.
          en: I tried telling a cousin about the blooming, with improvements. Couldn't be done. There's no room.
        mood: sad
        when: { quest: florada }
      - text:
          pt: Piraputanga! Eu não disse? Agora estão conferindo as minhas outras histórias. Estou preocupado.
          en: Goldtail! Didn't I say so? Now they're checking my other stories. I'm worried.
        mood: delighted
        when: { quest: cesto-aguas }
      # What was chosen in a scene
      - text:
          pt: A nossa sardinha já rebocou o barco até a Índia. Ontem me contaram a história, e eu duvidei.
          en: Our sardine has towed the boat as far as India now. Somebody told me the story yesterday, and I had my doubts.
        mood: delighted
        when: { chose: { tiao: reboque } }
      - text:
          pt: Aquela nossa sardinha encolheu tanto que agora mora numa gota. O professor pediu para ver no microscópio.
          en: That sardine of ours has shrunk so much that she lives in a raindrop. The professor wants her under his microscope.
        mood: happy
        when: { chose: { tiao: pequena } }
      - text:
          pt: Com os óculos que você me fez pedir, todo peixe tem o dobro do tamanho. Eu sabia que não estava mentindo.
          en: With those glasses you made me ask for, every fish is twice the size. I knew I wasn't lying.
        mood: delighted
        when: { chose: { tiao: oculos } }
      - text:
          pt: O Juca amarra todos os meus anzóis, como você sugeriu. Acho que ele já percebeu. Mente tão bem que não diz nada.
          en: Juca ties all my hooks now, as you suggested. I think he's worked it out. He's such a good liar that he hasn't said a word.
        mood: happy
        when: { chose: { tiao: aprendiz } }
      - text:
          pt: Quanto media o peixe? Um palmo. Isso. Só conferindo.
          en: How long was the fish? One hand. That's right. Just checking.
        mood: calm
        when: { chose: { tiao: igual } }
      - text:
          pt: Contei na pensão do meu pai gigante, do jeito que você fez. Ninguém riu. A Cida disse que o dela também era.
          en: I told them at the inn about my giant father, your way. Nobody laughed. Cida said that hers was one too.
        mood: happy
        when: { chose: { tiao: gigante } }
      # Friendship
      - text:
          pt: Não jogue fora as botas velhas. Com resina e geleca, duas dão uma galocha de primeira.
          en: Don't throw out those old boots. With resin and goo, two of them make first-rate rain boots.
        when: { hearts: { tiao: 3 } }
      - text:
          pt: O maior peixe que peguei de verdade tinha um palmo. Foi com meu pai. Nunca precisei aumentar esse.
          en: The biggest fish I really caught was as long as my hand. I was with my father. I never needed to stretch that one.
        mood: sad
        when: { hearts: { tiao: 6 } }
      - text:
          pt: Contei por aí que você é a melhor gente deste vale. Ninguém acreditou, logo na vez em que era verdade.
          en: I told everyone that you're the finest soul in this valley. Nobody believed me, the one time it was true.
        mood: delighted
        when: { hearts: { tiao: 10 } }
      # The player's deeds and farm
      - text:
          pt: "Já sabe tirar o peixe da água. Agora falta o principal: abrir os braços. Mais. Mais um pouco."
          en: "You can get a fish out of the water. Now for the main thing: spread your arms. Wider. Bit more."
        mood: happy
        when: { skills: { pesca: 2 } }
      - text:
          pt: Ouvi dizer o que você anda pescando. Fui aumentar e já estava do tamanho certo.
          en: I heard what you've been catching. I went to stretch it and it was the right size already.
        mood: surprised
        when: { skills: { pesca: 7 } }
      - text:
          pt: Plantei uma mandioca uma vez. Quando puxei, veio junto um senhor do Japão.
          en: I grew a cassava once. When I pulled it up, a gentleman from Japan was holding the other end.
        mood: calm
        when: { deeds: { harvested: 100 } }
      - text:
          pt: Fez celeiro? Tive uma vaca que nadava tão bem que dava leite de coco.
          en: Built a barn? I had a cow who swam to the islands so often that she gave coconut milk.
        mood: happy
        when: { upgrade: celeiro }
      - text:
          pt: Cinquenta monstros? Diga quinhentos. Cinquenta ninguém acredita.
          en: Fifty monsters? Say five hundred. Nobody will believe fifty.
        mood: surprised
        when: { deeds: { defeated: 50 } }
      - text:
          pt: Ganhou na Arena só dando resposta certa? Cada um com o seu método.
          en: You won at the Arena by giving nothing but true answers? Well, everybody has their method.
        mood: surprised
        when: { deeds: { arena: 1 } }
      - text:
          pt: Bonito pomar. Eu tive um pé de jaca que dava uma só por ano. A gente morava dentro.
          en: Nice orchard. I had a jackfruit tree once that gave just one a year. We lived in it.
        mood: calm
        when: { deeds: { fruit: 10 } }
      # The season, the sky and the hour
      - text:
          pt: Na primavera o siri sai da toca. Anda de lado e chega antes de mim.
          en: The crabs come out in spring. They walk sideways and still get there before me.
        when: { seasons: [primavera] }
      - text:
          pt: Sol de verão traz baiacu. Incha à toa, igual a um cunhado meu.
          en: Summer sun brings pufferfish. They swell up over nothing, like my brother-in-law.
        when: { seasons: [verao] }
      - text:
          pt: Chegou a tainha! Teve um ano em que era tanta que atravessei a baía a pé, por cima delas.
          en: The mullet are in! One year there were so many that I crossed the bay on their backs.
        when: { seasons: [outono] }
      - text:
          pt: Já fez tanto frio aqui que minha voz congelou. Só ouviram o meu bom-dia em outubro.
          en: It was once so cold that my voice froze. Nobody heard my good morning until spring.
        when: { seasons: [inverno] }
      - text:
          pt: Com chuva, o bagre sobe. Ele não liga de se molhar.
          en: Rain brings up the catfish. They don't mind getting wet.
        when: { weather: [chuva, tempestade] }
      - text:
          pt: Depois das seis da tarde tem lula, para quem já pegou o jeito da vara.
          en: There's squid after six in the evening, once you have the knack of the rod.
        when: { hours: [18, 26] }
      - text:
          pt: Acordei tão cedo hoje que encontrei comigo indo dormir.
          en: I got up so early today that I met myself going to bed.
        mood: happy
        when: { hours: [6, 12] }
      - text:
          pt: "De tarde o peixe descansa e eu trabalho: é a hora de contar."
          en: "In the afternoon the fish rest and I go to work: that's when I do the telling."
        mood: calm
        when: { hours: [12, 18] }
      - text:
          pt: Uma noite fisguei a lua no reflexo. Soltei, mas repare que de vez em quando falta um pedaço.
          en: One night I hooked the moon's reflection. I let it go, but you'll notice there's often a piece missing.
        mood: calm
        when: { hours: [18, 26] }
      - text:
          pt: Isso aí não é nuvem. Já vi neblina tão grossa que pesquei meia hora nela antes de achar a água.
          en: Call that cloud? I've seen fog so thick that I fished in it for half an hour before I found the water.
        mood: calm
        when: { weather: [nublado] }
      # Small talk
      - text:
          pt: Uma vez peguei um lambari tão grande que só a foto pesava três quilos.
          en: I once caught a fish so big that the photograph weighed three kilos.
      - text:
          pt: Sardinha dá o ano inteiro. Com sal e um pau de lenha, vira almoço.
          en: Sardines bite all year. With salt and a stick of wood, that's lunch.
      - text:
          pt: Cada peixe tem sua estação, seu tempo e sua hora. Quem tem pressa é o pescador.
          en: Every fish has its season, its weather and its hour. Only the fisherman is in a hurry.
      - text:
          pt: O professor anota as minhas histórias para provar que são impossíveis. Já vai no terceiro caderno. É o meu maior fã.
          en: The professor writes down my stories to prove them impossible. He's on his third notebook. My greatest admirer.
        mood: calm
      - text:
          pt: O Juca acredita em tudo o que eu conto. É uma responsabilidade. Tenho que caprichar.
          en: Juca believes everything I tell him. It's a responsibility. I have to do my best work.
        mood: happy
      - text:
          pt: Pedi à Iara um anzol para baleia. Ela perguntou o tamanho da boca. Mulher perigosa.
          en: I asked Iara for a whale hook. She asked me the size of the mouth. A dangerous woman.
        mood: calm
      - text:
          pt: A moqueca da Cida é tão boa que tem peixe que vem se entregar.
          en: Cida's fish stew is so good that some of them turn themselves in.
        mood: happy
      - text:
          pt: Parei de ir à Estalagem. Entra um sujeito dizendo que matou um dragão, e é verdade. Concorrência desleal.
          en: I've stopped going to the Crossroads Tavern. Some fellow walks in saying he slew a dragon, and he did. Unfair competition.
        mood: sad
        game: aventura
      - text:
          pt: Fiz um milhão de pontos no fliperama. Pena que faltou luz bem na hora de gravar.
          en: I scored a million at the arcade. Pity the power went just as it was writing my name.
        mood: calm
        game: fliperama
      - text:
          pt: Tive um cachorro tão bom de faro que achava o peixe de amanhã.
          en: I had a dog with such a nose that he could find tomorrow's fish.
        mood: calm
      - text:
          pt: Minha primeira canoa era tão estreita que só tinha um lado.
          en: My first canoe was so narrow that it only had one side.
        mood: happy
    scenes:
      aula-de-mentira:
        name: { pt: Primeira lição, en: The First Lesson }
        hearts: 2
        mood: happy
        opening:
          pt: "Tião mostra uma sardinha do tamanho de um dedo. “Peguei hoje. Preciso dela pronta para contar na pensão e estou sem inspiração. Mentira boa é que nem rede: só um nó de verdade a cada palmo. Vamos ver se você leva jeito. O que foi que aconteceu com esta sardinha?”"
          en: "Tião holds up a sardine as long as a finger. “Today's catch. I need her ready to tell at the inn, and I'm out of ideas. A good lie is like a net: one knot of truth every few inches. Let's see if you have the gift. What happened with this sardine?”"
        answers:
          reboque:
            label: { pt: Rebocou o seu barco, en: She towed your boat }
            mood: delighted
            reply:
              pt: “Até onde?” Você diz que até a África. Tião tira o boné, comovido. “E eu voltei remando com a colher. Meu Deus. É um talento natural.”
              en: “How far?” You say Africa. Tião takes off his cap, deeply moved. “And I rowed home with a spoon. Good heavens. A natural.”
          pequena:
            label: { pt: É a menor do mundo, en: She's the world's smallest }
            mood: surprised
            reply:
              pt: Tião fica parado. “Mentir para menos”, sussurra. “Sessenta anos de ofício, e nunca me ocorreu. Tão pequena que... que eu tive de pescar com um cílio!”
              en: Tião goes quite still. “Lying downward,” he whispers. “Sixty years in the trade and it never crossed my mind. So small that... that I had to use an eyelash for a hook!”
      o-no:
        name: { pt: O nó, en: The Knot }
        hearts: 5
        mood: sad
        opening:
          pt: Tião tenta passar a linha no anzol. Erra, molha a ponta, erra de novo. “É o vento”, diz. Não há vento. Ele baixa as mãos. “Faz um mês que eu pesco sem anzol. Fico lá com a linha na água, para ninguém reparar. De perto eu não enxergo mais nada.”
          en: Tião tries to thread a hook. He misses, wets the end, misses again. “It's the wind,” he says. There is no wind. He lowers his hands. “I've been fishing without a hook for a month. I sit there with my line in the water so that nobody will notice. I can't see a thing up close any more.”
        answers:
          oculos:
            label: { pt: Peça óculos ao professor, en: Ask Otávio for glasses }
            mood: calm
            reply:
              pt: “Óculos. Eu, que já vi uma pulga piscar do outro lado da baía.” Ele pensa. “Eles aumentam as coisas, não aumentam?” E vai se animando. “Quanto?”
              en: “Glasses. Me, who once saw a flea wink across the bay.” He thinks. “They make things bigger, don't they?” He begins to brighten. “How much bigger?”
          aprendiz:
            label: { pt: Ensine o nó ao Juca, en: Teach Juca the knot }
            mood: happy
            reply:
              pt: “Como se fosse favor meu.” Ele coça a barba. “Digo que é segredo de pirata e que ele tem de treinar vinte por dia. Nos meus anzóis.” Guarda a linha. “Foi assim que meu pai me ensinou. Ué.”
              en: “As if I were doing him a favor.” He scratches his beard. “I'll say it's a pirate secret and he has to practice twenty a day. On my hooks.” He puts the line away. “That's how my father taught me. Oh.”
      um-palmo:
        name: { pt: Um palmo, en: One Hand Long }
        hearts: 8
        mood: calm
        opening:
          pt: Tião tira do boné uma tabuinha gasta, com dois riscos de canivete. “Meu pai marcou aqui o meu primeiro peixe. Daqui até aqui. É a única medida certa que eu tenho.” Ele passa o polegar nos riscos. “Quando eu me for, vai sobrar um monte de história e ninguém vai saber qual era eu. Queria que alguém soubesse o que fazer com esta.”
          en: From inside his cap Tião takes a worn slat of wood with two notches in it. “My father marked my first fish on this. From here to here. It's the only true measurement I own.” He runs a thumb over the notches. “When I'm gone there'll be a heap of stories, and nobody will know which one was me. I'd like somebody to know what to do with this one.”
        answers:
          igual:
            label: { pt: Vou contar como foi, en: I'll tell it as it was }
            mood: happy
            reply:
              pt: “Um palmo. Dia nublado. Ele pôs a mão na minha cabeça.” Tião faz você repetir até sair sem enfeite nenhum. “Isso. Que história ruim. Obrigado.”
              en: “One hand long. A cloudy day. He put his hand on my head.” Tião has you repeat it until there is no trimming left on it. “That's it. What a poor story. Thank you.”
          gigante:
            label: { pt: Mão de um pai gigante, en: A giant father's hand }
            mood: delighted
            reply:
              pt: Tião ri até precisar do lenço. “Um palmo, mas do meu pai, que tapava o sol com a mão.” Ele dobra o lenço devagar. “E sabe que tapava? Eu era pequeno.”
              en: Tião laughs until he needs his handkerchief. “One hand long, but my father's hand, that could blot out the sun.” He folds the handkerchief slowly. “And it could, you know. I was small.”
