heartScene:
  invitation: "✨ {villager} has something to share with you."
  waiting: ✨ wants a word
  remembered: "{villager} will remember this."
refusal:
  noScene: "{villager} has nothing more to share just now."
needs:
  before: "only before “{thing}”"
  chose: a certain answer to {villager}
  deeds: "{deed, select, harvested {crops harvested} crafted {things crafted} sold {things sold} defeated {monsters defeated} gifts {gifts given} requests {requests met} festivals {festivals played} nights {night surprises} donated {pieces given to the museum} fruit {fruit picked in the orchard} cared {times you petted the animals} aventura {the adventure's trophy} arena {the arena's trophy} other {the arcade's trophy}}: {count, number}"
packs:
  world:
    answerCount: A scene needs from 2 to {most, number} answers.
    answerTwice: Another of this villager's scenes already has an answer called “{id}”.
    noSuchAnswer: No scene of “{villager}” has an answer called “{id}”.
