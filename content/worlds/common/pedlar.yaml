# His goods cost about four times what the shop pays: they save a wait, and never make a profit.
pedlar:
  name: { pt: Seu Salim, en: Salim the pedlar }
  emoji: 🐴
  look:
    {
      skin: skin2,
      hair: short,
      hairColour: grey4,
      build: broad,
      outfit: waistcoat,
      outfitColour: red1,
      shirt: sand4,
      hat: brimmed,
      hatColour: purple1,
      features: [moustache, neckerchief],
    }
  when: { day: 34 }
  description:
    pt: Uma carroça parou na porteira, tilintando. “Salim, mascate. Esta é a Prestação, que anda devagar mas sempre chega. Passamos toda semana, nunca com a mesma carga.”
    en: A cart has pulled up at your gate, jingling. “Salim, pedlar. The mule is Installment, who is slow but always arrives. We come by every week, never with the same load.”
  lines:
    - {
        pt: “Olhar é de graça. Foi o único preço que eu não consegui subir.”,
        en: “Looking is free. It's the one price I have never managed to raise.”,
      }
    - {
        pt: "“O Bento diz que eu sou careiro. Vindo dele, mandei emoldurar.”",
        en: "“Bento says I overcharge. Coming from him, I had it framed.”",
      }
    - {
        pt: “Tudo aqui veio de longe. Algumas coisas vieram de perto e deram a volta.”,
        en: “Everything here has come a long way. Some of it started nearby and went around.”,
      }
    - {
        pt: “Quem escolhe o caminho é a Prestação. Eu só explico depois.”,
        en: “Installment picks the road. I only explain it afterward.”,
      }
    - {
        pt: “Contei uma história do Tião em outra cidade. Voltou para cá menor.”,
        en: “I told one of Tião's stories in another town. It came back smaller.”,
      }
    - {
        pt: "“Meu avô começou com uma mala. Três gerações de esforço, e hoje a mala tem rodas.”",
        en: "“My grandfather started with one suitcase. Three generations of toil, and now it has wheels.”",
      }
    - {
        pt: “A Iara comprou um prego e disse ‘hum’. Até hoje não sei se devolvo o dinheiro.”,
        en: “Iara bought a nail and said ‘hm.’ I still don't know whether I owe her a refund.”,
      }
    - {
        pt: “Conheço quarenta vales. Só neste a mula para sem eu pedir.”,
        en: “I know forty valleys. This is the only one where the mule stops unasked.”,
      }
    - {
        pt: “Garantia? Claro. Garanto que semana que vem eu já vendi.”,
        en: “A guarantee? Of course. I guarantee that by next week I'll have sold it.”,
      }
    - {
        pt: “Dona Cida me deu marmita para a estrada. É a carga mais pesada da carroça.”,
        en: “Cida packed me a little something for the road. It's the heaviest thing on the cart.”,
      }
    - {
        pt: “O menino quis trocar um sapo pela mula. Era um sapo muito bom. Cheguei a pensar.”,
        en: “The boy offered me a toad for the mule. It was a very good toad. I did think about it.”,
      }
    - {
        pt: “A Aurora nunca me comprou nada. Mas consertou essa roda duas vezes.”,
        en: “Aurora never bought a thing from me. But she mended that wheel twice.”,
      }
  stock:
    bandeirinhas: { price: 4000 }
    namoradeira: { price: 9000, when: { day: 57 } }
    parabolica: { price: 30000, when: { day: 113 } }
    tapete-arraiolo: { price: 60000, when: { day: 120 } }
    casal-araras: { price: 70000, when: { day: 160 } }
    quatorze-bis: { price: 85000, when: { day: 210 } }
    tapete-estrelas: { price: 80000, when: { day: 281 } }
    zepelim: { price: 90000, when: { day: 310 } }
    trevo: { price: 750 }
    perola: { price: 1100 }
    diamante: { price: 2200, when: { day: 85 } }
    la: { price: 900, limit: 4 }
    ovo-pata: { price: 400, limit: 6 }
    leite-cabra: { price: 800, limit: 4 }
    queijo-cabra: { price: 1400, limit: 2 }
    vidro: { price: 230, limit: 8 }
    tijolo: { price: 160, limit: 10 }
    barra-ferro: { price: 560, limit: 4 }
    barra-ouro: { price: 1100, limit: 3, when: { day: 57 } }
    adubo-encantado: { price: 200, limit: 12 }
    aspersor-ferro: { price: 3000 }
    moqueca: { price: 1100, limit: 2 }
    pudim: { price: 1250, limit: 2 }
    bota-velha: { price: 99 }
