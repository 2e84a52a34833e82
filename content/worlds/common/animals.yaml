animals:
  galinha:
    name: { pt: Galinha, en: Hen }
    description:
      pt: Bota um ovo por dia e anuncia como se fosse o primeiro.
      en: Lays an egg a day and announces it as if it were the first.
    emoji: 🐔
    sprite: hen
    home: coop
    gold: 400
    eats: feno
    produce: ovo
    when: { upgrade: galinheiro }
  pata:
    name: { pt: Pata, en: Duck }
    description: { pt: Anda como se fosse dona da fazenda., en: Walks as though she owned the farm. }
    emoji: 🦆
    sprite: duck
    home: coop
    gold: 1000
    eats: feno
    produce: ovo-pata
    when: { upgrade: galinheiro-grande }
  vaca:
    name: { pt: Vaca, en: Cow }
    description: { pt: "Calma, pontual e ótima ouvinte.", en: "Calm, punctual and a very good listener." }
    emoji: 🐄
    sprite: cow
    home: barn
    gold: 1500
    eats: feno
    produce: leite
    when: { upgrade: celeiro }
  cabra:
    name: { pt: Cabra, en: Goat }
    description: { pt: "Come feno. E chapéu, se deixar.", en: "Eats hay. And hats, given the chance." }
    emoji: 🐐
    sprite: goat
    home: barn
    gold: 2600
    eats: feno
    produce: leite-cabra
    when: { upgrade: celeiro-grande }
  ovelha:
    name: { pt: Ovelha, en: Sheep }
    description: { pt: Uma nuvem com opinião., en: A cloud with opinions. }
    emoji: 🐑
    sprite: sheep
    home: barn
    gold: 3200
    eats: feno
    produce: la
    when: { upgrade: celeiro-grande }
items:
  ovo: { name: { pt: Ovo, en: Egg }, emoji: 🥚, sprite: egg, kind: animal, price: 55, energy: 8 }
  ovo-pata:
    { name: { pt: Ovo de pata, en: Duck egg }, emoji: 🥚, sprite: duck-egg, kind: animal, price: 100, energy: 10 }
  leite: { name: { pt: Leite, en: Milk }, emoji: 🥛, sprite: milk, kind: animal, price: 140, energy: 15 }
  leite-cabra:
    { name: { pt: Leite de cabra, en: Goat milk }, emoji: 🍼, sprite: milk-jug, kind: animal, price: 200, energy: 18 }
  la: { name: { pt: Lã, en: Wool }, emoji: 🧶, sprite: wool, kind: animal, price: 230 }
