# A tree pays for itself in about one season of fruit, and bears for two each year.
trees:
  aceroleira:
    name: { pt: Aceroleira, en: Acerola tree }
    form: wide
    gold: 1500
    seasons: [primavera, verao]
    fruit: acerola
    when: { day: 20 }
  umbuzeiro:
    name: { pt: Umbuzeiro, en: Umbu tree }
    form: wide
    gold: 2500
    seasons: [verao, outono]
    fruit: umbu
    when: { day: 20 }
  cambucizeiro:
    name: { pt: Cambucizeiro, en: Cambuci tree }
    form: tall
    gold: 4000
    seasons: [outono, inverno]
    fruit: cambuci
    when: { day: 20, skills: { cultivo: 3 } }
  pupunheira:
    name: { pt: Pupunheira, en: Peach palm }
    emoji: 🌴
    form: palm
    gold: 6000
    seasons: [inverno, primavera]
    fruit: pupunha
    when: { day: 20, skills: { cultivo: 4 } }
  gravioleira:
    name: { pt: Gravioleira, en: Soursop tree }
    gold: 9000
    seasons: [primavera, verao]
    fruit: graviola
    when: { day: 20, skills: { cultivo: 5 } }
  acaizeiro:
    name: { pt: Açaizeiro, en: Açaí palm }
    emoji: 🌴
    form: palm
    gold: 13000
    seasons: [outono, inverno]
    fruit: acai
    when: { day: 20, skills: { cultivo: 6 } }
  bacurizeiro:
    name: { pt: Bacurizeiro, en: Bacuri tree }
    form: tall
    gold: 18000
    seasons: [verao, outono]
    fruit: bacuri
    when: { day: 20, skills: { cultivo: 7 } }
  cupuacuzeiro:
    name: { pt: Cupuaçuzeiro, en: Cupuaçu tree }
    gold: 26000
    seasons: [inverno, primavera]
    fruit: cupuacu
    when: { day: 20, skills: { cultivo: 8 } }
items:
  acerola:
    name: Acerola
    description:
      pt: Dá tanto que o vizinho se esconde de você.
      en: It bears so much that the neighbors hide from you.
    emoji: 🍒
    sprite: acerola
    kind: crop
    price: 20
  umbu:
    name: Umbu
    description:
      pt: A árvore guarda água na raiz e sombra para o resto.
      en: The tree keeps water in its roots and shade for everybody else.
    emoji: 🫒
    sprite: umbu
    kind: crop
    price: 30
  cambuci:
    name: Cambuci
    description:
      pt: O Juca garante que é um disco voador. Azedo assim, pode ser.
      en: Juca is sure that it is a flying saucer. It is sour enough.
    emoji: 🍏
    sprite: cambuci
    kind: crop
    price: 45
  pupunha:
    name: { pt: Pupunha, en: Peach-palm fruit }
    description:
      pt: Cozida com sal e café do lado.
      en: Boiled with salt, and coffee on the side.
    emoji: 🍑
    sprite: peach-palm
    kind: crop
    price: 60
  graviola:
    name: { pt: Graviola, en: Soursop }
    description:
      pt: Espinho por fora e doce por dentro. Lembra alguém da loja.
      en: Prickly outside and sweet within, like somebody at the shop.
    emoji: 🍐
    sprite: soursop
    kind: crop
    price: 80
  acai:
    name: Açaí
    description:
      pt: Não há como comer escondido.
      en: There is no eating it in secret.
    emoji: 🫐
    sprite: acai
    kind: crop
    price: 100
  bacuri:
    name: Bacuri
    description:
      pt: Quase tudo é casca. O resto vale a briga.
      en: Nearly all rind. The rest is worth the quarrel.
    emoji: 🍈
    sprite: bacuri
    kind: crop
    price: 130
  cupuacu:
    name: Cupuaçu
    description:
      pt: Cai sozinho quando está pronto. Não cochile embaixo.
      en: It drops by itself when it is ready. Do not nap underneath.
    emoji: 🥥
    sprite: cupuacu
    kind: crop
    price: 170
upgrades:
  estufa:
    name: { pt: Estufa, en: Greenhouse }
    description:
      pt: Debaixo do vidro ninguém sabe que estação é. Qualquer cultura cresce, e sem rega.
      en: Under glass, nothing knows what season it is. Any crop grows, with no watering.
    emoji: 🪴
    gold: 30000
    items: { vidro: 8, tijolo: 6 }
    perks: { benches: 2 }
    when: { upgrade: roca-grande, skills: { cultivo: 6 } }
  estufa-grande:
    name: { pt: Estufa grande, en: Big greenhouse }
    description:
      pt: O dobro de vidro para o Juca não acertar.
      en: Twice as much glass for Juca to miss.
    emoji: 🪴
    gold: 70000
    items: { vidro: 12, madeira-de-lei: 10 }
    perks: { benches: 2 }
    when: { upgrade: estufa, skills: { cultivo: 8 } }
