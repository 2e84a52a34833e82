villagers:
  cida:
    routine:
      - { at: loja, when: { hours: [14, 17], weather: [sol, nublado, geada] } }
    lines:
      # The story, as it stands
      - text:
          pt: Árvore que não floresce é fraqueza. Se dependesse de mim, já tinha tomado uma canja.
          en: A tree that won't bloom is run down. If it were up to me, he'd have had some chicken soup by now.
        mood: calm
        when: { quest: o-velho, before: { quest: costume-antigo } }
      - text:
          pt: O cesto da mesa era comigo. No primeiro ano eu ainda fiz o bolo. Fiquei esperando virem buscar.
          en: The table basket used to be mine. The first year, I still baked the cake. I waited for somebody to come for it.
        mood: sad
        when: { quest: costume-antigo, before: { quest: olho-dagua } }
      - text:
          pt: Não fique com raiva do Bento, meu bem. Tem pão que é duro por fora porque ficou tempo demais sozinho no forno.
          en: Don't be cross with Bento, love. Some loaves are hard because they were left alone in the oven too long.
        mood: sad
        when: { quest: abaixo-assinado, before: { quest: mesa-para-dois } }
      - text:
          pt: O prato voltou lavado. Lavado e sem uma migalha! Aquele homem comeu, criatura!
          en: The plate came back washed. Washed, and not a crumb on it! That man ate, child!
        mood: happy
        when: { quest: mesa-para-dois, before: { quest: o-cesto-de-aurora } }
      - text:
          pt: Na noite do assobio eu deixei queimar o arroz. Primeira vez em trinta anos. Ninguém reclamou.
          en: The night of the whistling, I let the rice burn. First time in thirty years. Nobody said a word.
        mood: sad
        when: { quest: cantiga, before: { quest: o-guardiao } }
      - text:
          pt: Sete anos lá embaixo sem uma refeição quente! Sendo ele quente, eu sei. Não é a mesma coisa.
          en: Seven years down there without a hot meal! Yes, I know that it's hot itself. It's not the same.
        mood: surprised
        when: { quest: o-guardiao }
      - text:
          pt: Caiu tudo que era folha e ninguém quis jantar. Só a Rosa, que repetiu. Aí tem.
          en: Every leaf came down and nobody wanted supper. Except Rosa, who had seconds. She knows something.
        mood: sad
        when: { quest: seis-cestos, before: { quest: florada } }
      - text:
          pt: Caiu flor no café, no feijão e no pudim. Pus no cardápio e cobrei o mesmo.
          en: I've had blossom in the coffee, the beans and the pudding. I've put it on the menu at no extra charge.
        mood: delighted
        when: { quest: florada }
      - text:
          pt: Sessenta à mesa, e faltou cadeira! Fazia anos que eu não era tão feliz com um problema.
          en: Sixty at table, and not enough chairs! It's years since I had such a lovely problem.
        mood: delighted
        when: { quest: cesto-mesa }
      # What was chosen in a scene
      - text:
          pt: Nada entra no cardápio sem passar por você. Quem me disse “salgado” na cara tem cargo vitalício.
          en: Nothing goes on the menu until you've tried it. Whoever said “salty” to my face has a job for life.
        mood: happy
        when: { chose: { cida: salgado } }
      - text:
          pt: Quando o dia está ruim eu lhe dou alguma coisa para provar. Quem engoliu aquele sal sorrindo acha tudo ótimo.
          en: On a bad day I give you something to taste. Anybody who smiled through that salt will tell me it's wonderful.
        mood: happy
        when: { chose: { cida: otimo } }
      - text:
          pt: A caçula fez o feijão que nós medimos. Ficou igualzinho, e ela chorou tanto que comprou passagem.
          en: My youngest made the beans that we measured. They came out just the same, and she cried so hard that she bought a bus ticket.
        mood: delighted
        when: { chose: { cida: medir } }
      - text:
          pt: Ela veio, meu bem! Disse que eu nunca tinha pedido. Ficou quatro dias e não aprendeu nada. Vai ter que voltar.
          en: She came, love! She said I had never asked. She stayed four days and learned nothing. She'll have to come back.
        mood: delighted
        when: { chose: { cida: chamar } }
      - text:
          pt: Já comi muita coisa boa nesta vida. Mas aquele seu ovo furado, criatura. Não consigo acertar igual.
          en: I've eaten some fine things in my life. But that broken egg of yours, child. I can't get mine to come out like it.
        mood: happy
        when: { chose: { cida: ovo } }
      - text:
          pt: Desde que você chamou a vila, domingo são eles que cozinham. Passo mal toda segunda. Não troco por nada.
          en: Since you fetched the village, they cook for me on Sundays. I'm poorly every Monday. I wouldn't change it for the world.
        mood: happy
        when: { chose: { cida: vila } }
      # Friendship
      - text:
          pt: O segredo do meu pão de queijo é polvilho, queijo, ovo e não contar o resto.
          en: The secret of my cheese bread is starch, cheese, an egg and not telling you the rest.
        when: { hearts: { cida: 3 } }
      - text:
          pt: Criei cinco filhos e todos moram longe. Nunca aprendi a cozinhar pouco, então abri a pensão.
          en: I raised five children and they all live far away. I never learned to cook less, so I opened an inn.
        mood: sad
        when: { hearts: { cida: 6 } }
      - text:
          pt: Aquela cadeira ali agora é sua. Visita senta em qualquer uma; família tem lugar.
          en: That chair is yours now. Guests sit anywhere; family has a place.
        mood: delighted
        when: { hearts: { cida: 10 } }
      # The player's deeds and farm
      - text:
          pt: Mande fazer uma cozinha naquela cabana! Com fogão, o caderno de receitas não acaba mais.
          en: Get a kitchen built in that cabin! With a stove, there's no end to what you can cook.
        when: { day: 9, before: { upgrade: cozinha } }
      - text:
          pt: Vi fumaça na sua chaminé! Pela cor, faltou sal, mas estou orgulhosa.
          en: I saw smoke from your chimney! By the color it needed salt, but I'm proud of you.
        mood: delighted
        when: { upgrade: cozinha }
      - text:
          pt: Galinha gosta de conversa. Conte a vida dos outros para elas, que a gema sai mais amarela.
          en: Hens like conversation. Tell them about the neighbors and the yolks come out yellower.
        mood: happy
        when: { upgrade: galinheiro }
      - text:
          pt: Tanta comida saindo daquela roça, e você com essa cara de quem almoçou vento.
          en: All that food coming off your land, and you look as if you'd lunched on fresh air.
        mood: surprised
        when: { deeds: { harvested: 50 } }
      - text:
          pt: Quinto andar da caverna! E levou casaco? Levou merenda? Eu não sei para que eu falo.
          en: The fifth floor of the cave! Did you take a coat? Did you take a snack? I don't know why I bother.
        mood: surprised
        when: { floor: 5 }
      - text:
          pt: "Você vive levando agrado para os outros. Reconheço de longe: é dos meus, esse mal."
          en: "You're forever bringing people little things. I'd know it anywhere: you've got what I've got."
        mood: happy
        when: { deeds: { gifts: 20 } }
      - text:
          pt: Ganhou na Arena! Pensar desse jeito gasta muito. Senta, que eu vou fritar um ovo. Seis.
          en: You won at the Arena! All that thinking wears a body out. Sit down, I'll fry you an egg. Six eggs.
        mood: delighted
        when: { deeds: { arena: 1 } }
      - text:
          pt: Bicho seu apareceu na minha porta com cara de quem nunca comeu. Eu sei que é mentira. Dei dois pratos.
          en: One of your animals came to my door looking as if it had never been fed. I know that's a lie. It had two helpings.
        mood: calm
        when: { deeds: { cared: 10 } }
      - text:
          pt: Com aquele pomar, você ainda compra doce? Traz um balde de fruta, que eu devolvo dois de compota.
          en: An orchard like that, and you still buy sweets? Bring me one bucket of fruit and I'll send back two of jam.
        mood: happy
        when: { deeds: { fruit: 30 } }
      # The season, the sky and the hour
      - text:
          pt: Bolo de cenoura conta como salada. Está na lei da pensão.
          en: Carrot cake counts as salad. House rules.
        when: { seasons: [primavera] }
      - text:
          pt: Tempo de milho é tempo de pamonha. Quem entra na cozinha sai amarrando palha.
          en: Corn season! Anyone who sets foot in my kitchen leaves tying husks.
        when: { seasons: [verao] }
      - text:
          pt: Doce de abóbora quer fogo baixo e fofoca comprida.
          en: Candied pumpkin wants a low flame and a long piece of gossip.
        when: { seasons: [outono] }
      - text:
          pt: Com esse frio, só caldo verde. Fiz pouquinho, uns quarenta litros.
          en: In this cold it has to be kale soup. I only made a drop, forty liters or so.
        when: { seasons: [inverno] }
      - text:
          pt: Entre, que vai se resfriar! Já estou fritando bolinho de chuva.
          en: Come in before you catch your death! The fritters are already in the pan.
        when: { weather: [chuva, tempestade] }
      - text:
          pt: "O café está passado e tem só uma coisinha para acompanhar: bolo, broa, queijo, cuscuz e o outro bolo."
          en: "Coffee's made, with just a little something on the side: cake, cornbread, cheese, eggs and the other cake."
        mood: happy
        when: { hours: [6, 12] }
      - text:
          pt: "Entre o almoço e a janta eu descanso: vou à loja brigar pelo preço da cebola."
          en: "Between lunch and supper I put my feet up: I go to the shop and argue about onions."
        mood: calm
        when: { hours: [12, 18] }
      - text:
          pt: Deixo uma panela no canto do fogão e a porta só encostada. Sempre chega alguém.
          en: I leave a pot at the back of the stove and the door on the latch. Somebody always comes.
        mood: happy
        when: { hours: [18, 26] }
      - text:
          pt: Geada adoça a couve. Tem gente que também só melhora depois de um inverno.
          en: Frost sweetens the kale. Some people need a winter too, before they're any good.
        mood: happy
        when: { weather: [geada] }
      # Small talk
      - text:
          pt: Já comeu, meu bem? Não minta, que eu estou vendo daqui.
          en: Have you eaten, love? Don't fib, I can see from here.
      - text:
          pt: Saco vazio não para em pé. Leve sempre um pão, e deite antes de cair, senão acorda pela metade.
          en: An empty sack can't stand up. Always carry bread, and go to bed before you drop, or you'll wake up half rested.
      - text:
          pt: Fruta do pé só engana o estômago. Junte dois limões com açúcar e veja a diferença.
          en: Wild fruit only teases the stomach. Put two limes with some sugar and feel the difference.
      - text:
          pt: O Chico paga o quarto em música. Pelas minhas contas, ainda me deve duas valsas e um inverno.
          en: Chico pays for his room in music. By my count he still owes me two waltzes and a winter.
        mood: happy
      - text:
          pt: A mãe do Juca me ajuda na cozinha. Escondo couve no bolinho dele há três anos. Nem um pio.
          en: Juca's mother helps in my kitchen. I've been hiding kale in his fritters for three years. Not a word.
        mood: calm
      - text:
          pt: O professor esquece de comer quando lê. Eu marco a página com um pastel.
          en: The professor forgets to eat when he's reading. I mark his place with a pasty.
        mood: calm
      - text:
          pt: A Dandara chama bolacha de jantar. Bolacha! Tive que me sentar.
          en: Dandara calls a cracker dinner. A cracker! I had to sit down.
        mood: surprised
      - text:
          pt: Aquela Estalagem serve “poção”. Provei. É sopa rala em vidro pequeno.
          en: That Crossroads Tavern serves “potions”. I tried one. It's thin soup in a small bottle.
        mood: calm
        game: aventura
      - text:
          pt: Fliperama é bom para esfriar comida. Chamo uma vez, chamo duas, e é “só mais uma vida”.
          en: "That arcade is good for one thing: letting dinner go cold. I call once, I call twice, and it's “one more life”."
        mood: calm
        game: fliperama
      - text:
          pt: Panela velha é que faz comida boa. Digo isso no espelho toda manhã.
          en: It's the old pot that makes the best stew. I tell the mirror so every morning.
        mood: calm
      - text:
          pt: Um hóspede pediu meia porção. Chamei a Zefa para ver o que ele tinha.
          en: A guest asked for a half portion. I sent for Zefa to find out what was wrong with him.
        mood: surprised
    scenes:
      prove:
        name: { pt: Prove aqui, en: Taste This }
        hearts: 2
        mood: calm
        opening:
          pt: Antes que você dê bom-dia, há uma colher na sua boca. Cida vigia, de braços cruzados. “Receita nova. Todo mundo diz que está ótimo, mas todo mundo aqui tem medo de mim. Você chegou depois, ainda dá tempo.” Está bom. Também está muito, muito salgado.
          en: Before you can say hello there is a spoon in your mouth. Cida watches, arms folded. “New recipe. Everybody says that it's wonderful, but everybody here is afraid of me. You're new, there's still time.” It is good. It is also very, very salty.
        answers:
          salgado:
            label: { pt: Está salgado, en: It's too salty }
            mood: delighted
            reply:
              pt: Faz-se um silêncio de igreja. “Três punhados eu pus”, diz Cida. “De propósito. O professor repetiu!” Ela beija a sua testa. “Até que enfim alguém que presta.”
              en: There is a silence as in church. “Three fistfuls, I put in,” says Cida. “On purpose. The professor had seconds!” She kisses your forehead. “At last, somebody I can use.”
          otimo:
            label: { pt: Está ótimo, en: It's wonderful }
            mood: happy
            reply:
              pt: “Pus três punhados de sal, criatura. Seu olho está até chorando.” Ela lhe dá um copo d'água e um tapinha no rosto. “Para provar você não serve. Mas que coração.”
              en: “I put in three fistfuls of salt, child. Your eyes are running.” She gives you a glass of water and a pat on the cheek. “No use at all as a taster. But what a heart.”
      caderno:
        name: { pt: Um tanto de farinha, en: Some Flour }
        hearts: 5
        mood: sad
        opening:
          pt: "Cida mostra uma carta. “Minha caçula quer a receita do meu feijão. Fui escrever e deu nisto.” O papel diz: feijão, um tanto; alho, até cheirar; fogo, o de sempre. “Ela vai fazer e não vai ficar igual. E se ficar igual...” Ela alisa o avental. “Aí é que não precisa mais vir.”"
          en: "Cida shows you a letter. “My youngest wants the recipe for my beans. I tried writing it down, and look.” The paper says: beans, some; garlic, until it smells right; heat, the usual. “She'll make it and it won't be the same. And if it is the same...” She smooths her apron. “Then she'll have no reason to come.”"
        answers:
          medir:
            label: { pt: Vamos medir tudo, en: Let's measure it all }
            mood: happy
            reply:
              pt: Vocês pesam cada punhado. A mão de Cida dá quarenta gramas, todas as vezes. “Vai completa, então”, diz, lambendo o envelope. “Filho meu não come feijão ruim por causa de saudade minha.”
              en: You weigh every handful. Cida's hand holds forty grams, every time. “The whole thing, then,” she says, licking the envelope. “No child of mine eats bad beans because I'm lonely.”
          chamar:
            label: { pt: Peça que ela venha, en: Ask her to come }
            mood: surprised
            reply:
              pt: "“Pedir? Assim, sem ser Natal?” Cida vira o papel e escreve devagar: “Isso só se aprende olhando. Estou com saudade.” Sublinha a primeira frase. Depois sublinha a outra."
              en: "“Ask? Just like that, when it isn't Christmas?” Cida turns the paper over and writes slowly: “This can only be learned by watching. I miss you.” She underlines the first sentence. Then she underlines the other."
      sentada:
        name: { pt: Sentada, en: Sitting Down }
        hearts: 8
        mood: surprised
        opening:
          pt: Você encontra Cida sentada, o que nunca se viu. Está com o pulso enfaixado. “A Zefa me proibiu de pegar em panela até amanhã. Estou ótima. Só não sei onde se põem as mãos.” A barriga dela ronca. Ela olha em volta, procurando quem foi. “Que coisa. Acho que faz uns vinte anos que eu só provo.”
          en: You find Cida sitting down, which has never been seen before. Her wrist is bandaged. “Zefa says I'm not to lift a pan until tomorrow. I'm fine. I just don't know where one puts one's hands.” Her stomach growls. She looks around for the culprit. “Fancy that. I don't believe I've done more than taste for twenty years.”
        answers:
          ovo:
            label: { pt: "Já comeu, meu bem?", en: "Have you eaten, love?" }
            mood: happy
            reply:
              pt: Ela vai responder e a voz não sai. Você frita um ovo, que fura. Cida come devagar, limpa o prato com o pão e não dá um único palpite. “Tem mais?”, pergunta baixinho.
              en: She goes to answer and nothing comes out. You fry an egg, and break it. Cida eats slowly, wipes the plate with bread and offers not one word of advice. “Is there any more?” she asks in a small voice.
          vila:
            label: { pt: Vou chamar a vila, en: I'll fetch the village }
            mood: delighted
            reply:
              pt: Em meia hora há nove pratos na frente dela. O de Iara está carbonizado; o de Bento tem etiqueta de preço, riscada. Cida prova um por um, chorando. “Está tudo horrível”, diz. “Ninguém tire nada daqui.”
              en: In half an hour there are nine dishes in front of her. Iara's is charcoal; Bento's has a price tag, crossed out. Cida tries each one, in tears. “It's all dreadful,” she says. “Nobody take anything away.”
