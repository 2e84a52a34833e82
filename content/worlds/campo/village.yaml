# Where the story and the baskets differ in this world.
quests:
  olho-dagua:
    giver: naomi
    bring: { taboa: 12, argila: 8, traira: 3 }
    reward: { gold: 1200, items: { adubo-forte: 6 } }
    opening:
      pt: "Os sapos me contaram antes de vocês: o olho-d'água do brejo está assoreado, e é ele que alimenta a fonte da praça. Alguém limpava todo ano, quando vinha cortar taboa para os cestos. Vamos refazer a margem. E tire umas traíras, que estão comendo os meus informantes."
      en: "The frogs told me before you did: the headwater in the marsh has silted up, and that's what feeds the spring in the square. Somebody used to clear it every year, when she came to cut reeds for the baskets. Let's rebuild the bank. And catch a few wolf fish. They're eating my sources."
    ending:
      pt: A lama cede com um soluço e a água some chão adentro, rumo à vila. “Então o costume era isso também”, diz Naomi, de barro até a testa. “Para encher os cestos, ela andava o vale inteiro. E ia consertando o que via.”
      en: The mud gives with a hiccup, and the water slips underground toward the village. “So that's what the custom was, too,” says Naomi, muddy to the eyebrows. “To fill the baskets she had to walk the whole valley. And she mended whatever she saw.”
bundles:
  cesto-roca:
    items: { banana: 5, algodao: 3 }
  cesto-mata:
    items: { pequi: 10, buriti: 8 }
  cesto-aguas:
    items: { piranha: 6, pacu: 5 }
  cesto-coragem:
    items: { retalho: 6 }
places:
  lagoa:
    finds:
      piraputanga: { when: { quest: cesto-aguas } }
