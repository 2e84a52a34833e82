enemies:
  papagaio:
    name: { pt: Papagaio Dedo-Duro, en: Informer Parrot }
    emoji: 🦜
    sprite: parrot
    description:
      pt: Repete tudo o que você disse, e um pouco do que não disse.
      en: Repeats all that you said, and some that you did not.
    life: 79
    strength: 6
    skills: [berro, bicada, lamuria, pancada]
    experience: 20
    coins: 29
    potion: pocao-pequena
  ourico:
    name: { pt: Ouriço Melindroso, en: Touchy Hedgehog }
    emoji: 🦔
    sprite: hedgehog
    description:
      pt: Leva tudo a mal, principalmente espadada.
      en: Takes everything the wrong way, swords above all.
    life: 75
    strength: 5
    defence: 4
    skills: [espinhos, mordida, tapa]
    experience: 22
    coins: 27
    potion: pocao-pequena
  preguica:
    name: { pt: Preguiça de Plantão, en: Sloth on Duty }
    emoji: 🦥
    sprite: sloth
    description:
      pt: Começou este soco na terça. Não esteja lá quando ele chegar.
      en: Began this punch on Tuesday. Do not be there when it lands.
    life: 106
    strength: 5
    defence: 2
    skills: [cochilo, embalo, desabamento]
    experience: 20
    coins: 31
    potion: pocao-pequena
  cogumelo:
    name: { pt: Cogumelo Amargurado, en: Bitter Toadstool }
    emoji: 🍄
    sprite: toadstool
    description: { pt: Cresceu na sombra e nunca superou., en: Grew up in the shade and never got over it. }
    life: 88
    strength: 5
    skills: [fumaca, lamuria, tapa]
    experience: 18
    coins: 27
    potion: pocao-pequena
  onca:
    name: { pt: Onça Muito Amiga, en: Fair-Weather Jaguar }
    emoji: 🐆
    sprite: jaguar
    description:
      pt: Não sai do seu lado na hora difícil. Nem um palmo.
      en: Stays by your side in hard times. Very close by your side.
    life: 88
    strength: 5
    defence: 2
    skills: [mordida, bote, mordida, bote]
    experience: 20
    coins: 31
    potion: pocao-de-forca
  aranha:
    name: { pt: Dona Candinha, en: Madam Hearsay }
    emoji: 🕷️
    sprite: madam-spider
    description:
      pt: Vive no centro de uma teia de boatos, todos de fabricação própria.
      en: Sits at the center of a web of rumors, all of her own spinning.
    life: 215
    strength: 8
    defence: 2
    skills: [ferrao, lamuria, mordida, pancada]
    cornered: [ferrao, sugar, embalo, investida]
    experience: 60
    coins: 87
    potion: pocao-media
