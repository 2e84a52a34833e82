villagers:
  bento:
    routine:
      - { at: vale, when: { hours: [20, 26], quest: florada } }
      - { at: pensao, when: { hours: [20, 22], quest: o-cesto-de-aurora } }
    lines:
      # The story, as it stands
      - text:
          pt: Cerca em volta de árvore seca. Tanta madeira boa, e eu pagando por unidade.
          en: A fence around a dead tree. All that good timber, and I pay by the piece.
        mood: calm
        when: { quest: o-velho, before: { quest: costume-antigo } }
      - text:
          pt: A Zefa lhe deu uns cestos, foi? Sei. Não deixe no meu balcão. Atrapalha o movimento.
          en: Zefa gave you some baskets, did she? I see. Don't put them on my counter. They get in the way of trade.
        mood: sad
        when: { quest: costume-antigo, before: { quest: abaixo-assinado } }
      - text:
          pt: O abaixo-assinado está na gaveta. Que letras no tronco? Não vi letra nenhuma. Vai levar o quê?
          en: The petition is in the drawer. What letters on the trunk? I saw no letters. What are you buying?
        mood: calm
        when: { quest: abaixo-assinado, before: { quest: mesa-para-dois } }
      - text:
          pt: Aquela fonte pingando não me deixa fazer conta. Tinha esquecido o barulho.
          en: I can't do my sums with that spring dripping. I had forgotten the sound.
        mood: sad
        when: { quest: olho-dagua, before: { quest: cantiga } }
      - text:
          pt: Diga à Cida que o bolo estava seco. Diga que devolvo o prato. Diga... que faltou raspa de limão. Ela punha mais.
          en: Tell Cida that the cake was dry. Tell her I'll return the plate. Tell her... it wanted more zest. She used more.
        mood: sad
        when: { quest: mesa-para-dois, before: { quest: o-cesto-de-aurora } }
      - text:
          pt: Assobio? Que assobio? Chaleira velha faz muita coisa. Até refrão.
          en: Whistling? What whistling? An old kettle can do all sorts of things. Even a chorus.
        mood: surprised
        when: { quest: cantiga, before: { quest: o-cesto-de-aurora } }
      - text:
          pt: Sobrou um espaço debaixo do balcão. Podia pôr mercadoria. Por enquanto ponho os pés.
          en: There's a space under the counter now. I could put stock there. For now I put my feet.
        mood: calm
        when: { quest: o-cesto-de-aurora, before: { quest: florada } }
      - text:
          pt: Fechei a loja um dia inteiro para ver uma árvore. Fiz a conta do prejuízo. Saiu barato.
          en: I shut the shop for a whole day to look at a tree. I've worked out what it cost me. It was a bargain.
        mood: happy
        when: { quest: florada }
      - text:
          pt: Conto as novidades para a Aurora debaixo do ipê. De você ela já sabe tudo. Mandou lhe dar desconto; fingi que não ouvi.
          en: I tell Aurora the news under the ipê. She knows all about you. She says to give you a discount; I pretended not to hear.
        mood: happy
        when: { quest: florada }
      # What was chosen in a scene
      - text:
          pt: Aquela moeda era da Zefa. Bati em nove portas e tomei nove cafés. Pensando bem, deu lucro.
          en: That coin was Zefa's. I knocked on nine doors and was given nine coffees. All told, I came out ahead.
        mood: happy
        when: { chose: { bento: dono } }
      - text:
          pt: O Juca achou a moeda e gastou na minha loja. Já deixei cair a mesma quatro vezes. É o meu melhor investimento.
          en: Juca found that coin and spent it in my shop. I've dropped the same one four times now. It's my best investment.
        mood: happy
        when: { chose: { bento: calcada } }
      - text:
          pt: A placa continua descascada, por economia. O pior é que todo mundo paga. Não se pode confiar em ninguém.
          en: The sign is still peeling, to save on paint. The worst of it is that everybody pays up. You can't rely on anyone.
        mood: calm
        when: { chose: { bento: descascada } }
      - text:
          pt: Placa nova, como você disse. E ando errando muito no peso do açúcar, sempre nas mesmas casas. É a vista.
          en: The sign is as good as new, as you said. And I keep overweighing the sugar, always for the same houses. It's my eyes.
        mood: happy
        when: { chose: { bento: pintada } }
      - text:
          pt: O seu café está na xícara azul. Quando você não vem, dou ao primeiro que entra. De graça. Veja o que você fez comigo.
          en: Your coffee is in the blue cup. When you don't come, I give it to whoever walks in first. Free. Look what you've done to me.
        mood: happy
        when: { chose: { bento: cafe } }
      - text:
          pt: A violeta pegou na xícara azul. Dou bom-dia a ela e passo café para um. Fica fraco, mas estou aprendendo.
          en: The violet has taken in the blue cup. I wish it good morning and make coffee for one. It comes out weak, but I'm learning.
        mood: happy
        when: { chose: { bento: muda } }
      # Friendship
      - text:
          pt: "Aqui entre nós: doce, queijo e conserva valem mais que o que entrou na panela. E eu pago, chorando."
          en: "Between us: jam, cheese and pickles are worth more than what went in the pot. And I pay up, weeping."
        when: { hearts: { bento: 3 } }
      - text:
          pt: O caderno do fiado existe, sim. Todo fim de ano ele cai no fogão. Sou muito desastrado.
          en: There's a credit book, actually. Every New Year it falls into the stove. I'm terribly clumsy.
        mood: sad
        when: { hearts: { bento: 6 } }
      - text:
          pt: Tem coisa que não tem preço, e a sua amizade é uma. Não espalhe, que estraga a minha fama.
          en: Some things have no price, and your friendship is one. Keep it quiet, or you'll ruin my name.
        mood: delighted
        when: { hearts: { bento: 10 } }
      # The player's deeds and farm
      - text:
          pt: Abri uma página só sua no livro. A tinta eu desconto depois.
          en: I've given you a page of your own in the ledger. I'll bill you for the ink later.
        mood: happy
        when: { deeds: { sold: 50 } }
      - text:
          pt: Já lhe comprei mais de duas mil coisas. Às vezes acordo de noite pensando em quem é o freguês de quem.
          en: I've bought over two thousand things from you. Some nights I lie awake wondering which of us is the customer.
        mood: surprised
        when: { deeds: { sold: 2000 } }
      - text:
          pt: O pessoal só fala de quem atende os pedidos do mural. De quem cede o prego, ninguém lembra.
          en: Everybody praises whoever answers the notice board. Nobody remembers who supplied the nail.
        mood: calm
        when: { deeds: { requests: 5 } }
      - text:
          pt: Galinheiro! Sábia decisão. Galinha é a única funcionária que trabalha por capim.
          en: A coop! Very wise. A hen is the only employee who will work for hay.
        mood: happy
        when: { upgrade: galinheiro }
      - text:
          pt: Subi no telhado para ver o tamanho da sua lavoura. Chorei. Tudo aquilo precisa de semente.
          en: I climbed on the roof to see the size of your fields. I wept. All of that needs seed.
        mood: delighted
        when: { upgrade: lavoura }
      - text:
          pt: Derrubou o Barão Odlareg? E ele disse alguma coisa sobre uma conta de doze velas? Não? Canalha.
          en: You brought down Baron Odlareg? Did he mention a bill for twelve candles? No? The scoundrel.
        mood: surprised
        when: { deeds: { aventura: 1 } }
      - text:
          pt: Você DOOU aquilo tudo ao museu? Com licença. Preciso sentar.
          en: You GAVE all that to the museum? Excuse me. I need to sit down.
        mood: sad
        when: { deeds: { donated: 20 } }
      - text:
          pt: Árvore que não dá fruta nem lenha, só flor. E você paga à vista. Sempre gostei de você.
          en: Trees that give no fruit and no firewood, only flowers. And you pay cash. I have always liked you.
        mood: happy
        when: { upgrade: alameda-primeiro }
      # The season, the sky and the hour
      - text:
          pt: Ah, a primavera! As flores, os passarinhos, a venda de semente...
          en: Ah, spring! The flowers, the birds, the seed sales...
        when: { seasons: [primavera] }
      - text:
          pt: O ventilador é para os fregueses. Se não vai comprar, chegue um pouquinho para lá.
          en: The fan is for customers. If you aren't buying, move over a little.
        when: { seasons: [verao], hours: [6, 20] }
      - text:
          pt: Fiz o balanço de outono. Faltava uma moeda. Não durmo há três noites.
          en: I did the autumn accounts. One coin is missing. I haven't slept for three nights.
        when: { seasons: [outono] }
      - text:
          pt: Quem disse que inverno não dá lucro nunca plantou café.
          en: Whoever says that winter doesn't pay has never grown coffee.
        when: { seasons: [inverno] }
      - text:
          pt: Limpe os pés! Esse barro aí eu não compro.
          en: Wipe your feet! That mud is one thing I'm not buying.
        when: { weather: [chuva, tempestade], hours: [6, 20] }
      - text:
          pt: Primeiro freguês do dia dá sorte. Se comprar. Se não comprar, é só vento entrando.
          en: The day's first customer brings luck. If they buy. Otherwise it's just a draft.
        mood: happy
        when: { hours: [6, 12] }
      - text:
          pt: Não estava cochilando. Estava conferindo o estoque de cabeça.
          en: I wasn't dozing. I was taking stock from memory.
        mood: calm
        when: { hours: [12, 18] }
      - text:
          pt: A esta hora, e ainda de pé? Fale depressa, que conversa no escuro gasta querosene.
          en: Still up, at this hour? Talk fast. Conversation after dark uses lamp oil.
        mood: calm
        when: { hours: [18, 26] }
      - text:
          pt: Geada. Tanto gelo caindo de graça, e ninguém para comprar.
          en: Frost. All that ice, delivered free, and not a buyer in sight.
        mood: sad
        when: { weather: [geada] }
      # Small talk
      - text:
          pt: Olhar é de graça. Por enquanto.
          en: Looking is free. For now.
      - text:
          pt: Semente cara dói no bolso uma vez só. Na colheita você me agradece.
          en: Dear seed only hurts once. You'll thank me at harvest.
      - text:
          pt: O estoque se renova toda manhã, e volta e meia chega novidade. Apareça, e traga a carteira.
          en: I restock every morning, and new things turn up now and then. Drop by, and bring your purse.
      - text:
          pt: Pão é quarenta. Por quarenta você trabalha mais um tanto e me traz mais coisa. Todo mundo ganha, eu primeiro.
          en: Bread is forty. For forty you work a bit longer and bring me more. Everybody wins, starting with me.
      - text:
          pt: O Chico me deve um jogo de cordas há onze anos. Diz que paga quando for embora. Por isso não cobro.
          en: Chico has owed me for a set of strings for eleven years. He says he'll pay when he leaves. That's why I never ask.
        mood: calm
      - text:
          pt: Compro o peixe do Tião pelo peso da balança. Pelo peso da história, eu já tinha falido.
          en: I buy Tião's fish by what the scale says. If I went by what he says, I'd be ruined.
        mood: calm
      - text:
          pt: O Juca vem com uma moeda e leva meia hora escolhendo bala. Tem futuro, o menino.
          en: Juca comes in with one coin and takes half an hour to choose a sweet. That boy has a future.
        mood: happy
      - text:
          pt: A Cida pechincha me chamando de magro. Não sei me defender disso.
          en: Cida haggles by telling me that I look thin. I have no defense against it.
        mood: sad
      - text:
          pt: O fliperama engole moeda e não entrega mercadoria nenhuma. Como é que eu não pensei nisso?
          en: That arcade machine swallows coins and hands over no goods at all. Why didn't I think of it?
        mood: sad
        game: fliperama
      - text:
          pt: Na Arena ganha quem sabe a resposta. Fui uma vez. Só perguntaram coisa sem preço.
          en: At the Arena, whoever knows the answer wins. I went once. Not one question was about prices.
        mood: calm
        game: arena
      - text:
          pt: Dizem que dinheiro não traz felicidade. Traga o seu, que eu faço esse sacrifício.
          en: They say that money can't buy happiness. Bring me yours, and I'll bear it for you.
        mood: calm
      - text:
          pt: Tenho um gato para os ratos. Come mais do que eles comiam. Já fiz a conta três vezes, com ele no colo.
          en: I keep a cat for the mice. He eats more than they did. I've done the sum three times, with him on my lap.
        mood: happy
    scenes:
      moeda-a-mais:
        name: { pt: A moeda a mais, en: One Coin Too Many }
        hearts: 2
        mood: surprised
        opening:
          pt: Bento olha para os dois lados e abre a mão. Há uma moeda nela. “Sobrou no caixa. Sobrou! Faltar eu entendo, é a maldade do mundo. Mas sobrar quer dizer que dei troco errado a alguém. Trinta anos de balcão. Você não viu nada, mas, se tivesse visto, faria o quê?”
          en: Bento looks both ways and opens his hand. There is a coin in it. “The till was over. Over! Short I understand, that's the wickedness of the world. But over means that I gave somebody the wrong change. Thirty years behind a counter. You haven't seen this, but if you had, what would you do?”
        answers:
          dono:
            label: { pt: Procure o dono, en: Find its owner }
            mood: calm
            reply:
              pt: “De porta em porta? Admitindo?” Ele fica cinza, depois pega o chapéu. “Está certo. Mas vou pela sombra, para não gastar a sola.”
              en: “Door to door? Admitting it?” He goes gray, then reaches for his hat. “You're right. But I'll walk on the grass, to spare my soles.”
          calcada:
            label: { pt: Deixe o Juca achar, en: Let Juca find it }
            mood: happy
            reply:
              pt: “Largar dinheiro no chão. De propósito.” Ele precisa se sentar. Depois lustra a moeda na manga. “Perto do degrau, então. Ele sempre tropeça ali.”
              en: “Leave money on the ground. On purpose.” He has to sit down. Then he polishes the coin on his sleeve. “By the step, then. He always trips there.”
      a-placa:
        name: { pt: Fiado só amanhã, en: Credit Tomorrow }
        hearts: 5
        mood: calm
        opening:
          pt: Bento está com a placa da loja no colo e uma lata de tinta. O “fiado só amanhã” descascou tanto que só se lê “fiado”. “Já vieram três pessoas. E eu vendi, que estava escrito. Uma delas não comprava açúcar desde o inverno, por vergonha de pedir.” Ele mexe a tinta, que já está mexida. “É só pintar de novo. Dois minutos.”
          en: Bento has the shop's sign on his knees, and a can of paint. “Credit available tomorrow” has peeled so badly that the last word is gone. “Three people have come in. And I let them have it, since it was in writing. One hadn't bought sugar since winter, too ashamed to ask.” He stirs the paint, which is already stirred. “I only have to touch it up. Two minutes.”
        answers:
          descascada:
            label: { pt: Tinta anda tão cara..., en: Paint is so dear... }
            mood: happy
            reply:
              pt: Ele olha para você com gratidão profunda. “Caríssima. Um absurdo. Não há condição.” E tampa a lata com o punho.
              en: He looks at you with deep gratitude. “Ruinous. An outrage. It simply can't be done.” He thumps the lid back on.
          pintada:
            label: { pt: "Pinte, e ofereça baixinho", en: "Paint it, offer quietly" }
            mood: happy
            reply:
              pt: “A fama na parede e o açúcar por baixo do balcão.” Ele capricha em cada letra. “Você daria para o comércio. Isso foi elogio.”
              en: “My reputation on the wall and the sugar under the counter.” He takes pains over every letter. “You'd do well in trade. That was a compliment.”
      duas-xicaras:
        name: { pt: Duas xícaras, en: Two Cups }
        hearts: 8
        when: { quest: o-cesto-de-aurora }
        mood: sad
        opening:
          pt: Bento desembrulha uma xícara de beirada azul. “Toda manhã eu passo café para dois. Bebo o meu, espero o dela esfriar e jogo na avenca. Sete anos. Sabe quanto dá isso em pó? Eu sei.” Ele gira a xícara pela asa. “A avenca não aguenta mais. E eu não sei fazer a medida de um.”
          en: Bento unwraps a cup with a blue rim. “Every morning I make coffee for two. I drink mine, wait for hers to go cold and give it to the fern. Seven years. Do you know what that comes to in beans? I do.” He turns the cup by its handle. “The fern can't take any more. And I don't know the measure for one.”
        answers:
          cafe:
            label: { pt: Eu tomo o outro, en: I'll drink the other }
            mood: happy
            reply:
              pt: "Ele demora a responder. “Ela tomava sem açúcar”, avisa. Depois, assoando o nariz: “Você pode pôr. Uma colher. Rasa.”"
              en: "He is a while answering. “She took it without sugar,” he warns. Then, blowing his nose: “You may have some. One spoon. Level.”"
          muda:
            label: { pt: Plante algo nela, en: Plant something in it }
            mood: happy
            reply:
              pt: “Ela vivia roubando minhas xícaras para fazer muda.” Bento ri, e parece enferrujado. “Eu brigava tanto. Será que a Rosa tem uma violeta? Pequena. Em promoção.”
              en: “She was forever stealing my cups for seedlings.” Bento laughs, and it sounds rusty. “How I used to scold. Would Rosa have a violet? A small one. On sale.”
