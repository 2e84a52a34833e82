# Where the pieces of decoration.yaml come from. Presents are in presents.yaml.
places:
  loja:
    stock:
      folhinha: { price: 60, when: { day: 5 } }
      vaso-lata: { price: 80, when: { day: 5 } }
      cata-vento: { price: 150, when: { day: 9 } }
      samambaia: { price: 400, when: { day: 12 } }
      galo-vento: { price: 900, when: { day: 18 } }
      tapete-listrado: { price: 1500, when: { day: 21 } }
      banco-praca: { price: 2500, when: { day: 24 } }
      radio: { price: 5000, when: { day: 33 } }
      sofa-chita: { price: 8000, when: { day: 38 } }
      ventilador: { price: 12000, when: { day: 46 } }
      caixa-dagua: { price: 24000, when: { day: 55 } }
      quadro-ipe: { price: 35000, when: { day: 64 } }
      chafariz: { price: 400000, when: { day: 71 } }
      lustre-cristal: { price: 55000, when: { day: 78 } }
      topiaria: { price: 65000, when: { day: 88 } }
      coreto: { price: 750000, when: { day: 113 } }
      aquario: { price: 70000, when: { day: 113 } }
      moinho-vento: { price: 80000, when: { day: 127 } }
      roda-gigante: { price: 1000000, when: { day: 113 } }
      trator: { price: 85000, when: { day: 148 } }
      piano: { price: 90000, when: { day: 183 } }
      balao: { price: 90000, when: { day: 253 } }
recipes:
  canteiro-pneu: { ingredients: { bota-velha: 1, argila: 4, feno: 6 }, when: { skills: { cultivo: 2 } } }
  poco: { ingredients: { pedra: 60, tijolo: 6, corda: 3 }, when: { skills: { mineracao: 4 } } }
  sino: { ingredients: { barra-ouro: 12, tijolo: 10, corda: 2 }, when: { skills: { mineracao: 8 } } }
  espantalho-amigo: { ingredients: { madeira: 10, feno: 15 }, when: { skills: { cultivo: 3 } } }
  casa-passarinho: { ingredients: { madeira: 20, resina: 3 }, when: { skills: { coleta: 5 } } }
  pipa: { ingredients: { taquara: 4, corda: 1, tecido: 1 }, when: { skills: { coleta: 3 } } }
  filtro-barro: { ingredients: { argila: 10, carvao: 3 }, when: { skills: { mineracao: 3 } } }
  estante: { ingredients: { madeira-de-lei: 30, resina: 8 }, when: { skills: { coleta: 7 } } }
  tamborete: { ingredients: { madeira: 12 }, when: { skills: { coleta: 2 } } }
  tapete-fuxico: { ingredients: { tecido: 6, la: 4 }, when: { skills: { cultivo: 6 } } }
festivals:
  festa-flores: { souvenir: carrinho-flores }
  torneio-pesca: { souvenir: peixe-parede }
  feira-colheita: { souvenir: abobora-premiada }
  arraia: { souvenir: fogueira }
