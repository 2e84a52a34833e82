visitor:
  alt: "{name}, com {count, plural, =0 {ninguém por perto ainda} one {uma pessoa em volta} other {# pessoas em volta}}"
  hooray: Viva!
  turnout: "{count, plural, one {# resposta} other {# respostas}}. {toGo, plural, =0 {Presente máximo para todos!} other {Mais #, e o presente de todos cresce.}}"
  until: "Quem responder ganha, jogando ou não. Prazo: {when}."
  votes: "{label} · {count, number}"
  meet: Ir ver
  gift: Presente
  paid: 🎁 Um agrado da visita, **+{gold, number}** 🪙
  waitsForFarm: 🎁 **{gold, number}** 🪙 esperam por você até {until}, se der vontade de ter uma fazenda.
  waitsAtHome: 🎁 **{gold, number}** 🪙 esperam no painel da sua fazenda.
  again: Vale a sua primeira resposta. As outras são só pela graça.
  later: O que as próximas respostas somarem também é seu.
  noneWaiting: Ninguém espera a sua resposta agora. É o trabalho no vale que traz a próxima visita.

event:
  visitorCame: "👀 Seu trabalho atraiu visita: **{figure}**!"

refusal:
  visitorGone: Essa visita já foi embora. Outra aparece quando alguém trabalhar no vale.
