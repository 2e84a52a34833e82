andMore: "… and {count, number} more"
cancelled: Cancelled. Nothing changed.

button:
  panel: Status
  start: Start a farm
  back: Back
  cancel: Cancel
  again: Again
  somethingElse: Something else
  times: "×{count, number}"
  most: Max (×{count, number})
  untilTired: Until tired (×{count, number})
  page: "Page {page, number}/{pages, number}"
  goAndDo: Go there ({site})
  sleep: Sleep
  pause: Pause
  keepPlaying: Keep playing
  passOut: Pass out (wake at 50)
  goOn: Go on (wake at 50)
  gather: Gather
  plant: Plant
  fish: Fish
  mine: Mine
  fight: Fight
  resumeFight: Back to the fight
  descend: Down to floor {floor, number}
  talk: Talk
  inventory: Inventory
  eat: Eat
  farm: Farm
  campaigns: Campaigns
  water: Water (−{energy, number} ⚡)
  fertilise: Fertilize
  replant: "{gold, plural, =0 {Replant} other {Replant (seeds: # gold)}}"
  sellProduce: Sell produce

status:
  date: "{season}, day {day, number}{year, plural, =1 {} other {, year #}}"
  clockWaits: the clock waits for you
  sleepBy: sleep by {time} real time
  passOutAt: "⏰\u00a0sleep by {time} real time ({wait})"
  paused: "⏸️ **Paused.** The clock stands still until your next game action."

note:
  worth: sells for {gold, number}
  held: you have {count, number}
  energy: "{energy, number, ::sign-always} ⚡"

panel:
  people: "**Here:** {people}"
  outdoors: Outdoors
  goTo: "🚶 Go to…"
  more: "✨ More…"
  sleepNow: The bed is made. Sleep now?
  fighting: You are in a fight with {monster}.

guide:
  title: "🎯 First steps (reward: {gold, number} gold)"
  claim: Collect your reward
  skip: Skip the guide
  plant:
    text: Plant your seeds
    button: Plant the seeds
  gather:
    text: Gather something
    button: Gather a little
  sleep:
    text: Sleep to end the day
    button: End the day
  harvest:
    text: Help the village, or sleep, until the harvest
    button: Sleep another night
  sell:
    text: Sell at the shop
    button: Sell the harvest

map:
  shortcut: Map
  title: "Map: {world}"
  nowhere: There is nowhere else to go.

finds:
  coleta:
    title: "Gathering: {site}"
    prompt: Gather what? (−{energy, number} energy)
  pesca:
    title: "Fishing: {site}"
    prompt: Fish for what? (−{energy, number} energy)
  mineracao:
    title: "Mining: {site}"
    prompt: Mine what? (−{energy, number} energy)
  nothing: There is nothing here right now.
  depth: Floor **{floor, number}** · {progress} mine or fight to find the way down

