command:
  arena:
    name: arena
    description: Win creature battles by answering questions

refusal:
  arenaBusy: You are in the middle of a battle or a quiz. Finish it first.
  arenaFull: You already have {max, number} arena campaigns. Delete one under Options to make room.
  arenaStageLocked: "🔒 Win stage {stage, number} first."

event:
  arena:
    started: "**{trainer}** and **{creature}** take the field! Walk onto a numbered creature to battle it. 🎁 is an item, and ⭐ a bonus quiz."
    deleted: "**{trainer}**'s campaign was deleted."
    grew: "🌟 **{creature}** reached level **{level, number}**!"
    blocked: "🚧 There is no way through there."
    gateShut: "🔒 The gate opens once you win every stage of this area."
    gotItem: "🎁 You got **{item}**, which {effect}"
    cheated: "🃏 Cheat answered for you. This question will come back."
    jumped: "🦘 You jumped to another question."
    jumpedBack: "🦘 You jumped, and landed on the same question!"
    narrowed: "💡 {count, plural, one {One wrong answer is} other {Two wrong answers are}} gone."
    bankChanged: "📚 This server's questions were changed, so you get a new one at no cost."
    fled: "🏳️ You gave up, which counts as a loss. That question will open your next battle."
    tip: "🎓 **Study tip:** {tip}"

arena:
  title: "🏟️ Arena"
  shortcut: Arena
  level: level {level, number}
  stage: Stage {stage, number}
  progress: "{won, number}/{stages, number} stages"
  tally: "{right, number}/{answers, number} right · {wins, plural, one {# win} other {# wins}} · {losses, plural, one {# loss} other {# losses}}"
  intro: |
    Rival trainers guard {stages, number} stages, and their creatures are the plagues of every software project. Your creature fights with what you know.

    🗺️ **Walk the map** to find stages, items and bonus quizzes.
    ⚔️ **On your attack,** a right answer lands the blow.
    🛡️ **On the rival's attack,** a right answer softens it.
    🎓 **Every answer is explained,** and what you miss comes back later.

    The more agile creature attacks first. Yours starts each battle at full life, so after a loss you just try again. Your farm's clock waits meanwhile, and wins pay the farm a little.
  button:
    resume: Back to the game
    startScreen: Start screen
    newGame: New game
    intro: Introduction
    options: Options
    menu: Menu
    results: Results
    ranking: Ranking
    tip: Study tip
    battle: Battle
    rematch: Rematch
    bonus: Play the quiz
    flee: Give up
    next: Next question
    begin: Begin
    toMap: To the map
  start:
    pitch: Train a creature, and win its battles with what you know.
    builtIn: "{count, number} questions on software engineering"
    teachers: "{count, plural, one {# question} other {# questions}} from this server's own bank"
    saved: Saved campaigns
    load: Continue a campaign…
  options:
    playing: "🔊 Music is **on**: the theme comes with the start screen and the final victory."
    muted: "🔇 Music is **off**."
    mute: Mute
    unmute: Turn music on
    delete: Delete a campaign…
    confirmDelete: Delete this arena campaign? It cannot be undone. Your results, your ranking and your farm stay.
    deleteForGood: Delete
  new:
    gender: "1/3 · Who is your trainer?"
    difficulty: "2/3 · How hard?"
    creature: "3/3 · Pick your creature"
    names: Name your team
    trainerName: Trainer's name
    creatureName: Creature's name
  gender:
    feminino: Woman
    masculino: Man
    neutro: Nonbinary
  type:
    agilista: Agilist
    tradicionalista: Traditionalist
  difficulty:
    facil:
      name: Easy
      note: the basics first, and weaker rivals
    medio:
      name: Medium
      note: a bit of everything, and a fair fight
    dificil:
      name: Hard
      note: tough questions first, and stronger rivals
  subject:
    teste: Testing
    projeto: Design
    codificacao: Coding
    planejamento: Planning
  role:
    teste: life
    projeto: defense
    codificacao: attack
    planejamento: agility
  item:
    cheat:
      name: Cheat
      effect: answers a question for you.
    jump:
      name: Jump
      effect: draws another question, which may be the same one.
    tip:
      name: Tip
      effect: removes two wrong answers, but never the last.
    twice:
      name: Twice
      effect: gives you two attacks in a row.
  direction:
    oeste: West
    norte: North
    sul: South
    leste: East
  map:
    alt: "Map of {area}. Ways open from here: {ways}."
    goal: "🧭 Next: **{goal}** {steps}"
    you: you
    gate: "🚩 the gate"
    champion: "🏆 **You won the campaign!** Every rival is up for a rematch."
    bonus: "⭐ **Bonus quiz:** {count, number} questions on general knowledge and civics, one try. Prizes, by score:"
  menu:
    creature: Creature
    items: Items
    experience: "{experience, number}/{needed, number} to the next level"
  results:
    title: "📊 Your results"
    overall: "This farm, for the ranking: {tally}"
    onBank: "On the questions in use: **{score}**"
    score: "{answers, plural, =0 {not asked yet} other {{right, number}/# ({share, number, percent})}}"
    toReview: "🔁 {count, plural, =0 {Nothing is waiting for review.} one {# question will come back for review.} other {# questions will come back for review.}}"
  ranking:
    right: Share of right answers
    wins: Share of wins
    share: "{share, number, ::percent .##}"
    minimum: It takes {answers, number} answers to be ranked, and {battles, number} battles too for the share of wins.
  question:
    review: "🔁 Review"
    right: Right!
    wrong: Not this time
  bonus:
    title: "⭐ Bonus quiz · {number, number}/{count, number}"
    score: "⭐ **You got {right, number} of {count, number}.**"
  battle:
    attack: "⚔️ Your attack"
    defend: "🛡️ Defend yourself"
    attackRule: Answer right to land the blow.
    defendRule: Answer right to soften the blow.
    challenge: "**{rival}** accepts the challenge! {first} is quicker, and attacks first."
    twice: "⚡ Twice is on: you get two attacks in a row."
    landed: "⚔️ {creature} hits for **{damage, number}** damage."
    missed: "💨 {creature} misses."
    softened: "🛡️ {creature} softens the blow, and takes only **{damage, number}** damage."
    struck: "💥 {creature} takes the full blow: **{damage, number}** damage."
    won: "🎉 **You beat {rival}!**"
    champion: "🏆 **You beat {rival}, and the arena is yours!** It shipped on a Friday, and nothing broke."
    lost: "💫 **You lost this one.** Your creature recovers, and you can try again."
    caption: "{trainer} vs. {rival}"
    alt: "{creature} faces {rival}, with their trainers behind them."

