refusal:
  worldUnopened: "{world} is unavailable for now, because its pack cannot be opened. Your campaign is kept, with its clock stopped. Tell an admin; meanwhile `/campaign` leads to the other worlds."
  partUnreadable: That is unavailable for now, because I cannot read your progress in it. It is kept as it was, and the rest of the game goes on. Tell whoever hosts the bot.

admin:
  worlds:
    unopened: "⚠️ its pack cannot be opened, so nobody can play in it: send the file again"

unknownEntry: (something that this version can no longer put into words)
