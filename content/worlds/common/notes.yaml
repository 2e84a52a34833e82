# Each riddle names a place by something in its description, and an hour that falls within `hours`.
notes:
  fiado:
    name: { pt: Conta de cabeça, en: A Running Tab }
    riddle:
      pt: Onde o amanhã nunca chega para quem quer pagar depois, olhe atrás do aviso quando a sombra se esconde debaixo do pé.
      en: Where tomorrow never comes for those who would pay later, look behind the sign when your shadow hides under your feet.
    site: loja
    hours: [12, 14]
    secret: caderneta
  goteira:
    name: { pt: Bicho de estimação, en: The Pet }
    riddle:
      pt: Tenho um bicho que mora no telhado e só desce quando chove. Levante a tábua onde ele bebe, três horas antes de o dia virar.
      en: I have a pet that lives in the roof and only comes down when it rains. Lift the board where it drinks, three hours before the day turns over.
    site: cabana
    hours: [21, 24]
    secret: bola-de-gude
  encontro:
    name: { pt: O doce e o salgado, en: Sweet and Salt }
    riddle:
      pt: Onde a água doce se casa com a salgada, cave quando o sol desce para o banho.
      en: Where sweet water marries salt, dig when the sun comes down for its bath.
    site: praia
    hours: [17, 19]
    secret: medalha-de-pesca
  recreio:
    name: { pt: Dois países a mais, en: Two Countries Too Many }
    riddle:
      pt: Moro atrás de dois países que já não existem. Venha no recreio, três horas depois do galo.
      en: I live behind two countries that no longer exist. Come at recess, three hours after the rooster.
    site: escola
    hours: [9, 11]
    secret: boletim
  repeteco:
    name: { pt: Ninguém sai sem repetir, en: Seconds for All }
    riddle:
      pt: Durmo sob um tabuleiro onde ninguém joga xadrez. Acordo com o café da tarde, quando o relógio bate três.
      en: I sleep under a checkerboard where nobody plays. I wake for afternoon coffee, when the clock strikes three.
    site: pensao
    hours: [15, 17]
    secret: receita-secreta
    when: { day: 29 }
  prego:
    name: { pt: O prego vazio, en: The Empty Nail }
    riddle:
      pt: Onde cada um tem seu prego, há um prego sem ninguém. Puxe-o logo que a noite cair e a bigorna se calar.
      en: Where everyone has a nail, one nail has nobody. Pull it just after night falls and the anvil goes quiet.
    site: ferraria
    hours: [19, 22]
    secret: rosa-de-ferro
    when: { day: 29 }
  coreto:
    name: { pt: A banda que não veio, en: The Band That Never Came }
    riddle:
      pt: Tenho telhado e não tenho parede; tenho palco e não tenho banda. Olhe sob o degrau duas horas antes da meia-noite.
      en: I have a roof and no walls, a stage and no band. Look under the step two hours before midnight.
    site: vale
    hours: [22, 25]
    secret: cravelha
    when: { day: 29 }
  fresta:
    name: { pt: Um dedo de sol, en: A Finger of Sun }
    riddle:
      pt: Na casa onde é sempre noite, o sol enfia um dedo quando está mais alto. Veja o que ele aponta.
      en: In the house where it is always night, the sun pokes in one finger when it is highest. See what it points at.
    site: caverna
    hours: [12, 14]
    secret: primeiro-mapa
    when: { day: 57 }
  porteira:
    name: { pt: A que reclama, en: The Complainer }
    riddle:
      pt: Na terra que é sua, alguém reclama de todo mundo que entra. Cave na ponta da sombra dela, na mais comprida do fim do dia.
      en: On the land that is yours, somebody groans at everyone who comes in. Dig at the tip of her shadow, at its longest late in the day.
    site: fazenda
    hours: [17, 19]
    secret: alianca-de-capim
    when: { day: 57 }
  mare:
    name: { pt: O correio da maré, en: The Tide's Post }
    riddle:
      pt: O carteiro vem e volta sem sair do lugar, e apaga as próprias pegadas. Espere por ele na última hora do dia.
      en: The postman comes and goes without leaving his place, and wipes out his own footprints. Wait for him in the last hour of the day.
    site: praia
    hours: [23, 26]
    secret: carta-sem-selo
    when: { day: 57 }
  chamada:
    name: { pt: Depois da aula, en: After Class }
    riddle:
      pt: O parente de vidro sente a chuva antes de todos. Olhe atrás dele quando aparecer a primeira estrela.
      en: The glass relative feels the rain before anyone. Look behind him when the first star comes out.
    site: escola
    hours: [19, 22]
    secret: retrato-da-turma
    when: { day: 85 }
  herdeiro:
    name: { pt: Para quem vier depois, en: For Whoever Comes Next }
    riddle:
      pt: O mais velho da vila nunca saiu da praça. Procure no bolso dele, duas horas depois do meio-dia.
      en: The oldest in the village has never left the square. Look in his pocket, two hours after noon.
    site: vale
    hours: [14, 16]
    secret: semente-do-velho
    when: { day: 85 }
items:
  caderneta:
    name: { pt: Caderneta de fiado, en: Credit book }
    description:
      pt: Todas as dívidas da vila, em letra do Bento. Todas riscadas, e nenhuma foi paga.
      en: Every debt in the village, in Bento's hand. All are crossed out, and none was paid.
    emoji: 📒
    sprite: old-book red2 with coin
    kind: trophy
    wing: secrets
  bola-de-gude:
    name: { pt: Bola de gude de Aurora, en: Aurora's marble }
    description:
      pt: "Embrulhada num papel: “Para quem morar aqui depois de mim. Não conserte a goteira.”"
      en: "Wrapped in a paper: “For whoever lives here after me. Do not mend the leak.”"
    emoji: 🔮
    sprite: marble
    kind: trophy
    wing: secrets
  medalha-de-pesca:
    name: { pt: Medalha de pesca, en: Angling medal }
    description:
      pt: "Primeiro lugar, Tião, por um peixe de doze quilos. Ele a enterrou: sempre disse que eram quarenta."
      en: "First prize, Tião, for a fish of twelve kilos. He buried it: he has always said forty."
    emoji: 🏅
    sprite: old-medal blue with slim-fish
    kind: trophy
    wing: secrets
  boletim:
    name: { pt: Boletim do Otávio, en: Otávio's report card }
    description:
      pt: Nota quatro em ciências. “Não para de perguntar por quê. Não vai dar em nada.”
      en: Four out of ten in science. “Will not stop asking why. Will come to nothing.”
    emoji: 📄
    sprite: old-sheet sand5 with thermometer
    kind: trophy
    wing: secrets
  receita-secreta:
    name: { pt: Receita secreta, en: Secret recipe }
    description:
      pt: "O famoso tempero da pensão, por inteiro: “Sal. Perguntar como foi o dia.”"
      en: "The inn's famous seasoning, in full: “Salt. Ask how their day went.”"
    emoji: 📜
    sprite: old-sheet yellow5 with ring-cake
    kind: trophy
    wing: secrets
  rosa-de-ferro:
    name: { pt: Rosa de ferro, en: Iron rose }
    description:
      pt: "Quarenta pétalas, finas como papel. Na etiqueta, com a letra da Iara: “Treino.”"
      en: "Forty petals, as thin as paper. The tag, in Iara's hand, says: “Practice.”"
    emoji: 🥀
    sprite: iron-rose
    kind: trophy
    wing: secrets
  cravelha:
    name: { pt: Cravelha de viola, en: Guitar peg }
    description:
      pt: Chico ia embora assim que a achasse. Está enrolada no lenço dele, muito bem escondida.
      en: Chico was going to leave as soon as he found it. It is wrapped in his own handkerchief, very well hidden.
    emoji: 🎸
    sprite: tuning-peg
    kind: trophy
    wing: secrets
  primeiro-mapa:
    name: { pt: Primeiro mapa da Dandara, en: Dandara's first map }
    description:
      pt: Giz de cera, seis anos de idade. Mostra três passos de caverna e a legenda “amanhã eu vou mais”.
      en: In crayon, aged six. It shows three steps of cave, and the words “further tomorrow”.
    emoji: 🗺️
    sprite: old-sheet sand3 with compass
    kind: trophy
    wing: secrets
  alianca-de-capim:
    name: { pt: Aliança de capim, en: Grass ring }
    description:
      pt: Bento pediu Aurora com esta, porque a de ouro estava cara. Ela guardou esta.
      en: Bento proposed to Aurora with this, as gold was dear. This is the one that she kept.
    emoji: 💍
    sprite: grass-ring
    kind: trophy
    wing: secrets
  carta-sem-selo:
    name: { pt: Carta sem selo, en: Unstamped letter }
    description:
      pt: "De um marinheiro para Zefa, há setenta anos: “Venha comigo.” No verso: “Venha você.”"
      en: "From a sailor to Zefa, seventy years ago: “Come away with me.” On the back: “You come here.”"
    emoji: ✉️
    sprite: envelope
    kind: trophy
    wing: secrets
  retrato-da-turma:
    name: { pt: Retrato da turma, en: Class photograph }
    description:
      pt: Todos olham para a câmera, menos uma menina de cesto, que olha a árvore, e um menino, que olha a menina.
      en: All face the camera but a girl with a basket, who looks at the tree, and a boy, who looks at the girl.
    emoji: 🖼️
    sprite: old-frame with ipe-blossom
    kind: trophy
    wing: secrets
  semente-do-velho:
    name: { pt: Semente do Velho, en: Seed of the Old One }
    description:
      pt: "Numa latinha, com a letra de Aurora: “Se tudo der errado, comece de novo. Dá certo.”"
      en: "In a little tin, in Aurora's hand: “If it all goes wrong, start again. It works.”"
    emoji: 🌰
    sprite: winged-seed
    kind: trophy
    wing: secrets
