# Where the story and the baskets differ in this world.
quests:
  olho-dagua:
    giver: nico
    bring: { cascalho: 12, pedra-sabao: 8 }
    defeat: { ratazana: 4 }
    reward: { gold: 1200, items: { barra-prata: 2 } }
    opening:
      pt: A água? Ah. Tem uma calha velha na mina que leva a nascente até a praça. Rachou faz uns sete anos, e pode ser que alguém estivesse cavando por perto. Antes vinha uma moça buscar pedra para os cestos e me mandava consertar as coisas. Espante as ratazanas e traga pedra-sabão, que eu remendo.
      en: The water? Ah. There's an old channel in the mine that carries the spring down to the square. It cracked about seven years ago, and somebody may have been digging nearby. A lady used to come for stones for the baskets and make me mend things. Chase off the rats, bring soapstone, and I'll patch it.
    ending:
      pt: A calha engasga, tosse e canta morro abaixo. Nico tira o chapéu. “Trinta anos atrás de uma coisa que brilha, e olha ela aí. Para encher os cestos, a Aurora andava a serra inteira. E ia consertando o que via.”
      en: The channel chokes, coughs, and sings away downhill. Nico takes off his hat. “Thirty years after something that glitters, and there it goes. To fill those baskets Aurora had to walk the whole range. And she mended whatever she saw.”
  lanterna:
    bring: { barra-ferro: 2, barra-prata: 1 }
bundles:
  cesto-roca:
    items: { pessego: 2, maca: 5 }
  cesto-mata:
    items: { pinhao: 10, macela: 10 }
  cesto-aguas:
    items: { jundia: 6, carpa: 5 }
  cesto-pedra:
    items: { pirita: 10, minerio-prata: 8 }
  cesto-coragem:
    items: { moeda-antiga: 20 }
places:
  cachoeira:
    finds:
      piraputanga: { when: { quest: cesto-aguas } }
