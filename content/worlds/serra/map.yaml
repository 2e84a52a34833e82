regions:
  fazenda:
    name: { pt: Sítio da Neblina, en: Misty Farm }
    description:
      pt: Uma roça agarrada à encosta. Dá pedra o ano todo e, com jeitinho, dá o resto também.
      en: A patch of land clinging to the slope. It grows stones all year and, with some coaxing, everything else.
    emoji: 🏡
    terrain: farm
  vale:
    name: { pt: Vila do Ipê Roxo, en: Purple Ipê Village }
    description:
      pt: Ladeiras de pedra e fumaça de fogão a lenha. Aqui tudo fica perto, só que morro acima.
      en: Cobbled lanes and wood smoke. Everything is close by, and all of it is uphill.
    emoji: 🏘️
    terrain: village
  pinhal:
    name: { pt: Alto do Pinhal, en: Pine Heights }
    description:
      pt: "Araucárias acima das nuvens. A gralha-azul enterra pinhão e esquece onde: sorte a sua."
      en: Araucaria pines above the clouds. The jays bury their nuts and forget where, which is lucky for you.
    emoji: 🌲
    terrain: mountain
  garimpo:
    name: { pt: Garganta do Garimpo, en: Prospectors' Gorge }
    description:
      pt: Paredões vermelhos, trilhos enferrujados e um eco que sempre quer ter a última palavra.
      en: Red cliffs, rusty rails and an echo that must have the last word.
    emoji: 🏜️
    terrain: canyon
places:
  cachoeira:
    name: { pt: Poço da Cachoeira, en: Waterfall Pool }
    description:
      pt: Água tão gelada que o peixe morde o anzol só para sair dela.
      en: Water so cold that the fish take the hook just to get out.
    emoji: 🏞️
    region: pinhal
    kind: beach
  mina:
    name: { pt: Mina Velha, en: Old Mine }
    description:
      pt: Os garimpeiros saíram com pressa e deixaram as melhores pedras. Convém perguntar por quê.
      en: The miners left in a hurry, and left the best stones behind. It is worth asking why.
    emoji: 🚇
    region: garimpo
    kind: cave
    floors: 10
  praia:
    description:
      pt: Uma enseada de seixos ao pé da serra, com o mar batendo frio lá embaixo.
      en: A pebbly cove at the foot of the range, where a cold sea rolls in.
