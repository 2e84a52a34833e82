event:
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
