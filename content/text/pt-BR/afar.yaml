afar:
  hint: 🚚 A loja paga {percent, number}% a mais pelo que só dá no outro mundo, e a vila gosta de ganhar.
  ware: 🚚 desde {gold, number} · a loja paga {worth, number}
  worth: "🚚 Em {world} não tem, e a loja de lá paga **{gold, number}**."
  source: 🚚 Só quem joga no outro mundo tem. Procure no `/mercado`. Toda a vila gosta de ganhar.
