places:
  loja:
    stock:
      bandeirinhas: { price: 4000, when: { day: 113 } }
      namoradeira: { price: 9000, when: { day: 113 } }
      carro-boi: { price: 18000, when: { day: 113 } }
      parabolica: { price: 12000, when: { day: 130 } }
      tapete-arraiolo: { price: 25000, when: { day: 165 } }
      casal-araras: { price: 30000, when: { day: 190 } }
      vitrola: { price: 35000, when: { day: 215 } }
      quatorze-bis: { price: 50000, when: { day: 250 } }
      tapete-estrelas: { price: 45000, when: { day: 275 } }
      zepelim: { price: 60000, when: { day: 320 } }
