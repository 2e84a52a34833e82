# The album's pages, in the order of the months from January. Albums hold a page's id and how many of its keepsakes
# were earned, so never rename a page or reorder its keepsakes.
pages:
  viagem:
    name: { pt: Pé na estrada, en: On the road }
    emoji: 🧳
    cover: sky
    keepsakes:
      mala: { name: { pt: Mala de couro, en: Leather suitcase }, emoji: 🧳, sprite: suitcase }
      kombi: { name: { pt: Kombi, en: Camper van }, emoji: 🚐, sprite: camper-van }
      farol: { name: { pt: Farol, en: Lighthouse }, emoji: 🗼, sprite: lighthouse }
      bondinho: { name: { pt: Bondinho, en: Cable car }, emoji: 🚡, sprite: cable-car }
      jangada: { name: { pt: Jangada, en: Sailing raft }, emoji: ⛵, sprite: sailing-raft }
      camera: { name: { pt: Câmera, en: Camera }, emoji: 📷, sprite: camera }
      bicicleta: { name: { pt: Bicicleta, en: Bicycle }, emoji: 🚲, sprite: bicycle }
      guarda-sol: { name: { pt: Guarda-sol, en: Parasol }, emoji: ⛱️, sprite: parasol }
  folia:
    name: { pt: Dia de folia, en: Carnival day }
    emoji: 🎉
    cover: purple
    keepsakes:
      pandeiro: { name: { pt: Pandeiro, en: Tambourine }, emoji: 🪘, sprite: tambourine }
      sombrinha: { name: { pt: Sombrinha de frevo, en: Frevo umbrella }, emoji: ☂️, sprite: frevo-umbrella }
      boi-bumba: { name: { pt: Boi-bumbá, en: Festival ox }, emoji: 🐂, sprite: festival-ox }
      berimbau: { name: { pt: Berimbau, en: Berimbau }, emoji: 🏹, sprite: berimbau }
      sanfona: { name: { pt: Sanfona, en: Accordion }, emoji: 🪗, sprite: accordion }
      maracas: { name: { pt: Maracas, en: Maracas }, emoji: 🪇, sprite: maracas }
      tambor: { name: { pt: Tambor, en: Drum }, emoji: 🥁, sprite: drum }
      lanterna: { name: { pt: Lanterna de papel, en: Paper lantern }, emoji: 🏮, sprite: paper-lantern }
  bichos:
    name: { pt: Bichos do mato, en: Wild neighbors }
    emoji: 🦋
    cover: green
    keepsakes:
      tucano: { name: { pt: Tucano, en: Toucan }, emoji: 🦜, sprite: toucan }
      beija-flor: { name: { pt: Beija-flor, en: Hummingbird }, emoji: 🐦, sprite: hummingbird }
      tamandua: { name: { pt: Tamanduá, en: Anteater }, emoji: 🐜, sprite: anteater }
      mico-leao: { name: { pt: Mico-leão, en: Lion tamarin }, emoji: 🐒, sprite: lion-tamarin }
      boto: { name: { pt: Boto rosa, en: River dolphin }, emoji: 🐬, sprite: river-dolphin }
      borboleta: { name: { pt: Borboleta azul, en: Blue butterfly }, emoji: 🦋, sprite: blue-butterfly }
      coruja: { name: { pt: Coruja, en: Owl }, emoji: 🦉, sprite: owl }
      flamingo: { name: { pt: Flamingo, en: Flamingo }, emoji: 🦩, sprite: flamingo }
  brinquedos:
    name: { pt: Baú de brinquedos, en: The toy chest }
    emoji: 🧸
    cover: orange
    keepsakes:
      peteca: { name: { pt: Peteca, en: Shuttlecock }, emoji: 🏸, sprite: shuttlecock }
      ioio: { name: { pt: Ioiô, en: Yo-yo }, emoji: 🪀, sprite: yo-yo }
      bola: { name: { pt: Bola de capotão, en: Football }, emoji: ⚽, sprite: football }
      cavalinho: { name: { pt: Cavalinho de balanço, en: Rocking horse }, emoji: 🎠, sprite: rocking-horse }
      barquinho: { name: { pt: Barquinho de papel, en: Paper boat }, emoji: ⛵, sprite: paper-boat }
      ursinho: { name: { pt: Ursinho, en: Teddy bear }, emoji: 🧸, sprite: teddy-bear }
      dado: { name: { pt: Dado da sorte, en: Lucky die }, emoji: 🎲, sprite: die }
      trenzinho: { name: { pt: Trenzinho, en: Toy train }, emoji: 🚂, sprite: toy-train }
  ceu:
    name: { pt: Olhando para cima, en: Looking up }
    emoji: 🌙
    cover: blue
    keepsakes:
      lua: { name: { pt: Lua crescente, en: Crescent moon }, emoji: 🌙, sprite: crescent-moon }
      sol: { name: { pt: Sol de meio-dia, en: Midday sun }, emoji: 🌞, sprite: smiling-sun }
      arco-iris: { name: { pt: Arco-íris, en: Rainbow }, emoji: 🌈, sprite: rainbow }
      estrela: { name: { pt: Estrela cadente, en: Shooting star }, emoji: 🌠, sprite: shooting-star }
      cruzeiro: { name: { pt: Cruzeiro do Sul, en: Southern Cross }, emoji: ✨, sprite: southern-cross }
      saturno: { name: { pt: Saturno, en: Saturn }, emoji: 🪐, sprite: ringed-planet }
      foguete: { name: { pt: Foguete, en: Rocket }, emoji: 🚀, sprite: rocket }
      vela: { name: { pt: Vela de serão, en: Evening candle }, emoji: 🕯️, sprite: candle }
  quermesse:
    name: { pt: Gostos da quermesse, en: Fairground treats }
    emoji: 🍭
    cover: red
    keepsakes:
      brigadeiro: { name: { pt: Brigadeiro, en: Chocolate truffle }, emoji: 🍫, sprite: brigadeiro }
      picole: { name: { pt: Picolé, en: Ice pop }, emoji: 🍧, sprite: ice-lolly }
      algodao-doce: { name: { pt: Algodão doce, en: Cotton candy }, emoji: 🍬, sprite: candyfloss }
      maca-do-amor: { name: { pt: Maçã do amor, en: Candy apple }, emoji: 🍎, sprite: toffee-apple }
      coxinha: { name: { pt: Coxinha, en: Coxinha }, emoji: 🍗, sprite: coxinha }
      pirulito: { name: { pt: Pirulito, en: Lollipop }, emoji: 🍭, sprite: lollipop }
      sorvete: { name: { pt: Sorvete, en: Ice cream }, emoji: 🍦, sprite: ice-cream }
      agua-de-coco: { name: { pt: Água de coco, en: Coconut water }, emoji: 🥥, sprite: coconut-water }
