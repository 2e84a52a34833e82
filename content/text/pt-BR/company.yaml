event:
  strays: "🐾 Tem visita na porta: **{pets}**."
  adopted: "{emoji} **{name}** agora mora aqui.{others, plural, =0 {} one { O outro arranjou casa na vila.} other { Os outros arranjaram casa na vila.}}"
  animalRenamed: "{emoji} Então fica **{name}**."
  cared: "💞 {count, plural, one {{name} ganha} other {Os # bichos ganham}} um bom cafuné."
  fonder: "❤️ {count, plural, one {{name} se apegou} other {# deles se apegaram}} mais a você."
  treats: "💞 Um agrado dos seus bichos: **{treats}**."
refusal:
  nobodyToCareFor: Nenhum bicho está esperando cafuné hoje.
company:
  atTheDoor: Na sua porta
  keep: Quem fica? Só cabe um…
  herd: A criação
  buy: Comprar um animal
  care: Fazer cafuné
  hint: Bicho apegado deixa um agrado de vez em quando. Pular um dia não faz mal.
  rename: Trocar um nome…
  nameTitle: Outro nome para {name}
  nameLabel: Novo nome
farm:
  more: Mais coisas da fazenda…
look:
  button: Visual e nome
  hint: Escolha um número da figura. Dá para trocar quando quiser.
  alt: "{trait}: seu personagem de {count, number} jeitos, com o número {chosen, number} escolhido"
  prompt: "{trait}: escolha…"
  nameFarm: Dar nome à fazenda
  nameLabel: Nome da fazenda (em branco, nenhum)
  trait: { skin: Pele, hair: Cabelo, hairColour: Cor, build: Corpo, face: Rosto }
  choice:
    skin0: Bem escura
    skin1: Escura
    skin2: Média escura
    skin3: Média clara
    skin4: Clara
    skin5: Bem clara
    short: Curto
    long: Comprido
    bob: Chanel
    bun: Coque
    braids: Tranças
    curly: Cacheado
    spiky: Espetado
    balding: Calvo
    bald: Careca
    night2: Preto
    brown2: Castanho
    orange2: Ruivo
    yellow3: Loiro
    snow4: Branco
    pink3: Rosa
    blue3: Azul
    slim: Esguio
    average: Médio
    broad: Largo
    plain: Sem nada
    lashes: Cílios
    freckles: Sardas
    glasses: Óculos
    earrings: Brincos
    moustache: Bigode
    beard: Barba
decorate:
  button: Decorar
  place: Pôr no lugar
  area: { farm: Lá fora, cabin: Na cabana }
  tally: "{owned, number} de {all, number} peças"
  nothing: nada
  shown: À mostra
  owned: É sua. Escolha para pôr no lugar
  onSale: Na loja por {gold, number} de ouro
  missing: Ainda não é sua. Veja de onde vem
  pickSpot: Outro lugar…
  pickPiece: "{spot}: escolha uma peça…"
  clear: Guardar
  cabinAlt: "Dentro da cabana de {name}. {count, plural, =0 {Ainda sem enfeites.} other {À mostra: {pieces}.}}"
  spot:
    garden: Jardim
    yard: Terreiro
    field: Beira da roça
    roof: Telhado
    hill: Morro
    sky: Céu
    wall: Parede
    mantel: Lareira
    corner: Canto
    lounge: Sala
    floor: Chão
    ceiling: Teto
