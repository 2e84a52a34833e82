# The six baskets, and what each brings back to the valley. Each world adds items of its own.
bundles:
  cesto-roca:
    name: { pt: Cesto da roça, en: Field Basket }
    emoji: 🌽
    at: vale
    when: { quest: costume-antigo }
    any: 7
    items: { cenoura: 10, morango: 5, milho: 8, tomate: 8, abobora: 2, mandioca: 8, couve: 10, trigo: 12 }
    reward: { gold: 2000, items: { aspersor: 2 } }
    description: { pt: Um pouco do que cada estação deu., en: A little of what each season gave. }
    ending:
      pt: Da noite para o dia, os canteiros da praça se enchem de brotos que ninguém plantou. A terra ali fica tão boa que o Bento passa a vendê-la em saquinhos.
      en: Overnight, the beds in the square fill with shoots that nobody planted. The soil there turns so rich that Bento starts selling it by the bag.
  cesto-mata:
    name: { pt: Cesto da mata, en: Wildwood Basket }
    emoji: 🍯
    at: vale
    when: { quest: costume-antigo }
    any: 6
    items: { amora: 12, goiaba: 12, caqui: 12, mexerica: 12, jabuticaba: 8, mel: 5 }
    reward: { gold: 1500, items: { pao-mel: 4 } }
    description: { pt: O que nasce sem ninguém pedir., en: What grows without being asked. }
    ending:
      pt: "Um zumbido desce o morro: as jataís voltaram para o oco do Velho, e há mel de sobra para quem pedir com jeito."
      en: "A hum comes down the hill: the little stingless bees are back in the Old One's hollow, with honey to spare for anyone who asks nicely."
  cesto-aguas:
    name: { pt: Cesto das águas, en: Water Basket }
    emoji: 🐟
    at: vale
    when: { quest: costume-antigo }
    any: 6
    items: { lambari: 8, manjuba: 8, bagre: 5, siri: 6, tainha: 6, corvina: 5, ostra: 4 }
    reward: { gold: 1500, items: { moqueca: 2 } }
    description:
      pt: De água doce e salgada, de sol e de chuva.
      en: From fresh water and salt, in sun and in rain.
    ending:
      pt: O rio clareia, e um cardume dourado sobe a correnteza. Tião jura que sempre disse que esse peixe existia. Desta vez, disse mesmo.
      en: The river runs clear, and a golden shoal comes up against the current. Tião swears he always said that this fish existed. For once, he did.
  cesto-pedra:
    name: { pt: Cesto das pedras, en: Stone Basket }
    emoji: 💎
    at: vale
    when: { quest: costume-antigo }
    any: 5
    items: { quartzo: 10, agata: 8, ametista: 6, barra-cobre: 3, barra-ferro: 3, geodo: 1 }
    reward: { gold: 2000, items: { barra-ouro: 2 } }
    description: { pt: O que o chão guardou por mais tempo., en: What the ground has kept the longest. }
    ending:
      pt: A roda-d'água da ferraria range, reclama e volta a girar. Com o fole grande funcionando, Iara funde cobre de sobra para a loja.
      en: The smithy's waterwheel creaks, complains and turns again. With the big bellows working, Iara smelts copper enough to stock the shop.
  cesto-coragem:
    name: { pt: Cesto da coragem, en: Courage Basket }
    emoji: 🦇
    at: vale
    when: { quest: costume-antigo }
    any: 5
    items: { geleca: 15, asa-morcego: 10, ferrao: 8, teia: 8, carapaca: 6, ectoplasma: 4 }
    reward: { gold: 2000, items: { tropeiro: 4 } }
    description: { pt: Os sustos também são do vale., en: The frights belong to the valley too. }
    ending:
      pt: Os vaga-lumes voltam à boca da caverna e mostram, nas paredes, gotas de resina que o Velho chorou há mil anos.
      en: Fireflies return to the mouth of the cave, and show up drops of resin in the walls that the Old One wept a thousand years ago.
  cesto-mesa:
    name: { pt: Cesto da mesa, en: Table Basket }
    emoji: 🥧
    at: vale
    when: { quest: costume-antigo }
    any: 5
    items: { ovo: 10, leite: 5, queijo: 2, goiabada: 2, salada: 2, sardinha-assada: 5, bolo-cenoura: 1, limonada: 5 }
    reward: { gold: 2000, items: { pao-queijo: 3 } }
    description: { pt: O que mãos e bichos fizeram juntos., en: What hands and animals made together. }
    ending:
      pt: Dona Cida põe a mesa comprida na praça, como não se via há anos, e descobre que ainda sabe cozinhar para sessenta. O que sobra vai para a loja.
      en: Cida sets the long table in the square for the first time in years, and finds that she can still cook for sixty. The leftovers go to the shop.
items:
  mel-ipe:
    name: { pt: Mel de flor de ipê, en: Ipê blossom honey }
    emoji: 🍯
    sprite: jar yellow1 brown3 with blossom yellow5 orange
    kind: forage
    price: 23
    energy: 1
  piraputanga:
    name: { pt: Piraputanga, en: Goldtail }
    emoji: 🐠
    sprite: deep-fish yellow3 orange2 stripe black
    kind: fish
    price: 24
  ambar:
    name: { pt: Âmbar, en: Amber }
    emoji: 🔶
    sprite: amber
    kind: ore
    price: 24
regions:
  vale:
    finds:
      mel-ipe: { when: { quest: cesto-mata } }
places:
  caverna:
    finds:
      ambar: { when: { quest: cesto-coragem } }
  loja:
    stock:
      adubo-encantado: { price: 300, limit: 6, when: { quest: cesto-roca } }
      barra-cobre: { price: 240, limit: 3, when: { quest: cesto-pedra } }
      omelete: { price: 320, limit: 2, when: { quest: cesto-mesa } }
