command:
  peixes:
    name: anglers-notebook
    description: Your heaviest fish, their habits, rumors and the server's records
    peixe:
      name: fish
      description: Which fish
event:
  weighed: "⚖️ {count, plural, one {It weighs} other {The heaviest is}} **{weight}**.{remark, select, first { Your first!} best { 🏅 Your best yet!} other {}}"
  rumour: "👂 Word on the water: *{rumour}*"
  habitLearned: "📓 Noted for this species: {sign} → **{move}**."
  bigOneLanded: "🎉 Landed: **{weight}**!{remark, select, best { 🏅 Your best yet!} other {}} It counts as **{worth}**."
  bigOneEscaped: 💨 Snap! It is gone, and will be bigger each time you tell it.
  legendLanded: "🎉 The rumor was true: **{fish}**, **{weight}**! It is locked in your bag, safe from bulk sales."
  legendEscaped: 💨 Snap! The legend sinks from sight. It will bite again, and now you know it better.
fishing:
  grams: "{grams, number}\u00a0g"
  kg: "{kg, number}\u00a0kg"
  bites: 🌊 **Something big is on your line!**
  legendBites: 👑 **The water heaves. A legend has bitten!**
  fight: Fight the fish
  bigOne: "{fish}: a big one!"
  rules: Reel in when it tires, hold firm when it seeks cover, and give line when it runs. It costs no energy.
  standing: Catch {near} · Line {line}
  noted: "📓 Your notes say:"
  unknownHabit: ❔ Each species means something else by this. Guess, and you will know.
  picture: "{name} lands a huge fish: {fish}, {weight}."
  move:
    puxar: Reel in
    segurar: Hold firm
    soltar: Give line
  clue:
    puxar:
      a: It rolls on its side, gills heaving.
      b: The tugs come weaker, and further apart.
      c: Its tail gives one sad little flap, like a wet sock.
      d: It drifts up, looking like Monday morning.
      e: For the first time the rod straightens. Somebody down there needs a breather.
    segurar:
      a: It noses toward a tangle of sunken roots.
      b: The line creeps sideways, closer and closer to the sharp rocks.
      c: It has spotted a hole just its size.
      d: A shadow sidles toward the wreck of an old canoe.
      e: One more yard and it will be deep in the weeds.
    soltar:
      a: The reel screams. It is off to the horizon!
      b: The line sings like a guitar string about to go.
      c: The rod bends double, and your boots plough the bank.
      d: It takes off as if it had left a pot on the stove.
      e: A wake tears away from you, faster than you can run.
  habit:
    salto: It **leaps** clear of the water and looks you in the eye.
    silencio: The line **goes still**. Too still.
    roda: It **swims in circles**, tighter and tighter.
    bolhas: A string of **bubbles** wobbles up from below.
    tranco: It **shakes its head**, and your teeth rattle.
    ronco: A low **grunt** hums up the line.
  sign:
    salto: Leaps
    silencio: Goes still
    roda: Swims in circles
    bolhas: Blows bubbles
    tranco: Shakes its head
    ronco: Grunts
  right:
    puxar: ✅ It had nothing left, and you win yards of line.
    segurar: ✅ You dig in your heels and turn it from its hiding place.
    soltar: ✅ You let it run, and it spends itself for nothing.
  wrong:
    puxar: ❌ It was only resting, and you let it. That was the time to reel in.
    segurar: ❌ It reaches cover and the line frays. That was the time to hold firm.
    soltar: ❌ It bolts and the line creaks. That was the time to give line.
  notebook: Angler's notebook
  records: Habits and records
  prompt: Open a page…
  emptyNotebook: The pages are blank, and only a little damp. Go and catch something.
  progress: "Species: **{caught, number}**/{all, number}{legends, plural, =0 {} other { · Legends: **{landed, number}**/#}}"
  rumoured: a rumor
  noRumourYet: Nobody will tell you of this one yet. Keep fishing.
  best: "🏅 Your best: **{weight}**"
  noBest: You have not weighed one yet.
  newRecord: 🏆 A server record!
  legendOf: "{site} · a legend, whose rumor goes in your `/anglers-notebook`"
  habits: Habits
  serverRecords: Server records
