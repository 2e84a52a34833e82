command:
  fliperama:
    name: arcade
    description: Defend the crops from a swarm of locusts

arcade:
  shortcut: Arcade
  menu: Menu
  highScores: High scores
  yourBest: Your best
  rules: Rules
  scoring: "+100 a locust downed · +10 a hit · −150 a heart lost · −1 a miss (not on mobile)"
  prizes: Points earn the farm a little gold each day. A win adds a rare seed and, the first time, a trophy.
  onPage: "🎮 **In the browser:** real time, with keys or touch. The link is yours alone, counts for one run and expires {expiry}."
  inSteps: "👣 **Turn by turn:** right here, half a second per press. You are warned of danger until the swarm gets angry."
  playOnPage: Play in the browser
  playStepped: Play turn by turn
  playAgain: Play again
  resume: Resume
  restart: Drop this run and start over
  points: "{score, number} pts"
  mode:
    pc: PC
    mobile: Mobile
    stepped: Turn by turn
  move:
    dashLeft: dash left
    left: step left
    stay: stand still
    right: step right
    dashRight: dash right
    up: step forward
    down: step back
  step:
    yourMove: "Your move: you fire as you go."
    quiet: Nothing landed.
    hit: "✨ {count, plural, one {# hit} other {# hits}}"
    kill: "💥 {count, number} down"
    miss: "💨 {count, plural, one {# miss} other {# misses}}"
    heartLost: "💔 **−{count, number}**"
    fliesLeft: "⬅️ Flying left"
    fliesRight: "➡️ Flying right"
    angry: "💢 fast"
    shielded: "🛡️ untouchable"
    shieldNext: "🛡️ next turn"
    safe: "😇 {steps, plural, one {# safe turn} other {# safe turns}}"
    dodge: "⚠️ **A shot is coming at you. Move!**"
    clear: "✅ Your spot is safe this turn."
    unwarned: "👀 **No more warnings: watch the trails!**"
    legend: A button's number is how many shots that move will land. The marks show where it ends, and a cross means you would be hit.
    trails: Each pink trail is how far that shot reaches this turn. Don't stop on one, and take care when you cross one on the way to a mark.
    alt: "The swarm over your field. {count, plural, =0 {No move runs into a shot.} other {These moves run into a shot: {moves}.}}"
  page:
    title: Locust Night
    story: A swarm is coming down on the crops. You have a slingshot and a pocketful of corn.
    rules: You have 3 hearts, and each locust takes 3 hits. Every 7 s the swarm is untouchable for 2 s. Shoot down half, and the rest get angry.
    keys: Arrows or WASD to move · Space to fire · P to pause
    touch: Drag anywhere to move. You fire while you touch.
    play: Play
    pause: Pause
    paused: Paused
    resume: Resume
    sound: Sound
    score: Score
    hearts: Hearts
    swarm: Swarm
    won: Winner !!
    lost: Loooooser !! :C
    checking: Checking your run…
    saved: Score saved! For another run, get a new link in Discord.
    offline: The bot did not answer. Check your connection and try again.
    retry: Try again
    practice: Practice (no score)
    practiced: That was practice. For a run that counts, use /arcade in Discord.
    needsScript: This game needs JavaScript. You can also play it turn by turn, with /arcade in Discord.

event:
  arcadeScored: "🕹️ **{ending}** Your arcade run scored **{score, number}** ({mode})."
  arcadeRecord: "🏅 A new personal best! The old one was {best, number}."

refusal:
  arcadeLinkInvalid: This link is incomplete or was altered. Use /arcade in Discord for a new one.
  arcadeLinkExpired: This link has expired. Use /arcade in Discord for a new one.
  arcadeLinkUsed: This link's run has been scored already. Use /arcade in Discord for a new one.
  arcadeLinkOrphaned: The campaign that this link was for no longer exists. Use /arcade in Discord for a new one.
  arcadeWrongProcess: This address does not serve your Discord server. Tell whoever hosts the bot that each process needs its own PUBLIC_URL.
  arcadeLogTooLong: A run lasts at most {minutes, number} minutes, and this one is longer. Reload the page to play again.
  arcadeBadLog: What was sent is not one whole run, so it was not scored. Reload the page to play again.
  arcadeBusy: Too many requests right now. Wait a minute and try again.
