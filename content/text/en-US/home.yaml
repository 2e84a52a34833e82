kind:
  decoration: Decoration
packs:
  section:
    presents: Presents
    pets: Pets
almanac:
  museumReward: From the museum, for giving it {pieces, number} pieces
event:
  present: "**{present}.** {note}"
  placed: "{piece} is in its place."
refusal:
  notDecoration: "{item} is not a piece of decoration."
  pieceOwned: You already have {piece}, and one is all that there is room for.
