command:
  album:
    name: album
    description: Your keepsakes, a new page each month

event:
  keepsake: "📒 {source, select, mail {In the envelope} visitor {The visitor left you} night {Under your pillow} other {For taking part}}: **{keepsake}**, for your `/album` ({number, number}/{all, number})."

album:
  shortcut: Album
  title: 📒 Album · {owned, number}/{all, number}
  picture: "An album page, {page}. {count, plural, =0 {It is empty.} other {It holds {keepsakes}.}}"
  waiting: Today's keepsake is still to be had.
  nextAt: You have today's keepsake. Another can be had {next}.
  how: One a day, from your `/mail`, a visitor, the work party or the challenge. Any eight days fill the page.
  howWithoutMail: One a day, from a night's sleep or from joining in with the server. Any eight days fill the page.
  turns: It turns {turns}, and comes round again.
  done: ✅ That's all eight for this month! The page turns {turns}.
  opens: This page's month begins {opens}. You go on from where you stopped.
