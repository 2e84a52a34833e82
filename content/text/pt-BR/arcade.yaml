command:
  fliperama:
    name: fliperama
    description: Defenda a roça de uma nuvem de gafanhotos

arcade:
  shortcut: Fliperama
  menu: Menu
  highScores: Recordes
  yourBest: Seus recordes
  rules: Regras
  scoring: "+100 por gafanhoto abatido · +10 por acerto · −150 por coração perdido · −1 por erro (exceto no celular)"
  prizes: Os pontos rendem um pouco de ouro por dia. A vitória dá também uma semente rara e, na primeira vez, um troféu.
  onPage: "🎮 **No navegador:** em tempo real, com teclado ou toque. O link é só seu, vale uma partida e expira {expiry}."
  inSteps: "👣 **Por turnos:** aqui mesmo, meio segundo a cada toque. Os avisos de perigo acabam quando a nuvem se enfurece."
  playOnPage: Jogar no navegador
  playStepped: Jogar por turnos
  playAgain: Jogar de novo
  resume: Continuar
  restart: Abandonar e recomeçar
  points: "{score, number} pts"
  mode:
    pc: PC
    mobile: Celular
    stepped: Por turnos
  move:
    dashLeft: correr para a esquerda
    left: passo à esquerda
    stay: não sair do lugar
    right: passo à direita
    dashRight: correr para a direita
    up: avançar
    down: recuar
  step:
    yourMove: "Sua vez: você atira enquanto anda."
    quiet: Nenhum acerto.
    hit: "✨ {count, plural, one {# acerto} other {# acertos}}"
    kill: "💥 {count, plural, one {# abatido} other {# abatidos}}"
    miss: "💨 {count, plural, one {# erro} other {# erros}}"
    heartLost: "💔 **−{count, number}**"
    fliesLeft: "⬅️ Voam para a esquerda"
    fliesRight: "➡️ Voam para a direita"
    angry: "💢 velozes"
    shielded: "🛡️ intocáveis"
    shieldNext: "🛡️ no próximo turno"
    safe: "😇 {steps, plural, one {# turno} other {# turnos}} a salvo"
    dodge: "⚠️ **Vem tiro em você. Desvie!**"
    clear: "✅ Seu lugar está seguro neste turno."
    unwarned: "👀 **Acabaram os avisos: olho nos rastros!**"
    trails: Cada rastro rosa mostra até onde o tiro alcança neste turno. Não pare em cima de um, e cuidado ao cruzar com ele a caminho de uma marca.
    legend: O número no botão diz quantos tiros a jogada acerta. As marcas mostram onde ela termina; um X quer dizer que você leva tiro.
    alt: "A nuvem sobre a sua roça. {count, plural, =0 {Nenhuma jogada leva tiro.} other {Estas jogadas levam tiro: {moves}.}}"
  page:
    title: Noite dos Gafanhotos
    story: Uma nuvem de gafanhotos desceu sobre a roça. Você tem um estilingue e o bolso cheio de milho.
    rules: Você tem 3 corações, e cada gafanhoto aguenta 3 acertos. A cada 7 s a nuvem fica intocável por 2 s. Derrube metade e ela se enfurece.
    keys: Setas ou WASD movem · Espaço atira · P pausa
    touch: Arraste em qualquer lugar para andar. Enquanto toca, você atira.
    play: Jogar
    pause: Pausar
    paused: Pausa
    resume: Continuar
    sound: Som
    score: Pontos
    hearts: Corações
    swarm: Nuvem
    won: Winner !!
    lost: Loooooser !! :C
    checking: Conferindo a partida…
    saved: Pontuação salva! Para outra partida, pegue um novo link no Discord.
    offline: O bot não respondeu. Confira a conexão e tente de novo.
    retry: Tentar de novo
    practice: Treinar (sem valer)
    practiced: Foi só treino. Para jogar valendo, use /fliperama no Discord.
    needsScript: Este jogo precisa de JavaScript. Também dá para jogar por turnos, com /fliperama no Discord.

event:
  arcadeScored: "🕹️ **{ending}** Sua pontuação no fliperama: **{score, number}** ({mode})."
  arcadeRecord: "🏅 Novo recorde pessoal! O anterior era {best, number}."

refusal:
  arcadeLinkInvalid: Este link está incompleto ou foi alterado. Use /fliperama no Discord para pegar outro.
  arcadeLinkExpired: Este link expirou. Use /fliperama no Discord para pegar outro.
  arcadeLinkUsed: A partida deste link já foi contada. Use /fliperama no Discord para pegar outro.
  arcadeLinkOrphaned: A campanha deste link não existe mais. Use /fliperama no Discord para pegar outro.
  arcadeWrongProcess: Este endereço não atende o seu servidor do Discord. Avise quem hospeda o bot que cada processo precisa do próprio PUBLIC_URL.
  arcadeLogTooLong: Uma partida dura no máximo {minutes, number} minutos, e esta passou disso. Recarregue a página para jogar de novo.
  arcadeBadLog: O que chegou não é uma partida inteira, então não foi contado. Recarregue a página para jogar de novo.
  arcadeBusy: Há pedidos demais agora. Espere um minuto e tente de novo.
