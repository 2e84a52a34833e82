villagers:
  rosa:
    name: Rosa
    description:
      pt: Cuida dos canteiros da praça e de quem acaba de chegar.
      en: Looks after the flower beds in the square, and anyone who has just arrived.
    emoji: 👩‍🌾
    look:
      skin: skin3
      hair: braids
      hairColour: clay1
      build: average
      shirt: white
      trousers: green3
      outfit: dungarees
      outfitColour: green3
      hat: brimmed
      hatColour: sand3
      features: [lashes, freckles]
      holds: tulip pink
    at: vale
    birthday: { season: primavera, day: 12 }
    loves: [morango, flor-ipe, bolo-cenoura]
    likes: [cenoura, tulipa, girassol, silvestre]
    dislikes: [geleca, cogumelo-venenoso]
    thanks:
      loved: { pt: "Para mim? Ai, ganhei a estação inteira!", en: "For me? Oh, that has made my whole season!" }
      liked:
        pt: Que capricho! Vai para a janela da cozinha.
        en: How thoughtful! It's going on my kitchen windowsill.
      neutral:
        pt: Obrigada! Lá em casa tudo acha um cantinho.
        en: Thank you! Everything finds a corner at my place.
      disliked:
        pt: Ah... Bom, a composteira aceita de tudo.
        en: Oh... Well, the compost heap is not fussy.
      birthday:
        pt: Você lembrou! Mais uma primavera, e no meu caso é ao pé da letra.
        en: You remembered! Another spring, and I feel freshly watered.
    lines:
      - text:
          pt: "Que bom ver a fazenda com gente de novo! Comece pelas cenouras: em quatro dias elas estão prontas."
          en: "It's so good to see that farm lived in again! Start with carrots: they're ready in four days."
      - text:
          pt: Planta daqui não morre de sede, pode sossegar. Mas quem rega colhe mais.
          en: Nothing dies of thirst around here, so don't fret. But water it and you'll harvest more.
      - text:
          pt: Quando a estação vira, o que ficou no canteiro se perde. Conte os dias antes de plantar!
          en: When the season turns, whatever is left in the ground is lost. Count the days before you sow!
      - text:
          pt: Acabou o dinheiro da semente? Na sua fazenda tem semente silvestre de graça, e ela pega o ano todo.
          en: No money for seed? There are wild seeds on your farm for the taking, and they grow all year.
      - text:
          pt: Morango se planta no comecinho da primavera. Ele dá, torna a dar, e eu torno a pedir.
          en: Plant strawberries right at the start of spring. They keep on giving, and I keep on asking.
        when: { seasons: [primavera] }
      - text:
          pt: O girassol passa o dia olhando o sol e ninguém chama de preguiçoso. Já eu...
          en: A sunflower stares at the sun all day and nobody calls it lazy. But when I do it...
        when: { seasons: [verao] }
      - text:
          pt: Conversei tanto com uma abóbora que não tive coragem de fazer o doce. Ela se chama Marlene.
          en: I talked to one pumpkin so much that I couldn't bring myself to cook it. Her name is Marlene.
        when: { seasons: [outono] }
      - text:
          pt: O ipê perde todas as folhas antes de florir. Penso nisso quando o ano está difícil.
          en: The ipê drops every leaf before it blooms. I think of that when a year is hard.
        when: { seasons: [inverno] }
      - text:
          pt: Hoje quem rega é o céu. Vou fingir que foi ideia minha.
          en: The sky is doing the watering today. I'll pretend that it was my idea.
        when: { weather: [chuva, tempestade] }
      - text:
          pt: Eu passava na sua porteira e dava um aperto ver tanto mato. Agora faço o caminho mais longo só para espiar.
          en: It used to hurt, passing your gate and seeing all those weeds. Now I take the long way round just to look.
        when: { hearts: { rosa: 3 } }
      - text:
          pt: Quase fui embora para a capital, sabia? Cheguei até a rodoviária. Aí lembrei que ninguém ia regar as violetas.
          en: I nearly left for the city, you know. I got as far as the bus station. Then I remembered that nobody would water the violets.
        when: { hearts: { rosa: 6 } }
      - text:
          pt: Plantei um ipê com o seu nome. Leva anos para florir, então trate de ficar.
          en: I planted an ipê and named it after you. It takes years to bloom, so you had better stay.
        when: { hearts: { rosa: 10 } }
  bento:
    name: { pt: Seu Bento, en: Bento }
    description:
      pt: Dono da loja. Tem a mão fechada e o coração nem tanto.
      en: Keeps the shop. His fist is tight, his heart less so.
    emoji: 👨‍💼
    look:
      skin: skin4
      hair: balding
      hairColour: grey4
      build: broad
      shirt: snow4
      trousers: soil2
      outfit: waistcoat
      outfitColour: red1
      features: [moustache]
      holds: coin yellow
    at: loja
    birthday: { season: outono, day: 5 }
    loves: [barra-ouro, cafezinho, queijo]
    likes: [cafe, milho, pacoca, cesto]
    dislikes: [bota-velha, pedra]
    thanks:
      loved:
        pt: Isto eu não vendo nem pelo dobro! Pelo triplo a gente conversa.
        en: I wouldn't sell this for double! For triple, we could talk.
      liked:
        pt: Mercadoria boa. E de graça, o meu preço preferido.
        en: Fine goods. And free, my favorite price.
      neutral: { pt: Agradecido. Vou lançar em “diversos”., en: Much obliged. I'll enter it under “sundries”. }
      disliked: { pt: Nem dado isso sai barato., en: "Even for free, I feel overcharged." }
      birthday:
        pt: Mais um ano, e com juros! Muito obrigado, de coração.
        en: Another year, with interest! Thank you, truly.
    lines:
      - text: { pt: Olhar é de graça. Por enquanto., en: Looking is free. For now. }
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
          pt: Ah, a primavera! As flores, os passarinhos, a venda de semente...
          en: Ah, spring! The flowers, the birds, the seed sales...
        when: { seasons: [primavera] }
      - text:
          pt: O ventilador é para os fregueses. Se não vai comprar, chegue um pouquinho para lá.
          en: The fan is for customers. If you aren't buying, move over a little.
        when: { seasons: [verao] }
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
        when: { weather: [chuva, tempestade] }
      - text:
          pt: "Aqui entre nós: doce, queijo e conserva valem mais que o que entrou na panela. E eu pago, chorando."
          en: "Between us: jam, cheese and pickles are worth more than what went in the pot. And I pay up, weeping."
        when: { hearts: { bento: 3 } }
      - text:
          pt: O caderno do fiado existe, sim. Todo fim de ano ele cai no fogão. Sou muito desastrado.
          en: There's a credit book, actually. Every New Year it falls into the stove. I'm terribly clumsy.
        when: { hearts: { bento: 6 } }
      - text:
          pt: Tem coisa que não tem preço, e a sua amizade é uma. Não espalhe, que estraga a minha fama.
          en: Some things have no price, and your friendship is one. Keep it quiet, or you'll ruin my name.
        when: { hearts: { bento: 10 } }
  tiao:
    name: Tião
    description:
      pt: Pescador. Nunca contou uma mentira que não pudesse aumentar.
      en: A fisherman who never told a tale that he could not stretch.
    emoji: 👴
    look:
      skin: skin2
      hair: short
      hairColour: snow4
      build: slim
      shirt: sky3
      trousers: sand2
      outfit: plain
      hat: cap
      hatColour: blue2
      features: [wrinkles, beard]
      holds: slim-fish snow2
    at: praia
    birthday: { season: verao, day: 9 }
    loves: [moqueca, garrafa, marlim]
    likes: [sardinha-assada, camarao, limao, corda]
    dislikes: [alface, bota-velha]
    thanks:
      loved:
        pt: Eita! Quando eu contar, vão dizer que é mentira!
        en: Well, I never! When I tell them, they'll say I made it up!
      liked:
        pt: Coisa boa. Até domingo já vai ter o dobro do tamanho.
        en: Lovely. By Sunday it'll be twice the size.
      neutral: { pt: "Caiu na rede, é peixe. Obrigado!", en: All is fish that comes to the net. Thanks! }
      disliked: { pt: Isso aí eu costumo devolver para a água., en: I usually throw those back. }
      birthday:
        pt: Cento e doze anos hoje! Não parece, né?
        en: A hundred and twelve today! You would never guess, eh?
    lines:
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
          pt: Não jogue fora as botas velhas. Com resina e geleca, duas dão uma galocha de primeira.
          en: Don't throw out those old boots. With resin and goo, two of them make first-rate rain boots.
        when: { hearts: { tiao: 3 } }
      - text:
          pt: O maior peixe que peguei de verdade tinha um palmo. Foi com meu pai. Nunca precisei aumentar esse.
          en: The biggest fish I really caught was as long as my hand. I was with my father. I never needed to stretch that one.
        when: { hearts: { tiao: 6 } }
      - text:
          pt: Contei por aí que você é a melhor gente deste vale. Ninguém acreditou, logo na vez em que era verdade.
          en: I told everyone that you're the finest soul in this valley. Nobody believed me, the one time it was true.
        when: { hearts: { tiao: 10 } }
  iara:
    name: Iara
    description: { pt: Ferreira. Fala pouco e martela muito., en: "The blacksmith. Few words, many hammers." }
    emoji: 👩‍🏭
    look:
      skin: skin2
      hair: long
      hairColour: night1
      build: broad
      shirt: red2
      trousers: grey1
      outfit: apron
      outfitColour: grey2
      features: [lashes]
      holds: hammer
    at: ferraria
    birthday: { season: inverno, day: 8 }
    loves: [ametista, barra-ferro, molho-pimenta]
    likes: [carvao, minerio-cobre, pimenta, barra-cobre]
    dislikes: [tulipa, silvestre]
    thanks:
      loved: { pt: É perfeito. Não estou chorando. É a fumaça., en: It's perfect. I'm not crying. It's the smoke. }
      liked: { pt: Bom material. Obrigada., en: Good stuff. Thanks. }
      neutral: { pt: Hm. Obrigada., en: Hm. Thanks. }
      disliked: { pt: Bom. Pelo menos queima., en: Well. It'll burn. }
      birthday: { pt: Quem contou? ...Fica. Tem bolo., en: Who told you? ...Stay. There's cake. }
    lines:
      - text:
          pt: Fornalha. Cinco minérios, um carvão, uma noite. Sai barra.
          en: Furnace. Five ore, one coal, one night. Out comes a bar.
      - text:
          pt: Ferramenta melhor rende mais ou cansa menos. Eu faço, o Bento vende. Ele gosta de falar.
          en: Better tools yield more or tire you less. I make them, Bento sells them. He likes talking.
      - text: { pt: Hm. Cuidado com a bigorna. Ela não desvia., en: Hm. Mind the anvil. It won't mind you. }
      - text:
          pt: Pólen. Espirrei. Agora temos uma foice em zigue-zague.
          en: Pollen. I sneezed. We now have a zigzag sickle.
        when: { seasons: [primavera] }
      - text: { pt: Calor? Onde?, en: Hot? Where? }
        when: { seasons: [verao] }
      - text: { pt: Folha seca acende bem a forja. Boa estação., en: Dry leaves light the forge well. Good season. }
        when: { seasons: [outono] }
      - text:
          pt: No inverno todo mundo lembra de me visitar. Ficam ali, perto do fogo. Sei.
          en: In winter everyone remembers to visit. They stand there, by the fire. Sure.
        when: { seasons: [inverno] }
      - text: { pt: Chuva. Ferrugem. Serviço., en: Rain. Rust. Work. }
        when: { weather: [chuva, tempestade] }
      - text:
          pt: Pedra boa fica no fundo. Desça mais. Traga a picareta inteira. Você também.
          en: Good stones lie deep. Go lower. Bring the pickaxe back in one piece. Yourself too.
        when: { hearts: { iara: 3 } }
      - text:
          pt: Este martelo era da minha mãe. Troquei o cabo duas vezes e a cabeça uma. Ainda é o dela.
          en: This was my mother's hammer. Two new handles, one new head. Still hers.
        when: { hearts: { iara: 6 } }
      - text:
          pt: Gosto quando você vem. Pronto. Era o discurso. Ensaiei.
          en: I like it when you come by. There. That was the speech. I practiced.
        when: { hearts: { iara: 10 } }
  cida:
    name: { pt: Dona Cida, en: Cida }
    description:
      pt: Cozinheira da pensão. Acha que todo mundo está magro demais.
      en: Cooks at the inn, and thinks that everyone is too thin.
    emoji: 👩‍🍳
    look:
      skin: skin1
      hair: curly
      hairColour: soil1
      build: broad
      shirt: yellow3
      trousers: orange2
      outfit: apron
      outfitColour: white
      hat: headscarf
      hatColour: red3
      features: [lashes, earrings]
      holds: ring-cake
    at: pensao
    birthday: { season: outono, day: 18 }
    loves: [abobora, mel, goiabada]
    likes: [ovo, alho, cebola, mandioca]
    dislikes: [cogumelo-venenoso, asa-morcego]
    thanks:
      loved:
        pt: Minha nossa, que beleza! Senta, que hoje você repete três vezes.
        en: Goodness, what a beauty! Sit down, you're having thirds today.
      liked: { pt: "Isso vai direto para a panela, meu bem.", en: "That's going straight in the pot, love." }
      neutral: { pt: Obrigada! Vou ver se fica bom com farofa., en: Thank you! I'll see how it goes with gravy. }
      disliked: { pt: "Tira isso da minha cozinha, criatura!", en: "Get that out of my kitchen, child!" }
      birthday:
        pt: Presente para mim? Fiz três bolos, escolha dois.
        en: A present for me? I baked three cakes, so pick two.
    lines:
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
          pt: Mande fazer uma cozinha naquela cabana! Com fogão, o caderno de receitas não acaba mais.
          en: Get a kitchen built in that cabin! With a stove, there's no end to what you can cook.
        when: { day: 9 }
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
          pt: O segredo do meu pão de queijo é polvilho, queijo, ovo e não contar o resto.
          en: The secret of my cheese bread is starch, cheese, an egg and not telling you the rest.
        when: { hearts: { cida: 3 } }
      - text:
          pt: Criei cinco filhos e todos moram longe. Nunca aprendi a cozinhar pouco, então abri a pensão.
          en: I raised five children and they all live far away. I never learned to cook less, so I opened an inn.
        when: { hearts: { cida: 6 } }
      - text:
          pt: Aquela cadeira ali agora é sua. Visita senta em qualquer uma; família tem lugar.
          en: That chair is yours now. Guests sit anywhere; family has a place.
        when: { hearts: { cida: 10 } }
  otavio:
    name: Professor Otávio
    description:
      pt: Professor e meteorologista amador. Responde até o que ninguém perguntou.
      en: Teacher and amateur weatherman. Answers even what nobody asked.
    emoji: 👨‍🏫
    look:
      skin: skin5
      hair: short
      hairColour: grey3
      build: slim
      shirt: white
      trousers: blue1
      outfit: coat
      outfitColour: green2
      features: [glasses, moustache]
      holds: paper
    at: escola
    birthday: { season: inverno, day: 21 }
    loves: [fossil, geodo, cha]
    likes: [quartzo, concha, agata, caqui]
    dislikes: [pimenta, geleca]
    thanks:
      loved:
        pt: Extraordinário! Estou sem palavras. Isto é, tenho algumas centenas.
        en: Extraordinary! I am lost for words. That is, I am down to a few hundred.
      liked: { pt: Um belo exemplar. Já vou fazer a etiqueta., en: A fine specimen. I shall label it at once. }
      neutral: { pt: Grato. Há de ter algum valor didático., en: Thank you. It must have some educational value. }
      disliked:
        pt: Já puseram um desses na minha cadeira. Não guardo boa lembrança.
        en: Somebody once left one of these on my chair. It is not a fond memory.
      birthday:
        pt: Mais uma volta completa ao redor do Sol! Obrigado por notar.
        en: Another full orbit of the Sun! Thank you for noticing.
    lines:
      - text:
          pt: Consulte sempre a previsão do tempo. Peixes, plantas e professores mudam de comportamento com a chuva.
          en: Always consult the forecast. Fish, plants and teachers all behave differently in the rain.
      - text:
          pt: Cada estação tem exatamente vinte e oito dias. Escrevi à capital perguntando o motivo. Aguardo.
          en: Each season has exactly twenty-eight days. I have written to the capital to ask why. I am still waiting.
      - text:
          pt: A prática leva ao nível seguinte. No quinto e no décimo, escolhe-se uma profissão. Isso cai na prova.
          en: Practice leads to the next level. At the fifth and the tenth, one chooses a profession. This will be in the test.
      - text:
          pt: "Curioso: de manhã, o relógio só anda depois que se começa a trabalhar. Pretendo publicar a respeito."
          en: Curiously, the morning clock does not move until one starts working. I intend to publish on this.
      - text:
          pt: Serei breve sobre a polinização. Capítulo um de catorze...
          en: I shall be brief about pollination. Chapter one of fourteen...
        when: { seasons: [primavera] }
      - text:
          pt: Férias! Que silêncio terrível. Não quer que eu lhe tome a tabuada?
          en: The holidays! What a dreadful silence. May I test you on your times tables?
        when: { seasons: [verao] }
      - text:
          pt: As folhas caem por abscisão. As notas do Juca, por outros motivos.
          en: Leaves fall through abscission. Juca's marks fall for other reasons.
        when: { seasons: [outono] }
      - text:
          pt: Meu barômetro acerta nove vezes em dez. O joelho da Vó Zefa, dez. Não toque no assunto.
          en: My barometer is right nine times in ten. Granny Zefa's knee, ten. Let us not discuss it.
        when: { seasons: [inverno] }
      - text:
          pt: Precipitação! Exatamente como previ, e mesmo assim esqueci o guarda-chuva.
          en: Precipitation! Just as I predicted, and I still forgot my umbrella.
        when: { weather: [tempestade, chuva] }
      - text:
          pt: Há fósseis na argila da caverna. Um em cem, pelas minhas contas. Cavei noventa e nove vezes.
          en: There are fossils in the cave's clay. One dig in a hundred, by my reckoning. I have dug ninety-nine times.
        when: { hearts: { otavio: 3 } }
      - text:
          pt: Ensinei metade deste vale a ler. Quando me escrevem, corrijo as vírgulas e guardo todas as cartas.
          en: I taught half of this valley to read. When they write, I correct the commas and keep every letter.
        when: { hearts: { otavio: 6 } }
      - text:
          pt: "Em quarenta anos, nunca dei um dez. Pois bem: dez."
          en: "In forty years I have never given full marks. Very well: full marks."
        when: { hearts: { otavio: 10 } }
  juca:
    name: Juca
    description:
      pt: Tem nove anos, dois joelhos ralados e um plano.
      en: Has nine years, two grazed knees and a plan.
    emoji: 👦
    look:
      skin: skin3
      hair: spiky
      hairColour: orange2
      build: child
      shirt: yellow3
      trousers: blue3
      outfit: plain
      features: [freckles]
      holds: slingshot
    at: vale
    birthday: { season: verao, day: 22 }
    loves: [geleca, pipoca, doce-leite]
    likes: [amora, goiaba, melancia, bota-velha]
    dislikes: [brocolis, couve]
    thanks:
      loved:
        pt: MENTIRA! É o melhor dia da minha vida inteira!
        en: NO WAY! This is the best day of my whole life!
      liked: { pt: Oba! Vai para o meu esconderijo., en: Yes! That's going in my hideout. }
      neutral: { pt: Valeu! Isso explode?, en: Thanks! Does it explode? }
      disliked: { pt: Eca. Foi minha mãe que mandou?, en: Yuck. Did my mum put you up to this? }
      birthday:
        pt: É meu aniversário! Agora falta menos para eu ter uma espada!
        en: It's my birthday! One year closer to having a sword!
    lines:
      - text:
          pt: Sua espada é de verdade? Posso segurar? E se for só um pouquinho?
          en: Is that a real sword? Can I hold it? What if it's only for a second?
      - text:
          pt: Não come o cogumelo venenoso. Tira dez de energia. Foi um amigo que me contou. Ele já está melhor.
          en: Don't eat the poisonous mushroom. It takes ten energy. A friend told me. He's better now.
      - text:
          pt: Gosma cai com quatro golpes certeiros! Eu nunca fui lá, mas treino no travesseiro.
          en: Four good hits and a slime goes splat! I've never been, but I practice on my pillow.
      - text:
          pt: Não fui eu que comi as amoras. Minha língua sempre foi roxa.
          en: I didn't eat the mulberries. My tongue has always been purple.
        when: { seasons: [primavera] }
      - text:
          pt: Engoli uma semente de melancia. Se nascer, você compra?
          en: I swallowed a watermelon seed. If it grows, will you buy it?
        when: { seasons: [verao] }
      - text:
          pt: Minha pipa subiu tanto que eu acho que agora ela é de outra cidade.
          en: My kite went so high that I think it belongs to another town now.
        when: { seasons: [outono] }
      - text:
          pt: Olha, sai fumaça da minha boca! Sou o Boitatá! Corre!
          en: Look, there's smoke coming out of my mouth! I'm the fire serpent! Run!
        when: { seasons: [inverno] }
      - text:
          pt: Minha mãe falou para não pisar nas poças. De pular ela não falou nada.
          en: Mum said not to step in puddles. She said nothing about jumping.
        when: { weather: [chuva, tempestade] }
      - text:
          pt: Meu plano é pegar um saci com peneira. Já tenho a peneira. A Dona Cida ainda não sabe.
          en: My plan is to catch a whirlwind imp in a sieve. I have the sieve. Cida doesn't know yet.
        when: { hearts: { juca: 3 } }
      - text:
          pt: Eu tenho um pouco de medo do escuro. Só do de dentro de casa. Você tem medo lá na caverna? E vai assim mesmo?
          en: I'm a bit scared of the dark. Only the indoor kind. Do you get scared in the cave? And you go anyway?
        when: { hearts: { juca: 6 } }
      - text:
          pt: Fiz uma redação sobre quem eu quero ser quando crescer. Como é que escreve o seu nome?
          en: I wrote an essay on who I want to be when I grow up. How do you spell your name?
        when: { hearts: { juca: 10 } }
  dandara:
    name: Dandara
    description:
      pt: Exploradora. Está mapeando a caverna, um susto de cada vez.
      en: An explorer who is mapping the cave, one fright at a time.
    emoji: 👷‍♀️
    look:
      skin: skin1
      hair: curly
      hairColour: night1
      build: average
      shirt: orange3
      trousers: lime1
      outfit: waistcoat
      outfitColour: sand2
      hat: helmet
      hatColour: yellow3
      features: [lashes]
      holds: lantern
    at: caverna
    birthday: { season: primavera, day: 24 }
    loves: [brasa-eterna, tropeiro, turmalina]
    likes: [pao, corda, presa, rapadura]
    dislikes: [teia, camelia]
    thanks:
      loved:
        pt: Que achado! Vou dar o seu nome a um túnel. Um dos secos!
        en: What a find! I'm naming a tunnel after you. One of the dry ones!
      liked: { pt: Isso salva uma expedição. Valeu!, en: That could save an expedition. Cheers! }
      neutral: { pt: Cabe na mochila. Obrigada!, en: It fits in the pack. Thanks! }
      disliked: { pt: Hum. Serve para distrair algum bicho., en: Hm. I can throw it to distract something. }
      birthday:
        pt: É hoje? Aqui embaixo a gente perde a conta. Sobrevivi a mais um!
        en: Is that today? You lose count down here. I survived another one!
    lines:
      - text:
          pt: "Regra um: fugir sempre funciona. O bicho se cura, mas você também."
          en: "Rule one: running away always works. The beast heals, but so do you."
      - text:
          pt: Viu o monstro armar um golpe forte? Defenda. Dói menos, e o seu próximo golpe sai mais certeiro.
          en: See a monster winding up a heavy blow? Defend. It hurts less, and your next strike is surer.
      - text:
          pt: Dá para comer no meio da briga sem perder a vez. Monstro respeita hora do lanche.
          en: You can eat in the middle of a fight without losing your turn. Monsters respect snack time.
      - text:
          pt: São dez andares. Quanto mais fundo, mais rende e mais dói. No último mora o Boitatá.
          en: There are ten floors. The deeper you go, the more it pays and the more it hurts. Boitatá lives on the last.
      - text:
          pt: Dizem que é primavera lá fora. Aqui o mofo também está lindo.
          en: They say that it's spring outside. The mold in here is lovely too.
        when: { seasons: [primavera] }
      - text:
          pt: O lugar mais fresco do vale, e ninguém vem. Só por causa de uns dentinhos.
          en: The coolest spot in the valley and nobody comes. All because of a few teeth.
        when: { seasons: [verao] }
      - text:
          pt: Terminei o mapa do terceiro andar. Aí a saúva levou. Recortadinho.
          en: I finished my map of the third floor. Then a leafcutter took it. In neat little pieces.
        when: { seasons: [outono] }
      - text:
          pt: O lobisomem está com a pelagem de inverno. Fofíssimo. Não faça carinho.
          en: The werewolf has his winter coat. Very fluffy. Don't pet him.
        when: { seasons: [inverno] }
      - text:
          pt: Quando chove lá em cima, aqui pinga por três dias. Sempre na minha nuca.
          en: When it rains up there, it drips for three days down here. Always on my neck.
        when: { weather: [chuva, tempestade] }
      - text:
          pt: Guarde a brasa do Boitatá, se conseguir uma. A melhor espada do vale é feita com ela.
          en: If you ever get Boitatá's ember, keep it. The best sword in the valley is made with one.
        when: { hearts: { dandara: 3 } }
      - text:
          pt: Uma vez minha lanterna apagou no oitavo andar. Saí seguindo o som do martelo da Iara. Ela não parou a noite toda.
          en: My lamp once died on the eighth floor. I got out by following the sound of Iara's hammer. She kept it up all night.
        when: { hearts: { dandara: 6 } }
      - text:
          pt: Sempre explorei sozinha. Mas, se precisar de alguém na outra ponta da corda, escolho você.
          en: I've always explored alone. But if I need someone on the other end of the rope, I choose you.
        when: { hearts: { dandara: 10 } }
  zefa:
    name: { pt: Vó Zefa, en: Granny Zefa }
    description:
      pt: Benzedeira. Viu o ipê da praça nascer, ou é o que diz.
      en: The village healer. She saw the old ipê sprout, or so she says.
    emoji: 👵
    look:
      skin: skin1
      hair: bun
      hairColour: snow4
      build: slim
      shirt: sand5
      trousers: purple2
      outfit: dress
      outfitColour: purple3
      features: [wrinkles, earrings]
      holds: basket
    at: vale
    birthday: { season: inverno, day: 3 }
    loves: [orquidea, trevo, bolo-fuba]
    likes: [capim-santo, mel, cha, mexerica]
    dislikes: [ectoplasma, carvao]
    thanks:
      loved:
        pt: Benza Deus! Fazia cinquenta anos que eu não ganhava um desses.
        en: Bless you! It's fifty years since anybody gave me one of these.
      liked: { pt: Isso faz bem para o corpo e para a alma., en: "That does the body good, and the soul too." }
      neutral:
        pt: Agradecida. Tudo serve para alguma simpatia.
        en: Thank you, dear. Everything is good for some charm or other.
      disliked: { pt: Cruz-credo! Vou ter que benzer nós dois., en: Mercy! Now I'll have to bless the pair of us. }
      birthday:
        pt: Noventa de novo! Gostei tanto dessa idade que fiquei.
        en: Ninety again! I liked the age so much that I kept it.
    lines:
      - text:
          pt: Chegue cá, que essa cara é de quebranto. Pronto, passou. Era sono.
          en: Come here, you look like you have had the evil eye. There, gone. It was only tiredness.
      - text:
          pt: Meia-noite é hora de cama. Quem teima depois das duas cai duro e acorda moído.
          en: Midnight is bedtime. Dig your heels in past two and you'll keel over and wake up aching.
      - text:
          pt: Todo mundo tem um agrado de que gosta. E presente em dia de aniversário ninguém esquece.
          en: Everybody has a soft spot for something. And nobody forgets a birthday present.
      - text:
          pt: Já vi noventa primaveras. Esta está entre as oitenta melhores.
          en: I've seen ninety springs. This one is in the top eighty.
        when: { seasons: [primavera] }
      - text:
          pt: Redemoinho em dia quente é saci passando. Segure o chapéu e dê bom-dia.
          en: A dust devil on a hot day is the Saci going by. Hold on to your hat and say good morning.
        when: { seasons: [verao] }
      - text:
          pt: Chá de capim-santo cura quase tudo. Para o resto tem bolo.
          en: Lemongrass tea cures nearly everything. For the rest there's cake.
        when: { seasons: [outono] }
      - text:
          pt: Mexerica se come no sol, devagar, falando da vida dos outros.
          en: A tangerine should be eaten in the sun, slowly, while discussing the neighbors.
        when: { seasons: [inverno] }
      - text:
          pt: Meu joelho avisou anteontem. É na chuva que a orquídea se mostra, para quem tem olho treinado.
          en: My knee told me two days ago. Rain is when the orchids show themselves, to a practiced eye.
        when: { weather: [chuva, tempestade] }
      - text:
          pt: Trevo de quatro folhas se esconde no feno. Sorte é o apelido de quem roça muito.
          en: Four-leaf clovers hide in the hay. Luck is a nickname for doing a lot of mowing.
        when: { hearts: { zefa: 3 } }
      - text:
          pt: Foi debaixo desse ipê que o meu velho me pediu em casamento. Eu disse que ia pensar. Pensei até ele acabar a frase.
          en: My old man proposed under that ipê. I said that I would think it over. I thought until he finished the sentence.
        when: { hearts: { zefa: 6 } }
      - text:
          pt: Toda noite eu peço pelos meus, um por um. A lista aumentou um nome.
          en: Every night I say a word for my own, one by one. The list is a name longer now.
        when: { hearts: { zefa: 10 } }
  chico:
    name: Chico Viola
    description:
      pt: Violeiro. Veio passar uma noite, há onze anos.
      en: A guitar player who came for one night, eleven years ago.
    emoji: 🧑‍🎤
    look:
      skin: skin3
      hair: long
      hairColour: brown1
      build: slim
      shirt: teal3
      trousers: clay1
      outfit: plain
      hat: brimmed
      hatColour: brown2
      features: [moustache, neckerchief]
      holds: guitar
    at: pensao
    birthday: { season: verao, day: 2 }
    loves: [pamonha, madeira-de-lei, jabuticaba]
    likes: [milho, limonada, pitanga, amendoim]
    dislikes: [baiacu, ferrao]
    thanks:
      loved: { pt: "Isso merece moda nova, com refrão e tudo!", en: "This deserves a new song, chorus and all!" }
      liked: { pt: Caiu bem como acorde no fim do verso., en: That lands like the last chord of a verse. }
      neutral: { pt: Obrigado! Já toquei por cachê menor., en: Thank you! I've played for less. }
      disliked: { pt: Ih. Essa desafinou., en: Ooh. That one was flat. }
      birthday:
        pt: Até que enfim um parabéns que não sou eu que toco!
        en: At last, a birthday where I don't have to play the song!
    lines:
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
          pt: Floriu o ipê na praça, floriu o pé de limão. Só não floresce dinheiro no bolso do meu calção.
          en: There's blossom on the ipê, there's blossom on the lime. There's nothing in my pocket, same as any other time.
        when: { seasons: [primavera] }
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
          pt: Estou fazendo uma moda sobre você. O que é que rima com “adubo”?
          en: I'm writing a song about you. What rhymes with “compost”?
        when: { hearts: { chico: 3 } }
      - text:
          pt: Toquei em cem cidades e em nenhuma perguntaram se eu já tinha jantado. Aqui foi a primeira coisa.
          en: I played a hundred towns and not one asked if I had eaten. Here it was the first question.
        when: { hearts: { chico: 6 } }
      - text:
          pt: Desfiz a mala ontem. Onze anos! Com amizade assim, estrada para quê?
          en: I unpacked my suitcase yesterday. Eleven years! With friends like you, who needs the road?
        when: { hearts: { chico: 10 } }
