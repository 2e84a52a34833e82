# The story of the old ipê, in order. Each world writes its own “olho-dagua”.
quests:
  o-velho:
    name: { pt: O Velho, en: The Old One }
    emoji: 🌳
    tree: fenced
    picture: { hour: 9, mood: happy, closeUp: living-bark }
    giver: rosa
    when: { day: 2 }
    bring: { madeira: 6, feno: 4 }
    reward: { gold: 100, items: { limonada: 1 } }
    opening:
      pt: Viu aquela árvore cinzenta no meio da praça? É o Velho, o ipê que deu nome ao vale. Os filhos dele florescem todo ano; ele, há sete anos que não. Já tem gente amarrando bicicleta no coitado. Me ajuda a fazer uma cerquinha e a forrar as raízes?
      en: Have you seen that gray tree in the middle of the square? That's the Old One, the ipê the valley is named for. His children bloom every year; he hasn't in seven. People have started chaining bicycles to the poor thing. Will you help me fence him in and cover his roots?
    ending:
      pt: Rosa bate a última estaca e raspa a casca com a unha. Por baixo do cinza há um fio verde. “Vivo”, ela diz baixinho. “Eu sabia. Só não sei o que ele está esperando.”
      en: Rosa drives the last stake and scrapes the bark with a thumbnail. Under the gray is a thread of green. “Alive,” she says softly. “I knew it. I just don't know what he's waiting for.”
  plano-do-juca:
    name: { pt: O plano do Juca, en: Juca's Plan }
    emoji: 🪁
    picture: { hour: 15, mood: delighted, closeUp: slingshot }
    giver: juca
    when: { quest: o-velho, day: 4 }
    defeat: { gosma: 3 }
    reward: { gold: 150, items: { limonada: 2 } }
    opening:
      pt: "Eu NÃO entrei na caverna. Mas, se tivesse entrado, teria visto uma raiz saindo do teto, da grossura de um boi. E teria deixado cair o meu estilingue quando as gosmas vieram. O plano é assim: você luta e eu fico aqui pensando."
      en: "I did NOT go in the cave. But if I had, I would have seen a root coming through the roof, as thick as an ox. And I would have dropped my slingshot when the slimes came. So here's the plan: you fight, and I stay here and think."
    ending:
      pt: Juca limpa o estilingue na camisa. “Você pôs a mão na raiz? É do Velho, né? E é quentinha, né? Falei para a minha mãe que a árvore está com febre. Fiquei de castigo pelas duas coisas.”
      en: Juca wipes the slingshot on his shirt. “Did you touch the root? It's the Old One's, right? And it's warm, right? I told my mom the tree has a fever. I got grounded for both things.”
  diagnostico:
    name: { pt: Um diagnóstico, en: A Diagnosis }
    emoji: 🌡️
    picture: { inSquare: true, hour: 12, mood: surprised, with: [juca], closeUp: thermometer }
    giver: otavio
    when: { quest: plano-do-juca, day: 7 }
    days: 7
    bring: { quartzo: 3, minerio-cobre: 5 }
    reward: { gold: 300, items: { adubo: 6 } }
    opening:
      pt: Árvores não têm febre. Expliquei isso ao Juca por quarenta minutos e depois, por desencargo, fui lá pôr a mão. Preciso de quartzo e cobre para construir um termômetro de solo. Depressa, antes que a turma descubra que ele tinha razão.
      en: Trees do not get fevers. I explained this to Juca for forty minutes and then, merely to be thorough, went and felt it. I need quartz and copper to build a soil thermometer. Quickly, before the class finds out that he was right.
    ending:
      pt: O professor lê o mostrador três vezes. “Seco como giz até onde a sonda alcança. Devia ter morrido no primeiro inverno. Mas alguma coisa, lá no fundo, mantém a raiz a trinta e sete graus.” Ele tira os óculos. “Não sei. Que sensação curiosa. Pergunte à Vó Zefa.”
      en: The professor reads the dial three times. “Dry as chalk as far as the probe goes. It should have died the first winter. Yet something, far below, is keeping the root as warm as you or me.” He takes off his glasses. “I don't know. What a curious sensation. Ask Granny Zefa.”
  costume-antigo:
    name: { pt: O costume antigo, en: The Old Custom }
    emoji: 🧺
    picture: { hour: 17, mood: calm, closeUp: empty-baskets }
    giver: zefa
    when: { quest: diagnostico, day: 12 }
    bring: { taquara: 8, capim-santo: 4 }
    reward: { gold: 250, items: { cha: 3 } }
    opening:
      pt: Então o professor disse “não sei”? Vivi para ver. Traga capim-santo para o chá e taquara para as minhas mãos, que eu só conto história trançando.
      en: So the professor said “I don't know”? I have lived to see it. Bring lemongrass for the pot and cane for my hands. I can only tell a story while I weave.
    ending:
      pt: "“Antigamente, um pouco de tudo que o vale dava voltava para o pé do ipê. Seis cestos por ano. Quem juntava era a Aurora, que nasceu na sua fazenda. Quando ela se foi, cada um achou que outro ia levar.” Zefa empurra seis cestos vazios na sua direção. “Ninguém fez maldade, meu bem. Só fomos deixando.”"
      en: "“In the old days, a little of everything the valley gave went back to the foot of the ipê. Six baskets a year. Aurora gathered them; she was born on your farm. When she passed, everybody thought somebody else would do it.” Zefa pushes six empty baskets toward you. “Nobody did any wrong, dear. We only let it slide.”"
  historia-de-pescador:
    name: { pt: História de pescador, en: A Fisherman's Tale }
    emoji: 🎣
    picture: { hour: 21, mood: surprised, closeUp: fire-serpent }
    giver: tiao
    when: { quest: costume-antigo, day: 18 }
    days: 8
    bring: { sardinha: 8, camarao: 3 }
    reward: { gold: 500, items: { sardinha-assada: 4 } }
    opening:
      pt: Eu vi uma coisa na noite em que a fonte da praça secou. Nunca contei, porque é a única história minha que é verdade e eu não ia aguentar a risada. Pesque o meu almoço esta semana, que eu crio coragem.
      en: I saw something on the night the spring in the square ran dry. I've never told it, because it's my only true story and I couldn't stand the laughing. Catch my lunch this week and I'll work up the nerve.
    ending:
      pt: "“Uma cobra de fogo. Desceu o morro sem queimar um capim, deu três voltas no ipê, olhou o lugar dos cestos e entrou na caverna.” Tião mostra o tamanho com os braços e, pela primeira vez na vida, diminui um pouco. “Era o Boitatá. E não parecia bravo. Parecia com pressa.”"
      en: "“A snake of fire. Came down the hill without singeing a blade of grass, circled the ipê three times, looked at where the baskets used to be, and went into the cave.” Tião shows the size with his arms and, for the first time in his life, makes it a bit smaller. “It was the Boitatá. And it didn't look angry. It looked in a hurry.”"
  abaixo-assinado:
    name: { pt: O abaixo-assinado, en: The Petition }
    emoji: 🪓
    tree: propped
    picture: { inSquare: true, hour: 18, mood: sad, closeUp: carved-heart }
    giver: bento
    when: { quest: historia-de-pescador, day: 29 }
    days: 10
    bring: { madeira: 30, corda: 4, barra-cobre: 2 }
    reward: { gold: 900 }
    opening:
      pt: Caiu um galho daquela árvore a dois palmos da minha porta. Fiz um abaixo-assinado para derrubar, e não me olhe assim. Quer que eu engavete? Escore cada galho, e com material seu. Eu não quero mais ver aquilo toda vez que abro a loja.
      en: A branch off that tree came down two feet from my door. I've started a petition to have it felled, and don't look at me like that. You want it shelved? Then prop up every limb, with your own timber. I'm tired of seeing that thing each time I open the shop.
    ending:
      pt: Bento sacode cada escora, procurando defeito, e paga o serviço sem pechinchar, o que assusta. Quando guarda o abaixo-assinado, você vê que só há uma assinatura. Ele fica um tempo olhando duas letras entalhadas no tronco.
      en: Bento shakes every prop, hoping for a fault, then pays for the job without haggling, which is alarming. As he puts the petition away you see that it has one signature. He stands a while, looking at two letters carved in the trunk.
  seguindo-a-raiz:
    name: { pt: Seguindo a raiz, en: Following the Root }
    emoji: 🧭
    picture: { floor: 3, mood: surprised, closeUp: root-map }
    giver: dandara
    when: { quest: abaixo-assinado, day: 36 }
    bring: { corda: 3 }
    defeat: { morcego: 4 }
    reach: { floor: 3 }
    reward: { gold: 1000, items: { tropeiro: 2 } }
    opening:
      pt: Essa raiz atravessa o meu mapa inteiro e eu achava que era erro de desenho. Vamos atrás dela. Você espanta os morcegos e acha o caminho para baixo; eu levo o lápis e grito se for preciso.
      en: That root runs right across my map, and I took it for a slip of the pencil. Let's follow it. You clear out the bats and find the way down; I'll carry the notebook and scream when needed.
    ending:
      pt: No terceiro andar, a raiz passa pelo leito seco de um riacho. Ao lado dela corre um rastro de pedra vitrificada, liso como louça. “Ele foi descendo junto com a água”, diz Dandara. “Conforme ela baixava, ele ia atrás. Mas por que a água baixou?”
      en: On the third floor the root crosses the bed of a dry stream. Beside it runs a trail of melted stone, as smooth as china. “It went down with the water,” says Dandara. “As the water sank, it followed. But why did the water sink?”
  olho-dagua:
    name: { pt: O olho-d'água, en: The Headwater }
    emoji: 💧
    tree: watered
    picture: { hour: 8, mood: delighted, closeUp: headwater }
    when: { quest: seguindo-a-raiz, day: 45 }
    days: 12
  mesa-para-dois:
    name: { pt: Mesa para dois, en: A Table for Two }
    emoji: 🍲
    picture: { hour: 19, mood: calm, with: [chico], closeUp: ring-cake }
    giver: cida
    when: { quest: olho-dagua, day: 57 }
    days: 12
    bring: { ovo: 6, limao: 6, farinha: 2 }
    reward: { gold: 1400, items: { bolo-fuba: 3 } }
    opening:
      pt: A fonte voltou a pingar e o Bento fechou a loja mais cedo. Mais cedo! Aquele homem não janta direito há sete anos. Vou fazer o bolo de limão de que ele gostava e você vai levar, porque de mim ele foge.
      en: The spring is dripping again and Bento shut the shop early. Early! That man hasn't had a proper supper in seven years. I'm baking the lime cake he used to love, and you're taking it over, because he runs from me.
    ending:
      pt: Cida amarra o pano no prato. “A receita era da Aurora. Ninguém lhe contou? Ela era a mulher dele. Casaram debaixo do ipê, com flor caindo na cabeça do padre. Ele não tem raiva da árvore, criatura. Ele tem medo de que ela floresça sem a Aurora ver.”
      en: Cida knots a cloth over the plate. “The recipe was Aurora's. Did nobody tell you? She was his wife. They married under the ipê, with blossom falling on the priest. He doesn't hate that tree, child. He's afraid that it will bloom and she won't be there to see.”
  lanterna:
    name: { pt: Luz para o fundo, en: A Light for the Deep }
    emoji: 🏮
    picture: { hour: 22, mood: calm, closeUp: lantern }
    giver: iara
    when: { quest: mesa-para-dois, day: 68 }
    bring: { barra-ferro: 3, vidro: 2, carvao: 10 }
    reach: { floor: 5 }
    reward: { gold: 1800, items: { barra-ouro: 2 } }
    opening:
      pt: Vai descer até a cobra? Lampião comum apaga perto dela. De vergonha. Traga material. E vá ao quinto andar antes. Não forjo para quem desiste.
      en: Going down to the snake? Ordinary lamps go out near it. From shame. Bring materials. And see the fifth floor first. I don't forge for quitters.
    ending:
      pt: Iara trabalha sem uma palavra e manda a lanterna para a Dandara. Depois aponta a forja. “Fogo que fica sete anos aceso sem descanso esquece quem é amigo. Vai atacar. Não é maldade, é cansaço.” É o maior discurso da vida dela.
      en: Iara works without a word and sends the lantern over to Dandara. Then she points at the forge. “A fire kept up for seven years with no rest forgets its friends. It will strike. Not spite. Tiredness.” It is the longest speech of her life.
  cantiga:
    name: { pt: A cantiga perdida, en: The Lost Song }
    emoji: 🎸
    picture: { inSquare: true, hour: 22, mood: surprised, with: [cida], closeUp: guitar }
    giver: chico
    when: { quest: lanterna, day: 80 }
    days: 14
    bring: { madeira-de-lei: 4, teia: 4 }
    defeat: { aranha: 3 }
    reward: { gold: 2200, items: { pamonha: 3 } }
    opening:
      pt: Sabe por que eu fiquei? Ouvi a Aurora cantando para o ipê e quis aprender. Fui deixando para amanhã. Só lembro metade, e a viola rachou. Traga madeira boa e teia para as cordas, que a outra metade alguém há de saber.
      en: You know why I stayed? I heard Aurora singing to the ipê and wanted to learn the tune. I kept leaving it for tomorrow. Now I have half of it and a cracked guitar. Bring good wood, and spider silk for strings. Somebody must know the other half.
    ending:
      pt: Chico toca na janela da pensão até onde lembra, e para. Toca de novo, e para. Na terceira vez, do outro lado da praça, por trás da porta fechada da loja, alguém assobia o resto.
      en: Chico plays at the inn window as far as he remembers, and stops. He plays it again, and stops. The third time, from across the square, behind the closed door of the shop, somebody whistles the rest.
  o-cesto-de-aurora:
    name: { pt: O cesto de Aurora, en: Aurora's Basket }
    emoji: ☕
    picture: { hour: 20, mood: sad, closeUp: flower-basket }
    giver: bento
    when: { quest: cantiga, day: 92 }
    bring: { cafezinho: 2, flor-ipe: 5 }
    reach: { hearts: { bento: 3 } }
    reward: { gold: 2500, items: { aspersor-ferro: 2 } }
    opening:
      pt: Não fui eu que assobiei. Foi a chaleira. Olhe... passe aqui de vez em quando, sem ser para comprar. Um dia traga dois cafés e umas flores dos ipês novos. Tem uma coisa que eu não consigo contar a freguês.
      en: That wasn't me whistling. It was the kettle. Look... stop by now and then, and not to buy. Some day bring two coffees and a few flowers from the young ipês. There's a thing I can't tell a customer.
    ending:
      pt: Ele tira de baixo do balcão um cestinho empoeirado. “Ela deixou pronto e me pediu que levasse. Foi a última coisa que pediu. Eu achei que, enquanto não levasse, ela ainda estava me pedindo alguma coisa.” Bento arruma as flores por cima. “Leve lá para baixo. Diga que o atraso foi meu.”
      en: He lifts a dusty little basket from under the counter. “She left it ready and asked me to take it. The last thing she ever asked. I thought that as long as I didn't, she was still asking me for something.” Bento lays the flowers on top. “Take it down there. Say the delay was mine.”
  o-guardiao:
    name: { pt: O guardião, en: The Keeper }
    emoji: 🔥
    tree: leafing
    picture: { floor: 10, mood: happy, closeUp: sleeping-serpent }
    giver: dandara
    when: { quest: o-cesto-de-aurora, day: 100 }
    defeat: { boitata: 1 }
    reward: { gold: 5000 }
    opening:
      pt: Mandei a lanterna na frente, numa corda. Ele está no décimo andar da caverna, enrolado em alguma coisa, e não deixa ninguém chegar. Você vai ter de cansá-lo até ele ouvir. Leve a sua melhor espada e muita comida. Eu levo o cesto.
      en: I let the lantern down ahead on a rope. It's on the tenth floor of the cave, coiled around something, and it lets nobody near. You'll have to wear it out before it will listen. Bring your best sword and plenty of food. I'll carry the basket.
    ending:
      pt: "Dandara conta à vila inteira o que vocês viram: o fogo baixou, as voltas se abriram, e no meio havia uma única raiz branca, viva, que o Boitatá chocou por sete anos como um ovo. Ele cheirou o cesto de Aurora, encostou nele a cabeça enorme e, enfim, dormiu. Ela deixou esse andar em branco no mapa."
      en: "Dandara tells the whole village what you both saw: the fire sank, the coils loosened, and in the middle lay one white, living root, which the Boitatá had brooded for seven years like an egg. It smelled Aurora's basket, laid its great head against it and, at last, slept. She has left that floor blank on her map."
  seis-cestos:
    name: { pt: Seis cestos, en: Six Baskets }
    emoji: 🍂
    tree: shed
    picture: { hour: 18, mood: sad, with: [juca, bento, rosa], closeUp: falling-leaves }
    giver: zefa
    when: { quest: o-guardiao }
    bundles: [cesto-roca, cesto-mata, cesto-aguas, cesto-pedra, cesto-coragem, cesto-mesa]
    reward: { gold: 4000 }
    opening:
      pt: O bicho segurou a ponta dele; agora é a nossa vez. Seis cestos cheios, como no tempo da Aurora. Não é pagamento, entenda. É só o jeito de dizer que a gente reparou.
      en: The creature has held up its end; now it's our turn. Six full baskets, as in Aurora's day. It isn't payment, mind. It's only a way of saying that we noticed.
    ending:
      pt: A vila inteira vem ver os cestos em roda. Chico toca, Bento assobia, todos olham para cima. Então o vento sopra, e o Velho solta as poucas folhas que tinha, até a última. Ninguém diz nada. Juca chora. Só Rosa, estranhamente, vai para casa sorrindo.
      en: The whole village comes to see the ring of baskets. Chico plays, Bento whistles, everybody looks up. Then the wind blows, and the Old One drops the few leaves that he had, down to the last. Nobody speaks. Juca cries. Only Rosa, oddly, goes home smiling.
  florada:
    name: { pt: A florada, en: In Bloom }
    emoji: 🌼
    tree: blooming
    giver: rosa
    when: { quest: seis-cestos }
    reward: { gold: 5000, items: { ramo-do-velho: 1, chapeu-aurora: 1 } }
    opening:
      pt: Eu não vivo dizendo? O ipê perde todas as folhas antes de florir. Todas! Largue essa enxada e venha à praça. Agora. Venha de chinelo mesmo.
      en: What do I always say? The ipê drops every leaf before it blooms. Every one! Put down that hoe and come to the square. Now. Come in your slippers.
    ending:
      pt: "Dá para ver da porteira: um amarelo tão grande que parece que o sol nasceu no lugar errado. A fonte corre. Cai flor no café da Cida, na prancheta do professor, no cabelo da Iara, que deixa. Na porta da loja há um aviso: “Fechado. Fui ver o ipê.” Bento está sentado debaixo dele, contando tudo a alguém, em voz baixa. Depois se levanta e põe na sua cabeça um chapéu de palha antigo. “Ano que vem são seis de novo”, diz. “Eu ajudo a carregar.”"
      en: "You can see it from your gate: a yellow so huge that the sun seems to have risen in the wrong place. The spring is running. Blossom falls in Cida's coffee, on the professor's notes, in Iara's hair, and she lets it. A sign on the shop door says “Closed. Gone to see the ipê.” Bento sits beneath it, quietly telling somebody all about it. Then he gets up and sets an old straw hat on your head. “Six again next year,” he says. “I'll help carry.”"
items:
  ramo-do-velho:
    name: { pt: Ramo do Velho, en: Sprig of the Old One }
    emoji: 🌼
    sprite: ipe-sprig
    kind: trophy
    description:
      pt: Amarelo como no dia em que caiu. Não murcha.
      en: As yellow as the day it fell. It does not wilt.
  chapeu-aurora:
    name: { pt: Chapéu de Aurora, en: Aurora's hat }
    emoji: 👒
    sprite: hat yellow green2 with blossom white
    kind: clothing
    slot: hat
    colour: "#f2c230"
    perks: { yield-cultivo: 20, yield-coleta: 20, luck: 30 }
# A spare, for whoever trades theirs away.
places:
  loja:
    stock:
      chapeu-aurora: { price: 20000, limit: 1, when: { quest: florada } }
