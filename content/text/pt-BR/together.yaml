standings:
  empty: Ninguém entrou neste placar ainda. Que tal estrear?
  rank: "{rank, number}º"
  mine: Você está em **{rank, number}º lugar** de {players} · {value}
  mineOrLower: Você está em **{rank, number}º lugar ou abaixo**, de {players} · {value}
  absent: "Você ainda não está neste placar. Participantes: {players}."

command:
  mercado:
    name: mercado
    description: Compre de outras pessoas ou anuncie o que é seu
    comprar:
      name: comprar
      description: Um item para procurar
    vender:
      name: vender
      description: Um item para anunciar
    quantidade:
      name: quantidade
      description: Quantas unidades
    preco:
      name: preco
      description: "Ouro por unidade: quanto você pede, ou o máximo que paga para comprar na hora"
  trocar:
    name: trocar
    description: Troque itens e ouro com outra pessoa
    jogador:
      name: jogador
      description: Com quem trocar
    dar:
      name: dar
      description: Um item que você dá
    quantidade:
      name: quantidade
      description: Quantas unidades você dá
    ouro:
      name: ouro
      description: Ouro que você dá
    pedir:
      name: pedir
      description: Um item que você pede
    pedir-quantidade:
      name: pedir-quantidade
      description: Quantas unidades você pede
    pedir-ouro:
      name: pedir-ouro
      description: Ouro que você pede
  visitar:
    name: visitar
    description: Veja a fazenda de outra pessoa
    jogador:
      name: jogador
      description: De quem é a fazenda
  ranking:
    name: ranking
    description: Veja quem foi mais longe no mesmo número de dias de jogo
    marco:
      name: marco
      description: O ponto em que as fazendas são comparadas
    medida:
      name: medida
      description: Ganhos ou habilidades

refusal:
  serverOnly: Na DM você joga sem vizinhos. Use isso em um servidor.
  tradingOff: A administração desligou o comércio neste servidor. Você ainda pode retirar o que anunciou, com `/mercado`.
  withYourself: Uma troca precisa de duas pessoas, e não vale entre as suas campanhas. Escolha outra pessoa.
  noNeighbour: Essa pessoa não está jogando neste servidor. Escolha alguém que tenha fazenda aqui.
  otherWorld: "{name} mora em outro mundo, {world}, que não negocia com o seu neste servidor."
  notTradable: "{item} não pode mudar de mãos. Ferramentas, sementes, lembranças e itens sem preço ficam com quem os tem."
  notEstablished: Para anunciar, ou dar algo em uma troca, esta campanha precisa ter vendido {need, number} de ouro nas lojas. Até agora, vendeu {have, number}. Você já pode comprar no mercado e aceitar presentes.
  tooManyListings: Você já tem {max, number} anúncios, que é o máximo. Retire um em `/mercado` antes.
  listingGone: Esse anúncio já foi vendido ou retirado. Nada mudou.
  listingShort: Esse anúncio agora só tem {left}. Leve menos.
  sellerFull: Não cabe tanto ouro na bolsa de {name}. Leve menos ou compre de outra pessoa.
  noSuchOffer: Os anúncios mais baratos não somam {count, number} de {item} por até {gold, number} de ouro. Tire o preço para ver as ofertas.
  buyOrSell: Preencha “comprar” ou “vender”, só um dos dois.
  tradeWithWhom: Preencha também “jogador”, para dizer com quem é a troca.
  tradeClosed: "Essa troca não está mais aberta: foi concluída ou desfeita, alguém mudou de campanha ou se passaram {minutes, number} minutos reais. Use `/trocar` para começar outra."
  tradeTooLong: Uma troca leva no máximo {max, number} tipos de item. Tire um ou faça duas trocas.
  partnerCannot: "{name} não tem tudo isso, ou não tem espaço para o que você dá. A troca só sai se você ajustar a proposta."
  tooManyCalls: Dá para enviar {max, number} propostas a cada {minutes, number} minutos reais. Espere um pouco e confirme de novo.

event:
  listed: Você anunciou {goods} a **{gold, number}** de ouro cada. O mercado guarda tudo até vender.
  withdrew: Você retirou {goods} do mercado.
  boughtListed: Você comprou {goods} de {name} por **{gold, number}** de ouro.
  tradeDropped: Você desistiu da troca com {name}. Nada mudou de mãos.

