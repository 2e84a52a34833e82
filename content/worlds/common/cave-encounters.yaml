# Each choice trades one thing for another: a sure thing against a gamble, or energy against a find.
encounters:
  poco-azul:
    name: { pt: Poço azul, en: Blue pool }
    emoji: 💧
    description:
      pt: Água tão clara que parece não estar ali. No fundo, algo brilha.
      en: Water so clear that it seems not to be there. Something glints at the bottom.
    choices:
      - label: { pt: Beber, en: Drink }
        won:
          text:
            pt: Gelada de doer o dente. Você se sente outra pessoa.
            en: Cold enough to hurt your teeth. You feel like new.
          energy: 12
      - label: { pt: Mergulhar, en: Dive }
        odds: 60
        won:
          text:
            pt: Era mais fundo do que parecia, mas valeu o fôlego.
            en: Deeper than it looked, but worth the breath.
          items: { geodo: 1 }
        lost:
          text:
            pt: Era o reflexo do seu lampião.
            en: It was the reflection of your lamp.
          energy: -6
  vagonete:
    name: { pt: Vagonete esquecido, en: Forgotten mine cart }
    emoji: 🛒
    description:
      pt: Meio cheio de carvão, parado no alto de um trilho que some no escuro.
      en: Half full of coal, at the top of a track that runs off into the dark.
    choices:
      - label: { pt: Descarregar, en: Unload it }
        won:
          text:
            pt: Trabalho que alguém já tinha feito é o melhor que há.
            en: Work that somebody else has done is the best kind.
          items: { carvao: 5 }
      - label: { pt: Embarcar, en: Climb in }
        odds: 70
        won:
          text:
            pt: Três curvas e um grito depois, você está muito mais adiante.
            en: Three bends and one scream later, you are a long way further on.
          explores: 25
        lost:
          text:
            pt: O trilho acabou antes da viagem.
            en: The track ended before the ride did.
          energy: -8
  marmita:
    name: { pt: Marmita sem dono, en: Ownerless lunch tin }
    emoji: 🥘
    description:
      pt: Ainda está morna. Não há ninguém por perto há cem anos.
      en: It is still warm. Nobody has been here for a hundred years.
    choices:
      - label: { pt: Comer, en: Eat it }
        odds: 70
        won:
          text:
            pt: Feijão tropeiro, e dos bons. Melhor não perguntar.
            en: Beans and bacon, and good ones. Best not to ask.
          energy: 20
        lost:
          text:
            pt: Cem anos são cem anos.
            en: A hundred years is a hundred years.
          energy: -5
      - label: { pt: Procurar o dono, en: Look for its owner }
        won:
          text:
            pt: Umas pegadas levam você adiante, e somem numa parede.
            en: Footprints lead you onward, and end at a wall.
          explores: 10
  saci:
    name: { pt: Redemoinho de gorro, en: A whirlwind in a cap }
    emoji: 🌪️
    description:
      pt: O Saci estende as duas mãos fechadas. Uma, ele jura, tem presente.
      en: The Saci holds out two closed fists. One, he swears, has a present in it.
    choices:
      - label: { pt: Escolher uma mão, en: Pick a hand }
        odds: 50
        won:
          text:
            pt: Ele fica tão surpreso quanto você.
            en: He is as surprised as you are.
          items: { geodo: 1, quartzo: 2 }
        lost:
          text:
            pt: Era um nó no seu cadarço. Nos dois.
            en: It was a knot in your bootlace. In both.
          energy: -4
      - label: { pt: Pedir o caminho, en: Ask the way }
        won:
          text:
            pt: Ele aponta para a esquerda. Você vai pela direita, e acerta.
            en: He points left. You go right, and so you should.
          explores: 12
  pintura:
    name: { pt: Pintura na rocha, en: Rock painting }
    emoji: 🖐️
    when: { floor: 2 }
    description:
      pt: Veados, gente dançando e uma fila de pontinhos que parece um mapa.
      en: Deer, dancers and a row of dots that looks like a map.
    choices:
      - label: { pt: Seguir os pontinhos, en: Follow the dots }
        won:
          text:
            pt: Dez mil anos depois, o mapa continua certo.
            en: Ten thousand years on, the map is still right.
          explores: 18
      - label: { pt: Sentar e olhar, en: Sit and look }
        won:
          text:
            pt: Alguém teve um dia bom aqui, e quis contar.
            en: Somebody had a good day here, and wanted to say so.
          energy: 14
  fresta:
    name: { pt: Fresta estreita, en: Narrow crack }
    emoji: 🕳️
    when: { floor: 2 }
    description:
      pt: Do outro lado há pedras redondas como ovos. Você quase cabe.
      en: Beyond it lie stones as round as eggs. You almost fit.
    choices:
      - label: { pt: Espremer-se, en: Squeeze through }
        odds: 60
        won:
          text:
            pt: Você volta com um botão a menos e uma pedra a mais.
            en: You come back with one button fewer and one stone more.
          items: { concrecao: 1 }
        lost:
          text:
            pt: Quase caber não é caber.
            en: Almost fitting is not fitting.
          energy: -5
      - label: { pt: Alargar a fresta, en: Widen the crack }
        won:
          text:
            pt: Dá trabalho, mas pedra nenhuma é mais teimosa que você.
            en: It is hard work, but no rock is more stubborn than you.
          items: { concrecao: 1 }
          energy: -12
  bagre-cego:
    name: { pt: Bagre-cego encalhado, en: Stranded blind catfish }
    emoji: 🐟
    when: { floor: 3 }
    description:
      pt: A poça dele está secando. O riacho fica a uma boa caminhada.
      en: Its puddle is drying up. The stream is a good walk away.
    choices:
      - label: { pt: Levar no chapéu, en: Carry it in your hat }
        won:
          text:
            pt: Onde você o solta, a correnteza desenterrou uma pedra curiosa.
            en: Where you let it go, the current has dug up a curious stone.
          items: { concrecao: 1 }
          energy: -10
      - label: { pt: Cavar um rego, en: Dig a channel }
        won:
          text:
            pt: A água acha o caminho para baixo. O bagre e você vão atrás.
            en: The water finds the way down. You and the catfish follow.
          explores: 20
          energy: -3
  dinamite:
    name: { pt: Caixote de dinamite, en: Crate of dynamite }
    emoji: 🧨
    when: { floor: 4 }
    description:
      pt: O rótulo diz “cuidado” numa ortografia que já caiu.
      en: The label says “take care”, in a spelling long out of use.
    choices:
      - label: { pt: Acender, en: Light it }
        odds: 55
        won:
          text:
            pt: Quando a poeira baixa, a parede virou mostruário.
            en: When the dust settles, the wall is a shop window.
          items: { minerio-ferro: 5, geodo: 1 }
        lost:
          text:
            pt: O pavio era mais curto que as suas pernas.
            en: The fuse was shorter than your legs.
          energy: -14
      - label: { pt: Levar as ferragens, en: Take the fittings }
        won:
          text:
            pt: Bem devagar, você fica só com as cantoneiras.
            en: Very slowly, you take just the corner irons.
          items: { minerio-ferro: 3 }
  vagalumes:
    name: { pt: Teto de vaga-lumes, en: Roof of fireflies }
    emoji: ✨
    when: { floor: 5 }
    description:
      pt: Um céu estrelado, cem metros abaixo do outro.
      en: A starry sky, a hundred metres below the other one.
    choices:
      - label: { pt: Deitar um pouco, en: Lie down a while }
        won:
          text:
            pt: Você inventa três constelações e cochila na quarta.
            en: You invent three constellations, and doze off in the fourth.
          energy: 18
      - label: { pt: Escalar até o brilho, en: Climb to the glow }
        odds: 60
        won:
          text:
            pt: Nem toda estrela era bicho.
            en: Not every star was an insect.
          items: { ametista: 4 }
        lost:
          text:
            pt: O céu continua longe, e o chão continua duro.
            en: The sky is still far, and the floor still hard.
          energy: -8
  ninho:
    name: { pt: Ninho de alguma coisa, en: Something's nest }
    emoji: 🪺
    when: { floor: 7 }
    description:
      pt: Forrado de pedras brilhantes. O dono ronca logo ali.
      en: It is lined with shining stones. Its owner is snoring close by.
    choices:
      - label: { pt: Pegar da beirada, en: Take from the edge }
        odds: 90
        won:
          text:
            pt: O ronco nem muda de tom.
            en: The snore does not even change key.
          items: { geodo: 1 }
        lost:
          text:
            pt: Você corre primeiro e olha depois.
            en: You run first and look later.
          energy: -10
      - label: { pt: Pegar do meio, en: Take from the middle }
        odds: 40
        won:
          text:
            pt: Você só volta a respirar dois túneis adiante.
            en: You breathe again two tunnels later.
          items: { geodo: 2, concrecao: 1 }
        lost:
          text:
            pt: O ronco parou. Você não fica para saber por quê.
            en: The snoring has stopped. You do not stay to learn why.
          energy: -15
places:
  caverna:
    veins: { finds: { geodo: 25, concrecao: 12 } }
