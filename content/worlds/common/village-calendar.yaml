board: { day: 3, requests: 2, premium: 50 }
festivals:
  festa-flores:
    name: { pt: Festa das Flores, en: Flower Festival }
    emoji: 🌷
    season: primavera
    day: 15
    at: vale
    contest: hunt
    prizes:
      - { score: 1, items: { limonada: 1 } }
      - { score: 2, gold: 150, items: { limonada: 1 } }
      - { score: 3, gold: 300, items: { semente-morango: 3 } }
    description:
      pt: Rosa enterrou uma lata de sementes na praça e, como todo ano, esqueceu onde.
      en: Rosa has buried a tin of seeds in the square and, as every year, forgotten where.
  torneio-pesca:
    name: { pt: Torneio de Pesca, en: Fishing Derby }
    emoji: 🎣
    season: verao
    day: 14
    at: praia
    contest: derby
    prizes:
      - { score: 0, items: { sardinha-assada: 2 } }
      - { score: 3000, gold: 400 }
      - { score: 4300, gold: 900, items: { perola: 1 } }
    description:
      pt: O único dia do ano em que os peixes do Tião passam por uma balança.
      en: The one day of the year on which Tião's fish meet a scale.
  feira-colheita:
    name: { pt: Feira da Colheita, en: Harvest Fair }
    emoji: 🎪
    season: outono
    day: 22
    at: vale
    contest: fair
    prizes:
      - { score: 1, items: { pacoca: 1 } }
      - { score: 400, gold: 500 }
      - { score: 1100, gold: 1500, items: { adubo-forte: 6 } }
    description:
      pt: Bancas em volta do coreto. O Bento é do júri e avalia tudo de olho, sem errar um centavo.
      en: Stalls all around the bandstand. Bento is a judge, and prices everything by eye to the penny.
  arraia:
    name: { pt: Arraiá do Ipê, en: Bonfire Dance }
    emoji: 🔥
    season: inverno
    day: 13
    at: vale
    contest: dance
    prizes:
      - { score: 0, items: { pipoca: 1 } }
      - { score: 2, gold: 500, items: { pipoca: 1 } }
      - { score: 3, gold: 1200, items: { pamonha: 2 } }
    description:
      pt: Fogueira, bandeirinha e quadrilha. O Chico marca os passos, e cada vez inventa mais.
      en: A bonfire, bunting and a square dance. Chico calls the steps, and makes up more each time.
nights:
  estrela-cadente:
    name: { pt: Estrela cadente, en: A falling star }
    emoji: 🌠
    chance: 0.7
    items: { geodo: 1 }
    description:
      pt: Um clarão, um baque atrás da cabana e, de manhã, uma pedra ainda morna.
      en: A flash, a thud behind the cabin and, in the morning, a stone that is still warm.
  saci:
    name: { pt: Visita do Saci, en: A visit from the Saci }
    emoji: 🌪️
    chance: 1
    items: { corda: 2 }
    description:
      pt: Pegadas de um pé só por todo o terreiro. Ele trançou o capim inteiro, e até que trançou bem.
      en: The prints of a single foot all over the yard. He has braided all the long grass, and rather well.
  ventania:
    name: { pt: Ventania, en: A gale }
    emoji: 🍃
    chance: 3
    items: { madeira: 8 }
    when: { weather: [chuva, tempestade] }
    description:
      pt: O vento uivou a noite toda e deixou a lenha na sua porta.
      en: The wind howled all night, and left firewood at your door.
  marmita:
    name: { pt: Marmita na janela, en: A dish on the sill }
    emoji: 🍲
    chance: 1.5
    items: { caldo-verde: 1 }
    when: { hearts: { cida: 2 } }
    description: { pt: "O bilhete diz apenas: “Coma.”", en: "The note says only: “Eat.”" }
  vaga-lumes:
    name: { pt: Noite de vaga-lumes, en: A night of fireflies }
    emoji: ✨
    chance: 2
    when: { seasons: [primavera, verao] }
    description:
      pt: Milhares deles pousaram no Velho e, por uma hora, ele pareceu florido.
      en: Thousands of them settled on the Old One, and for an hour he seemed to be in bloom.
  ronda-boitata:
    name: { pt: A ronda do Boitatá, en: The Boitatá's rounds }
    emoji: 🔥
    chance: 2
    items: { ambar: 2 }
    when: { quest: o-guardiao }
    description:
      pt: Uma luz comprida deu a volta na sua cerca, devagar, como quem confere se está tudo bem.
      en: A long light went slowly around your fence, like somebody checking that all is well.
