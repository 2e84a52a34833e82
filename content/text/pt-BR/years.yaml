event:
  orchardOpened: "🌳 O terreno ao lado da cabana dá um bom pomar, e chegaram mudas. Veja em `/fazenda`."
  treePlanted: "Você planta {tree} por {gold, number} de ouro. Primeiros frutos {days, plural, one {amanhã} other {em # dias}}."
  fruitPicked: "🌳 O pomar deu {produce}."
  greenhouseOffered: "🪴 Você já sabe o bastante para plantar debaixo de vidro, em qualquer estação. Há uma estufa em Melhorias."
  benchSown: "🪴 Você planta {planted} na estufa por {gold, number} de ouro. Colheita {days, plural, one {amanhã} other {em # dias}}."
  greenhouseHarvest: "🪴 A estufa deu {produce}."
  pedlarMet: "🐴 {tale}"
  pedlarHere: "🐴 {name} está na porteira, só por hoje."
  boughtFromPedlar: Você compra {goods} por {gold, number} de ouro.
  newBaskets: "🧺 **Cestos novos**, em `/missoes`. {opening}"
  basketsThanked: "🧺 {ending}"
  completionOpened: "🌟 A escola começou um registro de tudo o que existe no vale. Veja quanto você já conhece, em `/conquistas`."
  epilogueReady: "🏮 {invitation}"
refusal:
  notArrived: Isso ainda não chegou ao seu vale. Quando chegar, você fica sabendo de manhã.
  treePlanted: Você já tem {tree}. No pomar cabe uma árvore de cada tipo.
  notOnCart: Hoje não há {item} na carroça do mascate.
  cartShort: "{left, plural, =0 {Não há mais {item} na carroça.} other {A carroça só tem mais # de {item}.}}"
  valleyIncomplete: Isso fica para quando o vale estiver completo. Veja o que falta em `/conquistas`.
perk:
  benches: "+{amount, number} bancadas na estufa"
orchard:
  title: Pomar
  intro: Plante uma vez, e a árvore dá fruta todo ano. Não pede cuidado, e a colheita vem sozinha.
  prompt: Ver uma árvore…
  planted: ✅ no pomar
  bears: "Dá {fruit} toda manhã em: {seasons}."
  worth: São {gold, number} de ouro por dia, pelo preço de tabela.
  first: "Plantando hoje, os primeiros frutos vêm {days, plural, one {amanhã} other {em # dias}}."
  next: "Os próximos frutos vêm {days, plural, one {amanhã} other {em # dias}}."
  plant: Plantar por {gold, number} de ouro
  note: "{count, plural, =0 {Árvores que atravessam as estações} one {# árvore} other {# árvores}}"
  picture: "Um pomar {trees, plural, =0 {ainda sem árvores} one {com # árvore} other {com # árvores}}{benches, plural, =0 {} other {, e uma estufa}}."
greenhouse:
  title: Estufa
  bench: Bancada {number, number}
  free: livre
  summary: "{free, plural, =0 {Todas as bancadas plantadas} one {# bancada livre} other {# bancadas livres}}"
  prompt: Encomendar e plantar…
  noCrops: Este mundo não tem culturas.
  intro: "{plants, number} mudas de qualquer cultura, a preço de semente. As mais rendosas vêm primeiro."
  note: "{gold, number} de ouro · {days, plural, one {# dia} other {# dias}}{regrow, plural, =0 {} other {, depois a cada #}}"
  then: "{regrow, plural, =0 {Depois da colheita, as tarefas da manhã plantam de novo.} one {Depois dá todo dia, o ano inteiro.} other {Depois dá a cada # dias, o ano inteiro.}}"
  clear: Arrancar estas plantas
pedlar:
  button: Mascate
  away: "{days, plural, =0 {Hoje na porteira} one {Na estrada. Volta amanhã.} other {Na estrada. Volta em # dias.}}"
  prompt: Ver de perto…
  note: "{left, plural, =0 {acabou} one {🪙 {price, number}} other {🪙 {price, number} · restam #}}"
  buy: Comprar {count, number} por {gold, number}
  source: De vez em quando, na carroça do mascate
completion:
  button: O vale inteiro
  title: "🌟 O vale inteiro · {percent, number}%"
  about: Cada parte pesa o mesmo. Prêmios dos outros jogos e do servidor não contam. Estão tramando alguma coisa para os 100%, e ninguém diz o quê.
  done: A praça espera, sempre que você quiser voltar.
  prompt: Ver o que falta…
  ending: Ir à praça
  next: Continuar
  caption: "{name}, gente do vale"
  picture: A vila inteira com {name}, à noite, entre lanternas, debaixo do ipê florido.
  strand:
    museum: Museu
    fish: Peixes
    recipes: Receitas
    friends: Amizades
    story: História
    depth: Profundeza
  how:
    museum: Doe ao museu uma peça de cada. Artefatos e segredos só entram na lista depois de achados.
    fish: Pesque um de cada. O `/almanaque` diz onde e quando.
    recipes: Faça cada uma uma vez, ou consiga o que ela produz. O `/almanaque` diz o que leva.
    friends: Conta cada coração de cada morador.
    story: Siga até o fim, em `/missoes`.
    depth: O andar mais fundo a que você chegou, em qualquer caverna.
