potions:
  pocao-pequena:
    name: { pt: Poção pequena, en: Small potion }
    emoji: 🍵
    description: { pt: Gosto de hortelã e boa vontade., en: Tastes of mint and good intentions. }
    price: 14
    heal: 30
  pocao-media:
    name: { pt: Poção média, en: Medium potion }
    emoji: 🧃
    description: { pt: Agite bem. Os pedacinhos são normais., en: Shake well. The bits are normal. }
    price: 36
    heal: 60
  pocao-grande:
    name: { pt: Poção grande, en: Large potion }
    emoji: 🍯
    description: { pt: Já pôs um espantalho de pé., en: Once got a scarecrow back on its feet. }
    price: 75
    heal: 110
  pocao-de-forca:
    name: { pt: Poção de força, en: Strength potion }
    emoji: 🌶️
    description: { pt: É quase tudo pimenta., en: Mostly pepper. }
    price: 45
    might: 35

gear:
  frigideira:
    name: { pt: Frigideira de ferro, en: Iron skillet }
    emoji: 🍳
    description: { pt: Curtida em muitas batalhas., en: Well seasoned in battle. }
    slot: weapon
    bonus: 2
    price: 45
    level: 1
  facao:
    name: { pt: Facão de picada, en: Trail machete }
    emoji: 🔪
    description: { pt: "Abre trilha, coco e negociação.", en: "Opens trails, coconuts and negotiations." }
    slot: weapon
    bonus: 5
    price: 100
    level: 3
  guarda-chuva:
    name: { pt: Guarda-chuva de duelo, en: Dueling umbrella }
    emoji: 🌂
    description: { pt: Sem serviço desde a seca., en: Out of work since the drought. }
    slot: weapon
    bonus: 8
    price: 170
    level: 5
  marreta:
    name: { pt: Marreta de garimpo, en: Miner's sledge }
    emoji: 🔨
    description: { pt: Nunca achou ouro e ficou ressentida., en: "Never found gold, and is upset about it." }
    slot: weapon
    bonus: 11
    price: 250
    level: 7
  espada-de-ipe:
    name: { pt: Espada de ipê, en: Ipê-wood sword }
    emoji: ⚔️
    description: { pt: Mais dura que ferro. Floresce em agosto., en: Harder than iron. Flowers in August. }
    slot: weapon
    bonus: 15
    price: 340
    level: 9
  avental:
    name: { pt: Avental acolchoado, en: Quilted apron }
    emoji: 🎽
    description: { pt: À prova de ganso e de molho., en: Proof against geese and gravy. }
    slot: armour
    bonus: 3
    price: 35
    level: 1
  gibao:
    name: { pt: Gibão de couro, en: Leather jerkin }
    emoji: 🧥
    description: { pt: Espinho nele desiste., en: Thorns give up on it. }
    slot: armour
    bonus: 6
    price: 90
    level: 3
  colete:
    name: { pt: Colete de papelada, en: Paperwork vest }
    emoji: 🦺
    description:
      pt: Nada jamais atravessou tanta papelada.
      en: Nothing has ever made it through this much paperwork.
    slot: armour
    bonus: 10
    price: 160
    level: 5
  tacho:
    name: { pt: Couraça de tacho, en: Copper kettle mail }
    emoji: 🛡️
    description: { pt: Ainda cheira a goiabada., en: Still smells of guava jam. }
    slot: armour
    bonus: 14
    price: 240
    level: 7
  casaquinho:
    name: { pt: Casaquinho da vó, en: Grandma's cardigan }
    emoji: 🧣
    description: { pt: Ela mandou levar. Ela tinha razão., en: She told you to take it. She was right. }
    slot: armour
    bonus: 19
    price: 330
    level: 9
