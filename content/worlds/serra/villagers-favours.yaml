# What villagers give to their friends.
villagers:
  nico:
    favours:
      - { hearts: 4, items: { pepita: 1 } }
      - hearts: 8
        items: { bota-nico: 1 }
        text:
          pt: Andaram trinta anos a um palmo da fortuna. Dê você o último passo.
          en: Thirty years they've walked an inch from a fortune. You take the last step.
items:
  bota-nico:
    name: { pt: Botas de garimpeiro, en: Prospector's boots }
    emoji: 🥾
    sprite: boot sand0 brown1 with nugget
    kind: clothing
    slot: boots
    colour: "#a8823c"
    perks: { yield-mineracao: 20 }
# A spare, for whoever trades theirs away.
places:
  loja:
    stock:
      bota-nico: { price: 5000, limit: 1, when: { hearts: { nico: 10 } } }
