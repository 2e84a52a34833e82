command:
  comecar:
    name: comecar
    description: Comece uma fazenda
    nome:
      name: nome
      description: Seu nome no vale
    mundo:
      name: mundo
      description: O mundo onde morar
    regiao:
      name: regiao
      description: Onde começa a sua primeira manhã
  status:
    name: status
    description: Abra o seu painel
  ir:
    name: ir
    description: Vá a algum lugar, ou veja o mapa
    destino:
      name: destino
      description: Uma região ou um lugar
  coletar:
    name: coletar
    description: Colete o que a região oferece
    item:
      name: item
      description: O que coletar
    vezes:
      name: vezes
      description: Quantas vezes
  pescar:
    name: pescar
    description: Pesque em uma praia
    item:
      name: item
      description: Qual peixe
    vezes:
      name: vezes
      description: Quantas vezes
  minerar:
    name: minerar
    description: Minere em uma caverna
    item:
      name: item
      description: Qual minério
    vezes:
      name: vezes
      description: Quantas vezes
  plantar:
    name: plantar
    description: Plante sementes na fazenda
    semente:
      name: semente
      description: Qual semente
    vezes:
      name: vezes
      description: Quantas vezes
  regar:
    name: regar
    description: Regue todos os canteiros secos
  adubar:
    name: adubar
    description: Espalhe adubo nas plantações
    item:
      name: item
      description: Qual adubo
  fazenda:
    name: fazenda
    description: Veja sua fazenda e mostre no canal
  craftar:
    name: craftar
    description: Fabrique, cozinhe ou abasteça uma máquina
    receita:
      name: receita
      description: O que fazer
    vezes:
      name: vezes
      description: Quantas vezes
  comer:
    name: comer
    description: Coma para ganhar energia
    item:
      name: item
      description: O que comer
    quantidade:
      name: quantidade
      description: Quantas unidades
  comprar:
    name: comprar
    description: Compre na loja
    item:
      name: item
      description: O que comprar
    quantidade:
      name: quantidade
      description: Quantas unidades
  vender:
    name: vender
    description: Venda na loja
    item:
      name: item
      description: O que vender
    quantidade:
      name: quantidade
      description: Quantas unidades
  conversar:
    name: conversar
    description: Converse com alguém da vila
    npc:
      name: npc
      description: Com quem
  combater:
    name: combater
    description: Enfrente um monstro na caverna
    monstro:
      name: monstro
      description: Qual monstro
    acao:
      name: acao
      description: Jogue uma rodada
  dormir:
    name: dormir
    description: Encerre o dia, de onde estiver
  pausar:
    name: pausar
    description: Pare o relógio até a sua próxima ação
  inventario:
    name: inventario
    description: Veja o que há na mochila
  almanaque:
    name: almanaque
    description: Consulte um item
    item:
      name: item
      description: Qual item
  calendario:
    name: calendario
    description: Veja a estação, a previsão e o que vem por aí
  habilidades:
    name: habilidades
    description: Veja suas habilidades e escolha profissões
  melhorar:
    name: melhorar
    description: Compre ferramentas, canteiros e construções
    melhoria:
      name: melhoria
      description: Qual melhoria
  animais:
    name: animais
    description: Veja e compre animais
    animal:
      name: animal
      description: O animal a comprar
  vestir:
    name: vestir
    description: Troque de roupa
    item:
      name: item
      description: O que vestir
  campanha:
    name: campanha
    description: Liste, troque, renomeie ou apague suas campanhas
  preferencias:
    name: preferencias
    description: Escolha idioma, privacidade e avisos por DM
    idioma:
      name: idioma
      description: O idioma do jogo
    publico:
      name: publico
      description: Se o canal vê o seu jogo
    avisos:
      name: avisos
      description: Se os avisos de hora de dormir vêm por DM
  ajuda:
    name: ajuda
    description: Como jogar, e sobre o jogo
    tema:
      name: tema
      description: Sobre o quê