market:
  shortcut: Mercado
  title: "🏪 Mercado · {world}"
  prompt: Comprar…
  empty: As bancas estão vazias. Anuncie alguma coisa!
  from: a partir de {gold, number} de ouro
  held: vale {gold, number} na loja · {count, number} na mochila
  onlyMine: Ninguém mais está vendendo nada aqui. O que é seu fica em **Meus anúncios**.
  lot: "{goods} a {gold, number} cada"
  noOffers: Ninguém mais está vendendo isso agora.
  offerPrompt: Escolha uma oferta…
  howManyToBuy: "{name} vende {lot}. Quantas unidades você quer?"
  buy: Comprar {count, number} por {gold, number}
  sell: Anunciar
  sellPrompt: O que anunciar…
  nothingToSell: Você não tem nada para anunciar. Colete, pesque, minere ou colha antes.
  howManyToList: Quantas unidades vão para o anúncio?
  whatPrice: Quanto você pede por unidade? Na loja, vale **{gold, number}** de ouro.
  otherPrice: Outro
  priceLabel: Ouro por unidade
  mine: Meus anúncios
  mineTitle: Seus anúncios ({count, number} de {max, number})
  noneOfMine: Você não tem nada à venda.
  withdrawPrompt: Retirar…
  sold: "🏪 {name} comprou {goods} de você no mercado, por **{gold, number}** de ouro."
  sales: "🏪 Você vendeu {goods} no mercado para {buyers}, por **{gold, number}** de ouro."
  others: outras pessoas

news:
  reminder: "🔁 Só um lembrete, caso você não tenha visto. Isto já foi contado:"

trade:
  shortcut: Trocar
  intro: Escolha alguém. Nada muda de mãos até as duas partes confirmarem a mesma proposta.
  whoPrompt: Trocar com…
  title: "🤝 Troca com {name}"
  drafting: Só você vê este rascunho. Quando você confirmar, eu envio e chamo {partner} neste canal.
  waiting: Você já confirmou. Agora é com {partner}.
  yourTurn: "{partner} já confirmou. Confirme para fechar negócio, ou mude a proposta."
  changed: A proposta mudou depois daquela mensagem, então nada foi feito. Confira de novo.
  expires: A proposta expira {wait}.
  give: Você dá
  get: Você recebe
  nothing: nada
  givePrompt: Dar um item…
  otherItem: Outro item…
  askItem: Pedir um item
  askPrompt: Pedir…
  setByYou: você incluiu
  setBy: "{name} incluiu"
  giveGold: Dar ouro
  askGold: Pedir ouro
  goldLabel: Quanto (0 para nada)
  howManyToGive: Quantas unidades você dá a {name}?
  howManyToAsk: Quantas unidades você pede a {name}?
  leaveOut: Tirar da troca
  confirm: Confirmar
  drop: Desistir
  call: "🤝 **{name}** ({player}) tem uma proposta de troca para você."
  open: Ver a proposta
  done: "🤝 Negócio fechado com {name}! Saiu da mochila: {gave}. Entrou: {got}."
  declined: "{name} recusou a sua proposta de troca."
  withdrawn: "{name} retirou a proposta de troca que fez a você."
  reopened: "{name} está mudando a troca de vocês, e a proposta anterior não vale mais."

visit:
  shortcut: Visitar
  intro: Dê um pulo na vizinhança para ver como anda a roça.
  prompt: Visitar…

ranking:
  shortcut: Ranking
  mark:
    semana: "1ª semana"
    estacao: "1ª estação"
    ano: "1º ano"
    bienio: "2º ano"
  measure:
    ganhos: Ganhos
    habilidades: Habilidades
  rule:
    ganhos: Vendas menos compras na loja até o fim do dia {day, number}.
    habilidades: Pontos de habilidade ao fim do dia {day, number}.
  unhelped: Só campanhas que não tinham recebido nada por troca, mercado ou administração.
  all: Todas as campanhas, com ou sem ajuda.
  youAreHelped: Esta campanha recebeu ajuda, e os resultados desde então ficam em **Ver todas**.
  showAll: Ver todas
  showUnhelped: Só sem ajuda
  soFar: "Esta campanha tem {value} por enquanto, e {days, plural, one {entra no placar hoje à noite} other {faltam # dias}}."
