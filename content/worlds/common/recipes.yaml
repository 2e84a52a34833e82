recipes:
  cerca: { ingredients: { madeira: 2 } }
  cesto: { ingredients: { taquara: 3, feno: 2 } }
  corda: { ingredients: { feno: 3 } }
  tijolo: { ingredients: { argila: 3, carvao: 1 }, machine: fornalha, when: { skills: { mineracao: 2 } } }
  vidro: { ingredients: { quartzo: 2, carvao: 1 }, machine: fornalha, when: { skills: { mineracao: 3 } } }
  barra-cobre:
    ingredients: { minerio-cobre: 5, carvao: 1 }
    machine: fornalha
    when: { skills: { mineracao: 1 } }
  barra-ferro:
    ingredients: { minerio-ferro: 5, carvao: 1 }
    machine: fornalha
    when: { skills: { mineracao: 2 } }
  barra-ouro:
    ingredients: { minerio-ouro: 5, carvao: 1 }
    machine: fornalha
    when: { skills: { mineracao: 5 } }
  fornalha: { ingredients: { pedra: 15, minerio-cobre: 5 }, when: { skills: { mineracao: 1 } } }
  tacho: { ingredients: { barra-cobre: 2, madeira: 10 }, when: { skills: { cultivo: 3 } } }
  queijeira: { ingredients: { madeira: 20, barra-ferro: 1, corda: 2 }, when: { upgrade: celeiro } }
  defumador: { ingredients: { tijolo: 3, madeira: 15 }, when: { skills: { pesca: 3 } } }
  engenho: { ingredients: { madeira: 25, pedra: 20, barra-ferro: 1 }, when: { skills: { cultivo: 5 } } }
  tear: { ingredients: { madeira-de-lei: 5, corda: 4 }, when: { skills: { coleta: 4 } } }
  aspersor: { ingredients: { barra-cobre: 1, taquara: 4 }, when: { skills: { cultivo: 2 } } }
  aspersor-ferro: { ingredients: { barra-ferro: 2, resina: 2 }, when: { skills: { cultivo: 6 } } }
  aspersor-ouro: { ingredients: { barra-ouro: 2, vidro: 1 }, when: { skills: { cultivo: 9 } } }
  adubo: { ingredients: { feno: 2, cogumelo-venenoso: 1 }, when: { skills: { cultivo: 1 } } }
  adubo-forte: { ingredients: { adubo: 2, sardinha: 2, concha: 1 }, when: { skills: { cultivo: 4 } } }
  adubo-encantado:
    ingredients: { adubo-forte: 3, ectoplasma: 1, raiz-seca: 1 }
    makes: 3
    when: { skills: { cultivo: 10 } }
  geleia: { ingredients: { morango: 2, acucar: 1 }, machine: tacho, nights: 2, when: { skills: { cultivo: 3 } } }
  goiabada: { ingredients: { goiaba: 4, acucar: 1 }, machine: tacho, when: { skills: { cultivo: 3 } } }
  picles: { ingredients: { pepino: 2, sal: 1 }, machine: tacho, when: { skills: { cultivo: 3 } } }
  doce-abobora:
    ingredients: { abobora: 1, acucar: 1 }
    machine: tacho
    nights: 2
    when: { skills: { cultivo: 5 } }
  suco-uva: { ingredients: { uva: 3 }, machine: tacho, nights: 2, when: { skills: { cultivo: 7 } } }
  molho-pimenta:
    ingredients: { pimenta: 3, alho: 1 }
    machine: tacho
    nights: 2
    when: { skills: { cultivo: 4 } }
  doce-leite: { ingredients: { leite: 1, acucar: 1 }, machine: tacho, when: { upgrade: celeiro } }
  queijo: { ingredients: { leite: 1, sal: 1 }, machine: queijeira, when: { upgrade: celeiro } }
  queijo-cabra:
    ingredients: { leite-cabra: 1, sal: 1 }
    machine: queijeira
    nights: 2
    when: { upgrade: celeiro-grande }
  tainha-defumada: { ingredients: { tainha: 3, madeira: 1 }, machine: defumador, when: { skills: { pesca: 3 } } }
  camarao-seco: { ingredients: { camarao: 4, sal: 1 }, machine: defumador, when: { skills: { pesca: 3 } } }
  atum-defumado: { ingredients: { atum: 3, madeira: 1 }, machine: defumador, when: { skills: { pesca: 9 } } }
  rapadura: { ingredients: { cana: 3 }, machine: engenho, when: { skills: { cultivo: 5 } } }
  fuba: { ingredients: { milho: 1 }, machine: engenho, when: { skills: { cultivo: 5 } } }
  polvilho: { ingredients: { mandioca: 1 }, machine: engenho, when: { skills: { cultivo: 5 } } }
  farinha: { ingredients: { trigo: 1 }, machine: engenho, when: { skills: { cultivo: 5 } }, makes: 5 }
  tecido: { ingredients: { teia: 1, corda: 1 }, machine: tear, when: { skills: { coleta: 4 } } }
  manta: { ingredients: { la: 2 }, machine: tear, nights: 2, when: { upgrade: celeiro-grande } }
  colar: { ingredients: { ametista: 3, barra-cobre: 1 }, when: { skills: { mineracao: 4 } } }
  anel: { ingredients: { esmeralda: 2, barra-ouro: 1 }, when: { skills: { mineracao: 10 } } }
  patua: { ingredients: { asa-morcego: 1, ferrao: 1, teia: 2, corda: 1 }, when: { skills: { combate: 3 } } }
  carranca: { ingredients: { madeira-de-lei: 3, presa: 2, garra: 1 }, when: { skills: { combate: 10 } } }
