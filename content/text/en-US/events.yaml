event:
  started: "**{name}** arrives with a few tools and a pocketful of seeds. New home: {world}."
  switched: You are now playing as **{name}**.
  renamed: The campaign is now called **{name}**.
  campaignDeleted: The campaign **{name}** was deleted.
  found: "You {skill, select, pesca {caught} mineracao {mined} other {gathered}} **{found}** with {tool}. (−{energy, number}\u00a0⚡,\u00a0+{points, number}\u00a0{skill, select, pesca {Fishing} mineracao {Mining} other {Foraging}})"
  kitTool: "🧰 Every farm here now comes with {tool}, yours included."
  rareFind: "✨ A lucky find: **{found}**!"
  stopped: "Did {done, number} of {wanted, number}: {why}."
  levelUp: "⭐ **{skill}** is now level **{level, number}**!"
  unlocked: "Unlocked: {unlocked}."
  novelties: "🆕 Newly on offer: {novelties}."
  newInShop: "🆕 New at the shop: {novelties}."
  newRecipes: "🆕 You can now make {novelties}."
  newUpgrades: "🆕 New upgrades: {novelties}."
  planted: "You planted **{planted}** with {tool}. {days, plural, =0 {The season will end before the harvest} one {The harvest comes in # day} other {The harvest comes in # days}}. (−{energy, number}\u00a0⚡,\u00a0+{points, number}\u00a0Farming)"
  watered: "💧 You watered {plots, plural, one {# plot} other {# plots}}. Each watered day makes a bigger harvest likelier. (−{energy, number}\u00a0⚡)"
  fertilised: "You spread **{used}**: +{percent, number}% chance of one more from each plot."
  crafted: You made **{made}** from {used}.
  loaded: "You loaded {machine} with {used}. **{made}** will be ready {nights, plural, one {tomorrow} other {in # days}}."
  machinesDone: "⚙️ Your machines made {made}."
  ate: "You had **{food}**. (+{energy, number}\u00a0⚡)"
  ateBadly: "You ate **{food}**, and wish you had not. (−{energy, number}\u00a0⚡)"
  bought: You bought **{bought}** for {gold, number} gold.
  sold: You sold **{sold}** for {gold, number} gold.
  soldProduce: "💰 You sold {count, plural, one {# item} other {# items}} for **{gold, number} gold**."
  said: "**{villager}:** “{line}”"
  nodded: "**{villager}** gives you a friendly nod."
  struck: "Your {sword} lands: {monster} loses {damage, number}."
  struckBack: "You miss, and {monster} hits back. (−{energy, number}\u00a0⚡)"
  defended: "You hold your guard and see an opening: +{opening, number}% on your next strike. (−{energy, number}\u00a0⚡)"
  defeated: "🏆 You defeated {monster} and picked up **{loot}**. (+1 Combat)"
  fled: You got away. The monster will have healed by the time you are back.
  foundWayDown: "🪜 You found the way down to floor {floor, number}: richer finds, and harder blows."
  descended: "🪜 You climb down to floor **{floor, number}**."
  upgraded: "⬆️ **{upgrade}** is yours. {description}"
  boughtAnimal: You bought **{animal}** for {gold, number} gold. Keep some {feed} in your bag for the nights.
  animalProduce: "🧺 Your animals gave {produce}."
  hungry: There was not enough {feed} for every {animal}, and the hungry ones gave nothing.
  putOn: You put on **{item}**.
  tookOff: "{item} is back in your bag."
  professionChosen: "🎓 Your new profession: **{profession}**. {description}"
  guideFinished: "🎁 Sown, harvested and sold: you are a farmer now. The village welcomes you with **{gold, number} gold**."
  guideSkipped: The guide is put away. `/help` is always there.
  prize: "🎁 For your farm: **{prize}**."
  prizesSpent: This game has paid your farm all it pays in a day. It pays again after midnight UTC.

why:
  tired: you are tired
  full: the stack is full
  noSeeds: the seeds ran out
  noPlots: no plot is free
  noIngredients: the ingredients ran out
  noMachines: no machine is free
bareHands: your bare hands

notice:
  bedtime: "🌙 **It is midnight: time for bed.** You can keep playing until 02:00."
  lastCall: "⏰ **It is 02:00: last chance to sleep.** If you do anything else, or nothing, you pass out {wait} and wake with {energy, number} energy."
  tired: "🥱 **You are getting tired.** Sleep, or eat something."
  exhausted: "😵 **You are exhausted: last chance.** Sleep or eat. Any more work or fighting and you pass out, and wake with {energy, number} energy."

morning:
  title: "🌅 Good morning! {date}"
  forced: "💫 You passed out, and wake in your cabin with only **{energy, number}** energy."
  newSeason: "A new season begins: **{season}**. The shop has new seeds."
  withered: "🥀 Lost with the old season: {lost}."
  harvest: "🧺 Harvested: **{harvested}**."
  quiet: You slept well, and wake full of energy.
  caption: A new day in the valley
  captionHarvest: The harvest is in!
  captionForced: You passed out...
