# Feats: their cards, sharing them, and applause. Onlookers read these, so none tells anything of a story.
command:
  preferencias:
    feitos:
      name: feitos
      description: Se os seus feitos vão para a praça do servidor

refusal:
  justShared: Você acabou de mostrar isso. Dá para mostrar de novo {wait}.
  ownFeat: Esse feito é seu. Agradeça, e deixe as palmas para os outros.
  applauseOver: Esse feito já virou história, e não recebe mais aplausos.

preferences:
  postsFeats: "⭐ Seus feitos **vão** para a praça do servidor, se houver uma."
  keepsFeats: "⭐ Seus feitos **ficam fora** da praça."
  featsOn: Publicar feitos
  featsOff: Não publicar feitos

feats:
  title: Feitos
  prompt: Ver um cartão…
  what: Peixe lendário, recorde do servidor, chefe derrotado e final de jogo são feitos.
  news: "⭐ **Que feito!** {feat}"
  goesToSquare: Vai para a praça. Mude em `/preferencias`.
  share: Mostrar aqui
  shareAgain: Dá para mostrar de novo {wait}.
  somebody: Alguém
  onDay: dia {day, number} na fazenda
  more: "…e mais {count, plural, one {# feito} other {# feitos}} pelo vale."
  applaud: "Aplaudir{count, plural, =0 {} other { · #}}"
  applause: "Dia {day, number}{count, plural, =0 {} other { · 👏 #}}"
  applauded: "👏 {count, plural, one {Você puxou os aplausos.} other {Com você, já são # aplaudindo.}}"
  applaudedAlready: "👏 Você já aplaudiu. {count, plural, one {Por enquanto, só você.} other {Já são # aplaudindo.}}"
  heard: "👏 {count, plural, one {Alguém aplaudiu} other {# pessoas aplaudiram}} você."
  invitation: Vale do Ipê é um jogo de fazenda que se joga aqui mesmo, uns minutinhos por vez. Tem um pedaço de terra esperando por você.
  heading:
    legend: LENDÁRIO!
    record: NOVO RECORDE!
    boss: CHEFE VENCIDO!
    ending: VITÓRIA!
  did:
    valley: "**{who}** completou o vale: cada peixe, receita e amizade!"
    story: "**{who}** chegou ao fim da história do vale!"
    aventura: "**{who}** foi até o fim da Aventura!"
    arena: "**{who}** levou o título da Arena!"
    fliperama: "**{who}** zerou o fliperama!"
    legend: "**{who}** pescou uma lenda: **{name}**, {weight}!"
    caveBoss: "**{who}** encarou o que espera no andar {amount, number}, e venceu!"
    regionBoss: "**{who}** derrotou **{name}** na Aventura!"
    depthRecord: "**{who}** desceu mais fundo que todo o servidor: andar {amount, number}!"
    arcadeRecord: "**{who}** bateu o recorde do servidor no fliperama: {amount, number} pontos!"
    fishRecord: "**{who}** bateu o recorde do servidor em **{name}**: {weight}!"
  caption:
    valley: O vale, 100% completo
    story: A história do vale, até a última página
    aventura: A Aventura, do começo ao fim
    arena: O título da Arena
    fliperama: Fliperama zerado
    legend: "{name} · {weight}"
    caveBoss: "{name} · o chefe do andar {amount, number}"
    regionBoss: "{name}"
    depthRecord: Até o andar {amount, number}
    arcadeRecord: Fliperama · {amount, number} pontos
    fishRecord: "{name} · {weight}"
