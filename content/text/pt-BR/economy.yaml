event:
  appetiteLeft: "{left, plural, =0 {🍽️ Por hoje, não cabe mais nada.} other {🍽️ Apetite que resta hoje: # ⚡}}"
  dishEffect: "✨ Até o fim do dia: **{effect}**."
  priceFell: "📉 A loja já tem {item} de sobra, e pagou menos de {listed, number} de ouro por parte da venda. O preço se recupera em {nights, plural, one {# noite} other {# noites}}."
  demand: "📈 Nesta semana a loja paga +{percent, number}% por **{goods}**. Na próxima: {next}."
refusal:
  noAppetite: A comida já rendeu {appetite, number} de energia hoje, e não desce mais nada. O apetite volta quando você dormir.
perk:
  appetite: "+{amount, number} ⚡ de apetite por dia"
ranking:
  oldPrices: Campanhas da época dos preços antigos, quando o dia rendia mais. Elas disputam entre si.
  showOld: Preços antigos
  showCurrent: Preços atuais
eating:
  appetite: "{left, plural, =0 {Sem apetite até dormir.} other {Apetite de hoje: **#** de {appetite, number} ⚡.}}"
  effect: "✨ Hoje: **{effect}**. Outro prato troca o efeito."
selling:
  fallen: "📉 **O preço caiu desde que esse botão apareceu.** Nada foi vendido."
  fullPrice: "{left, plural, =0 {Cada unidade} one {Mais uma unidade sai por esse preço. Depois, cada uma} other {Mais # unidades saem por esse preço. Depois, cada uma}} vale um pouco menos, até {floor, number}% do preço de tabela."
  rests: O preço se recupera em {nights, plural, one {# noite} other {# noites}}.
  tooMany: 📉 Vender muito de uma vez derruba o preço. O que ficar guardado vale mais em alguns dias.
demand:
  now: "📈 +{percent, number}% nesta semana: {goods}"
  next: "🔜 +{percent, number}% {days, plural, one {a partir de amanhã} other {daqui a # dias}}: {goods}"
  wanted: 📈 em alta
  glutted: 📉 em baixa
merits: "🌟 {merits}"
merit:
  pays: rende mais por dia
  quick: cresce mais rápido
  cheap: semente mais barata
  regrows: a melhor das que rebrotam
  rich: rende mais por plantio
  filling: sustenta mais
  cooking: vai bem na cozinha
  machine: serve para as máquinas
  gift: agrada como presente
