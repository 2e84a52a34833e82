afar:
  hint: 🚚 Shops pay {percent, number}% more for produce found only in the other world, and villagers like it as a gift.
  ware: 🚚 from {gold, number} · shops pay {worth, number}
  worth: "🚚 {world} has none, and its shops pay **{gold, number}**."
  source: 🚚 Only players of the other world have it. Try the `/market`. Every villager likes it.
