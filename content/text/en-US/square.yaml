switch:
  feats: Feats
  visitors: Visitors
  workParty: Work party
  neighbours: Neighbors
  marketBetweenWorlds: Trade between worlds
  challenge: Weekly challenge
  mail: Mail
  album: Album

square:
  language:
    pt: Português
    en: English
  config:
    title: ⛲ The square
    button: Square and more
    none: "⛲ Square: **none**"
    channel: "⛲ Square: {channel}"
    stopped: "⛲ Square: {channel}, **stopped**"
    language: "🗣️ Posts in: **{language, select, pt {Portuguese} en {English} other {the admin’s language}}**"
    hint: "The square is the one channel where I post by myself: a few times a day, only when somebody plays, and with no pings."
    switchPrompt: Turn something on or off…
    turnOn: "Turn on: {what}"
    turnOff: "Turn off: {what}"
    here: Use this channel
    unset: No square
    retry: Try again
    in:
      pt: Post in Portuguese
      en: Post in English
  unusable:
    title: ⛲ I cannot post there yet
    gone: "{channel} is gone, or takes no messages. Pick a text channel. Nothing was changed."
    hidden: I cannot see {channel}, so nothing was changed. If I am not in the member list, add me again with the host's invite link.
    forbidden: I lack a permission in {channel}, so nothing was changed.
    how: "Open **Edit Channel > Permissions**, add me, and allow **View Channel**, **Send Messages**, **Embed Links** and **Attach Files**."
  lost: "⚠️ **The square has stopped:** {fault, select, gone {its channel is gone. Pick another} other {I need View Channel, Send Messages, Embed Links and Attach Files in {channel}. Allow them, and set it again}} with `/admin config square:`."
  greeting:
    title: ⛲ This is the village square now
    text: News from Vale do Ipê comes here, and so do the Saci and other visitors. Anybody may answer them, with a farm or without. `/start` begins yours.
    promise: A few posts a day at most, only when somebody plays, and never a ping.

notice:
  squareOffer: "⛲ **For admins:** give the game a square, a channel where visitors and feats turn up a few times a day. Pick one with `/admin config square:`. I will not ask again."

refusal:
  switchedOff: "This server's admins have turned that off: {what}. The rest of the valley is open as ever."
