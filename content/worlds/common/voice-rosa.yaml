villagers:
  rosa:
    lines:
      # The story, as it stands
      - text:
          pt: "Que bom ver a fazenda com gente de novo! Comece pelas cenouras: em quatro dias elas estão prontas."
          en: "It's so good to see that farm lived in again! Start with carrots: they're ready in four days."
        when: { before: { quest: plano-do-juca } }
      - text:
          pt: Passo na cerquinha três vezes por dia. Hoje só tinha uma bicicleta, e pediu desculpa.
          en: I check on the little fence three times a day. Only one bicycle today, and it apologized.
        mood: happy
        when: { quest: o-velho, before: { quest: diagnostico } }
      - text:
          pt: Trinta e sete graus! Eu aqui com pena dele no sereno, e ele mais agasalhado que eu.
          en: Warm roots! There I was, pitying him out in the cold, and he's better wrapped up than I am.
        mood: surprised
        when: { quest: diagnostico, before: { quest: historia-de-pescador } }
      - text:
          pt: Eu era menina e ia atrás da Aurora catando o que caía dos cestos. Como é que fui esquecer uma coisa dessas?
          en: As a girl I trailed after Aurora, picking up what fell from the baskets. How did I forget a thing like that?
        mood: sad
        when: { quest: costume-antigo, before: { quest: olho-dagua } }
      - text:
          pt: O Velho ficou distinto de bengala. E alguém anda apertando as cordas de madrugada. Alguém de colete.
          en: The Old One looks distinguished with his walking sticks. And somebody tightens the ropes before dawn. Somebody in a waistcoat.
        mood: calm
        when: { quest: abaixo-assinado, before: { quest: mesa-para-dois } }
      - text:
          pt: A fonte pingou! Fiquei uma hora olhando. Foram duzentas e doze gotas, todas lindas.
          en: The spring dripped! I watched it for an hour. Two hundred and twelve drops, every one a beauty.
        mood: delighted
        when: { quest: olho-dagua, before: { quest: o-guardiao } }
      - text:
          pt: Sete anos segurando uma raiz no escuro. E eu achando que tinha paciência porque planto orquídea.
          en: Seven years holding one root in the dark. And I thought I was patient because I grow orchids.
        mood: happy
        when: { quest: o-guardiao, before: { quest: seis-cestos } }
      - text:
          pt: Sorrindo, eu? É o sol no olho. Vá dormir cedo hoje, só isso que eu digo.
          en: Smiling? Me? It's the sun in my eyes. Get an early night, that's all I'm saying.
        mood: happy
        when: { quest: seis-cestos, before: { quest: florada } }
      - text:
          pt: Varri flor da praça a manhã inteira. Aí espalhei tudo de novo.
          en: I spent a whole morning sweeping blossom off the square. Then I put it all back.
        mood: delighted
        when: { quest: florada }
      # What was chosen in a scene
      - text:
          pt: Lembra da lata? Era chuchu. Tomou o coreto inteiro. A banda reclama, mas toca na sombra.
          en: Remember the tin? Squash. It has taken the whole bandstand. The band complains, but it plays in the shade.
        mood: happy
        when: { chose: { rosa: coreto } }
      - text:
          pt: Ainda bem que você falou do vaso. Era chuchu. Já saiu pela janela e está indo para a escola.
          en: Thank goodness you said a pot. It was squash. It's out of the window and on its way to school.
        mood: surprised
        when: { chose: { rosa: vaso } }
      - text:
          pt: O Jardim Botânico respondeu! Minhas violetas estão lá, com plaquinha. Uma de nós tinha que ir.
          en: The Botanical Garden wrote back! My violets are there, with a little sign. One of us had to go.
        mood: delighted
        when: { chose: { rosa: escrever } }
      - text:
          pt: Nasceu um tomateiro bem onde pusemos a passagem. É o mais viajado da horta.
          en: A tomato has come up just where we put that ticket. It's the best-traveled plant I have.
        mood: happy
        when: { chose: { rosa: enterrar } }
      - text:
          pt: Comi o primeiro morango do meu canteiro sozinha, em pé, sem lavar. O segundo eu guardei para você. Depois comi.
          en: I ate the first strawberry from my own bed by myself, standing up, unwashed. I saved the second for you. Then I ate it.
        mood: delighted
        when: { chose: { rosa: morangos } }
      - text:
          pt: Sentei no nosso banco ontem, dez minutos inteiros. Sabia que esta praça é bonita? Quem será que cuida?
          en: I sat on our bench yesterday for ten whole minutes. Did you know this square is pretty? I wonder who looks after it.
        mood: happy
        when: { chose: { rosa: banco } }
      # Friendship
      - text:
          pt: Eu passava na sua porteira e dava um aperto ver tanto mato. Agora faço o caminho mais longo só para espiar.
          en: It used to hurt, passing your gate and seeing all those weeds. Now I take the long way round just to look.
        when: { hearts: { rosa: 3 } }
      - text:
          pt: Quase fui embora para a capital, sabia? Cheguei até a rodoviária. Aí lembrei que ninguém ia regar as violetas.
          en: I nearly left for the city, you know. I got as far as the bus station. Then I remembered that nobody would water the violets.
        mood: sad
        when: { hearts: { rosa: 6 } }
      - text:
          pt: Plantei um ipê com o seu nome. Leva anos para florir, então trate de ficar.
          en: I planted an ipê and named it after you. It takes years to bloom, so you had better stay.
        mood: delighted
        when: { hearts: { rosa: 10 } }
      # The player's deeds and farm
      - text:
          pt: "Soube da colheita! A primeira cenoura da minha vida eu não comi: levei para passear."
          en: I heard about your harvest! I never ate my own first carrot. I took it for walks.
        mood: delighted
        when: { deeds: { harvested: 5 } }
      - text:
          pt: Quinhentas colheitas, e já passou disso! Daqui a pouco sou eu que vou lhe pedir conselho.
          en: Five hundred crops and counting! Soon I'll be the one asking you for advice.
        mood: surprised
        when: { deeds: { harvested: 500 } }
      - text:
          pt: Abriu mais canteiro, né? É assim que começa. Eu também só ia ter um vasinho.
          en: You've dug more beds, haven't you? That's how it starts. I was only going to have the one pot.
        mood: happy
        when: { upgrade: roca }
      - text:
          pt: Uma varanda daquelas sem samambaia é só um telhado com vergonha.
          en: A porch like yours without a fern is just a roof feeling awkward.
        mood: happy
        when: { upgrade: varanda }
      - text:
          pt: Deixe ver a mão. Terra debaixo da unha que não sai mais. Parabéns, é para sempre.
          en: Show me your hand. Dirt under the nails that won't wash out. Congratulations, it's permanent.
        mood: happy
        when: { skills: { cultivo: 5 } }
      - text:
          pt: Gostei de ver você na festa. Antes a gente dizia “o pessoal da fazenda”; agora diz o seu nome.
          en: It was good to see you at the festival. We used to say “whoever has the farm”; now we say your name.
        mood: happy
        when: { deeds: { festivals: 1 } }
      - text:
          pt: Você acabou com aquele enxame do fliperama? Quando puder, venha ver os meus pulgões.
          en: You wiped out that swarm at the arcade? When you have a minute, come and meet my aphids.
        mood: delighted
        when: { deeds: { fliperama: 1 } }
      - text:
          pt: Seu pomar deu fruta! Eu sabia. Passei lá todo dia para conversar com as mudas, espero que não se importe.
          en: Your orchard has borne fruit! I knew it would. I stopped by every day to talk to the saplings. I hope you don't mind.
        mood: happy
        when: { deeds: { fruit: 1 } }
      - text:
          pt: Um ipê com o meu nome. Fui agradecer a ele e acabei ficando para o almoço.
          en: An ipê with my name on it. I went to thank it and ended up staying for lunch.
        mood: delighted
        when: { upgrade: alameda-rosa }
      # The season, the sky and the hour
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
          pt: Bom dia! Fale baixinho, que as onze-horas ainda estão dormindo.
          en: Good morning! Keep your voice down, the four-o'clocks are still asleep.
        mood: happy
        when: { hours: [6, 12] }
      - text:
          pt: De tarde não se rega nem se poda. De tarde a gente se apoia na enxada e tem opinião.
          en: Afternoons aren't for watering or pruning. Afternoons are for leaning on a hoe and having opinions.
        mood: calm
        when: { hours: [12, 18] }
      - text:
          pt: Fico até a dama-da-noite abrir. Ela se arruma tanto, seria feio não ter ninguém.
          en: I stay until the night jasmine opens. She goes to such trouble, it would be rude if nobody came.
        mood: calm
        when: { hours: [18, 26] }
      - text:
          pt: Dia nublado é bom para transplantar. A muda nem percebe que mudou de endereço.
          en: A cloudy day is best for transplanting. The seedling never notices that it has moved house.
        mood: calm
        when: { weather: [nublado] }
      # Small talk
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
          pt: O Juca jura que a bola entrou no canteiro sozinha. Pelas pegadas, a bola calça trinta e dois.
          en: Juca swears that the ball went into my flower bed by itself. Going by the prints, the ball wears sandals.
        mood: calm
      - text:
          pt: A Iara diz que não gosta de flor. Mas fez o meu regador com um bico que não machuca pétala.
          en: Iara says that she doesn't like flowers. Yet she made my watering can with a spout that never bruises a petal.
        mood: happy
      - text:
          pt: O professor chama as minhas plantas pelo nome em latim. Elas não atendem.
          en: The professor calls my plants by their Latin names. They don't answer.
        mood: calm
      - text:
          pt: Muda roubada pega melhor, diz a Vó Zefa. Então eu viro de costas e deixo ela trabalhar.
          en: A stolen cutting takes best, says Granny Zefa. So I turn my back and let her work.
        mood: happy
      - text:
          pt: Entra uma semente esquisita pela porta dos fundos da Estalagem. Plantei uma. Ela rosnou.
          en: Odd seeds blow in through the back door of the Crossroads Tavern. I planted one. It growled.
        mood: calm
        game: aventura
      - text:
          pt: As criaturas da Arena são uns amores. Uma comeu minhas begônias e acertou a capital do Acre.
          en: The creatures at the Arena are darlings. One ate my begonias and then named the capital of Peru.
        mood: surprised
        game: arena
      - text:
          pt: Mato é só uma planta que não foi apresentada. Eu me apresento, peço desculpa e arranco.
          en: A weed is only a plant that hasn't been introduced. I introduce myself, apologize and pull it up.
        mood: calm
      - text:
          pt: Uma lesma comeu a minha alface inteira. Mudei a moça para a horta do Bento, com carta de recomendação.
          en: A slug ate my whole lettuce. I've moved her to Bento's garden, with a reference.
        mood: happy
    scenes:
      lata-sem-nome:
        name: { pt: A lata sem nome, en: The Unmarked Tin }
        hearts: 2
        mood: happy
        opening:
          pt: Rosa tira do bolso uma lata enferrujada e sacode perto do seu ouvido. “Achei cavando o canteiro. Fui eu que enterrei, a letra é minha, mas a chuva levou o que estava escrito. Pode ser cravo, pode ser chuchu. Tem um lugar vago bem na frente do coreto, onde todo mundo passa. Arrisco?”
          en: Rosa takes a rusty tin from her pocket and rattles it by your ear. “I dug it up this week. I buried it myself, that's my writing, but the rain has had the words. Could be carnations, could be squash. There's a bare patch right in front of the bandstand, where everybody walks by. Do I dare?”
        answers:
          coreto:
            label: { pt: Plante no coreto, en: By the bandstand }
            mood: delighted
            reply:
              pt: Ela despeja a lata inteira antes que o juízo volte. “Pronto. Se der vexame, digo que a ideia foi sua. Se der certo, também, mas mais baixo.”
              en: She tips out the whole tin before her good sense can get back. “There. If it's a disgrace, I'll say it was your idea. If it works I'll say so too, only quieter.”
          vaso:
            label: { pt: Teste num vaso, en: Try a pot first }
            mood: happy
            reply:
              pt: “Juízo. Sabia que alguém aqui tinha.” Ela acomoda três sementes num vaso e cobre com o dedo. “Sem pressa, viu? Sejam o que vocês forem.”
              en: “Good sense. I knew that somebody here had some.” She tucks three seeds into a pot and covers them with a finger. “No hurry, now. Be whatever you are.”
      passagem:
        name: { pt: A passagem, en: The Ticket }
        hearts: 5
        mood: sad
        opening:
          pt: Um papel cai do caderno de Rosa, e ela pisa em cima tarde demais. É uma passagem para a capital, de muitos anos atrás. “Tinha uma vaga para mim no Jardim Botânico. Uso de marcador. Tem dia que eu nem vejo, e tem dia que eu leio até o número da poltrona. Era janela.”
          en: A slip of paper falls from Rosa's notebook, and she steps on it too late. It is a bus ticket to the city, many years old. “There was a job for me at the Botanical Garden. I use it as a bookmark. Some days I don't even see it, and some days I read it down to the seat number. It was a window.”
        answers:
          escrever:
            label: { pt: Escreva para eles, en: Write to them }
            mood: surprised
            reply:
              pt: “Escrever dizendo o quê? Desculpem o atraso?” Ela ri, para de rir e procura um lápis. “Podia mandar umas sementes daqui. Aposto que essas eles não têm.”
              en: “And say what? Sorry I'm late?” She laughs, stops laughing and looks for a pencil. “I could send some seeds from here. I bet they haven't got these.”
          enterrar:
            label: { pt: Ponha na composteira, en: Compost it }
            mood: calm
            reply:
              pt: Rosa lê a passagem mais uma vez, rasga em quatro e mistura com as cascas. “Papel bom. Em três meses é terra.” Respira fundo. “Olha só. Nem doeu onde eu achava.”
              en: Rosa reads the ticket once more, tears it in four and stirs it in with the peelings. “Good paper. It'll be soil in three months.” She takes a breath. “Well, now. It didn't hurt where I thought it would.”
      canteiro-da-rosa:
        name: { pt: Um canteiro para a Rosa, en: A Bed for Rosa }
        hearts: 8
        mood: calm
        opening:
          pt: "“Reparou que cada canteiro é de alguém? Arruda da Vó Zefa, cheiro-verde da Cida, um cacto para a Iara.” Rosa aponta um quadrado de terra limpa. “Aquele é o meu. Faz anos que eu capino e não planto. Sei do que todo mundo gosta, e na minha vez dá um branco. Você, que me conhece: o que é que eu ponho?”"
          en: “Have you noticed that every bed is somebody's? Rue for Granny Zefa, parsley for Cida, a cactus for Iara.” Rosa points at a square of clean earth. “That one's mine. I've weeded it for years and never planted it. I know what everybody likes, and when it's my turn I go blank. You know me. What goes there?”
        answers:
          morangos:
            label: { pt: "Morangos, só seus", en: "Strawberries, all yours" }
            mood: delighted
            reply:
              pt: “Só meus? Sem levar metade para ninguém?” Ela experimenta a ideia como quem prova sapato. “Que egoísmo. Que delícia. Me passa a pazinha.”
              en: “All mine? Without taking half to anybody?” She tries the idea on like a new shoe. “How selfish. How lovely. Pass me the trowel.”
          banco:
            label: { pt: Um banco, en: A bench }
            mood: happy
            reply:
              pt: Ela abre a boca para dizer que banco não é planta, e fecha. “Eu nunca vi esta praça sentada”, diz por fim. “Tem que ser de dois lugares.”
              en: She opens her mouth to say that a bench isn't a plant, and shuts it. “I've never seen this square sitting down,” she says at last. “It'll have to seat two.”
