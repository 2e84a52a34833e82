command:
  museu:
    name: museum
    description: See the valley's collection, give it pieces and read your notes
museum:
  shortcut: Museum
  title: "🏛️ Museum · {have, number}/{all, number}"
  intro: Professor Otávio has built the shelves. They lack only everything.
  count: "{have, number} of {all, number}"
  picture: The museum's shelves, with {have, number} of {all, number} pieces on show
  wing:
    history: The valley's past
    secrets: Secrets
    minerals: Minerals
    fossils: Fossils
    nature: Natural wonders
  wingPrompt: Visit a wing…
  piecePrompt: Read a label…
  give: "{count, plural, =0 {Give pieces} one {Give # piece} other {Give # pieces}}"
  inBag: "🎒 To give: {pieces}"
  kept: "📋 Kept for a quest: {pieces}"
  donated: "✅ Now on show: {pieces}"
  nextReward: "🎁 At {pieces, number}: {goods}"
  noHint: nobody knows where
  inside: "inside: {geode}"
  buried: buried outdoors
  byNote: follow a note
  wanted: 🏛️ the museum lacks it
  onShow: 🏛️ on show
found:
  ticked: ✅ found
  count: "{have, number} of {all, number} found"
digging:
  mound: 🪱 The earth is loose here. Something is buried!
  dig: Dig
notes:
  shortcut: Notes
  title: "📜 Notes · {have, number}/{all, number} solved"
  prompt: Read a note…
  none: No notes yet. Gather outdoors, and dig where the earth is loose.
  solved: ✅ solved
  unsolved: ❔ unsolved
  helpIn: "??? · a clue {days, plural, one {tomorrow} other {in # days}}"
  where: Go and search…
  when: Wait there, and search at…
  search: Search
  searchNow: Search now
  leadsHere: 📜 This place, this hour… one of your notes spoke of them.
event:
  dugUp: "✨ You dig up: **{item}**"
  dugUpNote: ✨ You dig up a tin with a note in it.
  searchedInVain: "🔎 {site}: nothing here fits the riddle."
  searchedOutOfHours: 🔎 This is the place! But it is not the hour.
  secretFound: "🗝️ Just as the note said: **{secret}**"
  museumComplete: 🎉 Every shelf is full. The valley has its whole story back.
refusal:
  nothingToDonate: You have no spare piece that the museum lacks.
