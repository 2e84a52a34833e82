id: campo
name: { pt: Campo, en: Countryside }
emoji: 🌻
description:
  pt: Terra roxa, mata farta e fruta caindo do pé. Para quem gosta de plantar, colher e prosear na varanda.
  en: Red earth, generous woods and fruit dropping off the trees. For those who like to sow, gather and chat on the porch.
climate:
  primavera: { sol: 5, nublado: 2, chuva: 3 }
  verao: { sol: 5, nublado: 1, chuva: 2, tempestade: 2 }
  outono: { sol: 4, nublado: 3, chuva: 2, tempestade: 1 }
  inverno: { sol: 5, nublado: 3, chuva: 1, geada: 1 }
