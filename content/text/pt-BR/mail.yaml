command:
  correio:
    name: correio
    description: Abra a carta que a vila mandou hoje

event:
  enclosed: "🎁 Veio junto: {goods}."

notice:
  dmRefused: 🔕 O Discord não entregou seu lembrete do correio, então ele foi desligado. Libere as DMs deste servidor e ligue de novo em `/correio`.

mail:
  shortcut: Correio
  title: 📬 Correio
  from: 📬 Carta de {name}
  unsigned: O envelope não tem remetente. Dentro, só uma frase, “Que bom ter você por aqui.”
  alreadyOpened: Você já recebeu a carta de hoje.
  postscript: P.S.
  sold: 🏪 O mercado vendeu {count, plural, one {# item seu} other {# itens seus}}, por {gold, number} 🪙.
  callers: 👋 Vi {names} na sua porteira.
  applause: 👏 {count, plural, one {Alguém aplaudiu} other {# pessoas aplaudiram}} seus feitos.
  visitor: "{visitor} está na praça, e vai embora {leaves}. Vá ver!"
  leader: 🏁 {name} lidera o `/desafio`, com {score, number}.
  youLead: 🏁 Você lidera o `/desafio`, com {score, number}!
  next: A próxima carta chega {next}. Pular um dia não custa nada.
  reminder:
    button: Lembrete
    title: 🔔 Lembrete do correio
    start: Avisar por DM
    stop: Parar de avisar
    "on": Você recebe uma DM às {time} nos dias em que a carta ainda estiver fechada.
    "off": O lembrete está desligado. Ligue para receber uma DM neste horário, quando a carta do dia ainda estiver fechada.
    rules: Ele para sozinho depois de {most, number} seguidos sem resposta. Suas DMs precisam estar abertas para este servidor.
  dm:
    title: 📬 Chegou carta para {name}
    open: Abra com `/correio`.
    openIn: Abra com `/correio` em {channel}.
    howToStop: Você pediu este lembrete. Para desligar, toque em Lembrete por lá.
    last: Este é o último lembrete, para não incomodar. Sua fazenda espera por você.
