# What villagers give to their friends.
villagers:
  naomi:
    favours:
      - { hearts: 4, items: { pena-arara: 2 } }
      - hearts: 8
        items: { galocha-naomi: 1 }
        text:
          pt: Os sapos votaram. Você entrou, com um coaxo de abstenção.
          en: The frogs took a vote. You're in, with one croak abstaining.
items:
  galocha-naomi:
    name: { pt: Galochas de campo, en: Field waders }
    emoji: 👢
    sprite: tall-boot green2 night2 with leaf lime4
    kind: clothing
    slot: boots
    colour: "#3a7d44"
    perks: { yield-coleta: 15, yield-pesca: 10 }
# A spare, for whoever trades theirs away.
places:
  loja:
    stock:
      galocha-naomi: { price: 5000, limit: 1, when: { hearts: { naomi: 10 } } }
