villagers:
  zefa:
    routine:
      - { at: pensao, when: { hours: [12, 18] } }
    lines:
      # The story, as it stands
      - text:
          pt: Fizeram cerca para o Velho. Está certo. Não cura, mas doente gosta de saber que tem visita.
          en: So the Old One has a fence. Quite right. It's no cure, but the sick like to know that somebody called.
        mood: calm
        when: { quest: o-velho, before: { quest: costume-antigo } }
      - text:
          pt: Não tenha pressa com os cestos. A Aurora levava o ano inteiro, e parava em toda janela.
          en: Don't rush the baskets. They took Aurora all year, and she stopped at every window.
        mood: calm
        when: { quest: costume-antigo, before: { quest: olho-dagua } }
      - text:
          pt: O Tião viu o Boitatá, foi? Eu sabia. Naquela semana ele chegou dizendo que não tinha pescado nada.
          en: So Tião saw the Boitatá? I knew it. That was the week he came home and said he had caught nothing.
        mood: calm
        when: { quest: historia-de-pescador, before: { quest: lanterna } }
      - text:
          pt: O Bento não é ruim. Tem dor que sai pelo olho e tem dor que sai por abaixo-assinado.
          en: Bento isn't wicked. Some grief comes out at the eyes, and some comes out as a petition.
        mood: sad
        when: { quest: abaixo-assinado, before: { quest: mesa-para-dois } }
      - text:
          pt: Fui eu que benzi as alianças daqueles dois. Ele perguntou quanto era. Ela pisou no pé dele.
          en: It was I who blessed those two's rings. He asked what he owed me. She trod on his foot.
        mood: sad
        when: { quest: mesa-para-dois, before: { quest: o-cesto-de-aurora } }
      - text:
          pt: Ouvi a cantiga inteira outra vez. Pensei que ia ter de morrer para isso.
          en: I've heard that song all the way through again. I thought I should have to die for that.
        mood: happy
        when: { quest: cantiga, before: { quest: seis-cestos } }
      - text:
          pt: Caiu folha, e o povo chora. Gente nova nunca viu ninguém tirar o casaco para dançar.
          en: The leaves come down and everybody weeps. Have they never seen anyone take off a coat to dance?
        mood: calm
        when: { quest: seis-cestos, before: { quest: florada } }
      - text:
          pt: Retiro o que disse das outras primaveras. Bote aquela florada em primeiro e desça as outras um degrau.
          en: I take back what I said about my other springs. Put that blooming first, and move the rest down one.
        mood: delighted
        when: { quest: florada }
      - text:
          pt: As jataís voltaram. Perguntei onde andaram. Fizeram que não era com elas.
          en: The little bees are back. I asked where they had been. They made out that they hadn't heard.
        mood: happy
        when: { quest: cesto-mata }
      # What was chosen in a scene
      - text:
          pt: A fita verde está desbotando, e você já anda pela vila sem olhar o chão. Pegou.
          en: That green ribbon is fading, and you walk through the village without watching your feet. It has taken.
        mood: happy
        when: { chose: { zefa: verde } }
      - text:
          pt: E a fita amarela, tem dado sorte? Tem, que eu vejo os calos.
          en: Has the yellow ribbon brought you luck? It has, I can see the calluses.
        mood: happy
        when: { chose: { zefa: amarela } }
      - text:
          pt: A reza com o seu remendo já curou duas espinhelas caídas. Numa delas, o Bento. Ele achou justo.
          en: The blessing with your patch in it has cured two bad backs. One was Bento's. He thought it was fair.
        mood: happy
        when: { chose: { zefa: inventar } }
      - text:
          pt: Agora, quando me foge uma palavra, faço como você ensinou e pergunto à rua. Estou com a memória do tamanho da vila.
          en: When a word gets away now, I do as you taught me and ask the street. My memory is the size of the village.
        mood: happy
        when: { chose: { zefa: perguntar } }
      - text:
          pt: Por causa dos seus noventa, plantei uma jabuticabeira. Dá fruta em quinze anos. Venha, que eu faço geleia.
          en: On account of your ninety more, I've planted a jabuticaba. It fruits in fifteen years. Come by, I'll make jam.
        mood: happy
        when: { chose: { zefa: mais-noventa } }
      - text:
          pt: Depois da sua benzedura, dormi uma noite antes da última janela. De manhã estava todo mundo aí. Vocês cuidam direitinho.
          en: After your blessing, I went to bed one night before the last window was dark. In the morning everybody was still here. You keep a good watch.
        mood: happy
        when: { chose: { zefa: a-gente-cuida } }
      # Friendship
      - text:
          pt: Trevo de quatro folhas se esconde no feno. Sorte é o apelido de quem roça muito.
          en: Four-leaf clovers hide in the hay. Luck is a nickname for doing a lot of mowing.
        when: { hearts: { zefa: 3 } }
      - text:
          pt: Foi debaixo desse ipê que o meu velho me pediu em casamento. Eu disse que ia pensar. Pensei até ele acabar a frase.
          en: My old man proposed under that ipê. I said that I would think it over. I thought until he finished the sentence.
        mood: sad
        when: { hearts: { zefa: 6 } }
      - text:
          pt: Toda noite eu peço pelos meus, um por um. A lista aumentou um nome.
          en: Every night I say a word for my own, one by one. The list is a name longer now.
        mood: delighted
        when: { hearts: { zefa: 10 } }
      # The player's deeds and farm
      - text:
          pt: Sua terra está contente. Passei lá e ela nem reclamou de você, e terra reclama de tudo.
          en: Your land is content. I went by and it hadn't a word against you, and land complains about everything.
        mood: happy
        when: { deeds: { harvested: 100 } }
      - text:
          pt: "Já sabe pedir licença ao mato. Dá para ver: ele parou de arranhar você."
          en: "You've learned to ask the woods' permission. I can tell: they've stopped scratching you."
        mood: happy
        when: { skills: { coleta: 5 } }
      - text:
          pt: Anda batendo em assombração. Bata, mas dê boa-noite. Conheci a mãe de muitas.
          en: You've been thumping things that go bump in the night. Thump away, but say good evening. I knew their mothers.
        mood: calm
        when: { deeds: { defeated: 50 } }
      - text:
          pt: Casa só é casa depois que o fogão acende. Antes é lugar de guardar gente.
          en: A house isn't a home until the stove is lit. Before that it's a place for storing people.
        mood: happy
        when: { upgrade: cozinha }
      - text:
          pt: Teve novidade de noite na sua fazenda, não teve? É o vale cheirando a sua mão. Não se mexa, que ele acostuma.
          en: Something happened at your farm in the night, didn't it? That's the valley sniffing your hand. Keep still and it'll get used to you.
        mood: calm
        when: { deeds: { nights: 1 } }
      - text:
          pt: Bicho escolhe a casa pelo dono, meu bem. Reparei que da sua nenhum foi embora.
          en: Animals choose a house by who lives in it, dear. I notice none has left yours.
        mood: calm
        when: { deeds: { cared: 20 } }
      - text:
          pt: Fui ao museu. Metade daquilo era meu. Pode ficar, mas eu passei sessenta anos procurando.
          en: I went to the museum. Half of that was mine. Keep it, but I did spend sixty years looking.
        mood: surprised
        when: { deeds: { donated: 30 } }
      # The season, the sky and the hour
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
          pt: Orvalho de manhã cedo é bom para ruga. Imagine se eu não passasse.
          en: Early dew is good for wrinkles. Just think if I didn't use it.
        mood: happy
        when: { hours: [6, 12] }
      - text:
          pt: "De tarde eu tomo café na Cida. Não é fofoca: benzedeira precisa saber por quem rezar."
          en: "I take my afternoon coffee at Cida's. It isn't gossip: a healer has to know whom to pray for."
        mood: calm
        when: { hours: [12, 18] }
      - text:
          pt: Velho dorme pouco. Fico aqui vendo as janelas apagarem, e só entro depois da última.
          en: The old don't sleep much. I sit and watch the windows go dark, and I go in after the last one.
        mood: calm
        when: { hours: [18, 26] }
      - text:
          pt: Trovoada é São Pedro arrastando móvel. Naquela idade, e ainda não decidiu onde fica o sofá.
          en: Thunder is Saint Peter moving furniture. At his age, and he still can't decide about the sofa.
        mood: calm
        when: { weather: [tempestade] }
      # Small talk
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
          pt: Aparei o Otávio quando nasceu. Já veio de dedo levantado.
          en: I delivered Otávio. He came out with his hand up.
        mood: happy
      - text:
          pt: A Rosa pensa que eu roubo muda escondido. Eu penso que ela não vê. Assim vamos, há vinte anos.
          en: Rosa thinks that I steal her cuttings on the sly. I think that she doesn't see. We've been very happy for twenty years.
        mood: calm
      - text:
          pt: A Iara e a Dandara? Não sei de nada. Mas já comecei a bordar a toalha.
          en: Iara and Dandara? I know nothing about it. But I have started on the tablecloth.
        mood: happy
      - text:
          pt: Benzi o Juca contra tombo. Gastei um pé de arruda e ele caiu da cadeira.
          en: I blessed Juca against falls. It took a whole bush of rue, and he fell off the chair.
        mood: calm
      - text:
          pt: Conheci o Barão Odlareg de calça curta. Já fazia drama para tomar banho.
          en: I knew Baron Odlareg in short trousers. He made the same fuss about his bath.
        mood: calm
        game: aventura
      - text:
          pt: Benzi a máquina do fliperama, que estava travando. Aproveitei e fiz nove mil pontos.
          en: I blessed the arcade machine, which had been sticking. While I was there I scored nine thousand.
        mood: happy
        game: fliperama
      - text:
          pt: "Não me deixam mais entrar na Arena. Nas perguntas de história, eu corrigia: eu estava lá."
          en: They won't let me in the Arena any more. I kept correcting the history questions. I was there.
        mood: calm
        game: arena
      - text:
          pt: Conselho eu dou de graça. Para ficar calada é que eu cobro.
          en: My advice is free. It's keeping quiet that I charge for.
        mood: calm
      - text:
          pt: Vassoura atrás da porta espanta visita. Para você eu deixo a vassoura no quintal.
          en: A broom behind the door sends visitors home. When you come, I leave mine in the yard.
        mood: happy
      - text:
          pt: Sonhei com você. Era coisa boa, mas não conto, senão você afrouxa.
          en: I dreamed about you. It was good news, but I shan't tell, or you'll slack off.
        mood: calm
    scenes:
      simpatia:
        name: { pt: A simpatia, en: The Charm }
        hearts: 2
        mood: calm
        opening:
          pt: Vó Zefa pega o seu pulso sem pedir e tira do bolso duas fitas. “Quem chega ganha uma. A verde é para criar raiz. A amarela é para ter sorte.” Ela espera, com uma em cada mão. “As duas não pode, que a pessoa fica insuportável.”
          en: Granny Zefa takes your wrist without asking and draws two ribbons from her pocket. “Every newcomer gets one. Green is for putting down roots. Yellow is for luck.” She waits, one in each hand. “You can't have both. It makes people unbearable.”
        answers:
          verde:
            label: { pt: A verde, en: The green one }
            mood: happy
            reply:
              pt: Ela dá três nós e sopra. “Demora, viu? Um dia você vai reclamar de um buraco na estrada como se fosse seu. Aí pegou.”
              en: She ties three knots and blows on them. “It's slow, mind. One day you'll complain about a pothole as if you owned it. That's when it has taken.”
          amarela:
            label: { pt: A amarela, en: The yellow one }
            mood: delighted
            reply:
              pt: "“Gente sincera, que beleza.” Ela dá três nós. “Funciona assim: você acorda cedo, trabalha o dia todo e trata bem os outros. O resto a fita faz.”"
              en: "“An honest answer, how nice.” She ties three knots. “Here's how it works: you get up early, work all day and treat people well. The ribbon does the rest.”"
      a-palavra:
        name: { pt: A palavra que falta, en: The Missing Word }
        hearts: 5
        mood: sad
        opening:
          pt: Zefa para no meio de uma reza, com o raminho no ar. Recomeça, e para no mesmo lugar. “Fugiu. Minha avó me deu essa reza, que ganhou da avó dela, e eu deixei cair uma palavra.” Ela olha em volta, como se pudesse estar no chão. “Vai-te, mal, para as ondas do mar, onde não canta galo nem... nem o quê, meu Deus?”
          en: Zefa stops halfway through a blessing, her sprig in the air. She starts again, and stops in the same place. “It's gone. My grandmother gave me this one, and hers gave it to her, and I've dropped a word.” She looks about, as if it might be on the ground. “Go, ill, to the waves of the sea, where no cock crows and no... no what, dear Lord?”
        answers:
          inventar:
            label: { pt: Nem o Bento cobra, en: No Bento sends a bill }
            mood: delighted
            reply:
              pt: Zefa ri até tossir. “Serve. Quer saber? Minha avó dizia ‘nem o coronel manda’, e duvido que a avó dela conhecesse o coronel.” Ela retoma o raminho. “Reza é que nem colcha. Vive de remendo.”
              en: Zefa laughs until she coughs. “That'll do. You know, my grandmother said ‘no colonel gives orders’, and I doubt that her grandmother knew the colonel.” She takes up the sprig. “A blessing is like a quilt. It lives on patches.”
          perguntar:
            label: { pt: Pergunte a quem já benzeu, en: Ask those you've blessed }
            mood: surprised
            reply:
              pt: "Ela repete o verso em voz alta, para quem estiver passando. De três janelas, ao mesmo tempo, vem: “nem chora menino!” Zefa baixa o raminho. “Olha só onde eu tinha guardado.”"
              en: "She says the line aloud, to nobody in particular. From three windows at once comes: “and no child cries!” Zefa lowers the sprig. “So that's where I put it.”"
      o-raminho:
        name: { pt: O raminho, en: The Sprig }
        hearts: 8
        mood: calm
        opening:
          pt: “Noventa anos benzendo, e sabe quem nunca foi benzida?” Zefa põe o ramo de arruda na sua mão e fecha os seus dedos em volta. “Em si mesma não pega. E hoje acordei com um medinho. Nada de mais, coisa de quem tem muita véspera.” Ela tira o xale e fecha os olhos. “Vá. Diga qualquer coisa. O que vale é querer.”
          en: “Ninety years of blessing people, and do you know who has never had one?” Zefa puts the sprig of rue in your hand and closes your fingers around it. “It doesn't work on yourself. And I woke up a little frightened today. Nothing much. It comes of having so many yesterdays.” She takes off her shawl and shuts her eyes. “Go on. Say anything. It's the meaning it that counts.”
        answers:
          mais-noventa:
            label: { pt: Que venham mais noventa, en: May you have ninety more }
            mood: delighted
            reply:
              pt: “Credo, que praga!” Mas ela não abre os olhos, e deixa você passar o ramo três vezes. A arruda murcha na hora. “Olhe aí. Pegou. Agora vou ter que consertar o telhado.”
              en: “Mercy, what a curse!” But she keeps her eyes shut, and lets you pass the sprig three times. The rue wilts on the spot. “Look at that. It took. Now I shall have to get the roof done.”
          a-gente-cuida:
            label: { pt: "Descanse, a gente cuida", en: Rest. We'll keep watch }
            mood: happy
            reply:
              pt: Os ombros dela descem, devagar, uns dois dedos. Ficam assim um bom tempo. “Então é isso que eles sentem”, diz. “E eu cobrando só um bolo.”
              en: Her shoulders come down, slowly, about an inch. They stay there a good while. “So that's what they feel,” she says. “And I've only been charging a cake.”
