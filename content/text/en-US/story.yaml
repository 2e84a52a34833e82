story:
  portrait: "{name}, looking {mood, select, happy {happy} delighted {delighted} sad {sad} surprised {surprised} other {calm}}."
  ending: "The end of “{quest}”, with {name}. {site}."
  finale: The old ipê, covered in yellow blossom. {name} stands beneath it with the whole village.
  bloomed: "{name} made the ipê bloom"
  look: See the picture
