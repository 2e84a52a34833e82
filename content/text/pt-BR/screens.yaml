andMore: "… e mais {count, number}"
cancelled: Cancelado. Nada mudou.

button:
  panel: Status
  start: Começar uma fazenda
  back: Voltar
  cancel: Cancelar
  again: De novo
  somethingElse: Outra coisa
  times: "×{count, number}"
  most: Máximo (×{count, number})
  untilTired: Até cansar (×{count, number})
  page: "Página {page, number}/{pages, number}"
  goAndDo: Ir até lá ({site})
  sleep: Dormir
  pause: Pausar
  keepPlaying: Continuar jogando
  passOut: Desmaiar (acordar com 50)
  goOn: Continuar (acordar com 50)
  gather: Coletar
  plant: Plantar
  fish: Pescar
  mine: Minerar
  fight: Combater
  resumeFight: Voltar ao combate
  descend: Descer ao andar {floor, number}
  talk: Conversar
  inventory: Inventário
  eat: Comer
  farm: Fazenda
  campaigns: Campanhas
  water: Regar (−{energy, number} ⚡)
  fertilise: Adubar
  replant: "{gold, plural, =0 {Replantar} other {Replantar (sementes: # de ouro)}}"
  sellProduce: Vender produção

status:
  date: "{season}, dia {day, number}{year, plural, =1 {} other {, ano #}}"
  clockWaits: o relógio espera por você
  sleepBy: durma até {time} (hora real)
  passOutAt: "⏰\u00a0durma até {time}, hora real ({wait})"
  paused: "⏸️ **Pausado.** O relógio fica parado até a sua próxima ação no jogo."

note:
  worth: vale {gold, number}
  held: você tem {count, number}
  energy: "{energy, number, ::sign-always} ⚡"

panel:
  people: "**Aqui:** {people}"
  outdoors: Ao ar livre
  goTo: "🚶 Ir para…"
  more: "✨ Mais…"
  sleepNow: A cama está feita. Quer dormir agora?
  fighting: Você está no meio de uma luta com {monster}.

guide:
  title: "🎯 Primeiros passos (prêmio: {gold, number} de ouro)"
  claim: Receber o prêmio
  skip: Pular o guia
  plant:
    text: Plante suas sementes
    button: Plantar as sementes
  gather:
    text: Colete alguma coisa
    button: Coletar um pouco
  sleep:
    text: Durma para encerrar o dia
    button: Encerrar o dia
  harvest:
    text: Ajude a vila ou durma até a colheita
    button: Dormir mais uma noite
  sell:
    text: Venda na loja
    button: Vender a colheita

map:
  shortcut: Mapa
  title: "Mapa: {world}"
  nowhere: Não há outro lugar para ir.

finds:
  coleta:
    title: "Coleta: {site}"
    prompt: Coletar o quê? (−{energy, number} de energia)
  pesca:
    title: "Pesca: {site}"
    prompt: Pescar o quê? (−{energy, number} de energia)
  mineracao:
    title: "Mineração: {site}"
    prompt: Minerar o quê? (−{energy, number} de energia)
  nothing: Não há nada aqui agora.
  depth: Andar **{floor, number}** · {progress} minere ou lute para achar a descida

