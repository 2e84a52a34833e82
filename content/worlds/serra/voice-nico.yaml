villagers:
  nico:
    routine:
      - { at: cachoeira, when: { hours: [12, 18] } }
      - { at: pensao, when: { hours: [18, 22] } }
    lines:
      # The story, as it stands
      - text:
          pt: Cercaram o ipê? Bah, no garimpo, quando a gente cerca uma coisa, é porque tem algo embaixo.
          en: They've fenced the ipê? Where I come from, you only fence a thing when there's something under it.
        mood: calm
        when: { quest: o-velho, before: { quest: costume-antigo } }
      - text:
          pt: "Chão seco na praça, é? Faz uns sete anos? Que coisa. Mudando de assunto: que dia bonito."
          en: "Dry ground under the square, is it? About seven years? Fancy that. Changing the subject: lovely day."
        mood: surprised
        when: { quest: diagnostico, before: { quest: seguindo-a-raiz } }
      - text:
          pt: Ouvi dizer que andam atrás de onde foi parar a água. Tenho dormido mal. Deve ser o mate.
          en: I hear they're asking where the water went. I haven't been sleeping well. It must be the mate.
        mood: sad
        when: { quest: seguindo-a-raiz, before: { quest: olho-dagua } }
      - text:
          pt: Fui à vila contar que a calha fui eu. A Cida me bateu com o pano e me deu janta. Devia ter ido antes.
          en: I went down and told them that the channel was my doing. Cida hit me with a dishcloth and gave me supper. I should have gone sooner.
        mood: happy
        when: { quest: olho-dagua, before: { quest: o-cesto-de-aurora } }
      - text:
          pt: Todo domingo eu vistorio a calha. Ninguém manda. Mas eu escuto a Aurora mandando.
          en: I inspect the channel every Sunday. Nobody makes me. But I can hear Aurora making me.
        mood: calm
        when: { quest: olho-dagua }
      - text:
          pt: Sete anos no fundo de um buraco, agarrado numa esperança. Eu e essa cobra tínhamos muito o que conversar.
          en: Seven years at the bottom of a hole, hanging on to one hope. That snake and I would have a lot to talk about.
        mood: sad
        when: { quest: o-guardiao }
      - text:
          pt: Caiu tudo e não apareceu nada? Calma, vivente. É sempre no palmo seguinte.
          en: Everything came down and nothing turned up? Steady, friend. It's always the next inch.
        mood: calm
        when: { quest: seis-cestos, before: { quest: florada } }
      - text:
          pt: Vi aquele amarelo todo lá na praça e corri meia légua. Pela primeira vez, era ouro mesmo.
          en: I saw all that yellow down in the square and ran a mile. For once, it really was gold.
        mood: delighted
        when: { quest: florada }
      - text:
          pt: Tu achaste aquelas pedras todas e puseste num cesto. Para uma árvore. Preciso de um mate.
          en: You found all those stones and put them in a basket. For a tree. I need a sip of something.
        mood: surprised
        when: { quest: cesto-pedra }
      # What was chosen in a scene
      - text:
          pt: Cavei na pedra do sapo, vivente. Deu água quente! Ouro, nada. Mas a tua metade do escalda-pés está lá.
          en: I dug at the toad rock, partner. Struck hot water! No gold. But your half of the footbath is waiting.
        mood: happy
        when: { chose: { nico: pedra-sapo } }
      - text:
          pt: Cavei debaixo da barraca, vivente. Achei a pedra que me doía nas costas há trinta anos. Nunca dormi tão rico.
          en: I dug under the tent, partner. Found the stone that's been in my back for thirty years. I never slept so rich.
        mood: happy
        when: { chose: { nico: barraca } }
      - text:
          pt: Fui de ônibus, como tu mandaste. A mana nem olhou se tinha automóvel. A noiva pôs a pirita em cima do bolo.
          en: I went by bus, like you told me. My sister never even looked for a motorcar. The bride put my pyrite on top of the cake.
        mood: delighted
        when: { chose: { nico: de-onibus } }
      - text:
          pt: "A mana respondeu à nossa carta: “Eu sei, seu bocó, faz vinte e nove anos.” Vêm todos me ver no verão."
          en: "My sister answered that letter of ours: “I know, you turnip, I've known for twenty-nine years.” They're all coming up to visit."
        mood: delighted
        when: { chose: { nico: a-verdade } }
      - text:
          pt: Mandei pôr o nosso grão de ouro num dente. Agora, toda vez que eu rio, bamburro.
          en: I've had our grain of gold put in a tooth. Now I strike it rich every time I laugh.
        mood: delighted
        when: { chose: { nico: cavar } }
      - text:
          pt: Aquele nosso segredo continua lá, a um palmo. Vou visitar aos domingos. Podia ser hoje, sabe? Só não quero.
          en: That secret of ours is still there, an inch in. I visit on Sundays. Today could be the day, you know. I just don't care to.
        mood: happy
        when: { chose: { nico: deixar } }
      # Friendship
      - text:
          pt: Já fiquei rico sete vezes. Nas sete era ouro de tolo. Pelo menos o Bento compra.
          en: I've struck it rich seven times. All seven were fool's gold. At least Bento buys it.
        when: { hearts: { nico: 3 } }
      - text:
          pt: Vi a Mãe-do-Ouro uma vez, no décimo andar. Tão bonita que esqueci de olhar onde ela pousou.
          en: I saw the Mother of Gold once, on the tenth floor. So beautiful that I forgot to watch where she landed.
        mood: sad
        when: { hearts: { nico: 6 } }
      - text:
          pt: Trinta anos cavando, e o melhor que achei veio andando pela estrada. Senta aí, toma um mate.
          en: Thirty years of digging, and my best find came walking up the road. Sit down and share a mate.
        mood: delighted
        when: { hearts: { nico: 10 } }
      # The player's deeds and farm
      - text:
          pt: Já pegaste o jeito da picareta. Agora só falta o principal, que é não achar nada e voltar amanhã.
          en: "You have the knack of the pick. Now for the hard part: finding nothing and coming back tomorrow."
        mood: happy
        when: { skills: { mineracao: 3 } }
      - text:
          pt: Onde foi que tu cavaste? Ali? Eu parei a um palmo dali! Eu almoçava em cima!
          en: Where did you dig? There? I stopped an inch from there! I used to eat my lunch on it!
        mood: surprised
        when: { skills: { mineracao: 8 } }
      - text:
          pt: Tu enterras uma coisa e depois achas dez no mesmo lugar. E o louco sou eu.
          en: You bury one thing, and later you find ten in the same spot. And they call me the dreamer.
        mood: calm
        when: { deeds: { harvested: 100 } }
      - text:
          pt: Quando abrires mais canteiro, me chama para olhar a terra que sair. Só olhar. Levo a bateia por costume.
          en: Next time you dig new beds, call me to look at the spoil. Only to look. I bring the pan out of habit.
        mood: happy
        when: { upgrade: roca }
      - text:
          pt: Oitavo andar! Se vires uma marmita azul, é minha. Não abre. É de 98.
          en: The eighth floor! If you see a blue lunch pail, it's mine. Don't open it. It's been there twenty years.
        mood: calm
        when: { floor: 8 }
      - text:
          pt: Dizem que tu estás enricando aos pouquinhos. Não sabia que podia ser aos pouquinhos.
          en: They say that you're getting rich little by little. I didn't know it came that way.
        mood: happy
        when: { deeds: { sold: 500 } }
      - text:
          pt: Chegaste ao fim do fliperama? Então essas coisas têm fim! Bah, me deste um ânimo.
          en: You got to the end of the arcade game? So these things do have an end! That's put new heart in me.
        mood: delighted
        when: { deeds: { fliperama: 1 } }
      # The season, the sky and the hour
      - text:
          pt: Vi um brilho amarelo na encosta e corri meia légua. Era um ipê novo. Todo ano isso.
          en: I saw a yellow gleam on the hillside and ran a mile. It was a young ipê. Every single year.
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
          pt: De manhã é que é bom. O dia inteirinho ainda sem ter dado errado.
          en: Morning's the best. A whole day, and none of it has gone wrong yet.
        mood: delighted
        when: { hours: [6, 12] }
      - text:
          pt: De tarde lavo cascalho no poço. A água é tão fria que a decepção nem dói.
          en: Afternoons I wash gravel at the pool. The water's so cold that the disappointment doesn't hurt.
        mood: calm
        when: { hours: [12, 18] }
      - text:
          pt: "Hoje não foi. Mas repara no céu: tudo aquilo brilhando, e ninguém pegou ainda."
          en: It wasn't today. But have you seen the sky? All that glitter, and not a claim on it.
        mood: calm
        when: { hours: [18, 26] }
      # Small talk
      - text:
          pt: É hoje. Estou sentindo. Ontem também senti, mas hoje é mais forte.
          en: Today is the day. I can feel it. I felt it yesterday too, but today it's stronger.
      - text:
          pt: A Mina Velha tem pedra que a caverna da vila nem sonha. Os inquilinos é que são piores.
          en: The Old Mine has stones that the village cave can only dream of. The tenants are worse, mind.
      - text:
          pt: Não despreza o cascalho. De cem peneiradas, uma traz pepita. Costuma ser a do vizinho.
          en: Never turn your nose up at gravel. One pan in a hundred has a nugget. Usually the next fellow's.
      - text:
          pt: A Iara olha a minha pedra de longe e diz “não”. Poupa um tempo danado.
          en: Iara looks at my rock from across the street and says “no”. It saves no end of time.
        mood: calm
      - text:
          pt: "Eu e o Tião temos um trato: eu acredito no peixe dele, ele acredita no meu veio."
          en: "Tião and I have an arrangement: I believe in his fish, and he believes in my gold."
        mood: happy
      - text:
          pt: A Dandara entra em buraco só para saber como é. Sem querer nada! Cada mania.
          en: Dandara goes down holes just to see what they're like. Not after anything! It takes all sorts.
        mood: calm
      - text:
          pt: Pedi à Vó Zefa uma reza para achar o que eu preciso. Achei os óculos.
          en: I asked Granny Zefa for a charm to find what I need. I found my glasses.
        mood: happy
      - text:
          pt: Dizem na Estalagem que o Barão tem uma mina. Com monstro, maldição e desabamento. Perguntei se tem vaga.
          en: They say at the Tavern that the Baron has a mine. Monsters, curses, cave-ins. I asked if they're hiring.
        mood: calm
        game: aventura
      - text:
          pt: Gosto do fliperama. A gente perde, e ele pergunta se quer continuar. Que pergunta!
          en: I like the arcade. You lose, and it asks if you want to continue. What a question!
        mood: happy
        game: fliperama
      - text:
          pt: Na Arena perguntaram o símbolo do ouro. Trinta anos, e eu nunca vi de perto para saber.
          en: At the Arena they asked me the symbol for gold. Thirty years, and I've never been close enough to read it.
        mood: sad
        game: arena
      - text:
          pt: Tive uma mula que empacava em cima de ouro. Empacava em tudo, é verdade. Cavei muito.
          en: I had a mule who would stop dead over gold. She stopped dead over everything, mind. I did a lot of digging.
        mood: calm
      - text:
          pt: Mate se toma devagar e se passa adiante. É a única coisa que eu tenho que rende.
          en: You sip mate slowly and you pass it on. It's the only thing I own that goes a long way.
        mood: happy
    scenes:
      o-palpite:
        name: { pt: O palpite, en: The Hunch }
        hearts: 2
        mood: happy
        opening:
          pt: Nico risca dois xis num papel de erva. “Sorte de principiante é ciência. Tu ainda tens a tua inteira, e eu queria emprestada.” Ele alisa o papel no joelho. “Aqui é a pedra que parece um sapo. Aqui é debaixo da minha barraca. Não pensa. Onde é que eu cavo?”
          en: Nico marks two crosses on the back of a tea wrapper. “Beginner's luck is a science. You haven't used yours, and I'd like to borrow it.” He smooths the paper on his knee. “This is the rock that looks like a toad. This is under my tent. Don't think. Where do I dig?”
        answers:
          pedra-sapo:
            label: { pt: Na pedra do sapo, en: At the toad rock }
            mood: delighted
            reply:
              pt: “Eu sabia! Sempre achei que ele estava sentado em cima de alguma coisa.” Nico aperta a sua mão. “Meio a meio, vivente. Vai pensando no que comprar.”
              en: “I knew it! I always thought he was sitting on something.” Nico shakes your hand. “Fifty-fifty, partner. Start thinking what to buy.”
          barraca:
            label: { pt: Debaixo da barraca, en: Under the tent }
            mood: surprised
            reply:
              pt: Nico empalidece. “Trinta anos dormindo em cima. Seria bem a minha cara.” Ele já está arregaçando as mangas. “Meio a meio, vivente.”
              en: Nico turns pale. “Thirty years asleep on top of it. That would be me all over.” He is already rolling up his sleeves. “Fifty-fifty, partner.”
      carta-para-casa:
        name: { pt: Carta para casa, en: A Letter Home }
        hearts: 5
        mood: sad
        opening:
          pt: "Nico lambe a ponta do lápis. “Todo ano escrevo para a minha irmã: ‘Mana, falta pouco, ano que vem eu volto de automóvel.’ Prometi que só aparecia rico.” Ele mostra a resposta dela, de uma linha: a sobrinha vai casar. “Quando eu saí, essa guria não existia. Escrevo o quê? Que falta pouco?”"
          en: "Nico licks his pencil. “Every year I write to my sister: ‘Nearly there, sis, next year I'll come home in a motorcar.’ I swore I wouldn't show my face until I was rich.” He shows you her reply, one line long: his niece is getting married. “That girl didn't exist when I left. What do I put? Nearly there?”"
        answers:
          de-onibus:
            label: { pt: Vá de ônibus, en: Go by bus }
            mood: happy
            reply:
              pt: “De mão abanando?” Ele remexe a caixa de achados e tira a pirita mais bonita. “Isto não vale nada.” Vira a pedra na luz. “Mas levei trinta anos escolhendo.”
              en: “Empty-handed?” He rummages in his box and takes out the finest piece of fool's gold. “It's worth nothing.” He turns it in the light. “But I did spend thirty years choosing it.”
          a-verdade:
            label: { pt: Escreva a verdade, en: Write the truth }
            mood: calm
            reply:
              pt: Ele leva uma hora. “Mana, não achei nada e acho que não vou achar. Gosto daqui. Tenho amigos.” Fica olhando. “Bah. Escrito assim, nem parece desgraça.”
              en: It takes him an hour. “Sis, I've found nothing and I don't suppose I will. I like it here. I have friends.” He looks at it. “Well. Written down, it hardly looks like a tragedy.”
      o-ultimo-palmo:
        name: { pt: O último palmo, en: The Last Inch }
        hearts: 8
        mood: surprised
        opening:
          pt: Nico fala baixo, e sem alegria nenhuma. “Achei. No fundo da galeria velha tem um fio amarelo entrando na rocha. Mordi, risquei, pinguei vinagre. É.” A picareta está limpa. “Faz nove dias. Falta um palmo, de verdade. E aí amanhã eu acordo e digo o quê? ‘Foi ontem’?”
          en: Nico speaks low, and with no joy at all. “I've found it. At the back of the old gallery there's a yellow thread going into the rock. I've bitten it, scratched it, tried vinegar. It's real.” His pick is clean. “That was nine days ago. One inch to go, truly. And then I wake up next morning and say what? ‘Yesterday was the day’?”
        answers:
          cavar:
            label: { pt: Cave. Eu seguro a luz, en: Dig. I'll hold the lamp }
            mood: delighted
            reply:
              pt: São três golpes. O veio inteiro tem o tamanho de um grão de milho. Nico ri tanto que o eco pede para parar. “É ouro, e não dá para nada! Vou ter que continuar!” Nunca se viu homem mais feliz.
              en: It takes three blows. The entire seam is the size of a grain of corn. Nico laughs until the echo begs him to stop. “It's gold, and it's no use at all! I'll have to keep going!” You never saw a happier man.
          deixar:
            label: { pt: "Deixe lá, e saiba", en: "Leave it there, and know" }
            mood: happy
            reply:
              pt: Ele pensa um mate inteiro. “Um homem com uma fortuna guardada, que garimpa por gosto.” Estufa o peito. “Tchê, eu sou um excêntrico.”
              en: He thinks for the length of a whole gourd of mate. “A man with a fortune put by, who prospects for pleasure.” His chest swells. “Why, I'm an eccentric.”
