# An avenue of ipês along the farm's skyline, planted one after another. Each costs under ten days of a late farm's profit.
upgrades:
  alameda-primeiro:
    name: { pt: Primeiro ipê da alameda, en: First ipê of the avenue }
    description:
      pt: Toda alameda começa com uma árvore se sentindo meio boba.
      en: Every avenue starts with one tree feeling a little foolish.
    emoji: 🌸
    gold: 20000
    building: avenue
    when: { day: 99 }
  alameda-rosa:
    name: { pt: Ipê da Rosa, en: Rosa's ipê }
    description:
      pt: Ela jura que não vai mimar. Já tricotou um cachecol para a muda.
      en: She swears she won't spoil it. She has already knitted it a scarf.
    emoji: 🌸
    gold: 30000
    building: avenue
    when: { upgrade: alameda-primeiro }
  alameda-juca:
    name: { pt: Ipê do Juca, en: Juca's ipê }
    description:
      pt: Plantado com os galhos na altura certa de subir. Ele mediu.
      en: Planted with its branches at just the right height for climbing. He measured.
    emoji: 🌸
    gold: 40000
    building: avenue
    when: { upgrade: alameda-rosa }
  alameda-tiao:
    name: { pt: Ipê do Tião, en: Tião's ipê }
    description:
      pt: Tem um palmo. Na versão dele, já faz sombra na vila vizinha.
      en: It's a foot tall. As he tells it, it already shades the next village.
    emoji: 🌸
    gold: 45000
    building: avenue
    when: { upgrade: alameda-juca }
  alameda-cida:
    name: { pt: Ipê da Dona Cida, en: Cida's ipê }
    description:
      pt: Regado com caldo de feijão. É o que mais engorda.
      en: Watered with bean broth. None of the others is filling out so fast.
    emoji: 🌸
    gold: 50000
    building: avenue
    when: { upgrade: alameda-tiao }
  alameda-bento:
    name: { pt: Ipê do Seu Bento, en: Bento's ipê }
    description:
      pt: Ele vendeu a muda, a pá e a placa com o próprio nome. Chorou de graça.
      en: He sold you the sapling, the spade and the plaque with his name. The tears were free.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-cida }
  alameda-iara:
    name: { pt: Ipê da Iara, en: Iara's ipê }
    description:
      pt: A grade é de ferro batido, com folhinhas. Ela diz que sobrou ferro.
      en: Its railing is wrought iron, with little leaves. She says she had iron left over.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-bento }
  alameda-otavio:
    name: { pt: Ipê do professor, en: The teacher's ipê }
    description:
      pt: A placa traz o nome em latim e duas notas de rodapé.
      en: The plaque has its Latin name and two footnotes.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-iara }
  alameda-dandara:
    name: { pt: Ipê da Dandara, en: Dandara's ipê }
    description:
      pt: Pediram uma cova de meio metro. Foram buscá-la no terceiro andar.
      en: She was asked for a small hole. They fetched her back from the third floor.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-otavio }
  alameda-chico:
    name: { pt: Ipê do Chico, en: Chico's ipê }
    description:
      pt: Ganhou uma moda de viola antes da primeira folha.
      en: It had a ballad before it had a leaf.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-dandara }
  alameda-zefa:
    name: { pt: Ipê da Vó Zefa, en: Granny Zefa's ipê }
    description:
      pt: "“Dá sombra boa em quarenta anos”, diz ela. “Eu espero.”"
      en: "“Good shade in forty years,” she says. “I'll wait.”"
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-chico }
  alameda-aurora:
    name: { pt: Ipê da Aurora, en: Aurora's ipê }
    description:
      pt: Fica onde o sol bate primeiro. Ninguém precisou combinar.
      en: It stands where the sun comes first. Nobody had to discuss it.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-zefa }
  alameda-prestacao:
    name: { pt: Ipê da Prestação, en: The mule's ipê }
    description:
      pt: É a terceira muda. A homenageada comeu as outras duas.
      en: This is the third sapling. The guest of honor ate the other two.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-aurora }
  alameda-saci:
    name: { pt: Ipê do Saci, en: The Saci's ipê }
    description:
      pt: Amanhece cada dia um passo mais para lá.
      en: Every morning it is one step farther over.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-prestacao }
  alameda-sabia:
    name: { pt: Ipê do sabiá, en: The thrush's ipê }
    description:
      pt: O inquilino chegou antes da árvore e ficou esperando na estaca.
      en: The tenant came before the tree, and waited on the stake.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-saci }
  alameda-sapos:
    name: { pt: Ipê do coral de sapos, en: The frog choir's ipê }
    description:
      pt: Cantaram na inauguração. A muda sobreviveu.
      en: They sang at the planting. The sapling survived.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-sabia }
  alameda-peixe:
    name: { pt: Ipê do peixe que escapou, en: Ipê of the one that got away }
    description:
      pt: O maior da alameda, dizem.
      en: The biggest on the avenue, or so they say.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-sapos }
  alameda-goteira:
    name: { pt: Ipê da goteira, en: The roof leak's ipê }
    description:
      pt: Em memória de quem regou a sua cabana por tantas noites.
      en: For one who watered your cabin through so many nights.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-peixe }
  alameda-cenoura:
    name: { pt: Ipê da primeira cenoura, en: The first carrot's ipê }
    description:
      pt: Era torta e valia pouco. Olhe só no que deu.
      en: It was crooked and worth very little. Look what came of it.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-goteira }
  alameda-abelhas:
    name: { pt: Ipê das abelhas, en: The bees' ipê }
    description:
      pt: Quarenta mil votos a favor, nenhum contra.
      en: Forty thousand votes in favor, none against.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-cenoura }
  alameda-garca:
    name: { pt: Ipê da garça, en: The heron's ipê }
    description:
      pt: Ela veio, olhou de cima a baixo e foi embora. Do jeito dela, aprovou.
      en: She came, looked it up and down, and left. For her, that is praise.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-abelhas }
  alameda-chuva:
    name: { pt: Ipê da chuva, en: The rain's ipê }
    description:
      pt: Por todas as manhãs em que ela regou no seu lugar.
      en: For all the mornings it did your watering.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-garca }
  alameda-enxada:
    name: { pt: Ipê da enxada velha, en: The old hoe's ipê }
    description:
      pt: O cabo virou a estaca. Já soltou dois brotos.
      en: Its handle is the stake, and has put out two shoots.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-chuva }
  alameda-galinha:
    name: { pt: Ipê da galinha, en: The hen's ipê }
    description:
      pt: Ela cavou a cova sozinha, sem ninguém pedir. Cavou mais onze.
      en: She dug the hole herself, unasked. She dug eleven more.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-enxada }
  alameda-banda:
    name: { pt: Ipê da banda, en: The band's ipê }
    description:
      pt: Cresce meio de lado, para longe do trombone.
      en: It leans a little, away from the trombone.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-galinha }
  alameda-vagalumes:
    name: { pt: Ipê dos vaga-lumes, en: The fireflies' ipê }
    description:
      pt: O único da alameda que floresce também de noite.
      en: The only one on the avenue that blooms at night too.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-banda }
  alameda-cafe:
    name: { pt: Ipê do cafezinho, en: The coffee break's ipê }
    description:
      pt: Levou dez minutos para plantar e a tarde inteira para comentar.
      en: Ten minutes to plant, and all afternoon to talk over.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-vagalumes }
  alameda-sesta:
    name: { pt: Ipê da sesta, en: The nap's ipê }
    description:
      pt: Fica a exatamente uma rede de distância do vizinho.
      en: It stands exactly one hammock from the next.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-cafe }
  alameda-vizinhos:
    name: { pt: Ipê dos vizinhos, en: The neighbors' ipê }
    description:
      pt: Metade da sombra cai do lado de lá da cerca. Foi de propósito.
      en: Half its shade falls on the other side of the fence. That was the idea.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-sesta }
  alameda-viajante:
    name: { pt: Ipê de quem passa, en: The traveler's ipê }
    description:
      pt: Tem um banco, uma moringa e nenhuma pergunta.
      en: It has a bench, a water jug and no questions.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-vizinhos }
  alameda-depois:
    name: { pt: Ipê de quem vem depois, en: Ipê for whoever comes next }
    description:
      pt: A placa ficou em branco.
      en: The plaque has been left blank.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-viajante }
  alameda-seu:
    name: { pt: O seu ipê, en: Your own ipê }
    description:
      pt: A vila fez vaquinha para a placa. O Bento deu desconto.
      en: The village chipped in for the plaque. Bento gave a discount.
    emoji: 🌸
    gold: 55000
    building: avenue
    when: { upgrade: alameda-depois }
