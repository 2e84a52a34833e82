picker:
  moreInMenu: "… and {count, number} more in the menu"
guide:
  progress: "First steps: {done, number}/{all, number} · reward: {gold, number} gold"
panel:
  otherChoices: Other options…
chores:
  button: "{gold, plural, =0 {Do the chores} other {Do the chores (seeds: # gold)}}"
greeting:
  hearts: "💗 A new heart with {villagers}."
  button: Greet the whole village
  done: "👋 You went round the village and greeted {count, plural, one {# person} other {# people}}."
longSleep:
  button: Sleep until the harvest
  slept: "😴 You slept {nights, plural, one {# night} other {# nights}}{stop, select, festival {, and woke for the festival} deadline {, and woke for a quest's last day} seasonEnd {, and woke for the season's last day} dayLimit {, which is as many as this server allows today} other {}}."
finds:
  untilTired: "{item} until tired (×{count, number})"
meal:
  carryOn: Eat and carry on
  carryOnDearly: Eat {gold, number} gold of food and carry on
