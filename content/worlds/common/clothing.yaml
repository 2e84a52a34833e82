items:
  chapeu-palha:
    name: { pt: Chapéu de palha, en: Straw hat }
    emoji: 👒
    sprite: hat sand2 red
    kind: clothing
    slot: hat
    colour: "#e3c16f"
    perks: { yield-cultivo: 5 }
  bone:
    name: { pt: Boné de pescador, en: Angler's cap }
    emoji: 🧢
    sprite: cap blue3 with deep-fish white white
    kind: clothing
    slot: hat
    colour: "#3b82c4"
    perks: { yield-pesca: 10 }
  capacete:
    name: { pt: Capacete de mineiro, en: Miner's helmet }
    emoji: ⛑️
    sprite: helmet
    kind: clothing
    slot: hat
    colour: "#f2b705"
    perks: { yield-mineracao: 10 }
  chapeu-couro:
    name: { pt: Chapéu de vaqueiro, en: Cowhand's hat }
    emoji: 🤠
    sprite: leather-hat
    kind: clothing
    slot: hat
    colour: "#8a5a2b"
    perks: { attack: 1, luck: 10 }
  coroa-flores:
    name: { pt: Coroa de flores, en: Flower crown }
    emoji: 🌸
    sprite: garland
    kind: clothing
    slot: hat
    colour: "#f28ab2"
    perks: { luck: 30 }
  camisa-xadrez:
    name: { pt: Camisa xadrez, en: Checked shirt }
    emoji: 👔
    sprite: shirt red checks collar
    kind: clothing
    slot: shirt
    colour: "#c0392b"
    perks: { price-crop: 5 }
  camisa-chita:
    name: { pt: Camisa de chita, en: Floral shirt }
    emoji: 👚
    sprite: shirt orange2 floral collar pink4
    kind: clothing
    slot: shirt
    colour: "#e67e22"
    perks: { yield-coleta: 10 }
  capa-chuva:
    name: { pt: Capa de chuva, en: Raincoat }
    emoji: 🧥
    sprite: raincoat
    kind: clothing
    slot: shirt
    colour: "#f4d03f"
    perks: { price-fish: 10 }
  gibao:
    name: { pt: Gibão encantado, en: Enchanted jerkin }
    emoji: 🦺
    sprite: jerkin
    kind: clothing
    slot: shirt
    colour: "#2e7d5b"
    perks: { defence: 2, yield-combate: 10 }
  chinelo:
    name: { pt: Chinelo de dedo, en: Flip-flops }
    emoji: 🩴
    sprite: flip-flops
    kind: clothing
    slot: boots
    colour: "#27ae60"
    perks: { luck: 10 }
  botina:
    name: { pt: Botina, en: Work boots }
    emoji: 🥾
    sprite: boot brown2 soil1 laces
    kind: clothing
    slot: boots
    colour: "#6e4b2a"
    perks: { defence: 1 }
  galocha:
    name: { pt: Galocha, en: Rain boots }
    emoji: 👢
    sprite: tall-boot sky1 yellow
    kind: clothing
    slot: boots
    colour: "#1f6f8b"
    perks: { yield-pesca: 10 }
  bota-ferrada:
    name: { pt: Bota ferrada, en: Hobnail boots }
    emoji: 👞
    sprite: hobnail-boot
    kind: clothing
    slot: boots
    colour: "#4a4a55"
    perks: { yield-mineracao: 10, defence: 1 }
recipes:
  chapeu-palha: { ingredients: { feno: 15, corda: 1 }, when: { skills: { cultivo: 1 } } }
  capacete: { ingredients: { barra-ferro: 2, vidro: 1 }, when: { skills: { mineracao: 4 } } }
  chapeu-couro: { ingredients: { carapaca: 4, corda: 2 }, when: { skills: { combate: 4 } } }
  coroa-flores: { ingredients: { orquidea: 3, flor-ipe: 6, trevo: 1 }, when: { skills: { coleta: 8 } } }
  camisa-chita: { ingredients: { tecido: 3, flor-ipe: 5 }, when: { skills: { coleta: 3 } } }
  gibao: { ingredients: { escama: 4, tecido: 2, brasa-eterna: 1 }, when: { skills: { combate: 9 } } }
  galocha: { ingredients: { bota-velha: 2, resina: 4, geleca: 4 }, when: { skills: { pesca: 4 } } }
  bota-ferrada: { ingredients: { ferradura: 2, barra-ferro: 2, tecido: 1 }, when: { skills: { combate: 8 } } }
