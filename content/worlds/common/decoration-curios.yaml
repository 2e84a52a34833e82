places:
  loja:
    stock:
      mapa-antigo: { price: 6000, when: { day: 50 } }
      capela-ametista: { price: 10000, when: { day: 70 } }
      mobile-planetas: { price: 15000, when: { day: 105 } }
      luneta: { price: 20000, when: { day: 140 } }
      mosaico-ondas: { price: 30000, when: { day: 200 } }
      dinossauro: { price: 40000, when: { day: 240 } }
