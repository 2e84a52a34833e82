event:
  guardAppears: "🪜 {monster} blocks the way down. Win, and floor {floor, number} is yours."
  patternLearnt: "📖 You know the habits of {monster} now: you can fight it out in one tap."
  foughtOut: "⏩ {rounds, plural, one {# round} other {# rounds}} in all. (−{energy, number} ⚡)"
  belowTheBoss: "🕳️ No map goes this far. The cave pays no more from here on, but it has no end, and its guards grow stronger."
  encountered: "{text}"
  encounterRested: "+{energy, number}\u00a0⚡"
  encounterHurt: "−{energy, number}\u00a0⚡"
  encounterFailed: Nothing comes of it.
  veinHeld: "⛏️ The roof creaks, and holds."
  veinCollapsed: "💥 The roof comes down! You jump clear, but it buries {lost}."
  geodesOpened: "🔨 The hammer splits {opened}. Inside: **{inside}**."
  geodeNovelty: "🆕 **{item}** {description}"

combat:
  fightOut: Fight it out
  habits: "Habits: {pattern}"
  stance:
    attack: "👊 {monster} squares up to you."
    heavy: "💢 {monster} winds up a heavy blow. Block it, and the opening will be wide."
    guard: "🧱 {monster} takes cover: hard to hit, and harmless if you wait."
    open: "💫 {monster} is off balance!"

vein:
  offer: "✨ Your pickaxe has laid bare a vein of {ore}."
  look: See the vein
  title: "✨ Vein: {ore}"
  pile: "🎒 In the pile: **{pile}**"
  next: "⛏️ One layer on: **{items}**"
  risk: "🎲 **{risk, number}%** chance of a cave-in, which buries the whole pile. Digging takes no energy."
  ended: You have dug to the very end of the vein.
  dig: Dig on
  keep: Keep the pile

encounter:
  offer: "In a corner of the cave: **{encounter}**"
  look: Take a look
  gamble: "{odds, number}%: {won}; or else {lost}"
  gain: "+{energy, number}\u00a0⚡"
  loss: "−{energy, number}\u00a0⚡"
  shortcut: "🪜 nearer the way down"
  nothing: nothing

geodes:
  shortcut: Open geodes
  intro: Pick one, and you take it to the hammer. There is no charge.
  prompt: Open which?
  empty: You have none. They turn up in caves, most of all in veins.
  note: "you have {held, number} · {known, number} of {all, number} finds seen"

depth:
  shortcut: Depth record
  title: "🕳️ Depth record"
  own: Your deepest is floor **{floor, number}**.
  rule: Every way down has a guard. Below the boss, the cave never ends.
  floor: floor {floor, number}
  guarded: "Floor **{floor, number}** · {monster} guards the way down: {odds, number}% to hit, damage {damage, number}"
