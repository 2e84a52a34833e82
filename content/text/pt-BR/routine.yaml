picker:
  moreInMenu: "… e mais {count, number} no menu"
guide:
  progress: "Primeiros passos: {done, number}/{all, number} · prêmio: {gold, number} de ouro"
panel:
  otherChoices: Outras opções…
chores:
  button: "{gold, plural, =0 {Cuidar da roça} other {Cuidar da roça (sementes: # de ouro)}}"
greeting:
  hearts: "💗 Mais um coração com {villagers}."
  button: Cumprimentar a vila toda
  done: "👋 Você deu uma volta pela vila e cumprimentou {count, plural, one {# pessoa} other {# pessoas}}."
longSleep:
  button: Dormir até a colheita
  slept: "😴 Você dormiu {nights, plural, one {# noite} other {# noites}}{stop, select, festival { e acordou para a festa} deadline { e acordou no último dia de uma missão} seasonEnd { e acordou no último dia da estação} dayLimit {, o máximo que este servidor permite hoje} other {}}."
finds:
  untilTired: "{item} até cansar (×{count, number})"
meal:
  carryOn: Comer e continuar
  carryOnDearly: Comer {gold, number} de ouro em comida e continuar
