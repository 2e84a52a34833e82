# The first name of each gender is the player's default; rivals draw from the rest.
trainers:
  feminino: { emoji: 👩, names: [Lia, Iara, Bruna, Cecília, Dandara, Marina, Yumi, Tainá] }
  masculino: { emoji: 👨, names: [Téo, Caio, Bento, Davi, Raoni, Otávio, Kenji, Murilo] }
  neutro: { emoji: 🧑, names: [Sol, Ariel, Cris, Dani, Juraci, Manu, Kim, Rudá] }

# A creature's attributes at each level, from the one that it starts at up to 5.
# teste is life, projeto is defense, codificacao is attack, and planejamento is agility.
creatures:
  agilista:
    description:
      pt: "Entrega desde o primeiro dia: começo tranquilo, final difícil."
      en: "Delivers from day one: a steady start and a hard end."
    emoji: 🐆
    sprite: cheetah
    nickname: Sprint
    levels:
      - { teste: 52, projeto: 14, codificacao: 14, planejamento: 15 }
  tradicionalista:
    description:
      pt: "Constrói a base primeiro: começo difícil, final tranquilo."
      en: "Lays the groundwork first: a hard start and a steady end."
    emoji: 🐢
    sprite: turtle
    nickname: Cascata
    levels:
      - { teste: 36, projeto: 10, codificacao: 10, planejamento: 6 }
      - { teste: 42, projeto: 12, codificacao: 12, planejamento: 10 }
      - { teste: 50, projeto: 14, codificacao: 14, planejamento: 14 }
      - { teste: 56, projeto: 16, codificacao: 17, planejamento: 18 }
      - { teste: 62, projeto: 18, codificacao: 19, planejamento: 22 }
