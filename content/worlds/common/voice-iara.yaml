villagers:
  iara:
    routine:
      - { at: pensao, when: { hours: [12, 14] } }
    lines:
      # The story, as it stands
      - text:
          pt: Vi a cerca. Torta. Mas firme. Serve.
          en: Saw the fence. Crooked. But firm. It'll do.
        mood: calm
        when: { quest: o-velho, before: { quest: costume-antigo } }
      - text:
          pt: Raiz quente há sete anos. Fogo não dura isso sozinho. Alguém alimenta.
          en: A root, warm for seven years. No fire lasts that long alone. Somebody's feeding it.
        mood: calm
        when: { quest: diagnostico, before: { quest: abaixo-assinado } }
      - text:
          pt: O Bento me pediu um machado. Disse que estava sem ferro. Tinha ferro.
          en: Bento asked me for an axe. Told him I was out of iron. I had iron.
        mood: calm
        when: { quest: abaixo-assinado, before: { quest: mesa-para-dois } }
      - text:
          pt: A Dandara trouxe a pedra derretida. Serviço limpo. Queria conhecer o colega.
          en: Dandara brought me that melted stone. Clean work. I'd like to meet the colleague.
        mood: surprised
        when: { quest: seguindo-a-raiz, before: { quest: lanterna } }
      - text:
          pt: Falei muito no dia da lanterna. Ainda estou descansando.
          en: Talked a lot, the day of the lantern. Still resting.
        mood: calm
        when: { quest: lanterna, before: { quest: o-guardiao } }
      - text:
          pt: Ele dormiu. Bom. Naquela noite apaguei a forja também. Por respeito.
          en: It slept. Good. I let the forge go out that night too. Out of respect.
        mood: happy
        when: { quest: o-guardiao }
      - text:
          pt: Caíram as folhas. Fiz cem pregos. Ninguém pediu prego.
          en: The leaves fell. I made a hundred nails. Nobody ordered nails.
        mood: sad
        when: { quest: seis-cestos, before: { quest: florada } }
      - text:
          pt: A flor que caiu no meu cabelo. Está dentro de um livro. Não conte.
          en: That flower that fell in my hair. It's in a book. Don't tell.
        mood: happy
        when: { quest: florada }
      - text:
          pt: A roda-d'água gira. Sete anos no fole de mão. Olha este braço. Obrigada.
          en: The waterwheel turns. Seven years on the hand bellows. Look at this arm. Thanks.
        mood: delighted
        when: { quest: cesto-pedra }
      # What was chosen in a scene
      - text:
          pt: Agora tudo sai com voltinha. Enxada. Dobradiça. Culpa sua.
          en: Everything comes out with a curl now. Hoes. Hinges. Your fault.
        mood: happy
        when: { chose: { iara: voltinha } }
      - text:
          pt: A Cida quis seis ganchos com lugar de concha. Fiz um passarinho em cada. Segura o pano. Serve.
          en: Cida wanted six hooks with a place for the ladle. Put a bird on each. Holds the dishcloth. Useful.
        mood: happy
        when: { chose: { iara: concha } }
      - text:
          pt: "Entreguei o bilhete. Ela respondeu. Onze páginas. Resumo: “volto”."
          en: "Gave her the note. She answered. Eleven pages. In short: “I will.”"
        mood: happy
        when: { chose: { iara: volte } }
      - text:
          pt: Fiz o sino. Ela usa. Quarto andar, agora há pouco. Tropeçou. Está bem.
          en: Made the bell. She wears it. Fourth floor, a while ago. Tripped. She's fine.
        mood: happy
        when: { chose: { iara: sino } }
      - text:
          pt: Cunha nova, com a lasca dentro. O martelo voltou a puxar para a esquerda. Oi, mãe.
          en: New wedge, with the sliver in it. The hammer pulls to the left again. Hello, Mom.
        mood: happy
        when: { chose: { iara: fundir } }
      - text:
          pt: Testei com outro martelo. Com uma pedra. Com a concha da Cida. O cotovelo abre. Você tinha razão.
          en: Tried another hammer. A rock. Cida's ladle. The elbow kicks out. You were right.
        mood: happy
        when: { chose: { iara: braco } }
      # Friendship
      - text:
          pt: Pedra boa fica no fundo. Desça mais. Traga a picareta inteira. Você também.
          en: Good stones lie deep. Go lower. Bring the pickaxe back in one piece. Yourself too.
        when: { hearts: { iara: 3 } }
      - text:
          pt: Este martelo era da minha mãe. Troquei o cabo duas vezes e a cabeça uma. Ainda é o dela.
          en: This was my mother's hammer. Two new handles, one new head. Still hers.
        mood: sad
        when: { hearts: { iara: 6 } }
      - text:
          pt: Gosto quando você vem. Pronto. Era o discurso. Ensaiei.
          en: I like it when you come by. There. That was the speech. I practiced.
        mood: delighted
        when: { hearts: { iara: 10 } }
      # The player's deeds and farm
      - text:
          pt: Anda fazendo coisas. Vi uma. Não desmontou. É assim que começa.
          en: You've been making things. Saw one. It didn't fall apart. That's how it starts.
        mood: happy
        when: { deeds: { crafted: 20 } }
      - text:
          pt: Ouvi sua picareta daqui. Parou de bater na pedra. Começou a bater no lugar certo.
          en: Heard your pickaxe from here. You've stopped hitting the rock. Started hitting the spot.
        mood: happy
        when: { skills: { mineracao: 5 } }
      - text:
          pt: "Oitavo andar. Hm. Volte sempre. Digo: sempre volte."
          en: "Eighth floor. Hm. Come back any time. I mean: every time, come back."
        mood: calm
        when: { floor: 8 }
      - text:
          pt: Seu fogão. Fui eu. A porta range em sol. Foi de propósito.
          en: Your stove. My work. The door creaks in G. On purpose.
        mood: calm
        when: { upgrade: cozinha }
      - text:
          pt: Você põe na terra e espera. Sem bater. E funciona. Estranho.
          en: You put it in the ground and wait. No hitting. And it works. Odd.
        mood: calm
        when: { deeds: { harvested: 200 } }
      - text:
          pt: O Barão caiu. Vi a armadura dele. Rebite barato. Era questão de tempo.
          en: The Baron fell. I've seen his armor. Cheap rivets. Matter of time.
        mood: happy
        when: { deeds: { aventura: 1 } }
      # The season, the sky and the hour
      - text:
          pt: Pólen. Espirrei. Agora temos uma foice em zigue-zague.
          en: Pollen. I sneezed. We now have a zigzag sickle.
        when: { seasons: [primavera] }
      - text:
          pt: Calor? Onde?
          en: Hot? Where?
        when: { seasons: [verao] }
      - text:
          pt: Folha seca acende bem a forja. Boa estação.
          en: Dry leaves light the forge well. Good season.
        when: { seasons: [outono] }
      - text:
          pt: No inverno todo mundo lembra de me visitar. Ficam ali, perto do fogo. Sei.
          en: In winter everyone remembers to visit. They stand there, by the fire. Sure.
        when: { seasons: [inverno] }
      - text:
          pt: Chuva. Ferrugem. Serviço.
          en: Rain. Rust. Work.
        when: { weather: [chuva, tempestade] }
      - text:
          pt: Cedo. Forja fria. Eu também. Já esquenta.
          en: Early. Forge is cold. So am I. Give us a minute.
        mood: calm
        when: { hours: [6, 12] }
      - text:
          pt: Agora o ferro está no ponto. Cor de pitanga. Olhe. Não pegue.
          en: Iron's just right by now. Cherry red. Look. Don't touch.
        mood: happy
        when: { hours: [14, 18] }
      - text:
          pt: Noite. O ouvido ainda martela. Gosto. Faz companhia.
          en: Night. My ears are still hammering. I like it. It's company.
        mood: calm
        when: { hours: [18, 26] }
      - text:
          pt: Trovão. Bom braço.
          en: Thunder. Good arm.
        mood: happy
        when: { weather: [tempestade] }
      # Small talk
      - text:
          pt: Fornalha. Cinco minérios, um carvão, uma noite. Sai barra.
          en: Furnace. Five ore, one coal, one night. Out comes a bar.
      - text:
          pt: Ferramenta melhor rende mais ou cansa menos. Eu faço, o Bento vende. Ele gosta de falar.
          en: Better tools yield more or tire you less. I make them, Bento sells them. He likes talking.
      - text:
          pt: Hm. Cuidado com a bigorna. Ela não desvia.
          en: Hm. Mind the anvil. It won't mind you.
      - text:
          pt: A Dandara fala. Eu escuto. Dá uma conversa inteira.
          en: Dandara talks. I listen. Makes one whole conversation.
        mood: calm
      - text:
          pt: "O Juca encomendou uma espada. Prazo: nove anos. Ele vem ver se adiantou."
          en: Juca ordered a sword. Ready in nine years. He comes by to see if it's early.
        mood: calm
      - text:
          pt: A Cida deixa marmita na porta. Eu deixo as facas afiadas. Nunca combinamos.
          en: Cida leaves dinner at my door. I leave her knives sharp. We've never discussed it.
        mood: happy
      - text:
          pt: Fiz uma pergunta ao professor. Ano passado. Ele está terminando.
          en: Asked the professor a question. Last year. He's nearly done.
        mood: calm
      - text:
          pt: O Chico diz que eu martelo no compasso. Agora não consigo parar de reparar.
          en: Chico says I hammer in waltz time. Now I can't stop noticing.
        mood: calm
      - text:
          pt: Botão do fliperama. Terceiro conserto no mês. É apertar. Não é forjar.
          en: The arcade's fire button. Third repair this month. You press it. You don't forge it.
        mood: calm
        game: fliperama
      - text:
          pt: Arena. Briga com pergunta. Prefiro sem.
          en: The Arena. Fighting, with questions. I prefer without.
        mood: calm
        game: arena
      - text:
          pt: Ferro avisa antes de quebrar. Gente também. Ninguém escuta.
          en: Iron warns you before it breaks. So do people. Nobody listens.
        mood: calm
      - text:
          pt: Um passarinho fez ninho no fole velho. Comprei outro fole.
          en: A bird nested in the old bellows. Bought new bellows.
        mood: happy
    scenes:
      segure:
        name: { pt: Segure, en: Hold This }
        hearts: 2
        mood: calm
        opening:
          pt: Iara põe na sua mão um gancho de ferro, ainda morno. Tem uma volta a mais na ponta, que não serve para nada. “Gancho de panela. Sobrou ferro. A mão fez isso sozinha.” Ela olha a voltinha como quem olha um cachorro que entrou em casa. “Corto?”
          en: Iara puts an iron hook in your hand, still warm. There is an extra curl at the tip, which does nothing. “Pot hook. Had iron left over. My hand did that by itself.” She eyes the curl as she might a dog that had wandered indoors. “Cut it off?”
        answers:
          voltinha:
            label: { pt: Deixe. Ficou bonito, en: Leave it. It's pretty }
            mood: happy
            reply:
              pt: “Bonito.” Ela testa a palavra, procurando rachadura. “Não pesa. Não atrapalha.” Guarda o gancho no avental. “Hm.”
              en: “Pretty.” She tests the word for cracks. “Weighs nothing. Not in the way.” The hook goes into her apron. “Hm.”
          concha:
            label: { pt: Cabe uma concha ali, en: It could hold a ladle }
            mood: surprised
            reply:
              pt: Ela pendura uma chave na voltinha. Fica. “Então serve.” O alívio é enorme. “Pode ser bonito, se serve.”
              en: She hangs a key on the curl. It stays. “So it's useful.” The relief is enormous. “It can be pretty, if it's useful.”
      bilhete:
        name: { pt: O bilhete, en: The Note }
        hearts: 5
        mood: sad
        opening:
          pt: Iara desdobra um papel preto de dedo. Está escrito “Dandara,” e mais nada. “Três semanas nisso. Ela desce lá todo dia. Eu fico ouvindo. Queria dizer para tomar cuidado. Mas não é só cuidado.” Ela dobra o papel de novo, no mesmo vinco. “Você tem palavra sobrando. Ajude.”
          en: Iara unfolds a sheet black with thumbprints. It says “Dandara,” and nothing else. “Three weeks' work. She goes down there every day. I listen. Wanted to say be careful. But it's not only careful.” She folds it again along the same crease. “You have words to spare. Help.”
        answers:
          volte:
            label: { pt: Escreva só “volte”, en: Just write “come back” }
            mood: happy
            reply:
              pt: Ela escreve, com a língua de fora, e lê três vezes. “Está tudo aí.” Franze a testa. “Não ficou meloso?”
              en: She writes it, tongue between her teeth, and reads it three times. “That's all of it.” She frowns. “Not too gushing?”
          sino:
            label: { pt: Diga com ferro, en: Say it in iron }
            mood: delighted
            reply:
              pt: Os olhos de Iara vão para longe e voltam com as medidas. “Um sino. Pequeno. Para a mochila. Assim eu escuto onde ela está.” O papel vai para o bolso. “Minha língua. Por que não pensei.”
              en: Iara's eyes go far away and come back with measurements. “A bell. Small. For her pack. Then I can hear where she is.” The paper goes in a pocket. “My own language. Should have thought.”
      cabo-novo:
        name: { pt: O cabo, en: The Handle }
        hearts: 8
        mood: sad
        opening:
          pt: "O martelo da mãe de Iara está em dois pedaços. “Cabo. Terceira vez.” Ela já tem o novo pronto, e não encaixa. “Cada troca, sobra menos dela. A cabeça já é outra. Só restava a cunha. Rachou hoje.” Abre a mão: uma lasca de ferro, menor que uma unha. “Acabou o martelo?”"
          en: "Her mother's hammer lies in two pieces. “Handle. Third time.” Iara has the new one ready, and isn't fitting it. “Every repair, less of her. The head's already new. Only the wedge was left. Cracked today.” She opens her hand: a sliver of iron, smaller than a fingernail. “Is that the end of the hammer?”"
        answers:
          fundir:
            label: { pt: Funda a lasca na cunha, en: Melt it into a new wedge }
            mood: happy
            reply:
              pt: “Some lá dentro.” Ela pensa. “Não. Espalha.” Fecha a mão. “Fica em tudo. Ela era assim mesmo.”
              en: “It'd vanish in there.” She thinks. “No. It'd spread.” Her hand closes. “Be all through it. She was like that.”
          braco:
            label: { pt: Ela está no seu braço, en: She's in your arm }
            mood: surprised
            reply:
              pt: Iara ergue o braço e dá um golpe no ar. O cotovelo abre um pouco no fim. Ela fica olhando o cotovelo. “Ela fazia isso.” Longa pausa. “Fumaça”, explica.
              en: Iara lifts her arm and swings at nothing. The elbow kicks out a little at the end. She stares at the elbow. “She did that.” A long pause. “Smoke,” she explains.
