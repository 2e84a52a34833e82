talk:
  title: "💬 A gente do vale"
  prompt: Conversar com quem?
  empty: Ninguém mora neste mundo.
  here: aqui mesmo
  again: Conversar de novo
  somebodyElse: Outra pessoa

calendar:
  shortcut: Calendário
  today: "Hoje: {weather}"
  tomorrow: "Amanhã: {weather}"
  entry: "**Dia {day, number}** · {what}"
  harvest: colheita de {crop}
  birthday: "🎂 aniversário de {villager}"
  seasonEnds: "{days, plural, =0 {A estação acaba esta noite} one {A estação acaba amanhã à noite} other {A estação tem mais # dias}}, e leva junto tudo o que estiver plantado."
