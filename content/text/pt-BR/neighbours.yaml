# Favours and notes on a visit, the guestbook, and the profile card.
command:
  perfil:
    name: perfil
    description: Veja um cartão de perfil, com a fazenda, um título e os melhores achados
    jogador:
      name: jogador
      description: De quem, se não for o seu

event:
  wateredFor: "💧 {plots, plural, =0 {A roça estava em ordem, então você regou as flores da porta.} one {Você regou # canteiro.} other {Você regou # canteiros.}}"
  pettedFor: "{animal} chega mais perto e pede mais carinho."
  favourThanked: "🌼 {name} vai saber que você passou. (+{gold, number} 🪙)"
  noteLeft: "📝 Você prendeu um recado na porteira: “{note}”"
  titleChosen: "🎖️ Agora o seu cartão diz {title}."

refusal:
  ownFarm: Essa é a sua própria fazenda. Escolha a de outra pessoa.
  nobodyToPet: Esta fazenda ainda não tem bichos. Mas dá para regar.
  alreadyCalled: Hoje você já fez isso para {name}. Pode voltar {wait}.
  noCallsLeft: Hoje você já fez isso em {most, number} fazendas. Pode voltar {wait}.

neighbours:
  favour:
    regar: Regar
    carinho: Afagar
  intro: Regue ou afague os bichos de {most, number} fazendas por dia real, e cada lado ganha {gold, number} 🪙.
  left: "{count, plural, one {Resta # favor} other {Restam # favores}} hoje · {gold, number} 🪙 para cada lado"
  spent: Você pode dar outra mão aqui {wait}
  leaveNote: Deixar um recado…
  guestbook: Recados
  emptyGuestbook: Ninguém passou por aqui ainda. Vá `/visitar` alguém, que visita se paga com visita.
  callBack: Retribuir a visita…
  news:
    came: "🌼 {callers} {count, plural, one {passou} other {passaram}} por aqui: {left}"
    favours: "{count, plural, one {# favor} other {# favores}}"
    notes: "{count, plural, one {# recado} other {# recados}}"
  note:
    linda: Que fazenda mais linda!
    capricho: Nem um matinho. Que capricho!
    inveja: Só vim copiar as suas ideias.
    cafe: Aparece lá em casa, o café tá passado.
    goiaba: Peguei uma goiaba. Tá bom, três.
    porteira: A porteira estava aberta, eu fechei.
    forca: Força, que a colheita vem aí!
    saudade: O vale está com saudade de você.
    parabens: Parabéns! Não se fala de outra coisa na vila.
    obrigado: Valeu pela mãozinha!
    retribua: Minha roça também tem sede. Só comentando.
    saci: Se sumiu alguma coisa, foi o Saci.

profile:
  shortcut: Perfil
  alt: "O cartão de perfil de {name}, {title}: a fazenda, os melhores achados e as figurinhas do álbum."
  finds: "✨ {finds}"
  favours: "🌼 Favores: fez {done, number} · recebeu {received, number}"
  feats: "⭐ {feats, plural, =1 {# feito} other {# feitos}}"
  keepsakes: "📒 {keepsakes, plural, =1 {# figurinha} other {# figurinhas}}"
  titles: Títulos
  prompt: Escolher um título…
  worn: no seu cartão
  howToEarn: Cada uma das suas `/conquistas` é um título.
  next: "{title} vem com {times, number} favores {deed, select, favoursDone {feitos} other {recebidos}} em visitas."
  title:
    newcomer: Gente nova no vale
    helpingHand: Mão amiga
    openGate: Porteira aberta
    goodNeighbour: Gente boa
