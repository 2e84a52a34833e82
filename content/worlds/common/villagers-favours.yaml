# What villagers give to their friends.
villagers:
  rosa:
    favours:
      - { hearts: 4, items: { adubo-forte: 6 } }
      - hearts: 8
        items: { avental-rosa: 1 }
        text:
          pt: Costurei igual ao meu. O bolso é para semente, mas aceita bolo.
          en: I made it just like mine. The pocket is for seeds, but it takes cake.
  bento:
    favours:
      - { hearts: 4, items: { cafezinho: 5 } }
      - hearts: 8
        items: { boina-bento: 1 }
        text:
          pt: Com ela eu pago preço de sócio. Não espalhe.
          en: Wear this and I pay partner's prices. Don't spread it around.
  tiao:
    favours:
      - { hearts: 4, items: { moqueca: 2 } }
      - hearts: 8
        items: { chapeu-tiao: 1 }
        text:
          pt: Tirei da barriga de um tubarão. Tá bom, comprei. Mas dá sorte.
          en: I got it out of a shark. All right, a shop. But it's lucky.
  iara:
    favours:
      - { hearts: 4, items: { barra-ferro: 3 } }
      - hearts: 8
        items: { avental-iara: 1 }
        text: { pt: Fiz. É seu. Serve., en: Made it. Yours. It fits. }
  cida:
    favours:
      - { hearts: 4, items: { pao-queijo: 2 } }
      - hearts: 8
        items: { lenco-cida: 1 }
        text:
          pt: Quem usa isto é da cozinha, e quem é da cozinha repete o prato.
          en: Whoever wears this is kitchen family, and kitchen family gets seconds.
  otavio:
    favours:
      - { hearts: 4, items: { aspersor: 2 } }
      - hearts: 8
        items: { cartola-otavio: 1 }
        text:
          pt: A sorte não existe. Esta cartola, porém, é uma anomalia estatística.
          en: There is no such thing as luck. This hat, however, is a statistical anomaly.
  juca:
    favours:
      - { hearts: 4, items: { geodo: 2 } }
      - hearts: 8
        items: { tenis-juca: 1 }
        text:
          pt: É o uniforme do clube. Só tem um. Eu sou o presidente e vou descalço.
          en: It's the club uniform. There's only one. I'm president so I go barefoot.
  dandara:
    favours:
      - { hearts: 4, items: { tropeiro: 3 } }
      - hearts: 8
        items: { bota-dandara: 1 }
        text:
          pt: Meu par reserva. Já fugiram de tudo o que há lá embaixo.
          en: My spare pair. They have run from everything down there.
  zefa:
    favours:
      - { hearts: 4, items: { trevo: 1, cha: 4 } }
      - hearts: 8
        items: { xale-zefa: 1 }
        text:
          pt: Benzi três vezes. O mato vai achar que você sou eu.
          en: I blessed it three times. The woods will take you for me.
  chico:
    favours:
      - { hearts: 4, items: { pamonha: 3 } }
      - hearts: 8
        items: { botina-chico: 1 }
        text:
          pt: Eram as de ir embora. Não vou mais precisar.
          en: These were my leaving boots. I won't be needing them.
items:
  avental-rosa:
    name: { pt: Avental da Rosa, en: Rosa's apron }
    emoji: 🎽
    sprite: apron pink4 with heart white
    kind: clothing
    slot: shirt
    colour: "#e98aa8"
    perks: { yield-cultivo: 15 }
  boina-bento:
    name: { pt: Boina do Bento, en: Bento's cap }
    emoji: 🧢
    sprite: flat-cap
    kind: clothing
    slot: hat
    colour: "#6b5a48"
    perks: { price-crop: 5 }
  chapeu-tiao:
    name: { pt: Chapéu do Tião, en: Tião's lucky hat }
    emoji: 👒
    sprite: hat sky2 sand4 with feather
    kind: clothing
    slot: hat
    colour: "#4f8fa8"
    perks: { yield-pesca: 25 }
  avental-iara:
    name: { pt: Avental de forja, en: Forge apron }
    emoji: 🦺
    sprite: apron soil2 with ingot snow2
    kind: clothing
    slot: shirt
    colour: "#5a4034"
    perks: { yield-mineracao: 20, defence: 1 }
  lenco-cida:
    name: { pt: Lenço da Cida, en: Cida's headscarf }
    emoji: 🧣
    sprite: headscarf
    kind: clothing
    slot: hat
    colour: "#d9463e"
    perks: { meals: 20 }
  cartola-otavio:
    name: { pt: Cartola do professor, en: The professor's top hat }
    emoji: 🎩
    sprite: top-hat
    kind: clothing
    slot: hat
    colour: "#33384a"
    perks: { luck: 50 }
  tenis-juca:
    name: { pt: Tênis do clube secreto, en: Secret club sneakers }
    emoji: 👟
    sprite: sneaker
    kind: clothing
    slot: boots
    colour: "#57a64a"
    perks: { luck: 30 }
  bota-dandara:
    name: { pt: Botas da Dandara, en: Dandara's boots }
    emoji: 🥾
    sprite: tall-boot brown3 soil1 laces red
    kind: clothing
    slot: boots
    colour: "#8a5a2b"
    perks: { attack: 2, defence: 1 }
  xale-zefa:
    name: { pt: Xale da Vó Zefa, en: Granny Zefa's shawl }
    emoji: 🧣
    sprite: shawl
    kind: clothing
    slot: shirt
    colour: "#7d5ba6"
    perks: { yield-coleta: 25 }
  botina-chico:
    name: { pt: Botinas de baile, en: Dancing boots }
    emoji: 👢
    sprite: boot red2 black with daisy yellow
    kind: clothing
    slot: boots
    colour: "#b5482f"
    perks: { yield-combate: 20 }
# A spare, for whoever trades theirs away.
places:
  loja:
    stock:
      avental-rosa: { price: 5000, limit: 1, when: { hearts: { rosa: 10 } } }
      boina-bento: { price: 5000, limit: 1, when: { hearts: { bento: 10 } } }
      chapeu-tiao: { price: 5000, limit: 1, when: { hearts: { tiao: 10 } } }
      avental-iara: { price: 5000, limit: 1, when: { hearts: { iara: 10 } } }
      lenco-cida: { price: 5000, limit: 1, when: { hearts: { cida: 10 } } }
      cartola-otavio: { price: 5000, limit: 1, when: { hearts: { otavio: 10 } } }
      tenis-juca: { price: 5000, limit: 1, when: { hearts: { juca: 10 } } }
      bota-dandara: { price: 5000, limit: 1, when: { hearts: { dandara: 10 } } }
      xale-zefa: { price: 5000, limit: 1, when: { hearts: { zefa: 10 } } }
      botina-chico: { price: 5000, limit: 1, when: { hearts: { chico: 10 } } }
