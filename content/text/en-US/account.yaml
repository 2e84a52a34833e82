start:
  title: "🌳 Vale do Ipê"
  askName: A patch of land, a cabin and a whole year ahead of you. What do they call you?
  anotherCampaign: You already have {count, plural, one {a campaign} other {# campaigns}} here. This starts a new one, and what you have is paused and kept.
  useName: Call me {name}
  typeName: Type a name
  formTitle: Your name in the valley
  formLabel: Name
  askWorld: Welcome, **{name}**. Which world will you live in?
  noWorlds: "Sorry, **{name}**: every world is closed to new campaigns. Ask an admin to open one."
  askRegion: "{world} it is. Where do you spend your first morning? Walking is free, so you can go anywhere afterward."
  choose: Choose…
  confirm: "**{name}**, your life in the valley starts here: {region} ({world})."
  kit: Your bag
  begin: Begin
  welcome: "🌳 Welcome to Vale do Ipê!"
  clockHint: Your clock starts with your first action, and every morning waits for you. Follow the 🎯 button for your first steps.
  dmHint: If you like, I can DM you when it's bedtime and you're away.

campaigns:
  title: "📚 Your campaigns ({count, number} of {max, number})"
  intro: One is active; the others are paused, and lose nothing.
  active: active
  paused: paused
  play: "{name}"
  manage: Rename or delete…
  rename: Rename
  delete: Delete
  new: New campaign
  confirmDelete: Delete the campaign **{name}**? This cannot be undone.
  deleteForGood: Delete it for good

preferences:
  title: Preferences
  language: "🌐 Language: **{language}**"
  languages:
    auto: Same as Discord
    pt: Português
    en: English
  isPrivate: "🔒 Replies are **private**: only you see your game."
  isPublic: "📣 Replies are **public**: the channel sees your game, but cannot press your buttons."
  hasDms: "🔔 Bedtime notices by DM are **on**."
  hasNoDms: "🔕 Bedtime notices by DM are **off**."
  makePublic: Play in public
  makePrivate: Play in private
  dmsOn: Warn me by DM
  dmsOff: No DMs
