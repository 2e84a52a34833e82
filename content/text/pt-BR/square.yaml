switch:
  feats: Façanhas
  visitors: Visitantes
  workParty: Mutirão
  neighbours: Vizinhos
  marketBetweenWorlds: Comércio entre mundos
  challenge: Desafio da semana
  mail: Correio
  album: Álbum

refusal:
  switchedOff: "Os admins deste servidor desligaram isso: {what}. O resto do vale segue aberto."
