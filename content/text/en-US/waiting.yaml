command:
  esperar:
    name: wait
    description: Let the day pass, until an hour of your choice
    hora:
      name: hour
      description: Until which hour, from 7 to 24
event:
  waited: "⏳ You watch the clouds go by. It is **{time}**."
refusal:
  hourPast: It is already {now}, so it is too late to wait for {wanted} today.
waiting:
  title: Wait
  intro: Waiting costs no energy. Some things only come out at their own hour.
  tooLate: It is past midnight. All that is left to wait for is bed.
  prompt: Wait until…
  until: Wait until {time}
  later: "⏳ From {time}: {item}"
