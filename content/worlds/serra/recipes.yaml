recipes:
  panela-pedra:
    ingredients: { pedra-sabao: 5, cascalho: 2, pinha: 1 }
    machine: fornalha
    when: { skills: { mineracao: 3 } }
  barra-prata:
    ingredients: { minerio-prata: 5, carvao: 1 }
    machine: fornalha
    when: { skills: { mineracao: 4 } }
  broche: { ingredients: { opala: 2, granada: 1, barra-prata: 1 }, when: { skills: { mineracao: 8 } } }
  bussola: { ingredients: { ima: 2, moeda-antiga: 2, barra-cobre: 1 }, when: { skills: { combate: 6 } } }
  lampiao: { ingredients: { cristal-vivo: 2, vidro: 1, barra-ferro: 1 }, when: { skills: { combate: 8 } } }
  azeite: { ingredients: { azeitona: 2 }, machine: engenho, nights: 2, when: { skills: { cultivo: 7 } } }
items:
  panela-pedra:
    { name: { pt: Panela de pedra, en: Soapstone pot }, emoji: 🥘, sprite: stone-pot, kind: artisan, price: 135 }
  barra-prata:
    name: { pt: Barra de prata, en: Silver bar }
    emoji: 🥈
    sprite: ingot snow3 sparkles
    kind: material
    price: 315
  broche: { name: { pt: Broche de opala, en: Opal brooch }, emoji: 🎖️, sprite: brooch, kind: artisan, price: 545 }
  bussola: { name: { pt: Bússola, en: Compass }, emoji: 🧭, sprite: compass, kind: artisan, price: 450 }
  lampiao:
    { name: { pt: Lampião de cristal, en: Crystal lantern }, emoji: 🏮, sprite: lantern, kind: artisan, price: 540 }
  azeite:
    name: { pt: Azeite, en: Olive oil }
    emoji: 🫒
    sprite: bottle lime1 yellow with olives
    kind: artisan
    price: 230
