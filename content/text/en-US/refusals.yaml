refusal:
  noSave: You have no farm here yet. Use `/start` to begin.
  stale: That button was for an earlier moment. This is how things stand now.
  offerClosed: That question was already answered or replaced, so this click changed nothing. Run the command again to start over.
  notYours: That button belongs to another player, or to a campaign that no longer exists. Use `/status` for your own panel.
  campaignPaused: That button belongs to a paused campaign. Switch to it with `/campaign` first.
  campaignGone: That campaign no longer exists.
  campaignsFull: You already have {max, number} campaigns here, which is the most. Delete one with `/campaign` to start another.
  worldClosed: "{world} is closed to new campaigns on this server. Use `/start` to see the open worlds."
  badName: That needs from 1 to {max, number} characters, at least one of them visible. Try another.
  adminsOnly: This needs the **Manage Server** permission. Ask one of the server's admins.
  barred: An admin has barred you from the game on this server. Your save is kept, and `/export` and `/erase` still work.
  wrongChannel: On this server the game is played in {channels}.
  daysSpent: This server allows {limit, plural, one {# game day} other {# game days}} per real day, and you have had yours. Your morning waits for you until midnight UTC.
  unknownCommand: I no longer know that command or button. Use `/status` to open your panel.
  unknownName: I know nothing called “{typed}” here. Pick from the suggestions as you type, or leave the option out to see a list.
  didYouMean: I know nothing called “{typed}”. Did you mean **{nearest}**?
  badQuantity: That must be a whole number from {min, number} to {max, number}.
  badNumber: That must be a number from {min, number} to {max, number}.
  missingOption: The option “{option}” is needed.
  notAPlayer: Bots have no farms. Pick a person.
  noAttachment: The file did not arrive. Attach it again.
  wrongPlace: That does not work here. The place for it is **{site}**.
  noSuchPlace: This world has no place for that.
  tooLateToPause: It is 02:00, too late to pause. Go to sleep now.
  lastChance: You are about to drop, so that button did nothing. Choose below.
  collapsed: You tried to go on, and collapsed before you could.
  missingItems: You are short of {missing}. The `/almanac` says where to find things.
  notEnoughGold: That costs {need, number} gold, and you have {have, number}. Sell something, or take fewer.
  stackFull: A stack holds at most {max, number}, and this would overfill {item}. Sell or use some first.
  purseFull: A purse holds at most {max, number} gold, and this would overfill it.
  notYet: "{thing} is not on offer now. It takes: {needs}."
  notFoundThatWay: "{item} cannot be {skill, select, pesca {fished} mineracao {mined} other {gathered}}. The `/almanac` says where it comes from."
  noTool: "That takes a tool you do not have: {tool}. An admin can give you one with `/admin give`."
  noToolInRun: "This challenge is played without that tool: {tool}."
  inFight: You are in a fight with {monster}. Finish it or flee first.
  noFight: You are not in a fight. Pick a monster first.
  noneLeft: There is no {monster} left today. Monsters come back after you sleep.
  noWayDown: You have not found the way down yet. Mining and fighting uncover it.
  notASeed: "{item} cannot be planted. The shop sells the season's seeds."
  outOfSeason: "{crop} grows only in: {seasons}. You keep the seed; the shop has this season's."
  noFreePlot: All {plots, number} plots are taken. Sleep until a harvest frees some.
  nothingToWater: Nothing needs water now. Rain and sprinklers do it for you, and once a day is enough.
  notFertiliser: "{item} is not a fertilizer."
  nothingToFertilise: No planting that will ripen this season lacks fertilizer. Plant something first.
  recipeGone: This world no longer has a recipe for {recipe}.
  noMachine: "That is made in a machine you do not have: {machine}. Craft one first."
  machinesBusy: Every {machine} of yours is busy. Sleep, or craft another.
  notFood: "{item} is not food."
  alreadyFull: Your energy is already full.
  noFood: You have nothing good to eat that is not locked or kept for a quest or an upgrade. The shop sells bread.
  notForSale: The shop does not sell {item}.
  outOfStock: "{left, plural, =0 {{item} is sold out for today.} other {The shop has only # of {item} left today.}} Stock is renewed when you sleep."
  notBought: The shop does not buy {item}.
  alreadyOwned: You already have {upgrade}.
  noRoomForAnimal: There is no room in your {home}. Build or enlarge it with `/upgrade`.
  notClothing: "{item} cannot be worn."
  sideGameClosed: An admin has turned this game off on this server.
shortfall: "{item} (you have {have, number} of {need, number})"

needs:
  seasons: season {seasons}
  weather: weather {weathers}
  hours: "{from} to {until}"
  day: day {day, number} of the campaign or later
  skill: "{skill} level {level, number}"
  floor: cave floor {floor, number}
  upgrade: "{upgrade}"
  quest: the quest “{quest}”
  hearts: "{count, number} ❤️ with {villager}"

failure:
  storage: "⚠️ I could not save that for sure: the bot's database is busy, full or out of reach. Everything I confirmed before is safe. Check `/status` in a moment, and try again."
  unexpected: "⚠️ Something went wrong on my side, and that was not done. Your farm is safe; `/status` shows it."
  screen: "⚠️ That went through, but I could not draw the result. Use `/status` to see your farm."
  tooFast: "⚠️ Too many of your commands are waiting, so this one was not done. Let the others finish."
  restarting: "⚠️ The bot is restarting, so that was not done. Try again in a moment; your clock waits."
  tooSlowForForm: "⚠️ The form took too long to open. Press the button again."