planting:
  title: "🌱 Planting: {free, number} of {plots, number} plots free"
  prompt: Plant one seed…
  noSeeds: You have no seeds. The shop sells the season's, and wild ones can be gathered on the farm.
  note: you have {count, number} · {days, plural, one {# day} other {# days}} · plant by day {lastDay, number}
  lateNote: you have {count, number} · {days, plural, one {# day} other {# days}} · ⚠️ day {lastDay, number} was the last to plant
  outOfSeason: you have {count, number} · out of season
  fillWith: Fill with {crop} (×{count, number})
  fill: Fill the free plots (×{count, number})
  buySeeds: Buy seeds
  late: "⚠️ {crop} takes {days, plural, one {# day} other {# days}}, so day {lastDay, number} was the last to plant it. The change of season will take it **before the harvest**."
  anyway: Plant anyway

care:
  title: "🪱 Fertilizer: {plots, plural, =0 {no plot needs any} one {# plot could use some} other {# plots could use some}}"
  prompt: Spread which?
  empty: You have no fertilizer. Look for it in the shop and among your recipes.
  note: "+{percent, number}% · you have {count, number}"

farm:
  title: "{name}’s farm"
  field: Plots
  underWay: All plots and machines
  ready: "{what} · {days, plural, one {tomorrow} other {in # days}}"
  free: "{count, plural, =0 {No free plots} one {# free plot} other {# free plots}}"
  show: Show the channel

crafting:
  shortcut: Craft
  title: "🔨 Recipes"
  prompt: Make what?
  empty: You know no recipes yet.
  ingredient: "{item} {have, number}/{need, number}"

eating:
  title: "🍞 Food"
  prompt: Eat what?
  empty: You have nothing to eat. The shop sells bread, and fruit grows wild on the farm.
  note: "+{energy, number} ⚡ · you have {count, number}"
  badNote: "☠️ −{energy, number} ⚡ · you have {count, number}"
  untilFull: Eat until full
  buyFood: Buy food

shop:
  prompt: Buy what?
  empty: The shelves are bare today.
  stock: "{left, plural, =0 {sold out} other {# in stock}}"
  seedNote: "{days, plural, one {# day} other {# days}} · harvest worth {gold, number}"
  lateSeedNote: "{days, plural, one {# day} other {# days}} · ⚠️ too late this season"
  regrows: "again every {days, plural, one {day} other {# days}}"
  howMany: How many?
  tooDear: You cannot afford one yet.
  soldOut: Sold out until tomorrow.
  forFreePlots: For the free plots (×{count, number})
  buy: Buy
  sellOne: Sell an item
  more: Buy more
  everything: Everything on sale
  leave: Leave

selling:
  title: "🪙 Selling"
  prompt: Sell what?
  empty: You have nothing that the shop buys.
  note: "{gold, number} gold each · you have {count, number}"
  howMany: Sell how many?
  previewTitle: "💰 Sell all produce"
  total: "{kinds, plural, one {# kind} other {# kinds}}, for {gold, number} gold"
  noProduce: You have no produce to sell. Materials, seeds and food are sold one item at a time.
  spared: "🔒 Kept: {spared}"
  wanted: "📜 Kept for quests, baskets, upgrades or the museum: {wanted}"
  confirm: Sell for {gold, number} gold
  lockPrompt: "🔒 Keep something out of the sale…"
  lock: Keep {item}
  unlock: Stop keeping {item}

combat:
  title: "Monsters: {cave}"
  prompt: Fight which?
  empty: The cave is quiet. Monsters come back after you sleep.
  armed: You carry {sword} (attack {attack, number}).
  note: "{left, number} left · {odds, number}% to hit · damage {damage, number}"
  against: "Fight: {monster}"
  where: "{cave}, floor {floor, number}"
  foe: damage {damage, number}, defense {defence, number}
  odds: "🎲 Your next strike has a **{odds, number}%** chance."
  another: Another monster
  move:
    golpear: Strike
    defender: Defend
    fugir: Flee

inventory:
  title: "🎒 Inventory: {kinds, plural, one {# kind} other {# kinds}} of item"
  prompt: "🔎 Look at an item…"

almanac:
  shortcut: Almanac
  title: "📖 Almanac"
  intro: Where and when everything is found, what it is worth, and what it is for.
  wholeList: See all
  usedFor: Used for {use}
  chapterPrompt: Open a chapter…
  growing: Growing it
  sources: Where it comes from
  uses: What it is for
  rare: "{site} · sometimes, along with {beside}"
  recipe: "🔨 Made from {ingredients}"
  monster: Dropped by {monster}
  animal: Given by {animal}
  favour: A present from {villager}, at {hearts, number} ❤️
  reward: A reward for {quest}
  grows: "{seasons} · {days, plural, one {# day} other {# days}} · plant by day {lastDay, number}"
  regrows: Bears again every {days, plural, one {day} other {# days}}, until the season ends
  profit: "Seed {seed, number}, harvest {count, number} × {gold, number}: **{profit, number} gold a day** for each plot"
  noPrice: cannot be sold
  waters: waters {plots, number} plots from your bag
  fertilises: "+{percent, number}% at harvest"
  locked: "🔒 Kept: “Sell produce” and “Eat until full” leave it alone."
  sell: Sell
  lock: Keep
  unlock: Stop keeping

skills:
  title: Skills
  intro: Each action gives a point. Every level unlocks something and makes extras likelier; levels 5 and 10 bring a profession.
  choose: "🎓 **You can choose a profession.** Each skill gives one at level 5 and one at level 10, and the choice is final."
  prompt: Choose a profession…
  profession: Choose a profession
  extras: likelier extras
  mastered: Mastered
  next: "Next: {unlocks}"

upgrades:
  shortcut: Upgrade
  title: "⬆️ Upgrades"
  prompt: Look at an upgrade…
  empty: No upgrade is on offer now. More come as the days pass and your skills grow.
  buy: Buy it at the shop

animals:
  title: Animals
  prompt: Buy an animal…
  empty: Animals need a coop or a barn first. You can buy one with `/upgrade`.
  getFeed: "Stock up: {feed}"
  kept: "**Yours:** {animals}"
  room: Room for {coop, number} more in the coop and {barn, number} in the barn.
  note: "{gold, number} gold · {feed} → {produce} each night"

building:
  coop: coop
  barn: barn

wardrobe:
  title: Clothes
  shortcut: Wear
  prompt: Put on…
  empty: There are no other clothes in your bag. The shop sells some, and others are crafted.
  wear: Wear it
  takeOff: Take off {item}
  slot:
    hat: Hat
    shirt: Shirt
    boots: Boots

perk:
  ease-coleta: "−{amount, number} ⚡ to gather"
  ease-cultivo: "−{amount, number} ⚡ to plant"
  ease-pesca: "−{amount, number} ⚡ to fish"
  ease-mineracao: "−{amount, number} ⚡ to mine"
  yield-coleta: "+{amount, number}% gathered"
  yield-cultivo: "+{amount, number}% harvested"
  yield-pesca: "+{amount, number}% fish"
  yield-mineracao: "+{amount, number}% ore"
  yield-combate: "+{amount, number}% drops"
  price-crop: crops sell for +{amount, number}%
  price-forage: wild finds sell for +{amount, number}%
  price-fish: fish sell for +{amount, number}%
  price-ore: ores sell for +{amount, number}%
  price-loot: drops sell for +{amount, number}%
  price-animal: animal produce sells for +{amount, number}%
  price-artisan: artisan goods sell for +{amount, number}%
  luck: "+{amount, number}% rare finds"
  meals: "+{amount, number}% energy from food"
  attack: "+{amount, number} attack"
  defence: "−{amount, number} damage taken"
  plots: "+{amount, number} plots"
  coop: "+{amount, number} places in the coop"
  barn: "+{amount, number} places in the barn"

picture:
  farm: "{name}’s farm. {date}. {planted, number} of {plots, number} plots are planted."
  site: "{site}. {description}"
  map: "Map of {world}. You are at: {site}."
  fight: "{name}, with {energy, number} energy, faces {monster}, with {monsterEnergy, number}."
  morning: Dawn over the farm. {date}. {caption}
