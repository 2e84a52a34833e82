places:
  cabana:
    name: { pt: Cabana, en: Cabin }
    description:
      pt: Uma cama, um filtro de barro e uma goteira de estimação. É pequena, mas é sua.
      en: A bed, a clay water filter and a pet leak in the roof. It is small, but it is yours.
    emoji: 🛖
    region: fazenda
    kind: cabin
  loja:
    name: { pt: Loja, en: Shop }
    description:
      pt: "Tem de semente a botina. Na parede, o aviso: fiado só amanhã."
      en: "Everything from seeds to boots. The sign on the wall says: credit available tomorrow."
    emoji: 🏪
    region: vale
    kind: shop
  praia:
    name: { pt: Praia, en: Beach }
    description:
      pt: Areia morna onde o rio encontra o mar. O maior peixe é sempre o que escapou.
      en: Warm sand where the river meets the sea. The biggest fish is always the one that got away.
    emoji: 🏖️
    region: vale
    kind: beach
  caverna:
    name: { pt: Caverna, en: Cave }
    description:
      pt: Dez andares de escuridão, minério e um ploc-ploc que não é goteira.
      en: Ten floors of darkness, ore and a drip-drip that is not water.
    emoji: 🕳️
    region: vale
    kind: cave
    floors: 10
  ferraria:
    name: { pt: Ferraria, en: Smithy }
    description:
      pt: Quente, barulhenta e arrumadíssima. Cada martelo tem seu prego.
      en: Hot, loud and spotless. Every hammer has its own nail.
    emoji: ⚒️
    facade: smithy
    region: vale
    kind: house
  pensao:
    name: { pt: Pensão da Cida, en: Cida's Inn }
    description:
      pt: Toalha xadrez e panela no fogo. Ninguém sai sem repetir.
      en: Checked tablecloths and a pot on the fire. Nobody leaves without seconds.
    emoji: 🍲
    facade: inn
    region: vale
    kind: house
  escola:
    name: { pt: Escolinha, en: Schoolhouse }
    description:
      pt: Uma sala, um mapa desbotado e um barômetro tratado como gente.
      en: One room, a faded map and a barometer that is treated like family.
    emoji: 🏫
    facade: school
    region: vale
    kind: house
