villagers:
  naomi:
    routine:
      - { at: mata, when: { hours: [12, 18] } }
      - { at: lagoa, when: { hours: [18, 26] } }
    lines:
      # The story, as it stands
      - text:
          pt: Fui ver o ipê da praça. Nenhum ninho, nenhuma abelha. Mas as lagartixas dormem todas na raiz. Por quê?
          en: I went to look at the ipê in the square. No nests, no bees. But every gecko in town sleeps on its roots. Why?
        mood: calm
        when: { quest: o-velho, before: { quest: costume-antigo } }
      - text:
          pt: Solo seco a essa fundura? O brejo também baixou um palmo. O Geraldo vem dizendo isso há anos.
          en: Dry soil that far down? The marsh has dropped a few inches too. Geraldo has been saying so for years.
        mood: calm
        when: { quest: diagnostico, before: { quest: seguindo-a-raiz } }
      - text:
          pt: Réptil de fogo, noturno, sem registro na literatura. Não posso acreditar. Mas já separei um nome.
          en: A fire reptile, nocturnal, not in the literature. I can't possibly believe it. I have picked out a name.
        mood: surprised
        when: { quest: historia-de-pescador, before: { quest: olho-dagua } }
      - text:
          pt: O olho-d'água está correndo! Ainda tiro barro da orelha, e cada torrão é uma alegria.
          en: The headwater's running! I'm still finding mud in my ears, and every lump is a joy.
        mood: delighted
        when: { quest: olho-dagua, before: { quest: o-cesto-de-aurora } }
      - text:
          pt: Agora eu limpo a nascente toda lua nova. Achei um degrau de pedra lá, gasto de um pé só. Era o dela.
          en: I clear the headwater every new moon now. I found a stone step there, worn by one pair of feet. Hers.
        mood: calm
        when: { quest: olho-dagua }
      - text:
          pt: Ele chocou a raiz. Cuidado parental em outra espécie, por sete anos. Não vou publicar. Iam querer vir ver.
          en: It brooded that root. Parental care across species, for seven years. I won't publish. People would come to look.
        mood: sad
        when: { quest: o-guardiao }
      - text:
          pt: Queda total das folhas num ipê? Como bióloga, sei o que vem agora. Como amiga, não estrago.
          en: Total leaf drop, in an ipê? As a biologist, I know what comes next. As a friend, I won't spoil it.
        mood: happy
        when: { quest: seis-cestos, before: { quest: florada } }
      - text:
          pt: Trinta e uma espécies de abelha numa árvore só! Levei o Geraldo para ver. Comeu duas. Vinte e nove.
          en: Thirty-one species of bee on one tree! I took Geraldo to see. He ate two. Twenty-nine.
        mood: delighted
        when: { quest: florada }
      - text:
          pt: Piraputanga só vive em água limpa. É o rio dando nota para você.
          en: Goldtails only live in clean water. That's the river giving you a grade.
        mood: delighted
        when: { quest: cesto-aguas }
      # What was chosen in a scene
      - text:
          pt: O seu Comendador tomou posse da maior folha do brejo. O Geraldo está pensando em fazer oposição.
          en: Your Commodore has taken command of the biggest leaf in the marsh. Geraldo is considering a mutiny.
        mood: happy
        when: { chose: { naomi: comendador } }
      - text:
          pt: Lembra do Feijão? Já está do tamanho de uma feijoada. Mandou lembranças.
          en: Remember Bean? He's the size of the whole pot now. He sends his regards.
        mood: happy
        when: { chose: { naomi: feijao } }
      - text:
          pt: Cedi a bota ao Geraldo e senhora. Se você não tivesse insistido em procurar, eu tinha calçado.
          en: I've signed the boot over to Geraldo and his wife. If you hadn't made me look again, I'd have put it on.
        mood: happy
        when: { chose: { naomi: procurar } }
      - text:
          pt: "Pus no método de pesquisa: “sentar e esperar, com alguém”. Aprendi com você. Aparece muito mais sapo."
          en: "I've added it to my methods: “sit and wait, with somebody”. I learned that from you. You get far more frogs."
        mood: happy
        when: { chose: { naomi: esperar } }
      - text:
          pt: "Saiu no Diário Oficial: Reserva do Brejo dos Sapos! Ideia sua. O Geraldo consta como “população tradicional”."
          en: "It's official: Frog Marsh Reserve! Your idea. Geraldo is listed as a “long-standing resident”."
        mood: delighted
        when: { chose: { naomi: reserva } }
      - text:
          pt: "O brejo continua fora do mapa, como combinamos. E agora tenho doze assistentes. Onze: o Juca caiu na água."
          en: "The marsh is still off the map, as we agreed. And now I have twelve assistants. Eleven: Juca has fallen in."
        mood: happy
        when: { chose: { naomi: segredo } }
      # Friendship
      - text:
          pt: Depois das seis, um cogumelo acende na mata. Só quem coleta há muito tempo consegue achar.
          en: After six, a mushroom lights up in the woods. Only a seasoned gatherer can find it.
        when: { hearts: { naomi: 3 } }
      - text:
          pt: Minha bolsa de pesquisa acabou faz dois anos. Continuo contando os sapos. Alguém precisa notar se faltar um.
          en: My grant ran out two years ago. I still count the frogs. Somebody has to notice if one goes missing.
        mood: sad
        when: { hearts: { naomi: 6 } }
      - text:
          pt: Descobri uma perereca nova e dei o seu nome. É pequena, teimosa e vive suja de terra. É a minha preferida.
          en: I found a new tree frog and named it after you. It's stubborn and always muddy. It's my favorite.
        mood: delighted
        when: { hearts: { naomi: 10 } }
      # The player's deeds and farm
      - text:
          pt: Você sempre deixa um pouco no pé, reparei. Os sabiás também repararam.
          en: You always leave a little on the branch, I've noticed. So have the thrushes.
        mood: happy
        when: { skills: { coleta: 3 } }
      - text:
          pt: A garça anda observando você pescar. Vindo dela, é quase um convite para coautoria.
          en: The heron has been watching you fish. From her, that's practically an offer of co-authorship.
        mood: calm
        when: { skills: { pesca: 5 } }
      - text:
          pt: Contei quarenta minhocas num palmo da sua roça! Desculpe o buraco. Parabéns!
          en: I counted forty worms in one square foot of your field! Sorry about the hole. Congratulations!
        mood: delighted
        when: { deeds: { harvested: 100 } }
      - text:
          pt: Tem uma perereca morando no seu galinheiro. É a Sônia. Ela paga em mosquito.
          en: There's a tree frog living in your coop. That's Sônia. She pays in mosquitoes.
        mood: happy
        when: { upgrade: galinheiro }
      - text:
          pt: Sei que na caverna é legítima defesa. Mas, se der, anote o que eles estavam comendo.
          en: I know it's self-defense, in the cave. But if you get a chance, note down what they were eating.
        mood: sad
        when: { deeds: { defeated: 50 } }
      - text:
          pt: Com uma roça desse tamanho, deixe um cantinho sem capinar. É lá que mora quem trabalha de graça para você.
          en: With a field that size, leave one corner unweeded. That's where your unpaid staff live.
        mood: happy
        when: { upgrade: roca-grande }
      - text:
          pt: Título na Arena! E a sua criatura saiu com o pelo ótimo, que é o que importa.
          en: A title at the Arena! And your creature came out with a lovely glossy coat, which is what matters.
        mood: delighted
        when: { deeds: { arena: 1 } }
      # The season, the sky and the hour
      - text:
          pt: Quatro mil girinos! Estou ficando sem nomes.
          en: Four thousand tadpoles! I'm running out of names.
        when: { seasons: [primavera] }
      - text:
          pt: Meu estudo sobre mosquitos vai bem. O deles sobre mim, melhor ainda.
          en: My study of the mosquitoes is going well. Their study of me is going better.
        when: { seasons: [verao] }
      - text:
          pt: No outono o capim-dourado amadurece. Leva prática para achar, mas o brejo parece pegar fogo.
          en: Golden grass ripens in autumn. It takes practice to find, but the marsh seems to catch fire.
        when: { seasons: [outono] }
      - text:
          pt: Os sapos andam tão quietos que eu coaxo um pouco, para manter o ambiente.
          en: The frogs are so quiet that I croak a little myself, to keep the mood up.
        when: { seasons: [inverno] }
      - text:
          pt: Que dia lindo! Os lírios abrem, a traíra morde e os cururus vão passear na caverna.
          en: What a beautiful day! The lilies open, the wolf fish bite and the toads go visiting the cave.
        when: { weather: [chuva, tempestade] }
      - text:
          pt: Hora da chamada! Adelaide, Afonso, Agenor... Fique à vontade, vai até o almoço.
          en: Roll call! Adelaide, Afonso, Agenor... Make yourself comfortable, it runs until lunch.
        mood: happy
        when: { hours: [6, 12] }
      - text:
          pt: De tarde sapo dorme, então venho ver passarinho. Não conte ao Geraldo.
          en: Frogs sleep in the afternoon, so I come and look at birds. Don't tell Geraldo.
        mood: calm
        when: { hours: [12, 18] }
      - text:
          pt: Escute! Esse é o sapo-martelo. Esse é a rã-assobiadora. Esse é o meu estômago.
          en: Listen! That's a blacksmith frog. That's a whistling frog. That's my stomach.
        mood: delighted
        when: { hours: [18, 26] }
      # Small talk
      - text:
          pt: Cuidado onde pisa! Esse é o Geraldo. Diga oi, Geraldo.
          en: Watch your step! That's Geraldo. Say hello, Geraldo.
      - text:
          pt: A lagoa tem peixes que a praia não tem. Vale a lama na meia.
          en: The lagoon has fish that the beach doesn't. It's worth the muddy socks.
      - text:
          pt: Quanto mais você coleta, mais enxerga. A mata é a mesma; quem muda é o olho.
          en: The more you gather, the more you notice. The woods stay the same; it's your eye that changes.
      - text:
          pt: O Juca me traz um bicho por semana. Metade é espécie comum. A outra metade é o mesmo besouro.
          en: Juca brings me one creature a week. Half are common species. The other half are the same beetle.
        mood: calm
      - text:
          pt: A Vó Zefa sabe para que serve cada folha. Levei seis anos de faculdade para poder concordar com ela.
          en: Granny Zefa knows what every leaf is for. It took me six years of college to be able to agree with her.
        mood: happy
      - text:
          pt: O Tião descreveu um peixe com pernas. Eu ri. Era um girino. Tive que pedir desculpas.
          en: Tião described a fish with legs. I laughed. It was a tadpole. I had to apologize.
        mood: calm
      - text:
          pt: O professor e eu brigamos por causa de um nome em latim. Foi a melhor tarde do ano.
          en: The professor and I had a row about a Latin name. Best afternoon of the year.
        mood: happy
      - text:
          pt: Já leu “Odlareg” de trás para a frente? Perguntei ao Geraldo sobre a Estalagem. Ele desviou o olhar.
          en: Have you ever read “Odlareg” backward? I asked Geraldo about the Crossroads Tavern. He wouldn't meet my eye.
        mood: surprised
        game: aventura
      - text:
          pt: As criaturas da Arena ficam mais fortes quando o treinador estuda. É a única simbiose que dá diploma.
          en: The Arena's creatures grow stronger when their trainer studies. It's the only symbiosis that comes with a diploma.
        mood: calm
        game: arena
      - text:
          pt: Não consigo jogar no fliperama. Aquilo é claramente uma migração.
          en: I can't play that arcade game. It's so obviously a migration.
        mood: sad
        game: fliperama
      - text:
          pt: "Sapo engole fechando os olhos: eles empurram a comida. Desculpe, você ia almoçar?"
          en: "A frog swallows by shutting its eyes: they push the food down. Sorry, were you about to eat?"
        mood: surprised
      - text:
          pt: Minha mãe pergunta quando vou arrumar um príncipe. Digo que estou com quatro mil candidatos.
          en: My mother asks when I'm going to find a prince. I tell her I have four thousand candidates.
        mood: happy
    scenes:
      o-batizado:
        name: { pt: O batizado, en: The Christening }
        hearts: 2
        mood: delighted
        opening:
          pt: Naomi abre as mãos em concha. Dentro há um sapinho do tamanho de um feijão, com cara de quem foi acordado. “Perdeu o rabo hoje de manhã. Já é um cidadão. E eu usei todos os nomes do calendário, da lista telefônica e da seleção de 82.” Os dois olham para você.
          en: Naomi opens her cupped hands. Inside is a frog the size of a bean, looking as if he has just been woken. “He lost his tail this morning. He's a citizen now. And I've used every name in the calendar, the phone book and three World Cup squads.” They both look at you.
        answers:
          comendador:
            label: { pt: Comendador, en: The Commodore }
            mood: delighted
            reply:
              pt: “É muito nome para pouco sapo.” O sapinho estufa o papo. “Retiro o que disse.” Ela anota no caderno, com todas as honras.
              en: “That's a lot of name for not much frog.” The frog puffs out his throat. “I take that back.” She enters him in the notebook with full honors.
          feijao:
            label: { pt: Feijão, en: Bean }
            mood: happy
            reply:
              pt: “Descritivo. Lineu aprovaria.” Ela o pousa numa folha. “Só aviso que essa espécie chega a um quilo e meio.”
              en: “Descriptive. Linnaeus would approve.” She sets him on a leaf. “I should warn you that this species gets to three pounds.”
      falta-um:
        name: { pt: Falta um, en: One Short }
        hearts: 5
        mood: sad
        opening:
          pt: Naomi está com as botas trocadas e nem reparou. “O Geraldo não responde à chamada há três dias. Eu sei os números. Sei quanto vive um sapo e sei o que come uma garça. Dou aula disso.” Ela fecha o caderno. “É só fazer um tracinho na coluna. Não consigo fazer o tracinho.”
          en: Naomi has her boots on the wrong feet and hasn't noticed. “Geraldo has missed roll call three days running. I know the figures. I know how long a frog lives and I know what a heron eats. I've lectured on it.” She shuts the notebook. “All I have to do is put a little dash in the column. I can't do the dash.”
        answers:
          procurar:
            label: { pt: Vamos procurar de novo, en: Let's look once more }
            mood: delighted
            reply:
              pt: Vocês viram folha por folha, até a lama passar do joelho. Na volta, Naomi vai calçar a bota de reserva, e a bota coaxa. Ela senta no chão. “Três dias, Geraldo.” Há uma sapa com ele.
              en: You turn over leaf after leaf, until the mud is past your knees. Afterward Naomi reaches for her spare boot, and the boot croaks. She sits down on the ground. “Three days, Geraldo.” There is a lady frog with him.
          esperar:
            label: { pt: Eu espero com você, en: I'll wait with you }
            mood: happy
            reply:
              pt: Vocês se sentam, sem dizer nada. É a primeira vez em três dias que ela para de chamar e de pisar em tudo. No silêncio, bem debaixo do banquinho, alguém pigarreia. “Geraldo”, diz Naomi, sem se mexer, chorando. “Seu cretino.”
              en: You sit together and say nothing. It is the first time in three days that she has stopped calling and tramping about. In the hush, right under her stool, somebody clears his throat. “Geraldo,” says Naomi, not moving, in tears. “You rat.”
      a-bolsa:
        name: { pt: A bolsa, en: The Grant }
        hearts: 8
        mood: surprised
        opening:
          pt: “Saiu uma bolsa.” Naomi segura a carta longe do corpo. “Três anos, salário, um microscópio que não é de brinquedo. Só querem um artigo com a localização exata do brejo.” Ela olha para a água. “Da última vez que publiquei um lugar, fizeram um estacionamento para quem ia ver o lugar.”
          en: “I've been offered a grant.” Naomi holds the letter at arm's length. “Three years, a salary, a microscope that isn't a toy. All they want is a paper with the exact location of the marsh.” She looks toward the water. “The last time I published a place, they paved it to make parking for the people who came to see it.”
        answers:
          reserva:
            label: { pt: Publique e peça uma reserva, en: "Publish, ask for a reserve" }
            mood: delighted
            reply:
              pt: “Fazer tanto barulho que ninguém tenha coragem de mexer.” Ela começa a sorrir. “É a estratégia do sapo. Precisa de abaixo-assinado. Será que vale pegada?”
              en: “Make so much noise that nobody dares to touch it.” She begins to smile. “It's the frog's own strategy. We'd need a petition. Do you think they accept footprints?”
          segredo:
            label: { pt: Guarde o segredo, en: Keep it secret }
            mood: happy
            reply:
              pt: Ela dobra a carta em barquinho e põe no chão. Parece dez quilos mais leve. “O professor me ofereceu as aulas de ciências. Paga em goiaba. Mas são doze crianças que vão notar se faltar um.”
              en: She folds the letter into a boat and sets it down. She looks twenty pounds lighter. “The professor has offered me the science lessons. It pays in guavas. But that's twelve children who'll notice if one goes missing.”