bank:
  inRow: "Row {row}: {problem}"
  inCell: "Row {row}, column “{column}”: {problem}"
  workbook: "“{file}” is a workbook, and the arena reads CSV."
  noHeader: No row has the headings of both the question and the right answer.
  badColumns: A question needs 2 to {limit, number} alternatives, each in its own column.
  alternatives: A question needs 2 to {limit, number} alternatives, and this one has {count, number}.
  onlyNumbers: The question's column holds only numbers, and no other column is headed as its text.
  noLetters: “{text}” speaks of other alternatives, and the file does not say which letter each one has.
  neither: “{file}” is neither a world pack nor a question bank in a form that I know.
  willAsk: Its answer key could count from 0 or from 1, so /admin seed will ask which.
  sameColumn: The column “{column}” means the same as an earlier one. Remove or rename one of them.
  outOfSequence: The heading “{column}” is out of sequence. Head the alternatives A, B, C… or 1, 2, 3…, with none missing or repeated.
  unknownColumn: The heading “{column}” is not one that the arena knows.
  noQuestions: There are no questions under the headings.
  tooManyQuestions: A bank holds up to {limit, number} questions.
  tooManySubjects: A bank holds up to {limit, number} subjects, and this is one more.
  openQuote: A quotation mark is opened and never closed.
  extraCells: There are more cells than headings.
  emptyCell: The cell is empty. Fill it in, or delete the row.
  unknownKey: "“{key}” is none of the alternatives."
  ambiguousKey: "“{key}” could mean more than one alternative."
  sameAlternative: The alternative “{text}” appears twice. Change one of them.
  sameQuestion: This question is already in the bank, with the same alternatives. Delete one of them.
  tooLong: The question and its alternatives are over {limit, number} characters together. Shorten them.
  preview:
    check: Check the answers marked ✅. The attached file lists every question.
    sample: Question {number, number}
    fixed: Not shuffled, since it speaks of letters or positions.
    file: answer-key.txt
    whichWay: "🎓 Do the answers count from 1 or from 0?"
    counting: The answer column holds numbers, and they fit both ways. Pick the one that marks the right answers below.
    from: If {first, number} is A
    installFrom: "Install: {first, number} is A"
  fix:
    difficulty: Write easy, medium or hard, or 1 to 3.
    giveLetters: "Use the columns A, B, C… and an Answer column. In YAML or JSON, give the right answer's `letter`."
    templates: "Start from a template: `/admin template` for a world, or `/admin template questions:True` for a spreadsheet of questions."
    columns: Head the columns Question, Right answer, Wrong 1, Wrong 2, Wrong 3; or Question, A, B, C, D, Answer.
    letter: Write the right letter with a parenthesis, like B).
    quoteCell: Put any text that has a comma or a semicolon between a pair of quotation marks.
    saveAsCsv: In your spreadsheet, use Save As or Download and choose CSV UTF-8.
