enemies:
  sapo:
    name: { pt: Sapo do Guichê Dois, en: Toad at Window Two }
    emoji: 🐸
    sprite: clerk-toad
    description:
      pt: O seu caso é no guichê três, que não existe.
      en: You want window three, which does not exist.
    life: 130
    strength: 11
    defence: 3
    skills: [carimbo, tapa, cochilo, tapa]
    experience: 30
    coins: 43
    potion: pocao-media
  pernilongo:
    name: { pt: Pernilongo dos Juros, en: Compound Mosquito }
    emoji: 🦟
    sprite: mosquito
    description:
      pt: Leva só uma gotinha. Depois, a gotinha da gotinha.
      en: Takes only a drop. Then a drop on the drop.
    life: 104
    strength: 11
    skills: [sugar, bicada, sugar, birra]
    experience: 33
    coins: 40
    potion: pocao-media
  cagado:
    name: { pt: Cágado em Análise, en: Pending Turtle }
    emoji: 🐢
    sprite: pending-turtle
    description:
      pt: O seu ataque foi recebido e será lido oportunamente.
      en: Your attack has been received and will be read in due course.
    life: 104
    strength: 11
    defence: 14
    skills: [casco, mordida, casco, investida]
    experience: 30
    coins: 46
    potion: pocao-media
  cobra:
    name: { pt: Cobra da Letra Miúda, en: Fine-Print Snake }
    emoji: 🐍
    sprite: print-snake
    description:
      pt: O veneno estava na cláusula nove. Você assinou.
      en: The venom was in clause nine. You signed it.
    life: 117
    strength: 11
    defence: 2
    skills: [ferrao, estocada, bote]
    experience: 27
    coins: 40
    potion: pocao-media
  alma:
    name: { pt: Alma da Fila, en: Ghost of the Queue }
    emoji: 👻
    sprite: queue-ghost
    description:
      pt: É a próxima da fila há cento e doze anos.
      en: Has been next in line for a hundred and twelve years.
    life: 143
    strength: 13
    skills: [lamuria, sugar, berro, tapa]
    experience: 30
    coins: 46
    potion: pocao-de-forca
  jacare:
    name: { pt: Tabelião Papo-Amarelo, en: Notary Snapjaw }
    emoji: 🐊
    sprite: notary-gator
    description:
      pt: Chora sobre cada requerimento antes de comê-lo.
      en: Weeps over every petition before he eats it.
    life: 320
    strength: 17
    defence: 9
    skills: [carimbo, mordida, casco, investida]
    cornered: [decreto, mordida, embalo, desabamento]
    experience: 90
    coins: 129
    potion: pocao-media
