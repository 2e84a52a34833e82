# Favours and notes on a visit, the guestbook, and the profile card.
command:
  perfil:
    name: profile
    description: See a profile card, with the farm, a title and the proudest finds
    jogador:
      name: player
      description: Whose card, if not yours

event:
  wateredFor: "💧 {plots, plural, =0 {The field was fine, so you watered the flowers by the door.} one {You watered # plot.} other {You watered # plots.}}"
  pettedFor: "{animal} leans in for more petting."
  favourThanked: "🌼 {name} will hear that you came by. (+{gold, number} 🪙)"
  noteLeft: "📝 You pinned a note to the gate: “{note}”"
  titleChosen: "🎖️ Your card now says {title}."

refusal:
  ownFarm: That is your own farm. Pick a neighbor's.
  nobodyToPet: There is no animal on this farm yet. You can still water.
  alreadyCalled: You already did that for {name} today. You can again {wait}.
  noCallsLeft: You already did that for {most, number} neighbors today. You can again {wait}.

neighbours:
  favour:
    regar: Water
    carinho: Pet
  intro: Water or pet for {most, number} neighbors a real day, and you both get {gold, number} 🪙.
  left: "{count, plural, one {# favor} other {# favors}} left today · {gold, number} 🪙 for each of you"
  spent: You can lend a hand here again {wait}
  leaveNote: Leave a note…
  guestbook: Guestbook
  emptyGuestbook: Nobody has called yet. `/visit` a neighbor, and they may return the favor.
  callBack: Return a visit…
  news:
    came: "🌼 {callers} {count, plural, other {came by}}: {left}"
    favours: "{count, plural, one {# favor} other {# favors}}"
    notes: "{count, plural, one {# note} other {# notes}}"
  note:
    linda: What a beautiful farm!
    capricho: Not a weed in sight. Well done!
    inveja: I only came to steal your ideas.
    cafe: Come over, the coffee's just brewed.
    goiaba: I took a guava. All right, three.
    porteira: Your gate was open, so I shut it.
    forca: Keep at it, the harvest is coming!
    saudade: The valley misses you.
    parabens: Congratulations! The whole village is talking.
    obrigado: Thanks for the helping hand!
    retribua: My plants are thirsty too. Just saying.
    saci: If anything's missing, it was the Saci.

profile:
  shortcut: Profile
  alt: "The profile card of {name}, {title}: the farm, the proudest finds and the album's keepsakes."
  finds: "✨ {finds}"
  favours: "🌼 Favors: {done, number} done · {received, number} received"
  feats: "⭐ {feats, plural, one {# feat} other {# feats}}"
  keepsakes: "📒 {keepsakes, plural, one {# keepsake} other {# keepsakes}}"
  titles: Titles
  prompt: Choose a title…
  worn: on your card
  howToEarn: Each of your `/achievements` is a title.
  next: "{title} takes {times, number} favors {deed, select, favoursDone {done for} other {from}} neighbors."
  title:
    newcomer: New in the Valley
    helpingHand: Helping Hand
    openGate: Open Gate
    goodNeighbour: Everybody's Neighbor
