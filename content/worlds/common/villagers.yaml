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
