# Prizes from outside the farm: nothing in a world gives or buys them.
items:
  trofeu-aventura:
    name: { pt: Troféu de aventura, en: Adventure trophy }
    emoji: 🗺️
    sprite: trophy orange2 with sword
    kind: trophy
    description:
      pt: Prova de que a história que você conta é quase toda verdade.
      en: Proof that the tale you tell is mostly true.
  trofeu-arena:
    name: { pt: Troféu da arena, en: Arena trophy }
    emoji: 🏆
    sprite: trophy yellow2 with heart
    kind: trophy
    description: { pt: "Um pouco amassado, como quem o ganhou.", en: "A little dented, like its winner." }
  trofeu-fliperama:
    name: { pt: Troféu do fliperama, en: Arcade trophy }
    emoji: 🕹️
    sprite: trophy snow2 with joystick
    kind: trophy
    description: { pt: Custou mais fichas do que convém admitir., en: It took more tokens than you care to admit. }
