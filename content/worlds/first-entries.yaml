# The ids that the built-in worlds have had since pack format 1 began. Never add to them or take from them:
# src/content/packs/first-entries.ts says why.

regions: >-
  fazenda vale mata brejo pinhal garimpo

places: >-
  praia cabana loja caverna ferraria pensao escola estalagem fliperama arena lagoa cachoeira mina

items: >-
  ovo ovo-pata leite leite-cabra la chapeu-palha bone capacete chapeu-couro coroa-flores camisa-xadrez camisa-chita
  capa-chuva gibao chinelo botina galocha bota-ferrada sardinha-assada limonada cha salada cafezinho pao-queijo
  bolo-cenoura bolo-fuba pamonha pipoca pacoca arroz-feijao tropeiro omelete batata-frita caldo-verde tapioca pastel
  moqueca casquinha romeu-julieta pudim pao-mel sardinha lambari manjuba bagre siri tainha camarao baiacu corvina
  pescada ostra lula robalo linguado peixe-frade moreia polvo lagosta garoupa tubarao atum marlim peixe-lua bota-velha
  perola garrafa madeira feno amora goiaba caqui mexerica limao cogumelo-venenoso taquara capim-santo concha flor-ipe
  pitanga resina jabuticaba cogumelo-do-sol madeira-de-lei mel orquidea trevo trofeu-aventura trofeu-arena
  trofeu-fliperama geleca asa-morcego ferrao teia carapaca ectoplasma raiz-seca presa ferradura escama garra
  brasa-eterna pedra carvao minerio-cobre quartzo minerio-ferro agata ametista minerio-ouro citrino turmalina
  agua-marinha topazio esmeralda argila geodo fossil diamante cerca cesto corda tijolo vidro barra-cobre barra-ferro
  barra-ouro fornalha tacho queijeira defumador engenho tear aspersor aspersor-ferro aspersor-ouro adubo adubo-forte
  adubo-encantado geleia goiabada picles doce-abobora suco-uva molho-pimenta doce-leite queijo queijo-cabra
  tainha-defumada camarao-seco atum-defumado rapadura fuba polvilho manta colar anel patua carranca pao sal acucar
  oleo farinha tecido enxada picareta machado vara foice espada mel-ipe piraputanga ambar ramo-do-velho chapeu-aurora
  avental-rosa boina-bento chapeu-tiao avental-iara lenco-cida cartola-otavio tenis-juca bota-dandara xale-zefa
  botina-chico arroz-pequi cocada caldo-piranha tilapia acara traira piranha pacu tucunare pintado dourado pirarucu
  cipo coquinho araca taboa agriao lirio pequi buriti caju castanha capim-dourado bromelia baunilha vitoria-regia
  cogumelo-luminoso trufa pena-arara retalho esteira rede chocolate bolsa-dourada galocha-naomi chimarrao sapecada
  torta-maca garrafada cascudo piaba pitu jundia carpa truta piracanjuba truta-cristal bagre-cego pinha erva-mate
  pinhao macela cacto cascalho arnica sempre-viva porcini flor-de-gelo rainha-do-abismo moeda-antiga ima cristal-vivo
  coroa pedra-sabao pirita minerio-prata granada opala fulgurito alexandrita pepita panela-pedra barra-prata broche
  bussola lampiao azeite bota-nico

crops: >-
  cenoura alface tulipa batata alho feijao brocolis morango pepino pimenta cana girassol milho tomate melancia abacaxi
  amendoim arroz mandioca berinjela pimentao abobora uva trigo cebola couve camelia cafe silvestre melao banana manga
  coco cacau algodao pessego mirtilo kiwi maca pera azeitona

recipes: >-
  chapeu-palha capacete chapeu-couro coroa-flores camisa-chita gibao galocha bota-ferrada sardinha-assada limonada cha
  salada cafezinho pao-queijo bolo-cenoura bolo-fuba pamonha pipoca pacoca arroz-feijao tropeiro omelete batata-frita
  caldo-verde tapioca pastel moqueca casquinha romeu-julieta pudim pao-mel cerca cesto corda tijolo vidro barra-cobre
  barra-ferro barra-ouro fornalha tacho queijeira defumador engenho tear aspersor aspersor-ferro aspersor-ouro adubo
  adubo-forte adubo-encantado geleia goiabada picles doce-abobora suco-uva molho-pimenta doce-leite queijo
  queijo-cabra tainha-defumada camarao-seco atum-defumado rapadura fuba polvilho farinha tecido manta colar anel patua
  carranca arroz-pequi cocada caldo-piranha esteira rede chocolate bolsa-dourada chimarrao sapecada torta-maca
  garrafada panela-pedra barra-prata broche bussola lampiao azeite

monsters: >-
  gosma morcego sauva aranha tatu assombracao corpo-seco lobisomem mula cuca mapinguari boitata cururu marimbondo
  espantalho ratazana escorpiao caveira golem minhocao mae-do-ouro

villagers: >-
  rosa bento tiao iara cida otavio juca dandara zefa chico naomi nico

upgrades: >-
  roca roca-grande lavoura cozinha varanda galinheiro galinheiro-grande celeiro celeiro-grande enxada-cobre
  enxada-ferro enxada-ouro picareta-cobre picareta-ferro picareta-ouro machado-cobre machado-ferro machado-ouro
  foice-cobre foice-ferro foice-ouro vara-bambu vara-molinete vara-ouro espada-cobre espada-ferro espada-ouro
  espada-fogo

animals: >-
  galinha pata vaca cabra ovelha

professions: >-
  feirante olho-vivo herborista guia horticultor criador dedo-verde artesao peixeiro tarrafeiro lobo-do-mar
  lenda-do-cais garimpeiro lapidario geologo joalheiro valente casca-grossa cacador contador-causos

quests: >-
  o-velho plano-do-juca diagnostico costume-antigo historia-de-pescador abaixo-assinado seguindo-a-raiz olho-dagua
  mesa-para-dois lanterna cantiga o-cesto-de-aurora o-guardiao seis-cestos florada

bundles: >-
  cesto-roca cesto-mata cesto-aguas cesto-pedra cesto-coragem cesto-mesa

festivals: >-
  festa-flores torneio-pesca feira-colheita arraia

nights: >-
  estrela-cadente saci ventania marmita vaga-lumes ronda-boitata

achievements: >-
  primeira-colheita paiol-cheio dedo-verde olho-de-mateiro maior-que-o-do-tiao veio-bom sem-medo pau-pra-toda-obra
  pe-de-meia bento-de-pe freguesia feito-a-mao casa-arrumada bicharada espanta-bicho fundo-do-poco virou-lenda
  lembrancinha unha-e-carne gente-da-casa quebra-galho arroz-de-festa coisa-da-noite primeiro-cesto vale-do-ipe
