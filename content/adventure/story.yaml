prologue: a-conta
ending:
  pt: "O Barão senta no chão, e a última chave escorrega da mão dele. Começa a chover: nos pastos, na mata, na papelada, e de graça. As cancelas viram fogueira, e a fogueira vira festa. Tarde da noite, alguém bate na estalagem, ensopado, segurando o primeiro convite que recebeu na vida. Dona Zefa o mede de cima a baixo e lhe entrega um pano de prato. O reino está em paz, e o Barão enxuga a louça."
  en: "The Baron sits down on the floor, and the last key slips from his fist. It starts to rain: on the pastures, on the woods, on the paperwork, free of charge. The tollgates become a bonfire and the bonfire becomes a party. Late that night somebody knocks at the tavern, soaked, holding the first invitation he ever got. Dona Zefa looks him up and down and hands him a dish towel. The realm is at peace, and the Baron is on drying duty."

chapters:
  a-conta:
    name: { pt: A conta, en: The Bill }
    emoji: 🧾
    text:
      pt: O Barão Odlareg taxou as estradas, depois a conversa, depois a reclamação. No ano passado trancou a chuva, que agora vende por caneca. Cinco capangas guardam as cinco chaves do castelo. Na estalagem, Dona Zefa mostra a conta de hoje, pelo uso do nascer do sol. “Alguém tinha que fazer alguma coisa”, diz ela. Todos os outros acharam um motivo para olhar os próprios sapatos.
      en: Baron Odlareg taxed the roads, then talking, then complaining. Last year he locked up the rain, and now he sells it by the cup. Five henchmen hold the five keys to his castle. At the tavern, Dona Zefa shows you today's bill, for the use of the sunrise. “Somebody ought to do something,” she says. Everyone else has found a reason to look at their shoes.
    choices:
      discursar:
        name: { pt: Subir na mesa e passar o chapéu, en: Climb on a table and pass the hat }
        emoji: 🗣️
        outcome:
          pt: Na terceira frase o ferreiro já está chorando. O chapéu volta pesado, e só uma parte é botão.
          en: By the third sentence the blacksmith is in tears. The hat comes back heavy, and only some of it is buttons.
        persuasion:
          difficulty: 2
          failure:
            pt: A mesa cede na melhor parte. O chapéu volta com a conta da mesa.
            en: The table gives way at the best part. The hat comes back with a bill for the table.
        coins: 40
      jantar:
        name: { pt: Jantar primeiro, en: Have supper first }
        emoji: 🍲
        outcome:
          pt: "“Tem juízo”, diz Dona Zefa, e engarrafa a sobra para a viagem."
          en: "“Sensible,” says Dona Zefa, and bottles the leftovers for the road."
        potion: pocao-media
      louca:
        name: { pt: Lavar a louça por uns trocados, en: Do the dishes for travel money }
        emoji: 🍽️
        outcome:
          pt: Toda lenda começa em algum lugar. A sua começa numa panela queimada.
          en: Every legend starts somewhere. Yours starts with a burnt pan.
        coins: 18
  pasto:
    name: { pt: Dinheiro trocado, en: Exact Change }
    emoji: 🐂
    text:
      pt: A última cancela fica sozinha no meio do campo. Qualquer um poderia dar a volta, mas o Sargento Catraca ficaria sentido. A primeira chave balança na argola do focinho. “O pedágio é uma moeda de sete”, ele bufa. Nunca existiu moeda de sete. Atrás de você, uma fila de carroças espera desde a safra retrasada.
      en: The last tollgate stands alone in an open field. Anyone could walk around it, but Sergeant Turnstile would be so hurt. The first key hangs from his nose ring. “The toll is one seven-cent coin,” he snorts. There has never been a seven-cent coin. Behind you, a line of carts has been waiting since the harvest before last.
    choices:
      recibo:
        name: { pt: Perguntar se ele pagou para estar ali, en: Ask whether he paid to stand there }
        emoji: 🗣️
        outcome:
          pt: Ele abre a boca, fecha e apalpa os bolsos. Onze anos de atraso! Vai lutar, mas com a cabeça nos juros.
          en: He opens his mouth, closes it and searches his pockets. Eleven years of arrears! He will fight, but his mind is on the interest.
        persuasion:
          difficulty: 2
          failure: { pt: Ele tem recibo. Plastificado., en: He has a receipt. It is laminated. }
        shakesBoss: true
      carrocas:
        name: { pt: Guiar as carroças por fora da cancela, en: Lead the carts the long way around }
        emoji: 🛒
        outcome:
          pt: São nove passos. Os carroceiros chamam você de gênio e fazem questão de pagar.
          en: It takes nine steps. The drivers call you a genius and insist on paying.
        coins: 30
      pimenta:
        name: { pt: Almoçar com a vendedora de pimenta, en: Share lunch with the pepper seller }
        emoji: 🌶️
        outcome:
          pt: A carga dela curte nessa fila há dois anos. Ela lhe entrega um frasco, com uma pinça.
          en: Her load has been maturing in this line for two years. She gives you a flask, with tongs.
        potion: pocao-de-forca
  mata:
    name: { pt: Um passarinho me contou, en: A Little Bird Told Me }
    emoji: 🕷️
    text:
      pt: Todo segredo do reino passa pela teia de Dona Candinha a caminho do Barão. “Então é você”, diz ela, servindo quatro xícaras de uma vez. “Me disseram que tinha mais altura.” Entre um gole e outro, deixa escapar que o Barão já foi menino, e que um dia deu uma festa de aniversário. Aí se lembra de que precisa devorar você.
      en: Every secret in the realm passes through Madam Hearsay's web on its way to the Baron. “So it's you,” she says, pouring four cups at once. “I heard you were taller.” Between sips she lets slip that the Baron was once a boy, who once gave a birthday party. Then she remembers that she is meant to eat you.
    choices:
      segredo:
        name: { pt: "Dizer que sabe de uma, mas não pode contar", en: "Say you know something, but can't tell" }
        emoji: 🗣️
        outcome:
          pt: "“De quem? De MIM?” Ela passa a noite andando com as oito pernas e chega à luta sem pregar nenhum olho."
          en: "“About whom? About ME?” She paces all night on all eight legs, and comes to the fight without a wink of sleep."
        persuasion:
          difficulty: 3
          failure:
            pt: "“A do moleiro? Meu bem, essa fui eu que inventei.”"
            en: "“The one about the miller? Darling, I made that one up.”"
        shakesBoss: true
      cartas:
        name: { pt: Soltar da teia as cartas roubadas, en: Cut the stolen letters from the web }
        emoji: ✉️
        outcome:
          pt: Três noivados e uma receita de empadão retomam o rumo. O carteiro lhe dá uma gorjeta.
          en: Three engagements and one pie recipe are back on course. The postman tips you.
        coins: 60
      escutar:
        name: { pt: Ficar em silêncio e escutar, en: Keep quiet and listen }
        emoji: 👂
        outcome:
          pt: Em uma hora você descobre o ponto fraco de todo mundo, inclusive o seu.
          en: In one hour you learn everybody's weak spot, including your own.
        points: 1
  brejo:
    name: { pt: Em três vias, en: In Triplicate }
    emoji: 🐊
    text:
      pt: "Para enfrentar o Tabelião Papo-Amarelo é preciso um alvará, emitido apenas a quem já o derrotou. Na espera, você repara no calço da mesa: quarenta convitinhos com desenho de balão, amarelos de velhos. “Venha à minha festa. Assinado: Odlareg, 8 anos.” Todos com o carimbo RETIDO POR FALTA DE SELO."
      en: "To fight Notary Snapjaw you need a permit, which is issued only to those who have beaten him. While you wait, you notice what is propping up his desk: forty small invitations with balloons on them, yellow with age. “Come to my party. Signed, Odlareg, age 8.” Each is stamped HELD FOR INSUFFICIENT POSTAGE."
    choices:
      firma:
        name: { pt: Perguntar quem reconheceu a firma dele, en: Ask who notarized his signature }
        emoji: 🗣️
        outcome:
          pt: Ninguém. Juridicamente, ele talvez nem exista. Vem para a luta meio apagado.
          en: Nobody did. Legally, he may not exist. He comes to the fight feeling rather faint.
        persuasion:
          difficulty: 4
          failure:
            pt: Ele mesmo, com duas testemunhas. Depois comeu as testemunhas.
            en: He did it himself, with two witnesses. He has since eaten the witnesses.
        shakesBoss: true
      restituicao:
        name: { pt: Preencher mesmo o pedido de restituição, en: Actually fill in the refund form }
        emoji: 📑
        outcome:
          pt: Ninguém nunca tinha chegado à página sessenta. Uma gaveta empoeirada se abre sozinha, de espanto.
          en: No one has ever reached page sixty. A dusty drawer opens by itself, astonished.
        coins: 90
      vez:
        name: { pt: Ceder a vez a uma senhora, en: Give an old lady your place in line }
        emoji: 👵
        outcome:
          pt: Ela era moça quando pegou a senha. Em troca, dá o tônico que a manteve de pé.
          en: She was a girl when she took her number. She gives you the tonic that has kept her going.
        potion: pocao-grande
  mina:
    name: { pt: Nem tudo que reluz, en: All That Glitters }
    emoji: 🦍
    text:
      pt: No fundo do garimpo, a turma cava um buraco para guardar a terra do buraco anterior. O Capataz Ouro-de-Tolo lustra a medalha de Funcionário do Século. “O Barão quer ouro que dê para comprar quarenta amigos”, explica. “Como ninguém sabe o preço, a gente vai cavando.” A quarta chave é o palito de dente dele.
      en: At the bottom of the gulch, the miners dig a hole to hold the dirt from the last hole. Foreman Pyrite polishes his Employee of the Century medal. “The Baron wants enough gold to buy forty friends,” he explains. “We don't know what they cost, so we keep going.” The fourth key is his toothpick.
    choices:
      medalha:
        name: { pt: Convencê-lo a morder a medalha, en: Get him to bite his medal }
        emoji: 🗣️
        outcome:
          pt: Chocolate. Trinta anos de casa, e nem é chocolate bom. Ele perde o gosto pelo serviço.
          en: Chocolate. Thirty years of service, and it is not even good chocolate. His heart is no longer in the job.
        persuasion:
          difficulty: 5
          failure:
            pt: Ele morde o seu lampião, sem desviar o olhar.
            en: He bites your lantern instead, keeping eye contact.
        shakesBoss: true
      turno:
        name: { pt: Cobrir um turno para a turma descansar, en: Take a shift so the miners can rest }
        emoji: ⛏️
        outcome:
          pt: Ouro você não acha, mas descobre vários músculos novos.
          en: You find no gold, but you do find several new muscles.
        points: 1
      entulho:
        name: { pt: Revirar o monte que ninguém olha, en: Search the heap that nobody checks }
        emoji: 🔦
        outcome:
          pt: A ordem era procurar ouro, então vinham jogando fora as esmeraldas.
          en: They were told to look for gold, so they have been throwing out the emeralds.
        coins: 120
  serra:
    name: { pt: Possibilidade de chuva, en: A Chance of Rain }
    emoji: 🐉
    text:
      pt: Mil nuvens puxam as correntes, e Garoa cochila enrolada no cadeado. “Choveu na festa dele”, boceja. “Ele concluiu que foi por isso que ninguém veio, e desde então se vinga do tempo.” Ela se desenrola, o que demora. “Nada pessoal. Disseram que o meu pagamento sai na sexta.”
      en: A thousand clouds strain at their chains, and Drizzle lies coiled around the padlock. “It rained on his party,” she yawns. “He decided that was why nobody came, and he has been getting even with the weather ever since.” She uncoils, which takes a while. “Nothing personal. I'm told I get paid on Friday.”
    choices:
      salario:
        name: { pt: Calcular em voz alta os atrasados dela, en: "Work out her back pay, aloud" }
        emoji: 🗣️
        outcome:
          pt: Com férias e décimo terceiro, dá dois castelos. Ela vai lutar porque está no contrato, mas em operação-padrão.
          en: With holidays, it comes to two castles. She will fight, since it is in her contract, but strictly to rule.
        persuasion:
          difficulty: 5
          failure:
            pt: Você esquece o vai-um e prova que é ela quem deve. Agora a raiva é dos dois.
            en: You forget to carry the one, and prove that she owes him. Now she is angry at you both.
        shakesBoss: true
      nuvem:
        name: { pt: Soltar a menor nuvem da corrente, en: Slip the smallest cloud off its chain }
        emoji: ☁️
        outcome:
          pt: Ela dá duas voltas em você e chuvisca no seu cantil com toda a força.
          en: It circles you twice and drizzles into your flask with all its might.
        potion: pocao-grande
      vento:
        name: { pt: Sentar na ventania até parar de tremer, en: Sit in the gale until you stop shaking }
        emoji: 🧘
        outcome:
          pt: Leva a noite toda. De manhã, é o vento que desvia de você.
          en: It takes all night. In the morning, the wind goes around you.
        points: 1
  castelo:
    name: { pt: Quarenta lugares à mesa, en: Forty Places at Table }
    emoji: 🧛
    text:
      pt: Cinco chaves giram. No salão, a mesa está posta para quarenta, sob bandeirinhas cinzentas de pó. O Barão ocupa a cabeceira, diante de um bolo duro como pedra de moinho. “Isso são horas?”, diz ele, e não parece falar só com você. Levanta-se e desembainha uma caneta compridíssima. “Atraso tem multa.”
      en: Five keys turn. In the great hall a table is laid for forty, under paper streamers gray with dust. The Baron sits at its head, before a cake as hard as a millstone. “You are late,” he says, and it is not clear that he means only you. He rises and draws a very long pen. “There is a charge for that.”
    choices:
      convites:
        name: { pt: Contar que os convites nunca saíram, en: Tell him the invitations never left }
        emoji: 🗣️
        outcome:
          pt: "“Falta de selo”, ele sussurra. O imposto era do próprio pai. Ainda luta, porque não sabe fazer outra coisa, mas com um cisco enorme no olho."
          en: "“Postage,” he whispers. It was his own father's tax. He fights on, for he knows nothing else, but he can hardly see for the dust in his eye."
        persuasion:
          difficulty: 6
          failure:
            pt: "“Mentira!”, ele ruge, e multa você por calúnia. Mas dá uma olhadinha para a porta."
            en: "“Lies!” he roars, and fines you for slander. But he does glance at the door."
        shakesBoss: true
      parabens:
        name: { pt: Cantar parabéns, en: Sing him a birthday song }
        emoji: 🎂
        outcome:
          pt: É o meio minuto mais longo da sua vida. Depois disso, nada mais assusta você.
          en: It is the longest half minute of your life. After that, nothing can frighten you.
        points: 2
      ponche:
        name: { pt: Servir-se do ponche, en: Help yourself to the punch }
        emoji: 🍹
        outcome: { pt: Ele teve cinquenta anos para apurar., en: It has had fifty years to think. }
        potion: pocao-de-forca
