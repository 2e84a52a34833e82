slip: "✋ That came so fast that it may have been a slip. Tap again if you meant it."
meal:
  dear: "🍽️ That would be {food}: +{energy, number} ⚡ for food that sells for **{gold, number} gold**."
  anyway: Eat {gold, number} gold of food
guideSkip:
  warning: Finishing the first steps pays **{gold, number} gold**. If you skip them, the reward goes too.
  confirm: Skip, and give up {gold, number} gold
button:
  previous: Previous
farm:
  withers: "{what} · 🥀 the season ends first"
why:
  sated: you are full
event:
  seasonEnding: "🍂 The season ends {days, plural, =0 {tonight} one {tomorrow night} other {in # days}}, and will take **{lost}** with it."
refusal:
  notWholeNumber: “{typed}” is not a whole number. Type one such as 5, 1000 or 1,000.
  machineLoaded: "{machine} is loaded and working. It stays on the farm until its batch is out."
