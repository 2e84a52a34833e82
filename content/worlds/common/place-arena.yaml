places:
  arena:
    name: { pt: Arena, en: Arena }
    description:
      pt: Um antigo terreiro de café onde criaturas duelam. Ganha quem estudou.
      en: An old coffee-drying yard where creatures duel. Whoever studied wins.
    emoji: 🏟️
    facade: arena
    region: vale
    kind: house
    game: arena
