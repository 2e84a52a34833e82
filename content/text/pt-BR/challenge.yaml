command:
  desafio:
    name: desafio
    description: "O desafio da semana: sete dias de jogo, iguais para o servidor inteiro"
    acao:
      name: acao
      description: Começar uma tentativa, ou sair dela para a sua fazenda
event:
  runDayOver: "⏰ **São 02:00: o dia acabou.** Vá dormir. Se insistir, você desmaia e acorda com {energy, number} de energia."
  runLastDay: "🏁 **Último dia!** A colheita desta noite conta, e depois a loja compra a mochila toda."
  runSetAside: "🏁 Sua tentativa fica guardada."
  runLeft: "🏁 Você saiu do desafio."
help:
  desafio:
    title: O desafio da semana
    text: |
      No `/desafio`, você tem sete dias de jogo para juntar o máximo de ouro, com uma regra nova a cada segunda. O tempo, os preços e a sorte são iguais para todo mundo aqui.

      O relógio só anda quando você age ou usa `/esperar`, então pense com calma. Tente quantas vezes quiser: o seu recorde vai para o placar.

      Sua fazenda fica em pausa. Nada entra no desafio, e dele só sai uma lembrança para o seu álbum.
why:
  late: o dia acabou
refusal:
  noRun: Você não está em uma tentativa do desafio.
  notInRun: Isso fica fora do desafio, para que ele seja igual para todos. Saia dele antes; sua tentativa espera por você.
  runOver: Esta tentativa já terminou.
  runPaused: Esse botão é da sua tentativa no desafio. Volte para ela antes.
challenge:
  action:
    comecar: Começar
    sair: Sair
  shortcut: Desafio da semana
  button: Desafio
  noFarm: Gostou do vale? Numa fazenda só sua não tem último dia.
  title: "Desafio: {twist}"
  rules: "**Sete dias para juntar o máximo de ouro.** O tempo e a sorte são iguais para todos, e a sua fazenda espera."
  clock: Cada ação leva {minutes, number} minutos, e as habilidades sobem {pace, number} vezes mais rápido. Tente quantas vezes quiser.
  ends: Desafio novo {when}.
  guest: No placar, você aparece como {name}.
  underWay: "Sua tentativa: dia {day, number} de {days, number}, valendo {score, number} 🪙."
  earlierWeek: Ela começou em outra semana, e conta no placar daquela.
  leader: "🥇 {name} lidera com {score, number}."
  best: "Seu recorde: **{score, number}**"
  standing: "{best} · {rank, number}º de {total, number}"
  status: "🏁 Dia {day, number} de {days, number} · valendo {score, number}"
  restartWarning: Recomeçar encerra a sua tentativa no dia {day, number}. O seu recorde fica.
  board: Placar
  boardTitle: "Placar: {twist}"
  lastWeek: Semana passada
  thisWeek: Esta semana
  lateCrop: "⚠️ {crop} leva {days, plural, one {# dia} other {# dias}}. O desafio acaba **antes da colheita**."
  start: Jogar
  resume: Continuar
  restart: Recomeçar
  again: Tentar de novo
  leave: Sair do desafio
  share: Mostrar
  join: Jogar também
  result:
    score: "**{score, number} de ouro** em sete dias!"
    bag: Disso, {gold, number} vieram da mochila.
    newBest: "🎉 Recorde seu! Antes era {best, number}."
    next: "Mais {missing, number} para chegar a {stars}"
    tip: "{stars, plural, one {O pão da loja dobra o trabalho de um dia.} other {Melhoria comprada cedo e profissão dão lucro.}}"
    caption: "{name}: {score, number} de ouro"
    picture: "{name} termina o desafio com {score, number} de ouro"
  admin:
    reset: "Também leva a tentativa e os recordes de {runs, plural, one {# jogador} other {# jogadores}} no desafio."
    players: "🏁 {runs, plural, one {**#** jogador já tentou} other {**#** jogadores já tentaram}} o desafio da semana"
  post:
    toBeat: "A marca é {score, number} de ouro"
    players: "{players, plural, one {**Uma pessoa** já jogou} other {**# pessoas** já jogaram}} os sete dias de jogo. O recorde é **{score, number} de ouro**."
  card:
    score: "**{name}** juntou **{score, number} de ouro** em sete dias."
    rank: "É o {rank, number}º lugar entre {total, number} aqui."
    dare: Mesmo tempo, mesma sorte, e nem precisa ter fazenda. Você faz melhor?
