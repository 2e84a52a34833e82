# The week's challenge takes these in turn. Runs are stored under a twist's id, so none is ever renamed or removed.
# `stars` are the scores for one, two and three stars: docs/challenge.md says how they are set.
twists:
  terra-roxa:
    name: { pt: Terra roxa, en: Rich soil }
    emoji: 🌱
    description:
      pt: Tudo cresce em um terço do tempo e há 24 canteiros, mas você começa com 60 de ouro.
      en: Crops grow in a third of the time and there are 24 plots, but you start with 60 gold.
    hint: { pt: Replante cada moeda. Semente barata primeiro., en: Replant every coin. Cheap seeds first. }
    kit: { gold: 60, plots: 24 }
    growth: 3
    stars: [3000, 7000, 13000]
  piracema:
    name: { pt: Piracema, en: The fish run }
    emoji: 🎣
    description:
      pt: A partir do segundo dia só chove, e a loja paga o triplo por peixe.
      en: From the second day it only rains, and the shop pays triple for fish.
    hint:
      {
        pt: Cada nível abre um peixe melhor. E há duas águas.,
        en: Each level opens a better fish. And there are two waters.,
      }
    weather: chuva
    pays: { fish: 3 }
    stars: [5000, 12000, 22000]
  freguesia-exigente:
    name: { pt: Freguesia enjoada, en: Fussy customers }
    emoji: 🧐
    description:
      pt: A loja paga 5 vezes mais, mas só pelos 3 primeiros de cada coisa. Depois, quase nada.
      en: The shop pays 5 times as much, but only for the first 3 of each thing. After that, next to nothing.
    hint:
      {
        pt: Um pouco de tudo. A loja esquece uma venda por noite.,
        en: A little of everything. The shop forgets one sale a night.,
      }
    pays: { crop: 5, forage: 5, fish: 5, ore: 5, loot: 5 }
    prices: { fullPrice: 3, drop: 50, floor: 2, recovery: 1 }
    stars: [4500, 10000, 20000]
  corrida-do-ouro:
    name: { pt: Corrida do ouro, en: Gold rush }
    emoji: ⛏️
    description:
      pt: Na serra, minério vale o triplo, e minerar gasta só 3 de energia.
      en: In the highlands, ore is worth triple, and mining takes only 3 energy.
    hint:
      {
        pt: Quanto mais fundo,
        mais rende. A descida tem guarda.,
        en: The deeper,
        the richer. The way down has a guard.,
      }
    world: serra
    pays: { ore: 3 }
    perks: { ease-mineracao: 2 }
    stars: [7000, 18000, 32000]
  granja:
    name: { pt: A granja da vovó, en: Grandma's barnyard }
    emoji: 🐔
    description:
      pt: Você herda galinheiro, celeiro e 1.200 de ouro. Ovo e leite valem 5 vezes mais.
      en: You inherit a coop, a barn and 1,200 gold. Eggs and milk are worth 5 times as much.
    hint:
      {
        pt: Bicho comprado cedo se paga. Sem feno não rende.,
        en: An animal bought early pays for itself. No hay means no produce.,
      }
    kit: { gold: 1200 }
    upgrades: [galinheiro, galinheiro-grande, celeiro]
    pays: { animal: 5 }
    stars: [4000, 9000, 17000]
  maos-vazias:
    name: { pt: De mãos abanando, en: Empty-handed }
    emoji: 🧺
    description:
      pt: Sem ferramentas e sem ouro. Em troca, fruta e flor do mato valem 4 vezes mais.
      en: No tools and no gold. In return, wild fruit and flowers are worth 4 times as much.
    hint: { pt: Cada região e cada hora têm a sua flor., en: Each region and each hour has its own flower. }
    kit: { gold: 0, items: {} }
    pays: { forage: 4 }
    stars: [3500, 9000, 17000]
  lua-cheia:
    name: { pt: Lua cheia, en: Full moon }
    emoji: 🐺
    description:
      pt: Na serra, sua espada tem +4 de ataque, e o que os monstros deixam vale 6 vezes mais.
      en: In the highlands, your sword has +4 attack, and what monsters drop is worth 6 times as much.
    hint:
      {
        pt: Golpe certo não gasta energia. São duas cavernas.,
        en: A strike that lands costs no energy. There are two caves.,
      }
    world: serra
    perks: { attack: 4 }
    pays: { loot: 6 }
    stars: [6000, 15000, 30000]
  feira-de-artesanato:
    name: { pt: Feira de artesanato, en: Craft fair }
    emoji: 🪡
    description:
      pt: Tudo o que você fabrica ou cozinha vale 6 vezes mais.
      en: Whatever you craft or cook is worth 6 times as much.
    hint: { pt: Compare as receitas pelo trabalho que dão., en: Compare recipes by the work that they take. }
    crafts: 6
    stars: [3000, 8000, 15000]
  saco-sem-fundo:
    name: { pt: Saco sem fundo, en: Hollow legs }
    emoji: 🍞
    description:
      pt: Seu apetite não tem fim e o pão rende o triplo. Só o relógio segura você.
      en: Your appetite has no end and bread goes three times as far. Only the clock holds you back.
    hint:
      {
        pt: Pão vira nível,
        e nível vira ouro. Varie o que vende.,
        en: Bread turns into levels,
        and levels into gold. Vary what you sell.,
      }
    appetite: 9999
    perks: { meals: 200 }
    minutesPerAction: 15
    stars: [3500, 8000, 15000]
