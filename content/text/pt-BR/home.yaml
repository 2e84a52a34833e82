kind:
  decoration: Decoração
packs:
  section:
    presents: Presentes
    pets: Bichos de estimação
almanac:
  museumReward: Do museu, por {pieces, number} peças doadas
event:
  present: "**{present}.** {note}"
  placed: "{piece} já está no lugar."
refusal:
  notDecoration: "{item} não é peça de decoração."
  pieceOwned: Você já tem {piece}, e não há lugar para outra peça igual.
