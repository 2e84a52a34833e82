epilogue:
  name: { pt: O sétimo cesto, en: The Seventh Basket }
  emoji: 🏮
  when: { day: 47 }
  floor: 20
  items: { setimo-cesto: 1 }
  invitation:
    pt: "Um bilhete por baixo da porta, na letra do Bento: “Erro na contagem dos cestos. Compareça à praça ao anoitecer. Não traga nada.” O “nada” está sublinhado três vezes."
    en: "A note under the door, in Bento's hand: “Error in the basket count. Report to the square at nightfall. Bring nothing.” The “nothing” is underlined three times."
  pages:
    - pt: Há lanternas da porteira até a praça, e a vila inteira finge muito mal que estava só passando. Bento abre o livro-caixa. “Conferi três vezes. Você já levou alguma coisa a cada canto, bicho e pessoa deste vale. E na coluna de cá não consta nada.” Ele fecha o livro. “Eu não durmo com conta aberta.”
      en: There are lanterns from your gate to the square, and the whole village is very badly pretending to be just passing. Bento opens his ledger. “I've checked three times. You have carried something to every corner, creature and person in this valley. And in the other column there is nothing.” He shuts it. “I can't sleep on an open account.”
    - pt: Zefa tira de baixo do xale um cesto que você nunca viu. “Sempre foram sete, meu bem. Seis para o ipê e um para quem carrega. Esse a gente esqueceu antes dos outros. A Aurora nunca cobrou.” Já vem cheio. O estilingue do Juca. Um prego perfeito, da Iara. O bolo da Cida. Do Tião, um peixe pequeno, e ele diz que é pequeno.
      en: From under her shawl Zefa takes a basket that you have never seen. “There were always seven, dear. Six for the ipê, and one for whoever carries them. That's the one we forgot first. Aurora never asked.” It is already full. Juca's slingshot. One perfect nail, from Iara. Cida's cake. From Tião, a small fish, and he says that it is small.
    - pt: Chico começa a cantiga, inteira, e o chão fica morno. O Boitatá sobe da caverna, descansado, e se enrola no Velho sem queimar uma pétala. Dandara não desenha. O professor não explica. A cobra olha os seis cestos, olha o sétimo, olha você, bem devagar. “Viram?”, sussurra Tião. “Agora não está com pressa.”
      en: Chico starts the song, the whole of it, and the ground turns warm. The Boitatá comes up from the cave, rested, and winds around the Old One without singeing a petal. Dandara does not draw. The professor does not explain. It looks at the six baskets, at the seventh, and for a long time at you. “See?” whispers Tião. “It's in no hurry now.”
    - pt: Com aquele calor, nasce um broto de duas folhas no meio do seu cesto. “Da raiz branca”, diz Rosa. “Leva uns cem anos. Você tem compromisso?” Bento guarda o canivete. No tronco, debaixo das duas letras antigas, agora há uma terceira. “Não é pagamento”, ele diz. “É só o jeito de dizer que a gente reparou.”
      en: In that warmth, a shoot with two leaves comes up in the middle of your basket. “From the white root,” says Rosa. “It takes about a hundred years. Do you have plans?” Bento puts away his penknife. On the trunk, below the two old letters, there is now a third. “It isn't payment,” he says. “It's only a way of saying that we noticed.”
items:
  setimo-cesto:
    name: { pt: O sétimo cesto, en: The seventh basket }
    description:
      {
        pt: Para quem carrega. O broto já tem três folhas.,
        en: For whoever carries. The shoot has three leaves already.,
      }
    emoji: 🧺
    sprite: seventh-basket
    kind: decoration
    spot: mantel
    extra: true
