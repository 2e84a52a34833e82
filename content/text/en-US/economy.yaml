event:
  appetiteLeft: "{left, plural, =0 {🍽️ That is all you can eat today.} other {🍽️ Appetite left today: # ⚡}}"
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
eating:
  appetite: "{left, plural, =0 {No appetite left until you sleep.} other {Appetite: **#** of {appetite, number} ⚡ left today.}}"
  effect: "✨ Today: **{effect}**. Another dish replaces it."
selling:
  fallen: "📉 **The price has fallen since that button was made.** Nothing was sold."
  fullPrice: "{left, plural, =0 {Each one fetches} one {One more fetches this price. Then each fetches} other {The next # fetch this price. Then each fetches}} a little less, down to {floor, number}% of the listed price."
  rests: The price is rested in {nights, plural, one {# night} other {# nights}}.
  tooMany: 📉 Too many at once lowers the price. What you keep sells better in a few days.
demand:
  now: "📈 +{percent, number}% this week: {goods}"
  next: "🔜 +{percent, number}% {days, plural, one {from tomorrow} other {in # days}}: {goods}"
  wanted: 📈 in demand
  glutted: 📉 price down
merits: "🌟 {merits}"
merit:
  pays: pays best by the day
  quick: quickest
  cheap: cheapest seed
  regrows: best that regrows
  rich: most from one sowing
  filling: most filling
  cooking: good to cook
  machine: good for a machine
  gift: a welcome gift
