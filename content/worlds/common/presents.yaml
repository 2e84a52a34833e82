presents:
  embrulho-rosa:
    name: { pt: Um embrulho da Rosa, en: A parcel from Rosa }
    description:
      pt: “Pegou de galho, que nem você. Regue de vez em quando.”
      en: “It took root from a cutting, same as you. Water it now and then.”
    items: { roseira: 1 }
    when: { hearts: { rosa: 6 } }
  embrulho-juca:
    name: { pt: Um embrulho do Juca, en: A parcel from Juca }
    description:
      pt: “Tava vazia, eu juro. O passarinho veio atrás porque quis.”
      en: “It was empty, I swear. The bird came along by itself.”
    items: { joao-de-barro: 1 }
    when: { hearts: { juca: 6 } }
  embrulho-chico:
    name: { pt: Um embrulho do Chico, en: A parcel from Chico }
    description:
      pt: “Cada fita é uma promessa. Duas eu até cumpri.”
      en: “Every ribbon is a promise. I even kept two.”
    items: { viola-fitas: 1 }
    when: { hearts: { chico: 6 } }
  embrulho-tiao:
    name: { pt: Um embrulho do Tião, en: A parcel from Tião }
    description:
      pt: “Entrou aí navegando, numa maré muito baixa. Eu vi.”
      en: “She sailed in there herself, on a very low tide. I saw it.”
    items: { barco-garrafa: 1 }
    when: { hearts: { tiao: 6 } }
  embrulho-otavio:
    name: { pt: Um embrulho do Otávio, en: A parcel from Otávio }
    description:
      pt: “Atrasa sete minutos, como toda cerimônia que se preze.”
      en: “It runs seven minutes late, like any self-respecting ceremony.”
    items: { relogio-pendulo: 1 }
    when: { hearts: { otavio: 6 } }
  embrulho-zefa:
    name: { pt: Um embrulho da Zefa, en: A parcel from Zefa }
    description:
      pt: “Se balançar sozinha, dê boa-noite e deixe.”
      en: “If it rocks by itself, say good night and let it be.”
    items: { cadeira-balanco: 1 }
    when: { hearts: { zefa: 6 } }
  embrulho-cida:
    name: { pt: Um embrulho da Cida, en: A parcel from Cida }
    description:
      pt: “Soube que você come em pé. Acabou isso.”
      en: “I hear you eat standing up. That ends today.”
    items: { mesa-cafe: 1 }
    when: { hearts: { cida: 6 } }
  embrulho-iara:
    name: { pt: Um embrulho da Iara, en: A parcel from Iara }
    description:
      pt: “Sobrou ferro. Não precisa agradecer.”
      en: “Had some iron left over. No need to thank me.”
    items: { lustre-ferro: 1 }
    when: { hearts: { iara: 6 } }
  premio-aventura:
    name: { pt: Prêmio da aventura, en: Spoils of the adventure }
    emoji: 🐉
    description:
      pt: O dragão é de pedra. Pelo menos foi o que disseram na entrega.
      en: The dragon is made of stone. So the carriers said, at least.
    items: { estandarte-heroi: 1, dragao-pedra: 1 }
    when: { deeds: { aventura: 1 } }
  premio-arena:
    name: { pt: Prêmio da arena, en: Honours of the arena }
    emoji: 🥇
    description:
      pt: Um cinturão para quem entra, e uma bandeira para quem passa longe.
      en: A belt for those who come in, and a flag for those who only pass by.
    items: { bandeira-arena: 1, cinturao: 1 }
    when: { deeds: { arena: 1 } }
  premio-fliperama:
    name: { pt: Prêmio do fliperama, en: The arcade's top prize }
    emoji: 👾
    description:
      pt: A máquina é sua. O disco voador veio atrás dela.
      en: The cabinet is yours. The saucer followed it home.
    items: { maquina-fliperama: 1, disco-voador: 1 }
    when: { deeds: { fliperama: 1 } }
