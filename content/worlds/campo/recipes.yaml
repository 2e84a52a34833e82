recipes:
  esteira: { ingredients: { taboa: 4, cipo: 2 }, when: { skills: { coleta: 2 } } }
  rede: { ingredients: { algodao: 2, retalho: 1 }, machine: tear, nights: 2, when: { skills: { cultivo: 7 } } }
  chocolate: { ingredients: { cacau: 1, acucar: 1 }, machine: tacho, nights: 2, when: { skills: { cultivo: 8 } } }
  bolsa-dourada: { ingredients: { capim-dourado: 4, cipo: 1 }, machine: tear, when: { skills: { coleta: 7 } } }
items:
  esteira: { name: { pt: Esteira de taboa, en: Reed mat }, emoji: 🟨, sprite: mat, kind: artisan, price: 62 }
  rede: { name: { pt: Rede de dormir, en: Hammock }, emoji: 🛏️, sprite: hammock, kind: artisan, price: 260 }
  chocolate:
    { name: { pt: Chocolate, en: Chocolate }, emoji: 🍫, sprite: chocolate, kind: artisan, price: 430, energy: 50 }
  bolsa-dourada:
    name: { pt: Bolsa de capim-dourado, en: Golden grass bag }
    emoji: 👜
    sprite: bag
    kind: artisan
    price: 150
