# The baskets of the years after the story. Bento keeps the list now. Those of year 4 come round every year.
basketYears:
  ano-do-bento:
    name: { pt: A lista do Bento, en: Bento's List }
    year: 2
    items: { carro-boi: 1 }
    opening:
      pt: "Bento chega com seis cestos empilhados. “Eu disse que ajudava a carregar. Vazios também conta. Achei o caderno da Aurora: cada ano ela fazia uma lista diferente. Esta é a que ficou por fazer.”"
      en: "Bento arrives under a stack of six baskets. “I said I'd help carry. Empty counts. I found Aurora's notebook: she made a different list every year. This is the one she never got to.”"
    ending:
      pt: "Há um carro de boi no seu terreiro, e Bento, sem fôlego. “Era nele que ela levava os cestos. Estava ocupando espaço no depósito.” Alguém passou a noite engraxando as rodas."
      en: "There is an ox cart in your yard, and Bento, out of breath. “She took the baskets in it. It was cluttering my storeroom.” Somebody has been up all night greasing the wheels."
  pagina-em-branco:
    name: { pt: A página em branco, en: The Blank Page }
    year: 3
    items: { vitrola: 1 }
    opening:
      pt: "“O caderno acabou”, diz Bento. “Virei a página e não tinha nada. Fiquei uma semana olhando. Aí escrevi uma lista eu mesmo. Não repare na letra. Nem no resto.”"
      en: "“The notebook ran out,” says Bento. “I turned the page and there was nothing. I looked at it for a week. Then I wrote a list myself. Don't mind the handwriting. Or the rest.”"
    ending:
      pt: "Bento deixa uma vitrola na sua porta. “Só tem um disco, e eu já sei de cor. Agora, quando quero música, vou à pensão. Tem gente lá.” Ele parece surpreso com a descoberta."
      en: "Bento leaves a gramophone at your door. “There's only one record, and I know it by heart. These days, when I want music, I go to the inn. There are people there.” The discovery seems to surprise him."
  costume-novo:
    name: { pt: O costume, en: The Custom }
    year: 4
    items: { adubo-encantado: 24, diamante: 2 }
    opening:
      pt: "“Seis de novo”, diz Bento. “Agora a lista fica no balcão e cada freguês escreve uma coisa. Sai diferente todo ano. Risquei o que o Juca pôs.”"
      en: "“Six again,” says Bento. “The list stays on the counter now, and every customer adds a line. It comes out different each year. I crossed out Juca's.”"
    ending:
      pt: "Seis cestos em roda, e o Velho amarelo outra vez. Bento anota o ano no caderno e sopra a tinta. “Ano que vem são seis de novo”, diz. A praça inteira responde: “Eu ajudo a carregar.”"
      en: "Six baskets in a ring, and the Old One yellow once more. Bento enters the year in the notebook and blows on the ink. “Six again next year,” he says. The whole square answers: “I'll help carry.”"
bundles:
  cesto-pomar:
    name: { pt: Cesto do pomar, en: Orchard Basket }
    emoji: 🌳
    year: 2
    at: vale
    any: 4
    items: { acerola: 20, umbu: 20, cambuci: 15, pupunha: 15, graviola: 10, jabuticaba: 20 }
    reward: { gold: 6000, items: { adubo-encantado: 6 } }
    description:
      pt: "“Ela escreveu: fruta de árvore que você mesmo plantou. Comprada não vale. Eu perguntei.”"
      en: "“She wrote: fruit from a tree you planted yourself. Bought doesn't count. I asked.”"
    ending:
      pt: "Os sabiás chegam antes de você pousar o cesto. Bento abre a boca para enxotar, conta sete, e fecha. “Freguesia antiga”, explica."
      en: "The thrushes arrive before you have set it down. Bento opens his mouth to shoo them, counts seven, and shuts it. “Old customers,” he explains."
  cesto-tacho:
    name: { pt: Cesto do tacho, en: Preserves Basket }
    emoji: 🍯
    year: 2
    at: vale
    any: 5
    items: { geleia: 3, goiabada: 5, picles: 3, doce-abobora: 2, doce-leite: 4, rapadura: 4, molho-pimenta: 2 }
    reward: { gold: 8000 }
    description:
      pt: "“Coisa que dura. Ela dizia que doce em vidro é verão com tampa.”"
      en: "“Things that keep. She said a jar of jam is summer with a lid on.”"
    ending:
      pt: "Bento traz um vidro do fundo da prateleira, com a letra dela no rótulo, e abre. Empedrou faz anos. Ele come assim mesmo, e oferece a colher."
      en: "Bento fetches a jar from the back of a shelf, her writing on the label, and opens it. It turned to sugar years ago. He eats it anyway, and offers you the spoon."
  cesto-mare:
    name: { pt: Cesto da maré, en: Tide Basket }
    emoji: 🦐
    year: 2
    at: vale
    any: 5
    items: { camarao: 12, lula: 8, robalo: 8, linguado: 8, polvo: 5, lagosta: 5, perola: 1 }
    reward: { gold: 6000, items: { moqueca: 3 } }
    description:
      pt: "“Aqui diz: pedir ao Tião e dividir por três.”"
      en: "“It says here: ask Tião, then divide by three.”"
    ending:
      pt: "Na margem da página há um peixe desenhado, com a medida. Tião confere com o palmo e fica quieto. Era mesmo daquele tamanho. Ela tinha visto."
      en: "In the margin is a drawing of a fish, with its length. Tião checks it against his hand and goes quiet. It really was that big. She had seen it."
  cesto-cores:
    name: { pt: Cesto das cores, en: Rainbow Basket }
    emoji: 💎
    year: 2
    at: vale
    any: 5
    items: { citrino: 8, turmalina: 8, agua-marinha: 6, topazio: 6, esmeralda: 4, ametista: 10, ambar: 10 }
    reward: { gold: 8000 }
    description:
      pt: "“Uma pedra de cada cor. Para dar a uma árvore. Eu casei sabendo.”"
      en: "“A stone of every color. To give to a tree. I knew this when I married her.”"
    ending:
      pt: "Às quatro da tarde o sol bate no cesto e pinta a fachada da loja inteira. Bento olha o relógio. “Então era por isso que ela punha deste lado.”"
      en: "At four o'clock the sun strikes the basket and paints the whole front of the shop. Bento looks at his watch. “So that's why she always put it on this side.”"
  cesto-frio:
    name: { pt: Cesto do frio, en: Winter Basket }
    emoji: 🧣
    year: 2
    at: vale
    any: 5
    items: { la: 4, manta: 1, cafe: 10, cha: 5, caldo-verde: 2, carvao: 40, couve: 20 }
    reward: { gold: 6000, items: { pao-queijo: 3 } }
    description:
      pt: "“Este não é para o ipê. Está escrito: para quem o ipê mandar.”"
      en: "“This one isn't for the ipê. It says: for whoever the ipê sends.”"
    ending:
      pt: "De manhã o cesto está vazio e Chico está de cachecol novo. “Todo inverno aparecia um”, diz. “Sete anos achando que a árvore tinha enjoado de mim.”"
      en: "By morning the basket is empty and Chico has a new scarf. “One used to turn up every winter,” he says. “Seven years I thought the tree had gone off me.”"
  cesto-assombro:
    name: { pt: Cesto das assombrações, en: Haunted Basket }
    emoji: 👻
    year: 2
    at: vale
    any: 4
    items: { raiz-seca: 8, presa: 8, ferradura: 6, escama: 6, garra: 4, ectoplasma: 10 }
    reward: { gold: 8000, items: { tropeiro: 4 } }
    description:
      pt: "“Ela ia buscar isso de chinelo. A mim dizia que ia à casa da Zefa.”"
      en: "“She used to fetch these in her slippers. She told me she was at Zefa's.”"
    ending:
      pt: "“Eu sabia”, diz Bento, ajeitando uma garra no cesto. “Ia atrás, com um lampião, até a boca da caverna. Ela fingia que não via. Deu certo trinta anos.”"
      en: "“I knew,” says Bento, straightening a claw. “I'd follow with a lamp, as far as the mouth of the cave. She pretended not to see. It worked for thirty years.”"
  cesto-fiado:
    name: { pt: Cesto do fiado, en: Basket of Debts }
    emoji: 📒
    year: 3
    at: vale
    any: 6
    items: { arroz: 40, feijao: 30, fuba: 8, polvilho: 8, ovo: 30, cebola: 20, batata: 30 }
    reward: { gold: 12000 }
    description:
      pt: "“Tudo o que me devem desde que abri a loja. Quero ver que tamanho tem.”"
      en: "“Everything I've been owed since I opened the shop. I want to see how big it is.”"
    ending:
      pt: "Bento dá a volta no cesto. “Só isso? E eu emburrado esse tempo todo.” Rasga a caderneta ao meio. Depois guarda as metades, que o verso ainda serve."
      en: "Bento walks around it. “Is that all? And me sulking all this time.” He tears the credit book in half. Then he keeps the halves, since the backs are still good."
  cesto-domingo:
    name: { pt: Cesto de domingo, en: Sunday Basket }
    emoji: 🍮
    year: 3
    at: vale
    any: 5
    items: { pudim: 3, moqueca: 3, pao-queijo: 3, romeu-julieta: 3, bolo-fuba: 3, pamonha: 4, suco-uva: 3 }
    reward: { gold: 14000 }
    description:
      pt: "“Resolvi fechar aos domingos. Disseram que nesse dia se almoça.”"
      en: "“I've decided to close for Sunday lunch. I am told that people have it.”"
    ending:
      pt: "Ele põe dois pratos, por hábito, e fica olhando o segundo. Cida senta na frente dele sem pedir licença e reclama do sal. O almoço vai até as cinco."
      en: "He lays two plates, from habit, and stands looking at the second. Cida sits down to it without asking and complains about the salt. Lunch lasts until five."
  cesto-sombra:
    name: { pt: Cesto da paciência, en: Patience Basket }
    emoji: 🌴
    year: 3
    at: vale
    any: 4
    items: { acai: 20, bacuri: 15, cupuacu: 15, graviola: 20, abacaxi: 10, queijo-cabra: 4 }
    reward: { gold: 14000, items: { adubo-encantado: 12 } }
    description:
      pt: "“Só coisa que demora. É o meu ramo.”"
      en: "“Only things that take their time. It's my line of work.”"
    ending:
      pt: "Bento escolhe um caroço e enterra atrás da loja. Rosa avisa que aquilo leva dez anos para dar. “Eu sei”, diz ele. “Pretendo estar aqui.”"
      en: "Bento picks out a seed and buries it behind the shop. Rosa warns him that it will take ten years to bear. “I know,” he says. “I plan to be here.”"
  cesto-mentira:
    name: { pt: Cesto das mentiras, en: Basket of Tall Tales }
    emoji: 🦈
    year: 3
    at: vale
    any: 5
    items: { marlim: 4, tubarao: 4, peixe-lua: 4, atum: 6, garoupa: 6, moreia: 6, bota-velha: 3 }
    reward: { gold: 12000 }
    description:
      pt: "“Anotei tudo o que o Tião diz que pescou. Traga, que eu quero conferir.”"
      en: "“I wrote down everything Tião says he has caught. Bring it. I want to check.”"
    ending:
      pt: "Bento mede peixe por peixe, com Tião suando ao lado. No fim anuncia à praça: “Confere.” Você viu a fita métrica. Ele começou a contar do vinte."
      en: "Bento measures every fish while Tião sweats beside him. At last he tells the square: “All correct.” You saw the tape. He started counting from twenty."
  cesto-conserto:
    name: { pt: Cesto dos consertos, en: Mending Basket }
    emoji: 🔨
    year: 3
    at: vale
    any: 6
    items: { madeira-de-lei: 30, tijolo: 15, vidro: 10, barra-ferro: 8, barra-ouro: 4, corda: 15, resina: 20 }
    reward: { gold: 14000, items: { aspersor-ouro: 1 } }
    description:
      pt: "“Ela ia consertando o que via. Fui dar uma volta. Como tem coisa para ver.”"
      en: "“She mended whatever she saw. I went for a walk. There is a great deal to see.”"
    ending:
      pt: "Ele conserta a ponte, o banco da escola e o próprio polegar. Iara passa atrás, de noite, refazendo tudo. “Ficou torto”, diz. “Mas ele foi.”"
      en: "He mends the bridge, the school bench and his own thumb. Iara follows by night, doing it all again. “Crooked,” she says. “But he went.”"
  cesto-flores:
    name: { pt: Cesto sem serventia, en: Useless Basket }
    emoji: 💐
    year: 3
    at: vale
    any: 5
    items: { tulipa: 15, girassol: 15, camelia: 10, orquidea: 12, flor-ipe: 30, concha: 30, trevo: 2 }
    reward: { gold: 12000 }
    description:
      pt: "“Não se come, não se guarda e não dá lucro. Traga bastante.”"
      en: "“You can't eat it, it doesn't keep and there's no profit in it. Bring plenty.”"
    ending:
      pt: "“Nunca dei flor a ela. Achava desperdício, com tanta no mato.” Bento arruma uma por uma debaixo das duas letras. Sobra uma. Ele põe na lapela e vai abrir a loja."
      en: "“I never gave her flowers. It seemed a waste, with so many growing wild.” Bento lays them one by one below the two letters. One is left over. He puts it in his lapel and goes to open the shop."
  cesto-ano-roca:
    name: { pt: Roça do ano, en: This Year's Field }
    emoji: 🌽
    year: 4
    at: vale
    asks: 5
    any: 4
    items:
      {
        alho: 20,
        brocolis: 15,
        morango: 25,
        melancia: 12,
        abacaxi: 10,
        tomate: 30,
        uva: 25,
        abobora: 12,
        pimentao: 20,
        cafe: 20,
        mandioca: 40,
        cebola: 25,
      }
    reward: { gold: 14000 }
    description:
      pt: "“O de sempre, só que outro.”"
      en: "“The usual, only different.”"
    ending:
      pt: "Rosa cheira um punhado de terra e declara que foi um ano bom. Diz isso todo ano, e ainda não errou."
      en: "Rosa sniffs a handful of soil and declares it a good year. She always does, and has not been wrong yet."
  cesto-ano-mata:
    name: { pt: Frutas do ano, en: This Year's Fruit }
    emoji: 🍒
    year: 4
    at: vale
    asks: 5
    any: 4
    items:
      {
        acerola: 40,
        umbu: 40,
        cambuci: 30,
        pupunha: 30,
        graviola: 20,
        acai: 20,
        bacuri: 15,
        cupuacu: 15,
        pitanga: 30,
        jabuticaba: 30,
        mel-ipe: 20,
      }
    reward: { gold: 12000 }
    description:
      pt: "“Conte antes de passar pela escola, e depois de novo.”"
      en: "“Count them before you pass the school, and again after.”"
    ending:
      pt: "As jataís inspecionam fruta por fruta. Há uma colmeia nova no Velho, um galho acima da do ano passado."
      en: "The little bees inspect every fruit. There is a new hive in the Old One, a branch above last year's."
  cesto-ano-aguas:
    name: { pt: Pesca do ano, en: This Year's Catch }
    emoji: 🐟
    year: 4
    at: vale
    asks: 5
    any: 4
    items:
      {
        tainha: 20,
        corvina: 15,
        pescada: 15,
        ostra: 15,
        lula: 10,
        robalo: 10,
        polvo: 8,
        lagosta: 8,
        atum: 6,
        marlim: 4,
        piraputanga: 15,
      }
    reward: { gold: 10000 }
    description:
      pt: "“Este por último, se o dia estiver quente.”"
      en: "“Do this one last, if the day is warm.”"
    ending:
      pt: "Tião conta às crianças como você pescou cada um. Você não reconhece nada, mas sai muito bem na história."
      en: "Tião tells the children how you caught each one. You recognize none of it, but you come out very well."
  cesto-ano-pedra:
    name: { pt: Pedras do ano, en: This Year's Stones }
    emoji: 💎
    year: 4
    at: vale
    asks: 5
    any: 4
    items:
      {
        agata: 20,
        ametista: 20,
        citrino: 15,
        turmalina: 15,
        agua-marinha: 12,
        topazio: 12,
        esmeralda: 10,
        barra-ferro: 10,
        barra-ouro: 6,
        diamante: 1,
      }
    reward: { gold: 12000 }
    description:
      pt: "“Quando eu disse que ajudava a carregar, não pensei neste.”"
      en: "“When I said I'd help carry, I wasn't thinking of this one.”"
    ending:
      pt: "Iara ergue o cesto com uma mão, com Bento ainda segurando a alça. “Leve”, diz."
      en: "Iara lifts it with one hand, Bento still holding the handle. “Light,” she says."
  cesto-ano-coragem:
    name: { pt: Sustos do ano, en: This Year's Frights }
    emoji: 🦇
    year: 4
    at: vale
    asks: 5
    any: 4
    items:
      {
        geleca: 30,
        asa-morcego: 25,
        ferrao: 20,
        teia: 20,
        carapaca: 15,
        ectoplasma: 12,
        raiz-seca: 12,
        presa: 10,
        ferradura: 8,
        escama: 8,
      }
    reward: { gold: 12000 }
    description:
      pt: "“Se ainda estiver se mexendo, deixe do lado de fora.”"
      en: "“If it's still moving, leave it outside.”"
    ending:
      pt: "O chão da praça amorna um instante, como quem se vira na cama. Dandara anota: “Dormindo bem.”"
      en: "The ground in the square warms for a moment, like somebody turning over in bed. Dandara notes: “Sleeping well.”"
  cesto-ano-mesa:
    name: { pt: Mesa do ano, en: This Year's Table }
    emoji: 🥧
    year: 4
    at: vale
    asks: 5
    any: 4
    items:
      {
        queijo: 6,
        doce-leite: 6,
        geleia: 4,
        pudim: 3,
        moqueca: 3,
        pao-queijo: 3,
        pamonha: 5,
        tapioca: 6,
        pastel: 6,
        bolo-cenoura: 4,
        pacoca: 8,
      }
    reward: { gold: 14000 }
    description:
      pt: "“A Cida pediu para sessenta. Somos menos. Não discuta.”"
      en: "“Cida wants enough for sixty. There are fewer of us. Don't argue.”"
    ending:
      pt: "A mesa comprida ganhou mais uma tábua. Ninguém sabe de onde vem tanta gente, mas todos trouxeram cadeira."
      en: "The long table has gained another plank. Nobody knows where all these people come from, but each has brought a chair."
