talk:
  title: "💬 The people of the valley"
  prompt: Talk to…
  empty: Nobody lives in this world.
  here: right here
  again: Talk again
  somebodyElse: Somebody else

calendar:
  shortcut: Calendar
  today: "Today: {weather}"
  tomorrow: "Tomorrow: {weather}"
  entry: "**Day {day, number}** · {what}"
  harvest: harvest of {crop}
  birthday: "🎂 {villager}’s birthday"
  seasonEnds: "{days, plural, =0 {The season ends tonight} one {The season ends tomorrow night} other {The season has # more days}}, and takes every planting with it."
