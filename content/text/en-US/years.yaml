event:
  orchardOpened: "🌳 The land beside your cabin would take fruit trees, and saplings have come in. See the orchard in `/farm`."
  treePlanted: "You plant {tree} for {gold, number} gold. First fruit {days, plural, one {tomorrow} other {in # days}}."
  fruitPicked: "🌳 The orchard gave {produce}."
  greenhouseOffered: "🪴 You know enough now to grow things under glass, in any season. You can buy a greenhouse with `/upgrade`."
  benchSown: "🪴 You set out {planted} in the greenhouse for {gold, number} gold. Harvest {days, plural, one {tomorrow} other {in # days}}."
  greenhouseHarvest: "🪴 The greenhouse gave {produce}."
  pedlarMet: "🐴 {tale}"
  pedlarHere: "🐴 {name} is at your gate, for today only."
  boughtFromPedlar: You buy {goods} for {gold, number} gold.
  newBaskets: "🧺 **New baskets**, in `/quests`. {opening}"
  basketsThanked: "🧺 {ending}"
  completionOpened: "🌟 The school has begun a record of all that the valley holds. See how much of it you know, in `/achievements`."
  epilogueReady: "🏮 {invitation}"
refusal:
  notArrived: That has not come to your valley yet. A morning's news will tell you when it does.
  treePlanted: You already have {tree}. The orchard takes one of each kind.
  notOnCart: "{item} is not on the pedlar's cart today."
  cartShort: "{left, plural, =0 {The cart has no more of {item}.} other {The cart has only # more of {item}.}}"
  valleyIncomplete: That is for when the valley is complete. `/achievements` shows what is left.
perk:
  benches: "+{amount, number} greenhouse benches"
orchard:
  title: Orchard
  intro: Plant a tree once, and it bears every year. It needs no care, and its fruit comes in by itself.
  prompt: Look at a tree…
  planted: ✅ planted
  bears: "It gives {fruit} every morning in: {seasons}."
  worth: That is {gold, number} gold a day at listed prices.
  first: "Planted today, it first bears {days, plural, one {tomorrow} other {in # days}}."
  next: "It next bears {days, plural, one {tomorrow} other {in # days}}."
  plant: Plant for {gold, number} gold
  note: "{count, plural, =0 {Fruit trees, which outlast the seasons} one {# tree} other {# trees}}"
  picture: "An orchard with {trees, plural, =0 {no trees yet} one {# tree} other {# trees}}{benches, plural, =0 {} other {, and a greenhouse}}."
greenhouse:
  title: Greenhouse
  bench: Bench {number, number}
  free: free
  summary: "{free, plural, =0 {Every bench is growing} one {# free bench} other {# free benches}}"
  prompt: Order and plant…
  noCrops: This world has no crops.
  intro: "{plants, number} seedlings of any crop, at the price of seeds. The most profitable come first."
  note: "{gold, number} gold · {days, plural, one {# day} other {# days}}{regrow, plural, =0 {} other {, then every #}}"
  then: "{regrow, plural, =0 {After the harvest, your morning chores plant it again.} one {Then it bears every day, all year.} other {Then it bears every # days, all year.}}"
  clear: Pull these plants up
pedlar:
  button: Pedlar
  away: "{days, plural, =0 {At your gate today} one {On the road. Back tomorrow.} other {On the road. Back in # days.}}"
  prompt: Take a closer look…
  note: "{left, plural, =0 {sold} one {🪙 {price, number}} other {🪙 {price, number} · # left}}"
  buy: Buy {count, number} for {gold, number}
  source: Now and then on the pedlar's cart
completion:
  button: The whole valley
  title: "🌟 The whole valley · {percent, number}%"
  about: Each part weighs the same. Prizes from side games and from the server do not count. Something is being planned for 100%, and nobody will say what.
  done: The square is waiting, whenever you want to go back.
  prompt: See what is left…
  ending: Go to the square
  next: Go on
  caption: "{name}, of the valley"
  picture: The whole village with {name} at night, among lanterns, under the ipê in bloom.
  strand:
    museum: Museum
    fish: Fish
    recipes: Recipes
    friends: Friends
    story: Story
    depth: Depth
  how:
    museum: Give the museum one of each piece. Artifacts and secrets are not listed until you find them.
    fish: Catch one of each. The `/almanac` says where and when.
    recipes: Make each one once, or come by what it makes. The `/almanac` says what it takes.
    friends: Every heart of every villager counts.
    story: Follow it to its end, in `/quests`.
    depth: The deepest floor that you have reached, in any cave.
