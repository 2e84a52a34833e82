event:
  dishEffect: "✨ For the rest of the day: **{effect}**."
  priceFell: "📉 The shop has plenty of {item}, so some fetched less than {listed, number} gold. The price is rested again in {nights, plural, one {# night} other {# nights}}."
  demand: "📈 This week the shop pays +{percent, number}% for **{goods}**. Next week: {next}."
refusal:
  noAppetite: Food has restored {appetite, number} energy today, and you could not manage another bite. Your appetite returns when you sleep.
perk:
  appetite: "+{amount, number} ⚡ of appetite a day"
ranking:
  oldPrices: Begun under the old prices, when a day earned more. These rank among themselves.
  showOld: Old prices
  showCurrent: Current prices