planting:
  title: "🌱 Plantio: {free, number} de {plots, number} canteiros livres"
  prompt: Plantar uma semente…
  noSeeds: Você não tem sementes. A loja vende as da estação, e dá para coletar silvestres na fazenda.
  note: você tem {count, number} · {days, plural, one {# dia} other {# dias}} · plante até o dia {lastDay, number}
  lateNote: você tem {count, number} · {days, plural, one {# dia} other {# dias}} · ⚠️ o prazo era o dia {lastDay, number}
  outOfSeason: você tem {count, number} · fora de época
  fillWith: Encher de {crop} (×{count, number})
  fill: Encher os canteiros (×{count, number})
  buySeeds: Comprar sementes
  late: "⚠️ {crop} leva {days, plural, one {# dia} other {# dias}}, então o dia {lastDay, number} era o último para plantar. A virada da estação vai levar tudo **antes da colheita**."
  anyway: Plantar mesmo assim

care:
  title: "🪱 Adubo: {plots, plural, =0 {nenhum canteiro} one {# canteiro} other {# canteiros}} sem adubar"
  prompt: Espalhar qual?
  empty: Você não tem adubo. Procure na loja e nas suas receitas.
  note: "+{percent, number}% · você tem {count, number}"

farm:
  title: Fazenda de {name}
  field: Canteiros
  underWay: Todos os canteiros e máquinas
  ready: "{what} · {days, plural, one {amanhã} other {em # dias}}"
  free: "{count, plural, =0 {Nenhum canteiro livre} one {# canteiro livre} other {# canteiros livres}}"
  show: Mostrar no canal

crafting:
  shortcut: Craftar
  title: "🔨 Receitas"
  prompt: Fazer o quê?
  empty: Você ainda não conhece nenhuma receita.
  ingredient: "{item} {have, number}/{need, number}"

eating:
  title: "🍞 Comida"
  prompt: Comer o quê?
  empty: Você não tem nada para comer. A loja vende pão, e na fazenda dá para coletar fruta.
  note: "+{energy, number} ⚡ · você tem {count, number}"
  badNote: "☠️ −{energy, number} ⚡ · você tem {count, number}"
  untilFull: Comer até encher
  buyFood: Comprar comida

shop:
  prompt: Comprar o quê?
  empty: As prateleiras estão vazias hoje.
  stock: "{left, plural, =0 {esgotado} other {# em estoque}}"
  seedNote: "{days, plural, one {# dia} other {# dias}} · colheita vale {gold, number}"
  lateSeedNote: "{days, plural, one {# dia} other {# dias}} · ⚠️ não dá mais tempo nesta estação"
  regrows: repete a cada {days, plural, one {dia} other {# dias}}
  howMany: Quantos você leva?
  tooDear: Seu ouro ainda não dá para comprar.
  soldOut: Esgotado até amanhã.
  forFreePlots: Para os canteiros livres (×{count, number})
  buy: Comprar
  sellOne: Vender um item
  more: Comprar mais
  everything: Ver a loja toda
  leave: Sair

selling:
  title: "🪙 Vender"
  prompt: Vender o quê?
  empty: Você não tem nada que a loja compre.
  note: "{gold, number} de ouro cada · você tem {count, number}"
  howMany: Quantos você vende?
  previewTitle: "💰 Vender toda a produção"
  total: "{kinds, plural, one {# tipo} other {# tipos}}, por {gold, number} de ouro"
  noProduce: Você não tem produção para vender. Materiais, sementes e comida se vendem item por item.
  spared: "🔒 Fica com você: {spared}"
  wanted: "📜 Guardado para missões, cestos, melhorias ou museu: {wanted}"
  confirm: Vender por {gold, number} de ouro
  lockPrompt: "🔒 Guardar algo fora da venda…"
  lock: Não vender {item}
  unlock: Voltar a vender {item}

combat:
  title: "Monstros: {cave}"
  prompt: Enfrentar qual?
  empty: A caverna está quieta. Os monstros voltam depois que você dorme.
  armed: Você empunha {sword} (ataque {attack, number}).
  note: restam {left, number} · {odds, number}% de acerto · dano {damage, number}
  against: "Luta: {monster}"
  where: "{cave}, andar {floor, number}"
  foe: dano {damage, number}, defesa {defence, number}
  odds: "🎲 Seu próximo golpe tem **{odds, number}%** de chance."
  another: Outro monstro
  move:
    golpear: Golpear
    defender: Defender
    fugir: Fugir

inventory:
  title: "🎒 Inventário: {kinds, plural, =0 {vazia} one {# tipo de item} other {# tipos de item}}"
  prompt: "🔎 Ver um item…"

almanac:
  shortcut: Almanaque
  title: "📖 Almanaque"
  intro: Onde e quando achar cada coisa, quanto vale e para que serve.
  wholeList: Ver tudo
  usedFor: Serve para {use}
  chapterPrompt: Abrir um capítulo…
  growing: Como cultivar
  sources: De onde vem
  uses: Para que serve
  rare: "{site} · às vezes, junto com {beside}"
  recipe: "🔨 Feito com {ingredients}"
  monster: Cai de {monster}
  animal: Vem de {animal}
  favour: Presente de {villager}, com {hearts, number} ❤️
  reward: Prêmio de {quest}
  grows: "{seasons} · {days, plural, one {# dia} other {# dias}} · plante até o dia {lastDay, number}"
  regrows: Produz de novo a cada {days, plural, one {dia} other {# dias}}, até o fim da estação
  profit: "Semente {seed, number}, colheita {count, number} × {gold, number}: **{profit, number} de ouro por dia** em cada canteiro"
  noPrice: não se vende
  waters: rega {plots, number} canteiros, basta ter na mochila
  fertilises: "+{percent, number}% na colheita"
  locked: "🔒 Guardado: “Vender produção” e “Comer até encher” não mexem nele."
  sell: Vender
  lock: Guardar
  unlock: Liberar

skills:
  title: Habilidades
  intro: Cada ação dá um ponto. Todo nível libera algo e aumenta a chance de extras; os níveis 5 e 10 trazem uma profissão.
  choose: "🎓 **Você pode escolher uma profissão.** Cada habilidade dá uma no nível 5 e outra no 10, e a escolha é definitiva."
  prompt: Escolher uma profissão…
  profession: Escolher profissão
  extras: mais chance de extras
  mastered: Nível máximo
  next: "A seguir: {unlocks}"

upgrades:
  shortcut: Melhorar
  title: "⬆️ Melhorias"
  prompt: Ver uma melhoria…
  empty: Nenhuma melhoria disponível agora. Outras aparecem com o passar dos dias e dos níveis.
  buy: Comprar na loja

animals:
  title: Animais
  prompt: Comprar um animal…
  empty: Antes dos animais vem o galinheiro ou o celeiro, que você compra em Melhorias.
  getFeed: "Repor: {feed}"
  kept: "**Os seus:** {animals}"
  room: "Vagas: {coop, number} no galinheiro e {barn, number} no celeiro."
  note: "{gold, number} de ouro · {feed} → {produce} toda noite"

building:
  coop: galinheiro
  barn: celeiro

wardrobe:
  title: Roupas
  shortcut: Vestir
  prompt: Vestir…
  empty: Não há outras roupas na mochila. A loja vende algumas, e outras você fabrica.
  wear: Vestir
  takeOff: Tirar {item}
  slot:
    hat: Chapéu
    shirt: Camisa
    boots: Botas

perk:
  ease-coleta: "−{amount, number} ⚡ ao coletar"
  ease-cultivo: "−{amount, number} ⚡ ao plantar"
  ease-pesca: "−{amount, number} ⚡ ao pescar"
  ease-mineracao: "−{amount, number} ⚡ ao minerar"
  yield-coleta: "+{amount, number}% na coleta"
  yield-cultivo: "+{amount, number}% na colheita"
  yield-pesca: "+{amount, number}% de peixe"
  yield-mineracao: "+{amount, number}% de minério"
  yield-combate: "+{amount, number}% de espólios"
  price-crop: colheitas valem +{amount, number}%
  price-forage: achados valem +{amount, number}%
  price-fish: peixes valem +{amount, number}%
  price-ore: minérios valem +{amount, number}%
  price-loot: espólios valem +{amount, number}%
  price-animal: produtos da criação valem +{amount, number}%
  price-artisan: produtos artesanais valem +{amount, number}%
  luck: "+{amount, number}% de achados raros"
  meals: "+{amount, number}% de energia na comida"
  attack: "+{amount, number} de ataque"
  defence: "−{amount, number} de dano sofrido"
  plots: "+{amount, number} canteiros"
  coop: "+{amount, number} vagas no galinheiro"
  barn: "+{amount, number} vagas no celeiro"

picture:
  farm: Fazenda de {name}. {date}. {planted, number} de {plots, number} canteiros plantados.
  site: "{site}. {description}"
  map: "Mapa de {world}. Você está em: {site}."
  fight: "{name}, com {energy, number} de energia, enfrenta {monster}, com {monsterEnergy, number}."
  morning: Amanhecer na fazenda. {date}. {caption}
