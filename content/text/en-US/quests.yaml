command:
  missoes:
    name: quests
    description: See the story, the notice board and the baskets
    missao:
      name: quest
      description: A quest to read
  presentear:
    name: gift
    description: Give a villager a gift, or see what they like
    npc:
      name: villager
      description: To whom
    item:
      name: item
      description: What to give
  festa:
    name: festival
    description: Join today's festival, or see the next one
  conquistas:
    name: achievements
    description: See your achievements

event:
  newHeart: "💗 You and {villager} now share {hearts, plural, one {# heart} other {# hearts}}."
  favour: "💝 {villager} has been keeping something for you."
  gifted: "🎁 You give {item}. {villager} {taste, select, loved {loves it!} liked {likes it.} disliked {does not like it one bit.} other {accepts politely.}}"
  birthday: "🎂 Today is {villager}’s birthday. A gift counts four times as much."
  rewarded: "🎁 You receive {goods}."
  questOpened: "📜 {villager} is asking for you: **{quest}**. See `/quests`."
  questLastDay: "⏳ Today is the last day for **{quest}**."
  questLapsed: "⌛ Time ran out for **{quest}**. You get another chance in {days, number} days."
  questBack: "📜 **{quest}** is open again."
  questFinished: |
    **Quest complete: {quest}**

    {ending}
  storyOver: "🌼 **The end.** {name} saw the story through in {days, number} days. The farm goes on for as long as you like."
  offered: "You lay {goods} in {bundle}.{left, plural, =0 {} one { One more to go.} other { # more to go.}}"
  bundleFinished: |
    **Complete: {bundle}**

    {ending}
  restored: "🌿 New in the valley: {unlocked}. The `/almanac` says where."
  boardUp: "📌 A notice board has gone up at the shop, with new requests every day. See `/quests`."
  delivered: "📌 You deliver {goods} and are paid {gold, number} gold."
  festivalToday: "**{festival}** is today, and only today! Join in with `/festival`."
  festivalTomorrow: "The bunting is going up: **{festival}** is tomorrow."
  contestOver: "{contest, select, hunt {{score, plural, =3 {You dig up the prize!} =2 {So close: one step short.} other {Nothing but worms this year.}}} derby {The scale says **{score, number} g**.} fair {The judges give your stall **{score, number} points**.} other {{score, plural, =0 {You trip in the first round, to warm applause.} =3 {Not one wrong step. The whole square cheers!} one {You get through one round before treading on a foot.} other {You get through # rounds before treading on a foot.}}}}"
  merry: "💗 Everybody is glad that you came."
  nightEvent: "**{night}.** {tale}"
  achieved: "🏅 {count, plural, one {New achievement} other {# new achievements}}: {achievements}."

refusal:
  notAGift: "{item} is yours to keep. Choose something else to give."
  oneGiftADay: "{villager} has had a gift from you today. Bring another tomorrow."
  alreadyFinished: You have already finished {quest}.
  questLocked: The story has not got that far yet. `/quests` shows what is open.
  questAway: "The time for that ran out. {villager} will ask again {days, plural, one {tomorrow} other {in # days}}."
  questUnmet: There is still something to do for {quest}. `/quests` shows what.
  nothingForBundle: You hold no whole lot of anything that {bundle} still needs. The `/almanac` says where to find things.
  noRequest: Nobody on today's board is still waiting for {item}.
  noFestival: There is no festival today. `/festival` shows the next one.
  festivalPlayed: You have had your go. The festival comes back next year.

calendar:
  festival: "**{festival}**"
  deadline: "⏳ last day for {quest}"

friends:
  shortcut: Friends and gifts
  title: "🎁 Friends and gifts"
  toWhom: Give a gift to…
  what: Give what?
  give: Give a gift
  nothingToGive: You have nothing to give. Gather or grow something first.
  hearts: "-# {hearts}"
  nextHeart: "{share, number, percent} of the next"
  favourAt: a surprise at {hearts, plural, one {# heart} other {# hearts}}
  birthday: "🎂 **Birthday:** {season}, day {day, number}"
  birthdayToday: "🎂 birthday today"
  chatted: "💬 talked today"
  hadGift: "🎁 given today"
  loved: Loves
  liked: Likes
  disliked: Dislikes
  unknown: "{unknown, number} to discover"

quests:
  shortcut: Quests
  title: "📜 Quests"
  prompt: "🔎 Look up an item or a chapter…"
  lookUp: "🔎 Where do I find…"
  whereFound: Where to find it
  none: Nobody needs anything just now.
  board: "📌 Notice board (today only)"
  handIn: Finish the quest
  bring: "{what} {have, number}/{need, number}"
  deliver: Deliver {goods}
  fetch: "{goods} (−{energy, number} ⚡)"
  fight: "Fight: {monster}"
  defeat: Defeat {what} {have, number}/{need, number}
  reach: "Reach: {goal}"
  reward: "**Reward:** {goods}"
  daysLeft: "{days, plural, one {last day} other {# days left}}"
  away: "missed, back {days, plural, one {tomorrow} other {in # days}}"
  noHurry: no deadline
  finished: finished
  nextIn: "The story goes on {days, plural, one {tomorrow} other {in # days}}."
  waitsFor: "The next chapter waits for: {needs}."
  storyOver: "🌼 You have finished the story."

bundles:
  shortcut: Baskets
  title: "🧺 Baskets for the valley"
  prompt: Look into a basket…
  intro: Fill them a little at a time. They have no deadline, and each brings something back to the valley.
  ready: You have something for {bundles}.
  progress: "{filled, number}/{slots, number}"
  progressReady: "{filled, number}/{slots, number} · ✨ you can add to it"
  complete: "✅ complete"
  wants: "{left, plural, =0 {It is full.} one {It takes one more of these:} other {It takes # more of these:}}"
  willTake: Filling it now takes {goods}.
  fill: Put in what I have

festival:
  shortcut: Festival
  none: This world has no festivals.
  coming: "**{days, plural, one {Tomorrow} other {In # days}}** · {date}"
  rules:
    hunt: A prize is buried in one of the beds. Each dig tells how many steps away it is, with no diagonals.
    derby: Only one fish goes on the scale. Keep the one in hand, or let it go and cast again. Fishing levels add weight.
    fair: Your stall shows your best crop, wild find, fish, ore, animal product, artisan good and dish. You keep them all, and are judged once.
    dance: Learn the call, then dance it from memory. One wrong step and you are out.
  prizes: "🏆 Prizes"
  prize: "**{score, plural, =0 {For taking part} other {{contest, select, hunt {{score, plural, =1 {For taking part} =2 {One step away} other {Found it}}} derby {{score, number} g} fair {{score, plural, one {# point} other {# points}}} other {{score, plural, one {# round} other {# rounds}}}}}}:** {goods}"
  clue: "👣 {steps, plural, one {One step} other {# steps}} from **{bed}**."
  prizeWas: The prize was in **{bed}**.
  digsLeft: "**{left, plural, one {One dig left.} other {# digs left.}}**"
  castsLeft: "{left, plural, one {One cast left, and that fish counts.} other {# casts left.}}"
  hooked: "🐟 You land a fish of **{weight, number} g**."
  cast: Cast
  castAgain: Let it go and cast
  keep: Weigh this one
  stall: "**Your stall is worth {worth, number} points.**"
  show: Call the judges
  round: "**Round {round, number} of {rounds, number}**"
  ready: Got it, let's dance
  step:
    left: Left
    right: Right
    spin: Spin
    clap: Clap

achievements:
  shortcut: Achievements
  title: "🏅 Achievements · {earned, number}/{all, number}"
  none: This world has no achievements.
