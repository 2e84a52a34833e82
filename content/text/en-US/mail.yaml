command:
  correio:
    name: mail
    description: Open today's letter from the village

event:
  enclosed: "🎁 Enclosed: {goods}."

notice:
  dmRefused: 🔕 Discord would not deliver your mail reminder, so it is off. Allow DMs from this server, then turn it on again in `/mail`.

mail:
  shortcut: Mail
  title: 📬 Mail
  from: 📬 A letter from {name}
  unsigned: There's no name on the envelope. Inside, it says only, “It's good to have you here.”
  alreadyOpened: You have already had today's letter.
  postscript: P.S.
  sold: 🏪 The market sold {count, plural, one {# item} other {# items}} of yours, for {gold, number} 🪙.
  callers: 👋 I saw {names} at your gate.
  applause: 👏 {count, plural, one {Somebody} other {# people}} applauded your feats.
  visitor: "{visitor} is in the square, and leaves {leaves}. Go and see!"
  leader: 🏁 {name} leads the `/challenge`, with {score, number}.
  youLead: 🏁 You lead the `/challenge`, with {score, number}!
  next: The next letter comes {next}. Missing a day costs nothing.
  reminder:
    button: Reminder
    title: 🔔 Mail reminder
    start: Remind me by DM
    stop: Stop reminding me
    "on": You'll get a DM at {time} on days when your letter is still unopened.
    "off": The reminder is off. Turn it on for a DM at this time of day, when your letter is still unopened.
    rules: It stops by itself after {most, number} in a row go unanswered. Your DMs must be open to this server.
  dm:
    title: 📬 A letter for {name}
    open: Open it with `/mail`.
    openIn: Open it with `/mail` in {channel}.
    howToStop: You asked for this reminder. Turn it off there, under Reminder.
    last: This is the last reminder, so as not to be a bother. Your farm will wait for you.
