visitor:
  alt: "{name}, with {count, plural, =0 {nobody yet} one {one onlooker} other {# onlookers}}"
  hooray: Hooray!
  turnout: "{count, plural, one {# answer} other {# answers}}. {toGo, plural, =0 {The best gift, for all who answer!} other {# more, and everybody's gift grows.}}"
  until: "Anybody may answer, and all win. Deadline: {when}."
  votes: "{label} · {count, number}"
  meet: Go and see
  gift: Gift
  paid: 🎁 A visitor's thanks, **+{gold, number}** 🪙
  waitsForFarm: 🎁 **{gold, number}** 🪙 will wait for you until {until}, should you fancy a farm.
  waitsAtHome: 🎁 **{gold, number}** 🪙 will wait on your farm's panel.
  again: Your first answer is the one that counts. The rest are for fun.
  later: Whatever later answers add is yours too.
  noneWaiting: Nobody is waiting for your answer. Work in the valley brings the next visitor.

event:
  visitorCame: "👀 Your work has drawn a visitor: **{figure}**!"

refusal:
  visitorGone: That visitor has gone home. Another will turn up when somebody works in the valley.
