pets:
  vira-lata:
    name: { pt: Vira-lata caramelo, en: Caramel mutt }
    emoji: 🐕
    sprite: mutt
    petName: { pt: Paçoca, en: Toffee }
    when: { day: 6 }
    description:
      pt: Dormiu na sua porta e já late para as visitas.
      en: Slept at your door, and already barks at callers.
  gato:
    name: { pt: Gato, en: Cat }
    emoji: 🐈
    sprite: cat
    petName: { pt: Mingau, en: Porridge }
    when: { day: 6 }
    description:
      pt: Vistoriou a cabana e decidiu que você pode ficar.
      en: Has inspected the cabin, and decided that you may stay.
