command:
  esperar:
    name: esperar
    description: Deixe o dia passar, até a hora que você escolher
    hora:
      name: hora
      description: Até que hora, de 7 a 24
event:
  waited: "⏳ Você fica vendo as nuvens passarem. O relógio marca **{time}**."
refusal:
  hourPast: O relógio já marca {now}, então hoje não dá mais para esperar até {wanted}.
waiting:
  title: Esperar
  intro: Esperar não gasta energia. Tem coisa que só aparece na hora dela.
  tooLate: Já passou da meia-noite. Agora só a cama espera por você.
  prompt: Esperar até…
  until: Esperar até {time}
  later: "⏳ A partir de {time}: {item}"
