refusal:
  noSave: Você ainda não tem uma fazenda aqui. Use `/comecar` para começar.
  stale: Esse botão era de um momento que já passou. As coisas agora estão assim.
  offerClosed: Essa pergunta já foi respondida ou substituída, então este clique não mudou nada. Use o comando de novo para recomeçar.
  notYours: Esse botão é de outra pessoa, ou de uma campanha que não existe mais. Use `/status` para abrir o seu painel.
  campaignPaused: Esse botão é de uma campanha pausada. Troque para ela com `/campanha` primeiro.
  campaignGone: Essa campanha não existe mais.
  campaignsFull: Você já tem {max, number} campanhas aqui, que é o máximo. Apague uma em `/campanha` para começar outra.
  worldClosed: "{world} não aceita novas campanhas neste servidor. Use `/comecar` para ver os mundos abertos."
  badName: Use de 1 a {max, number} caracteres, com pelo menos um visível. Tente de novo.
  adminsOnly: Isso exige a permissão **Gerenciar servidor**. Fale com quem administra o servidor.
  barred: A administração bloqueou o seu acesso ao jogo neste servidor. Sua fazenda está guardada, e `/exportar` e `/apagar` continuam funcionando.
  wrongChannel: Neste servidor o jogo acontece em {channels}.
  daysSpent: Este servidor permite {limit, plural, one {# dia de jogo} other {# dias de jogo}} por dia real, e você já usou a sua cota. Sua manhã espera por você até a meia-noite UTC.
  unknownCommand: Não conheço mais esse comando ou botão. Use `/status` para abrir o seu painel.
  unknownName: Não conheço nada chamado “{typed}” por aqui. Escolha uma das sugestões ao digitar, ou deixe a opção em branco para ver uma lista.
  didYouMean: Não conheço nada chamado “{typed}”. Você quis dizer **{nearest}**?
  badQuantity: O valor precisa ser um número inteiro de {min, number} a {max, number}.
  badNumber: O valor precisa ser um número de {min, number} a {max, number}.
  missingOption: Falta a opção “{option}”.
  notAPlayer: Bots não têm fazenda. Escolha uma pessoa.
  noAttachment: O arquivo não chegou. Anexe de novo.
  wrongPlace: Aqui não dá. O lugar para isso é **{site}**.
  noSuchPlace: Este mundo não tem um lugar para isso.
  tooLateToPause: São 02:00, tarde demais para pausar. Vá dormir agora.
  lastChance: Você está a ponto de cair, então esse botão não fez nada. Escolha abaixo.
  collapsed: Você tentou continuar, mas caiu antes de conseguir.
  missingItems: "Está faltando: {missing}. O `/almanaque` diz onde encontrar cada coisa."
  notEnoughGold: Isso custa {need, number} de ouro, e você tem {have, number}. Venda alguma coisa ou leve menos.
  stackFull: Uma pilha guarda no máximo {max, number}, e {item} passaria disso. Venda ou use um pouco antes.
  purseFull: A bolsa guarda no máximo {max, number} de ouro, e isso passaria do limite.
  notYet: "{thing} não está disponível agora. É preciso: {needs}."
  notFoundThatWay: Não dá para {skill, select, pesca {pescar} mineracao {minerar} other {coletar}} {item}. O `/almanaque` diz de onde isso vem.
  noTool: "Para isso falta uma ferramenta: {tool}. A administração pode dar uma com `/admin dar`."
  noToolInRun: "Neste desafio você joga sem essa ferramenta: {tool}."
  inFight: Você está lutando com {monster}. Termine a luta ou fuja primeiro.
  noFight: Você não está em uma luta. Escolha um monstro primeiro.
  noneLeft: "Por hoje acabou: {monster}. Os monstros voltam depois que você dorme."
  noWayDown: Você ainda não achou a descida. Minerar e lutar revelam o caminho.
  notASeed: Não dá para plantar {item}. A loja vende as sementes da estação.
  outOfSeason: "{crop} só cresce em: {seasons}. A semente continua com você; a loja tem as desta estação."
  noFreePlot: Os {plots, number} canteiros estão ocupados. Durma até uma colheita liberar espaço.
  nothingToWater: Nada precisa de água agora. A chuva e os aspersores regam por você, e uma vez por dia basta.
  notFertiliser: "{item} não é adubo."
  nothingToFertilise: Nenhuma plantação que amadurece nesta estação está sem adubo. Plante alguma coisa primeiro.
  recipeGone: Este mundo não tem mais uma receita de {recipe}.
  noMachine: "Isso é feito em uma máquina que você não tem: {machine}. Fabrique uma primeiro."
  machinesBusy: Não há {machine} livre. Durma, ou fabrique mais.
  notFood: "{item} não é de comer."
  alreadyFull: Sua energia já está cheia.
  noFood: Você não tem nada bom para comer que não esteja guardado ou reservado para uma missão ou melhoria. A loja vende pão.
  notForSale: A loja não vende {item}.
  outOfStock: "{left, plural, =0 {Por hoje acabou: {item}.} other {Hoje a loja só tem mais # de {item}.}} O estoque se renova quando você dorme."
  notBought: A loja não compra {item}.
  alreadyOwned: Você já tem {upgrade}.
  noRoomForAnimal: Não há vaga no seu {home}. Construa ou amplie com `/melhorar`.
  notClothing: Não dá para vestir {item}.
  sideGameClosed: A administração desligou este jogo neste servidor.
shortfall: "{item} (você tem {have, number} de {need, number})"

needs:
  seasons: estação {seasons}
  weather: tempo {weathers}
  hours: das {from} às {until}
  day: dia {day, number} da campanha em diante
  skill: "{skill} nível {level, number}"
  floor: andar {floor, number} da caverna
  upgrade: "{upgrade}"
  quest: a missão “{quest}”
  hearts: "{count, number} ❤️ com {villager}"

failure:
  storage: "⚠️ Não consegui salvar isso com certeza: o banco de dados do bot está ocupado, cheio ou fora do ar. Tudo o que confirmei antes está a salvo. Confira o `/status` em instantes e tente de novo."
  unexpected: "⚠️ Algo deu errado do meu lado, e isso não foi feito. Sua fazenda está a salvo; veja em `/status`."
  screen: "⚠️ Deu certo, mas não consegui mostrar o resultado. Use `/status` para ver sua fazenda."
  tooFast: "⚠️ Há comandos seus demais na fila, então este não foi feito. Espere os outros terminarem."
  restarting: "⚠️ O bot está reiniciando, então isso não foi feito. Tente de novo em instantes; seu relógio espera."
  tooSlowForForm: "⚠️ O formulário demorou demais para abrir. Aperte o botão de novo."
