items:
  vaso-lata:
    name: { pt: Gerânio na lata, en: Geranium in a tin }
    emoji: 🌺
    sprite: tin-geranium
    kind: decoration
    spot: garden
  canteiro-pneu:
    name: { pt: Canteiro de pneu, en: Tyre flower bed }
    emoji: 🌼
    sprite: tyre-bed
    kind: decoration
    spot: garden
  roseira:
    name: { pt: Arco de rosas, en: Rose arch }
    emoji: 🌹
    sprite: rose-arch
    kind: decoration
    spot: garden
  carrinho-flores:
    name: { pt: Carrinho de flores, en: Barrow of flowers }
    emoji: 💐
    sprite: flower-barrow
    kind: decoration
    spot: garden
  topiaria:
    name: { pt: Capivara de buxo, en: Capybara topiary }
    emoji: 🌳
    sprite: capybara-topiary
    kind: decoration
    spot: garden
  banco-praca:
    name: { pt: Banco de praça, en: Park bench }
    emoji: 🪑
    sprite: park-bench
    kind: decoration
    spot: yard
  poco:
    name: { pt: Poço, en: Well }
    emoji: 🪣
    sprite: well
    kind: decoration
    spot: yard
  carro-boi:
    name: { pt: Carro de boi, en: Ox cart }
    emoji: 🛞
    sprite: ox-cart
    kind: decoration
    spot: yard
  fogueira:
    name: { pt: Fogueira de São João, en: Festival bonfire }
    emoji: 🔥
    sprite: bonfire
    kind: decoration
    spot: yard
  chafariz:
    name: { pt: Chafariz, en: Fountain }
    emoji: ⛲
    sprite: fountain
    kind: decoration
    spot: yard
  galo-vento:
    name: { pt: Galo dos ventos, en: Weathercock }
    emoji: 🐓
    sprite: weathercock
    kind: decoration
    spot: roof
  joao-de-barro:
    name: { pt: Casa de joão-de-barro, en: Ovenbird's nest }
    emoji: 🐦
    sprite: ovenbird-nest
    kind: decoration
    spot: roof
  parabolica:
    name: { pt: Antena parabólica, en: Satellite dish }
    emoji: 📡
    sprite: satellite-dish
    kind: decoration
    spot: roof
  sino:
    name: { pt: Sino de ouro, en: Golden bell }
    emoji: 🔔
    sprite: bell-cote
    kind: decoration
    spot: roof
  luneta:
    name: { pt: Luneta, en: Telescope }
    emoji: 🔭
    sprite: telescope
    kind: decoration
    spot: roof
  espantalho-amigo:
    name: { pt: Espantalho simpático, en: Friendly scarecrow }
    emoji: 🧑‍🌾
    sprite: straw-man
    kind: decoration
    spot: field
  cata-vento:
    name: { pt: Cata-vento, en: Pinwheel }
    emoji: 🍭
    sprite: pinwheel
    kind: decoration
    spot: field
  abobora-premiada:
    name: { pt: Abóbora premiada, en: Prize pumpkin }
    emoji: 🎃
    sprite: prize-pumpkin
    kind: decoration
    spot: field
  casa-passarinho:
    name: { pt: Casa de passarinho, en: Birdhouse }
    emoji: 🐤
    sprite: birdhouse
    kind: decoration
    spot: field
  trator:
    name: { pt: Trator antigo, en: Vintage tractor }
    emoji: 🚜
    sprite: tractor
    kind: decoration
    spot: field
  moinho-vento:
    name: { pt: Moinho de vento, en: Windmill }
    emoji: 🌬️
    sprite: windmill
    kind: decoration
    spot: hill
  caixa-dagua:
    name: { pt: Caixa-d'água, en: Water tower }
    emoji: 💧
    sprite: water-tower
    kind: decoration
    spot: hill
  coreto:
    name: { pt: Coreto, en: Bandstand }
    emoji: 🎺
    sprite: bandstand
    kind: decoration
    spot: hill
  dinossauro:
    name: { pt: Dinossauro de praça, en: Concrete dinosaur }
    emoji: 🦕
    sprite: dinosaur
    kind: decoration
    spot: hill
  roda-gigante:
    name: { pt: Roda-gigante, en: Ferris wheel }
    emoji: 🎡
    sprite: ferris-wheel
    kind: decoration
    spot: hill
  pipa:
    name: { pt: Pipa, en: Kite }
    emoji: 🪁
    sprite: kite
    kind: decoration
    spot: sky
  casal-araras:
    name: { pt: Casal de araras, en: Pair of macaws }
    emoji: 🦜
    sprite: macaw-pair
    kind: decoration
    spot: sky
  balao:
    name: { pt: Balão, en: Hot-air balloon }
    emoji: 🎈
    sprite: hot-air-balloon
    kind: decoration
    spot: sky
  quatorze-bis:
    name: { pt: 14-Bis, en: Box-kite aeroplane }
    emoji: 🛩️
    sprite: box-plane
    kind: decoration
    spot: sky
  zepelim:
    name: { pt: Zepelim, en: Airship }
    emoji: ☁️
    sprite: airship
    kind: decoration
    spot: sky
  folhinha:
    name: { pt: Folhinha do armazém, en: Shop calendar }
    emoji: 📅
    sprite: wall-calendar
    kind: decoration
    spot: wall
  peixe-parede:
    name: { pt: Peixe de parede, en: Mounted fish }
    emoji: 🐟
    sprite: mounted-fish
    kind: decoration
    spot: wall
  viola-fitas:
    name: { pt: Viola de fitas, en: Ribboned guitar }
    emoji: 🎸
    sprite: wall-viola
    kind: decoration
    spot: wall
  mapa-antigo:
    name: { pt: Mapa antigo do vale, en: Old map of the valley }
    emoji: 🗺️
    sprite: old-map
    kind: decoration
    spot: wall
  quadro-ipe:
    name: { pt: Quadro do ipê, en: Painting of the ipê }
    emoji: 🖼️
    sprite: ipe-painting
    kind: decoration
    spot: wall
  filtro-barro:
    name: { pt: Filtro de barro, en: Clay water filter }
    emoji: 🏺
    sprite: clay-filter
    kind: decoration
    spot: mantel
  radio:
    name: { pt: Rádio de pilha, en: Transistor radio }
    emoji: 📻
    sprite: radio
    kind: decoration
    spot: mantel
  barco-garrafa:
    name: { pt: Barco na garrafa, en: Ship in a bottle }
    emoji: ⛵
    sprite: ship-in-bottle
    kind: decoration
    spot: mantel
  namoradeira:
    name: { pt: Namoradeira, en: Daydreaming lady }
    emoji: 💃
    sprite: window-lady
    kind: decoration
    spot: mantel
  capela-ametista:
    name: { pt: Capela de ametista, en: Amethyst cathedral }
    emoji: 🔮
    sprite: amethyst-chapel
    kind: decoration
    spot: mantel
  samambaia:
    name: { pt: Samambaia, en: Potted fern }
    emoji: 🪴
    sprite: potted-fern
    kind: decoration
    spot: corner
  estante:
    name: { pt: Estante de livros, en: Bookcase }
    emoji: 📚
    sprite: bookcase
    kind: decoration
    spot: corner
  relogio-pendulo:
    name: { pt: Relógio de pêndulo, en: Grandfather clock }
    emoji: 🕰️
    sprite: grandfather-clock
    kind: decoration
    spot: corner
  vitrola:
    name: { pt: Vitrola, en: Gramophone }
    emoji: 🎶
    sprite: gramophone
    kind: decoration
    spot: corner
  piano:
    name: { pt: Piano, en: Piano }
    emoji: 🎹
    sprite: piano
    kind: decoration
    spot: corner
  tamborete:
    name: { pt: Tamborete, en: Stool }
    emoji: ☕
    sprite: stool
    kind: decoration
    spot: lounge
  cadeira-balanco:
    name: { pt: Cadeira de balanço, en: Rocking chair }
    emoji: 🧶
    sprite: rocking-chair
    kind: decoration
    spot: lounge
  sofa-chita:
    name: { pt: Sofá de chita, en: Chintz sofa }
    emoji: 🛋️
    sprite: chintz-sofa
    kind: decoration
    spot: lounge
  mesa-cafe:
    name: { pt: Mesa do café, en: Table laid for coffee }
    emoji: 🍰
    sprite: coffee-table
    kind: decoration
    spot: lounge
  aquario:
    name: { pt: Aquário, en: Aquarium }
    emoji: 🐠
    sprite: aquarium
    kind: decoration
    spot: lounge
  tapete-fuxico:
    name: { pt: Tapete de fuxico, en: Rag rug }
    emoji: 🧵
    sprite: rag-rug
    kind: decoration
    spot: floor
  tapete-listrado:
    name: { pt: Tapete listrado, en: Striped rug }
    emoji: 🧣
    sprite: striped-rug
    kind: decoration
    spot: floor
  tapete-arraiolo:
    name: { pt: Tapete arraiolo, en: Needlework rug }
    emoji: 🪡
    sprite: needlework-rug
    kind: decoration
    spot: floor
  tapete-estrelas:
    name: { pt: Tapete de estrelas, en: Starry rug }
    emoji: 🌙
    sprite: star-rug
    kind: decoration
    spot: floor
  mosaico-ondas:
    name: { pt: Mosaico de ondas, en: Wave mosaic }
    emoji: 🌊
    sprite: wave-mosaic
    kind: decoration
    spot: floor
  bandeirinhas:
    name: { pt: Bandeirinhas, en: Bunting }
    emoji: 🎏
    sprite: bunting
    kind: decoration
    spot: ceiling
  lustre-ferro:
    name: { pt: Lustre de ferro, en: Iron chandelier }
    emoji: 🕯️
    sprite: iron-chandelier
    kind: decoration
    spot: ceiling
  ventilador:
    name: { pt: Ventilador de teto, en: Ceiling fan }
    emoji: 🌀
    sprite: ceiling-fan
    kind: decoration
    spot: ceiling
  lustre-cristal:
    name: { pt: Lustre de cristal, en: Crystal chandelier }
    emoji: 💎
    sprite: crystal-chandelier
    kind: decoration
    spot: ceiling
  mobile-planetas:
    name: { pt: Móbile de planetas, en: Planet mobile }
    emoji: 🪐
    sprite: planet-mobile
    kind: decoration
    spot: ceiling
  estandarte-heroi:
    name: { pt: Estandarte de herói, en: Hero's banner }
    emoji: 🚩
    sprite: hero-banner
    kind: decoration
    spot: wall
    extra: true
  dragao-pedra:
    name: { pt: Dragão de pedra, en: Stone dragon }
    emoji: 🐉
    sprite: stone-dragon
    kind: decoration
    spot: yard
    extra: true
  bandeira-arena:
    name: { pt: Bandeira da arena, en: Arena flag }
    emoji: 🏁
    sprite: arena-flag
    kind: decoration
    spot: roof
    extra: true
  cinturao:
    name: { pt: Cinturão da arena, en: Champion's belt }
    emoji: 🥇
    sprite: champion-belt
    kind: decoration
    spot: mantel
    extra: true
  maquina-fliperama:
    name: { pt: Máquina de fliperama, en: Arcade cabinet }
    emoji: 👾
    sprite: arcade-cabinet
    kind: decoration
    spot: corner
    extra: true
  disco-voador:
    name: { pt: Disco voador, en: Flying saucer }
    emoji: 🛸
    sprite: flying-saucer
    kind: decoration
    spot: sky
    extra: true
