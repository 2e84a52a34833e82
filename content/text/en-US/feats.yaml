# Feats: their cards, sharing them, and applause. Onlookers read these, so none tells anything of a story.
command:
  preferencias:
    feitos:
      name: feats
      description: Whether your feats go to the server's square

refusal:
  justShared: You have only just shown that. You can show it again {wait}.
  ownFeat: That feat is your own. Take a bow, and leave the clapping to the others.
  applauseOver: That feat is old news now, and takes no more applause.

preferences:
  postsFeats: "⭐ Your feats **go** to the server's square, if it has one."
  keepsFeats: "⭐ Your feats **stay out** of the square."
  featsOn: Post my feats
  featsOff: Don't post my feats

feats:
  title: Feats
  prompt: Look at a card…
  what: A legendary catch, a server record, a boss or an ending is a feat.
  news: "⭐ **A feat!** {feat}"
  goesToSquare: To the square · `/preferences`
  share: Show off here
  shareAgain: You can show it again {wait}.
  somebody: Somebody
  onDay: day {day, number} on the farm
  more: "…and {count, plural, one {# more feat} other {# more feats}} around the valley."
  applaud: "Applaud{count, plural, =0 {} other { · #}}"
  applause: "Day {day, number}{count, plural, =0 {} other { · 👏 #}}"
  applauded: "👏 {count, plural, one {You are the first to applaud.} other {That makes # of you applauding.}}"
  applaudedAlready: "👏 You have applauded already. {count, plural, one {So far, only you.} other {That makes # of you.}}"
  heard: "👏 {count, plural, one {Somebody} other {# people}} applauded you."
  invitation: Vale do Ipê is a farming game played right here, a few minutes at a time. There is a plot of land waiting for you.
  heading:
    legend: LEGENDARY!
    record: NEW RECORD!
    boss: BOSS DOWN!
    ending: VICTORY!
  did:
    valley: "**{who}** completed the valley: every fish, recipe and friendship!"
    story: "**{who}** reached the end of the valley's story!"
    aventura: "**{who}** saw the Adventure through to its end!"
    arena: "**{who}** is the Arena's new champion!"
    fliperama: "**{who}** beat the arcade machine!"
    legend: "**{who}** landed a legend: **{name}**, {weight}!"
    caveBoss: "**{who}** faced what waits on floor {amount, number}, and won!"
    regionBoss: "**{who}** defeated **{name}** in the Adventure!"
    depthRecord: "**{who}** went deeper than anybody on this server: floor {amount, number}!"
    arcadeRecord: "**{who}** took the server's arcade record: {amount, number} points!"
    fishRecord: "**{who}** took the server's record for **{name}**: {weight}!"
  caption:
    valley: The valley, 100% complete
    story: The valley's story, to the last page
    aventura: The Adventure, start to finish
    arena: Champion of the Arena
    fliperama: The arcade machine, beaten
    legend: "{name} · {weight}"
    caveBoss: "{name} · the boss of floor {amount, number}"
    regionBoss: "{name}"
    depthRecord: Down to floor {amount, number}
    arcadeRecord: Arcade · {amount, number} points
    fishRecord: "{name} · {weight}"
