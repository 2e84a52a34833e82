id: serra
name: { pt: Serra, en: Highlands }
emoji: ⛰️
description:
  pt: Neblina, araucárias e duas cavernas cheias de minério e de coisas que mordem. Para quem não larga a picareta nem a espada.
  en: Mist, pines and two caves full of ore and of things that bite. For those who never put down the pickaxe or the sword.
climate:
  primavera: { sol: 4, nublado: 3, chuva: 3 }
  verao: { sol: 4, nublado: 2, chuva: 2, tempestade: 2 }
  outono: { sol: 3, nublado: 4, chuva: 2, geada: 1 }
  inverno: { sol: 2, nublado: 3, chuva: 1, geada: 4 }
