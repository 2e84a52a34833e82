command:
  desafio:
    name: challenge
    description: "The week's challenge: seven game days, the same for the whole server"
    acao:
      name: action
      description: Start a run, or leave it for your farm
event:
  runDayOver: "⏰ **It is 02:00: the day is over.** Sleep now. Any more and you pass out, and wake with {energy, number} energy."
  runLastDay: "🏁 **Last day!** Tonight's harvest counts, and the shop then buys your whole bag."
  runSetAside: "🏁 Your run is kept for later."
  runLeft: "🏁 You have left the challenge."
help:
  desafio:
    title: The week's challenge
    text: |
      `/challenge` gives you seven game days to make the most gold, with a new twist each Monday. Everybody here gets the same weather, prices and luck.

      Its clock moves only when you act or `/wait`, so take your time. Try as often as you like: your best goes on the board.

      Your own farm is paused meanwhile. Nothing goes into a run, and nothing comes out but a keepsake for your album.
why:
  late: the day is over
refusal:
  noRun: You are not in a run of the challenge.
  notInRun: That stays outside the challenge, so that every run is alike. Leave it first; your run will wait for you.
  runOver: This run is over.
  runPaused: That button belongs to your run of the challenge. Go back to it first.
challenge:
  action:
    comecar: Start
    sair: Leave
  shortcut: Weekly challenge
  button: Challenge
  noFarm: Like it here? A farm of your own has no last day.
  title: "Challenge: {twist}"
  rules: "**Seven days to make the most gold.** Everybody gets the same weather and luck, and your own farm waits."
  clock: Each action takes {minutes, number} minutes, and skills grow {pace, number} times as fast. Try as often as you like.
  ends: New twist {when}.
  guest: You will be on the board as {name}.
  underWay: "Your run: day {day, number} of {days, number}, worth {score, number} 🪙."
  earlierWeek: It began in an earlier week, and counts on that week's board.
  leader: "🥇 {name} leads with {score, number}."
  best: "Your best: **{score, number}**"
  standing: "{best} · #{rank, number} of {total, number}"
  status: "🏁 Day {day, number} of {days, number} · worth {score, number}"
  restartWarning: Starting over ends your run on day {day, number}. Your best score stays.
  board: Board
  boardTitle: "Board: {twist}"
  lastWeek: Last week
  thisWeek: This week
  lateCrop: "⚠️ {crop} takes {days, plural, one {# day} other {# days}}. The challenge will end **before the harvest**."
  start: Play
  resume: Go on
  restart: Start over
  again: Try again
  leave: Leave challenge
  share: Share
  join: Play it too
  result:
    score: "**{score, number} gold** in seven days!"
    bag: Your bag fetched {gold, number} of it.
    newBest: "🎉 Your best yet! It was {best, number}."
    next: "{missing, number} more for {stars}"
    tip: "{stars, plural, one {The shop's bread doubles a day's work.} other {An early upgrade or a profession pays for itself.}}"
    caption: "{name}: {score, number} gold"
    picture: "{name} ends the challenge with {score, number} gold"
  admin:
    reset: "It also takes the challenge run and best scores of {runs, plural, one {# player} other {# players}}."
    players: "🏁 {runs, plural, one {**#** player has} other {**#** players have}} tried the weekly challenge"
  post:
    toBeat: "To beat: {score, number} gold"
    players: "{players, plural, one {**One player** has} other {**# players** have}} played its seven game days. The best made **{score, number} gold**."
  card:
    score: "**{name}** made **{score, number} gold** in seven days."
    rank: "That is #{rank, number} of {total, number} here."
    dare: Same weather, same luck, and no farm needed. Can you do better?