items:
  cerca: { name: { pt: Cerca, en: Fence }, emoji: 🚧, sprite: fence, kind: material, price: 13 }
  cesto: { name: { pt: Cesto, en: Basket }, emoji: 🧺, sprite: basket, kind: artisan, price: 34 }
  corda: { name: { pt: Corda, en: Rope }, emoji: 🪢, sprite: rope, kind: material, price: 14 }
  tijolo: { name: { pt: Tijolo, en: Brick }, emoji: 🧱, sprite: bricks, kind: material, price: 40 }
  vidro: { name: { pt: Vidro, en: Glass }, emoji: 🪟, sprite: glass, kind: material, price: 58 }
  barra-cobre:
    { name: { pt: Barra de cobre, en: Copper bar }, emoji: 🟧, sprite: ingot orange2, kind: material, price: 90 }
  barra-ferro: { name: { pt: Barra de ferro, en: Iron bar }, emoji: ⛓️, sprite: ingot grey2, kind: material, price: 140 }
  barra-ouro:
    { name: { pt: Barra de ouro, en: Gold bar }, emoji: 🏅, sprite: ingot yellow2, kind: material, price: 275 }
  fornalha:
    name: { pt: Fornalha, en: Furnace }
    emoji: 🔥
    sprite: furnace
    kind: machine
    description: { pt: Transforma minério em barra durante a noite., en: Turns ore into bars overnight. }
  tacho:
    name: { pt: Tacho de cobre, en: Preserving pan }
    emoji: 🫕
    sprite: preserving-pan
    kind: machine
    description:
      pt: Apura doces e conservas enquanto você dorme.
      en: Simmers jams and pickles while you sleep.
  queijeira:
    name: { pt: Queijeira, en: Cheese press }
    emoji: 🧀
    sprite: cheese-press
    kind: machine
    description:
      pt: Entra leite à noite, sai queijo de manhã.
      en: Milk goes in at night, cheese comes out in the morning.
  defumador:
    name: { pt: Defumador, en: Smoker }
    emoji: ♨️
    sprite: smoker
    kind: machine
    description: { pt: Uma noite na fumaça valoriza o peixe., en: A night in the smoke makes fish worth more. }
  engenho:
    name: { pt: Engenho, en: Mill }
    emoji: ⚙️
    sprite: mill
    kind: machine
    description: { pt: Mói grão e cana durante a noite., en: Grinds grain and cane overnight. }
  tear:
    name: { pt: Tear, en: Loom }
    emoji: 🪡
    sprite: loom
    kind: machine
    description: { pt: Tece durante a noite., en: Weaves overnight. }
  aspersor: { name: { pt: Aspersor, en: Sprinkler }, emoji: 💦, sprite: sprinkler orange2, kind: machine, waters: 4 }
  aspersor-ferro:
    name: { pt: Aspersor de ferro, en: Iron sprinkler }
    emoji: 🚿
    sprite: sprinkler grey4 more-spray
    kind: machine
    waters: 8
  aspersor-ouro:
    name: { pt: Aspersor de ouro, en: Gold sprinkler }
    emoji: ⛲
    sprite: sprinkler yellow more-spray sparkles
    kind: machine
    waters: 16
  adubo: { name: { pt: Adubo, en: Compost }, emoji: 💩, sprite: compost-heap, kind: supply, price: 5, fertilises: 15 }
  adubo-forte:
    name: { pt: Adubo reforçado, en: Rich compost }
    emoji: 🧪
    sprite: sack green2 soil2 with sprout lime4
    kind: supply
    price: 15
    fertilises: 30
  adubo-encantado:
    name: { pt: Adubo encantado, en: Enchanted compost }
    emoji: 🌟
    sprite: sack purple2 yellow4 sparkles with sprout teal4
    kind: supply
    price: 30
    fertilises: 50
  geleia:
    name: { pt: Geleia de morango, en: Strawberry jam }
    emoji: 🫙
    sprite: labelled-jar red2 red with strawberry
    kind: artisan
    price: 350
    energy: 35
  goiabada:
    { name: { pt: Goiabada, en: Guava paste }, emoji: 🟥, sprite: guava-paste, kind: artisan, price: 95, energy: 20 }
  picles: { name: { pt: Picles, en: Pickles }, emoji: 🥒, sprite: pickles, kind: artisan, price: 190, energy: 20 }
  doce-abobora:
    name: { pt: Doce de abóbora, en: Candied pumpkin }
    emoji: 🧡
    sprite: labelled-jar orange2 green2 with pumpkin
    kind: artisan
    price: 400
    energy: 45
  suco-uva:
    name: { pt: Suco de uva, en: Grape juice }
    emoji: 🧃
    sprite: bottle purple1 with grapes
    kind: artisan
    price: 410
    energy: 45
  molho-pimenta:
    name: { pt: Molho de pimenta, en: Hot sauce }
    emoji: 🥫
    sprite: bottle red green with chili
    kind: artisan
    price: 340
  doce-leite:
    name: { pt: Doce de leite, en: Dulce de leche }
    emoji: 🍮
    sprite: caramel-jar
    kind: artisan
    price: 230
    energy: 35
  queijo: { name: { pt: Queijo, en: Cheese }, emoji: 🧀, sprite: cheese, kind: artisan, price: 220, energy: 30 }
  queijo-cabra:
    name: { pt: Queijo de cabra, en: Goat cheese }
    emoji: 🧀
    sprite: goat-cheese
    kind: artisan
    price: 340
    energy: 35
  tainha-defumada:
    name: { pt: Tainha defumada, en: Smoked mullet }
    emoji: 🍢
    sprite: smoked-fish
    kind: artisan
    price: 95
    energy: 15
  camarao-seco:
    { name: { pt: Camarão seco, en: Dried shrimp }, emoji: 🍤, sprite: dried-shrimp, kind: artisan, price: 130 }
  atum-defumado:
    name: { pt: Atum defumado, en: Smoked tuna }
    emoji: 🍣
    sprite: smoked-steak
    kind: artisan
    price: 180
    energy: 30
  rapadura:
    name: { pt: Rapadura, en: Cane sugar brick }
    emoji: 🟫
    sprite: sugar-brick
    kind: artisan
    price: 180
    energy: 30
  fuba: { name: { pt: Fubá, en: Cornmeal }, emoji: 🌽, sprite: sack clay2 yellow4 with corn, kind: artisan, price: 130 }
  polvilho:
    name: { pt: Polvilho, en: Tapioca starch }
    emoji: 🍚
    sprite: sack sky2 white with cassava
    kind: artisan
    price: 90
  manta: { name: { pt: Manta de lã, en: Wool blanket }, emoji: 🧶, sprite: blanket, kind: artisan, price: 640 }
  colar:
    { name: { pt: Colar de ametista, en: Amethyst necklace }, emoji: 📿, sprite: necklace, kind: artisan, price: 235 }
  anel: { name: { pt: Anel de esmeralda, en: Emerald ring }, emoji: 💍, sprite: ring, kind: artisan, price: 440 }
  patua: { name: { pt: Patuá, en: Lucky charm }, emoji: 🧿, sprite: charm, kind: artisan, price: 175 }
  carranca: { name: { pt: Carranca, en: River figurehead }, emoji: 👺, sprite: figurehead, kind: artisan, price: 340 }
