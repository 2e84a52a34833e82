villagers:
  rosa:
    name: Rosa
    description:
      pt: Cuida dos canteiros da praça e de quem acaba de chegar.
      en: Looks after the flower beds in the square, and anyone who has just arrived.
    emoji: 👩‍🌾
    at: vale
    birthday: { season: primavera, day: 12 }
    loves: [ morango, flor-ipe, bolo-cenoura ]
    likes: [ cenoura, tulipa, girassol, silvestre ]
    dislikes: [ geleca, cogumelo-venenoso ]
    lines:
      - text: { pt: Bom dia! Que bom ver gente nova por aqui., en: Good morning! It is good to see a new face. }
  bento:
    name: { pt: Seu Bento, en: Bento }
    description:
      pt: Dono da loja. Tem a mão fechada e o coração nem tanto.
      en: Keeps the shop. His fist is tight, his heart less so.
    emoji: 👨‍💼
    at: loja
    birthday: { season: outono, day: 5 }
    loves: [ barra-ouro, cafezinho, queijo ]
    likes: [ cafe, milho, pacoca, cesto ]
    dislikes: [ bota-velha, pedra ]
    lines:
      - text: { pt: Bom dia! Que bom ver gente nova por aqui., en: Good morning! It is good to see a new face. }
  tiao:
    name: Tião
    description:
      pt: Pescador. Nunca contou uma mentira que não pudesse aumentar.
      en: A fisherman who never told a tale that he could not stretch.
    emoji: 👴
    at: praia
    birthday: { season: verao, day: 9 }
    loves: [ moqueca, garrafa, marlim ]
    likes: [ sardinha-assada, camarao, limao, corda ]
    dislikes: [ alface, bota-velha ]
    lines:
      - text: { pt: Bom dia! Que bom ver gente nova por aqui., en: Good morning! It is good to see a new face. }
  iara:
    name: Iara
    description: { pt: Ferreira. Fala pouco e martela muito., en: "The blacksmith. Few words, many hammers." }
    emoji: 👩‍🏭
    at: ferraria
    birthday: { season: inverno, day: 8 }
    loves: [ ametista, barra-ferro, molho-pimenta ]
    likes: [ carvao, minerio-cobre, pimenta, barra-cobre ]
    dislikes: [ tulipa, silvestre ]
    lines:
      - text: { pt: Bom dia! Que bom ver gente nova por aqui., en: Good morning! It is good to see a new face. }
  cida:
    name: { pt: Dona Cida, en: Cida }
    description:
      pt: Cozinheira da pensão. Acha que todo mundo está magro demais.
      en: Cooks at the inn, and thinks that everyone is too thin.
    emoji: 👩‍🍳
    at: pensao
    birthday: { season: outono, day: 18 }
    loves: [ abobora, mel, goiabada ]
    likes: [ ovo, alho, cebola, mandioca ]
    dislikes: [ cogumelo-venenoso, asa-morcego ]
    lines:
      - text: { pt: Bom dia! Que bom ver gente nova por aqui., en: Good morning! It is good to see a new face. }
  otavio:
    name: Professor Otávio
    description:
      pt: Professor e meteorologista amador. Responde até o que ninguém perguntou.
      en: Teacher and amateur weatherman. Answers even what nobody asked.
    emoji: 👨‍🏫
    at: escola
    birthday: { season: inverno, day: 21 }
    loves: [ fossil, geodo, cha ]
    likes: [ quartzo, concha, agata, caqui ]
    dislikes: [ pimenta, geleca ]
    lines:
      - text: { pt: Bom dia! Que bom ver gente nova por aqui., en: Good morning! It is good to see a new face. }
  juca:
    name: Juca
    description:
      pt: Tem nove anos, dois joelhos ralados e um plano.
      en: Has nine years, two grazed knees and a plan.
    emoji: 👦
    at: vale
    birthday: { season: verao, day: 22 }
    loves: [ geleca, pipoca, doce-leite ]
    likes: [ amora, goiaba, melancia, bota-velha ]
    dislikes: [ brocolis, couve ]
    lines:
      - text: { pt: Bom dia! Que bom ver gente nova por aqui., en: Good morning! It is good to see a new face. }
  dandara:
    name: Dandara
    description:
      pt: Exploradora. Está mapeando a caverna, um susto de cada vez.
      en: An explorer who is mapping the cave, one fright at a time.
    emoji: 🧗‍♀️
    at: caverna
    birthday: { season: primavera, day: 24 }
    loves: [ brasa-eterna, tropeiro, turmalina ]
    likes: [ pao, corda, presa, rapadura ]
    dislikes: [ teia, camelia ]
    lines:
      - text: { pt: Bom dia! Que bom ver gente nova por aqui., en: Good morning! It is good to see a new face. }
  zefa:
    name: { pt: Vó Zefa, en: Granny Zefa }
    description:
      pt: Benzedeira. Viu o ipê da praça nascer, ou é o que diz.
      en: The village healer. She saw the old ipê sprout, or so she says.
    emoji: 👵
    at: vale
    birthday: { season: inverno, day: 3 }
    loves: [ orquidea, trevo, bolo-fuba ]
    likes: [ capim-santo, mel, cha, mexerica ]
    dislikes: [ ectoplasma, carvao ]
    lines:
      - text: { pt: Bom dia! Que bom ver gente nova por aqui., en: Good morning! It is good to see a new face. }
  chico:
    name: Chico Viola
    description:
      pt: Violeiro. Veio passar uma noite, há onze anos.
      en: A guitar player who came for one night, eleven years ago.
    emoji: 🧑‍🎤
    at: pensao
    birthday: { season: verao, day: 2 }
    loves: [ pamonha, madeira-de-lei, jabuticaba ]
    likes: [ milho, limonada, pitanga, amendoim ]
    dislikes: [ baiacu, ferrao ]
    lines:
      - text: { pt: Bom dia! Que bom ver gente nova por aqui., en: Good morning! It is good to see a new face. }
