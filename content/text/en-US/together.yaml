standings:
  empty: Nobody is on this board yet. Be the first!
  rank: No. {rank, number}
  mine: You are **No. {rank, number}** of {players} · {value}
  mineOrLower: You are **No. {rank, number} or lower** of {players} · {value}
  absent: "You are not on this board yet. Players on it: {players}."
