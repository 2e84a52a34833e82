regions:
  fazenda:
    name: { pt: Fazenda Boa Esperança, en: Good Hope Farm }
    description:
      pt: Terra fofa, uma porteira que range e um ipê velho fazendo sombra. Aqui até cabo de enxada brota.
      en: Soft earth, a creaky gate and an old ipê tree for shade. Even a hoe handle would sprout here.
    emoji: 🏡
    terrain: farm
  vale:
    name: { pt: Vale do Ipê, en: Ipê Valley }
    description:
      pt: Uma praça, um coreto e cheiro de café coado. A notícia chega antes de você.
      en: A square, a bandstand and the smell of fresh coffee. The news gets here before you do.
    emoji: 🏘️
    terrain: village
  mata:
    name: { pt: Mata do Sabiá, en: Thrush Woods }
    description:
      pt: Sombra fresca, cipó e passarinho cantando. Quem olha para o chão volta de cesto cheio.
      en: Cool shade, vines and birdsong. Keep your eyes down and you go home with a full basket.
    emoji: 🌳
    terrain: forest
  brejo:
    name: { pt: Brejo dos Sapos, en: Frog Marsh }
    description:
      pt: Buritis, água rasa e um coral de sapos que ensaia toda noite sem melhorar.
      en: Palms, shallow water and a frog choir that rehearses every night without improving.
    emoji: 🐸
    terrain: marsh
places:
  lagoa:
    name: { pt: Lagoa da Garça, en: Heron Lagoon }
    description:
      pt: Água parada, cheia de vida. A garça pesca melhor que você e faz questão de mostrar.
      en: Still water, full of life. The heron fishes better than you and makes sure you notice.
    emoji: 🪷
    region: brejo
    kind: beach
