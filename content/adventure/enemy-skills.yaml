skills:
  tapa:
    name: { pt: Safanão, en: Smack }
    emoji: 👋
    description: { pt: Pura falta de educação., en: Plain bad manners. }
    damage: 8
  mordida:
    name: { pt: Mordida, en: Bite }
    emoji: 🦷
    description: { pt: Sem pedir licença., en: Without asking first. }
    damage: 9
  bicada:
    name: { pt: Bicada, en: Peck }
    emoji: 📌
    description: { pt: "Pequena, mas pessoal.", en: "Small, but personal." }
    damage: 6
  investida:
    name: { pt: Investida, en: Charge }
    emoji: 💥
    description: { pt: Veio sem freio de fábrica., en: No brakes were fitted. }
    damage: 21
  pancada:
    name: { pt: Bordoada, en: Wallop }
    emoji: 🔨
    description:
      pt: Daquelas que a gente lembra quando vai chover.
      en: The kind that is remembered on rainy days.
    damage: 16
  desabamento:
    name: { pt: Desabamento, en: Landslide }
    emoji: 🪨
    description: { pt: "Tudo de uma vez, e de cima.", en: "Everything at once, from above." }
    damage: 28
  embalo:
    name: { pt: Tomar Embalo, en: Wind-Up }
    emoji: 💨
    description: { pt: Lá vem coisa grande., en: Something big comes next. }
  cochilo:
    name: { pt: Cochilo, en: Nap }
    emoji: 💤
    description: { pt: Só descansando a vista., en: Just resting its eyes. }
    heal: 10
  ferrao:
    name: { pt: Ferroada, en: Sting }
    emoji: 🧪
    description: { pt: Só começa a doer depois., en: It only starts to hurt later. }
    damage: 5
    effects: [poison]
  fumaca:
    name: { pt: Fumaceira, en: Foul Fumes }
    emoji: 🌫️
    description: { pt: Melhor não respirar por um tempo., en: Best not to breathe for a while. }
    damage: 7
    effects: [poison]
  casco:
    name: { pt: Fechar-se em Copas, en: Hunker Down }
    emoji: 🐚
    description: { pt: Não tem ninguém em casa., en: Nobody is home. }
    damage: 4
    effects: [guard]
  espinhos:
    name: { pt: Ouriçar, en: Bristle }
    emoji: 🌵
    description: { pt: É para ver com os olhos., en: "Look, but do not touch." }
    damage: 4
    effects: [riposte]
  berro:
    name: { pt: Berreiro, en: Racket }
    emoji: 📢
    description: { pt: Não dá para ouvir o próprio pensamento., en: You cannot hear yourself think. }
    damage: 7
    effects: [stun]
  lamuria:
    name: { pt: Ladainha, en: Moaning }
    emoji: 😩
    description:
      pt: Vai até você perder a vontade de levantar a espada.
      en: It goes on until you lose the will to lift a sword.
    damage: 6
    effects: [weaken]
  sugar:
    name: { pt: Sangria, en: Siphon }
    emoji: 🩸
    description: { pt: O que é seu é dele., en: What is yours is theirs. }
    damage: 11
    effects: [drain]
  birra:
    name: { pt: Birra, en: Tantrum }
    emoji: 😤
    description: { pt: Juntando raiva de verdade., en: Working up a real temper. }
    effects: [fury]
  estocada:
    name: { pt: Alfinetada, en: Jab }
    emoji: 🪡
    description: { pt: Acha a fresta de qualquer armadura., en: Finds the gap in any armor. }
    damage: 8
    effects: [pierce]
  bote:
    name: { pt: Bote, en: Pounce }
    emoji: 🎯
    description: { pt: Reservado a quem já está mancando., en: Saved for those who are already limping. }
    damage: 11
    effects: [finish]
  taxa:
    name: { pt: Taxa Extra, en: Surcharge }
    emoji: 🧾
    description: { pt: Pelo privilégio de apanhar., en: For the privilege of being hit. }
    damage: 9
    effects: [tax]
  carimbo:
    name: { pt: Indeferido!, en: Denied! }
    emoji: 📛
    description: { pt: "Carimbado na sua testa, em três vias.", en: "Stamped on your forehead, in triplicate." }
    damage: 13
    effects: [stun]
  decreto:
    name: { pt: Decreto, en: Decree }
    emoji: 📜
    description: { pt: Fica decretado que você cansou., en: You are hereby declared tired. }
    damage: 10
    effects: [weaken]
  despejo:
    name: { pt: Ordem de Despejo, en: Eviction }
    emoji: 👑
    description: { pt: "Do castelo, pela janela.", en: "From the castle, by the window." }
    damage: 26
