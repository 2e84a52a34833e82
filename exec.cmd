@rem `npm start` says `exec` so that signals reach the bot rather than its shell. On Windows, this stands in for it.
@%*
