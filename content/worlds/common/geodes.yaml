# Brazil's own minerals and fossils. On average, what is inside sells for a little more than the closed stone.
items:
  geodo:
    description:
      pt: Feio por fora. Na ferraria se descobre o resto.
      en: Ugly outside. The smithy can show you the rest.
    holds:
      calcita: 10
      hematita: 10
      malacacheta: 10
      jaspe: 10
      quartzo-rosa: 10
      quartzo-fume: 10
      sodalita: 8
      amazonita: 8
      fluorita: 8
      malaquita: 8
      cianita: 6
      itacolomito: 6
      rutilo: 5
      kunzita: 5
      morganita: 4
      olho-de-gato: 4
      brasilianita: 3
      euclasio: 2
      carbonado: 2
      turmalina-paraiba: 1
  concrecao:
    name: { pt: Concreção, en: Fossil nodule }
    description:
      pt: Uma pedra que cresceu em volta de alguém. Abre-se na ferraria.
      en: A stone that grew around somebody. The smithy can open it.
    emoji: 🥔
    sprite: nodule
    kind: ore
    price: 90
    holds:
      madeira-petrificada: 10
      estromatolito: 10
      folha-fossil: 10
      peixe-fossil: 8
      trilobita: 7
      libelula-fossil: 5
      pegada-fossil: 4
      mesossauro: 3
      dente-de-sabre: 2
      cranio-pterossauro: 1
  calcita:
    name: { pt: Calcita, en: Calcite }
    description:
      pt: Pinga do teto das grutas do Peruaçu, um milímetro por ano.
      en: It drips from the roofs of the Peruaçu caves, a millimetre a year.
    emoji: ◻️
    sprite: rhomb sand4
    kind: ore
    price: 55
  hematita:
    name: { pt: Hematita, en: Hematite }
    description:
      pt: Cinza por fora, risca vermelho. A serra de Carajás é quase toda assim.
      en: Grey outside, red when scratched. The Carajás hills are made of little else.
    emoji: ⚫
    sprite: bubbles grey1 red2
    kind: ore
    price: 60
  malacacheta:
    name: { pt: Malacacheta, en: Mica }
    description:
      pt: Solta folhas tão finas que já serviram de vidraça.
      en: It peels into leaves so thin that they once served as window panes.
    emoji: 📄
    sprite: sheets sand3
    kind: ore
    price: 60
  jaspe:
    name: { pt: Jaspe, en: Jasper }
    description:
      pt: Seixo dos rios de Roraima, vermelho como tijolo molhado.
      en: A pebble from the rivers of Roraima, as red as wet brick.
    emoji: 🔴
    sprite: pebble red2 yellow3
    kind: ore
    price: 65
  quartzo-rosa:
    name: { pt: Quartzo-rosa, en: Rose quartz }
    description:
      pt: Sai aos blocos do vale do Jequitinhonha, já corado.
      en: It comes out of the Jequitinhonha valley in blocks, already blushing.
    emoji: 🌸
    sprite: crystals pink4 snow2
    kind: ore
    price: 70
  quartzo-fume:
    name: { pt: Quartzo fumê, en: Smoky quartz }
    description:
      pt: Cristal de Cristalina que a própria rocha bronzeou.
      en: A crystal from Cristalina, tanned by the rock around it.
    emoji: 🟤
    sprite: point brown2
    kind: ore
    price: 75
  sodalita:
    name: { pt: Sodalita, en: Sodalite }
    description:
      pt: O azul da Bahia, com nuvens e tudo.
      en: The blue of Bahia, clouds included.
    emoji: 🔵
    sprite: pebble blue2 snow4
    kind: ore
    price: 80
  amazonita:
    name: { pt: Amazonita, en: Amazonite }
    description:
      pt: Tem nome de rio, mas mora em Minas.
      en: Named after the river, though it lives in Minas Gerais.
    emoji: 🟩
    sprite: rhomb teal3
    kind: ore
    price: 85
  fluorita:
    name: { pt: Fluorita, en: Fluorite }
    description:
      pt: Cresce em cubos em Santa Catarina, sem régua nenhuma.
      en: It grows in cubes in Santa Catarina, without a ruler.
    emoji: 🟪
    sprite: cube purple3 band teal4
    kind: ore
    price: 90
  malaquita:
    name: { pt: Malaquita, en: Malachite }
    description:
      pt: Onde ela aparece no sertão, há cobre por perto.
      en: Where it shows in the backlands, copper is close by.
    emoji: 🟢
    sprite: bubbles green2 green5
    kind: ore
    price: 95
  cianita:
    name: { pt: Cianita, en: Kyanite }
    description:
      pt: Mole ao comprido e dura de través, como muita gente.
      en: Soft lengthwise and hard across, like many people.
    emoji: 🔹
    sprite: blades blue3
    kind: ore
    price: 100
  itacolomito:
    name: { pt: Itacolomito, en: Itacolumite }
    description:
      pt: A pedra de Ouro Preto que verga sem quebrar.
      en: The stone from Ouro Preto that bends without breaking.
    emoji: 〰️
    sprite: bent-slab
    kind: ore
    price: 105
  rutilo:
    name: { pt: Cabelo-de-vênus, en: Rutilated quartz }
    description:
      pt: Quartzo de Novo Horizonte com fios dourados presos dentro.
      en: Quartz from Novo Horizonte, with golden hairs caught inside.
    emoji: ✨
    sprite: point snow3 needles
    kind: ore
    price: 130
  kunzita:
    name: { pt: Kunzita, en: Kunzite }
    description:
      pt: Desbota ao sol, e por isso só sai à noite.
      en: It fades in the sun, so it only goes out at night.
    emoji: 💗
    sprite: blades pink3
    kind: ore
    price: 140
  morganita:
    name: { pt: Morganita, en: Morganite }
    description:
      pt: A irmã cor-de-rosa da esmeralda.
      en: The emerald's pink sister.
    emoji: 🩷
    sprite: step-gem pink4
    kind: ore
    price: 160
  olho-de-gato:
    name: { pt: Olho-de-gato, en: Cat's eye }
    description:
      pt: Um crisoberilo capixaba que segue você pela sala.
      en: A chrysoberyl from Espírito Santo that follows you round the room.
    emoji: 👁️
    sprite: cats-eye
    kind: ore
    price: 180
  brasilianita:
    name: { pt: Brasilianita, en: Brazilianite }
    description:
      pt: Achada em Conselheiro Pena e batizada com o nome do país.
      en: Found at Conselheiro Pena, and named after the whole country.
    emoji: 💚
    sprite: point lime3
    kind: ore
    price: 210
  euclasio:
    name: { pt: Euclásio, en: Euclase }
    description:
      pt: Tão fácil de lascar que o lapidário prende a respiração.
      en: So easily chipped that the cutter holds her breath.
    emoji: 🔷
    sprite: trillion blue3
    kind: ore
    price: 250
  carbonado:
    name: { pt: Carbonado, en: Black diamond }
    description:
      pt: O diamante negro da Chapada. Há quem diga que caiu do céu.
      en: The black diamond of the Chapada. Some say that it fell from the sky.
    emoji: 🖤
    sprite: brilliant night2 sparkles
    kind: ore
    price: 330
  turmalina-paraiba:
    name: { pt: Turmalina paraíba, en: Paraíba tourmaline }
    description:
      pt: Um azul que parece aceso, de um único morro da Paraíba.
      en: A blue that looks switched on, from a single hill in Paraíba.
    emoji: 💠
    sprite: drop-gem teal4 sparkles sky4
    kind: ore
    price: 460
  madeira-petrificada:
    name: { pt: Madeira petrificada, en: Petrified wood }
    description:
      pt: Em Mata, no Rio Grande do Sul, calçam-se praças com ela.
      en: In Mata, in the far south, they pave squares with it.
    emoji: 🪵
    sprite: log grey3 orange4
    kind: ore
    price: 55
  estromatolito:
    name: { pt: Estromatólito, en: Stromatolite }
    description:
      pt: Um bilhão de anos de limo, camada por camada.
      en: A billion years of slime, layer upon layer.
    emoji: 🪨
    sprite: domes
    kind: ore
    price: 60
  folha-fossil:
    name: { pt: Folha de Glossopteris, en: Glossopteris leaf }
    description:
      pt: Caiu quando o Brasil e a África eram o mesmo quintal.
      en: It fell when Brazil and Africa were one back yard.
    emoji: 🍂
    sprite: slab grey2 leaf-print
    kind: ore
    price: 70
  peixe-fossil:
    name: { pt: Peixe do Araripe, en: Araripe fish }
    description:
      pt: Nadava no Ceará quando o sertão era mar.
      en: It swam in Ceará when the backlands were sea.
    emoji: 🐟
    sprite: slab sand3 fish-print
    kind: ore
    price: 80
  trilobita:
    name: { pt: Trilobita, en: Trilobite }
    description:
      pt: Morava em Ponta Grossa, na época em que lá tinha praia.
      en: It lived in Ponta Grossa, back when the town had a beach.
    emoji: 🪲
    sprite: trilobite
    kind: ore
    price: 95
  libelula-fossil:
    name: { pt: Libélula do Crato, en: Crato dragonfly }
    description:
      pt: Pousou há 110 milhões de anos e não amassou uma asa.
      en: It landed 110 million years ago without creasing a wing.
    emoji: 🪰
    sprite: slab sand5 dragonfly-print
    kind: ore
    price: 120
  pegada-fossil:
    name: { pt: Pegada de Sousa, en: Sousa footprint }
    description:
      pt: Um dinossauro pisou na lama da Paraíba, e ninguém limpou.
      en: A dinosaur trod in the mud of Paraíba, and nobody cleaned up.
    emoji: 🐾
    sprite: slab clay3 foot-print
    kind: ore
    price: 140
  mesossauro:
    name: { pt: Mesossauro, en: Mesosaurus }
    description:
      pt: Tem primos na África, e ajudou a provar que os continentes andam.
      en: It has cousins in Africa, and helped to prove that continents move.
    emoji: 🦎
    sprite: slab night3 lizard-print
    kind: ore
    price: 190
  dente-de-sabre:
    name: { pt: Dente-de-sabre, en: Sabre tooth }
    description:
      pt: De um gato de Lagoa Santa que ninguém chamava de bichano.
      en: From a cat of Lagoa Santa that nobody called kitty.
    emoji: 🦷
    sprite: sabre-tooth
    kind: ore
    price: 250
  cranio-pterossauro:
    name: { pt: Crânio de pterossauro, en: Pterosaur skull }
    description:
      pt: "Um tapejara: metade cabeça, metade topete."
      en: "A tapejara: half head, half quiff."
    emoji: 🦖
    sprite: crested-skull
    kind: ore
    price: 400
places:
  caverna:
    finds:
      carvao: { rare: { concrecao: 2 } }
      argila: { rare: { concrecao: 4 } }
