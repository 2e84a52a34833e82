standings:
  empty: Ninguém entrou neste placar ainda. Que tal estrear?
  rank: "{rank, number}º"
  mine: Você está em **{rank, number}º lugar** de {players} · {value}
  mineOrLower: Você está em **{rank, number}º lugar ou abaixo**, de {players} · {value}
  absent: "Você ainda não está neste placar. Participantes: {players}."
