workParty:
  shortcut: Work party
  title: "{emoji} Work party: {project}"
  project: "{landmark}{level, plural, =1 {} other {, level #}}"
  repaint: A fresh coat of paint in new colors, and paper flags for the feast.
  picture: "A building site in the village. {project}: stage {stage, number} of {stages, number}."
  pile:
    farming: "🌾 **{points, number}** of harvest"
    gathering: "🪵 **{points, number}** gathered"
    fishing: "🐟 **{points, number}** of fish"
    mining: "⛏️ **{points, number}** of ore"
    anything: "🧺 **{points, number}** of any goods"
  missing: "Points missing: {missing}."
  helpers: "{helpers, plural, =0 {be the first} one {# helper} other {# helpers}}"
  finished: 🎉 **Finished!**
  load: You can spare {goods}.
  feast: Bring {goods} to the opening, and the {gold, number} gold is yours too.
  onlyByHand: You have only valuable goods or feed to spare. You can pick them in the menu.
  nothingToBring: You have none of what is missing to spare. Whatever you locked or are saving stays with you.
  shareDone: You have done today's share. The next one opens {when}.
  prize: "Up to {max, number} points a day. Once built: {gold, number} gold to each helper, and a week of {perks} for all. The week ends {when}, and what is built stays."
  perk: "✨ For everybody: {perks}. Ends {when}."
  next: "Next: {project}, {when}."
  give: "{points, plural, =0 {Give} other {Give (+#)}}"
  show: Show the channel
  prompt: Pick what to give…
  note: "{points, plural, one {# point} other {# points}} each · {count, number} to spare"
  adds: "+{points, plural, one {# point} other {# points}}"
  claim: Claim {gold, number} gold
  claimLast: Last week's {gold, number} gold
  news: "🧱 This week's work party ({project}) is {percent, number}% done, with {helpers, plural, one {# helper} other {# helpers}}."
  newsFinished: "🎉 This week's work party ({project}) is finished!"
  post:
    title: "🎉 The work party has finished: {project}"
    built: "{helpers, plural, one {One person} other {# people}} did it, and it now stands on the hill of every player's village."
    perk: "✨ For everybody: {perks}, until {when}."
    join: Missed it? Bring something to the opening by {when}, and share in the reward.
    button: See the work party

refusal:
  notForWorkParty: The work party has no use for {item}. It takes crops, animal produce, whatever you gather, fish and ores.
  keptFromWorkParty: "{item} stays with you: you locked it, or are saving it for a quest, a basket, an upgrade or the museum."
  workPartyHasEnough: The work party has enough of goods like {item}. `/goal` shows what is missing.
  workPartyOver: This week's building is finished. The next one begins {when}.
  shareDone: You have brought today's {max, number} points. You can bring more {when}.
  noGoalReward: There is no reward to claim. Each player gets it once, with a campaign that helped finish the building; `/goal` shows where it stands.

event:
  gaveToWorkParty: "You brought {goods}: **+{points, plural, one {# point} other {# points}}**."
  workPartyMovedOn: Your bag or the building changed since that button was made, so nothing was given.
  goalRewarded: "🎁 The village thanks you with **{gold, number}** gold."

command:
  meta:
    name: goal
    description: Help the server's work party put up this week's building
    item:
      name: item
      description: Goods to give
    quantidade:
      name: quantity
      description: How many
