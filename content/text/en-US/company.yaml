event:
  strays: "🐾 You have company at the door: **{pets}**."
  adopted: "{emoji} **{name}** lives here now.{others, plural, =0 {} one { The other has found a home in the village.} other { The others have found homes in the village.}}"
  animalRenamed: "{emoji} **{name}** it is."
  cared: "💞 {count, plural, one {{name} gets} other {All # animals get}} a good scratch."
  fonder: "❤️ {count, plural, one {{name} is} other {# of them are}} fonder of you."
  treats: "💞 A treat from your animals: **{treats}**."
refusal:
  nobodyToCareFor: No animal is waiting for a scratch today.
company:
  atTheDoor: At the door
  keep: Who stays? You can keep one…
  herd: The herd
  buy: Buy an animal
  care: Pet them
  hint: A fond animal leaves you a treat now and then. Missing a day does no harm.
  rename: Rename…
  nameTitle: Rename {name}
  nameLabel: New name
farm:
  more: More on the farm…
look:
  button: Look and name
  hint: Pick a number from the picture. You can change it at any time.
  alt: "{trait}: your farmer in {count, number} ways, with number {chosen, number} chosen"
  prompt: "{trait}: pick one…"
  nameFarm: Name the farm
  nameLabel: The farm's name (blank for none)
  trait: { skin: Skin, hair: Hair, hairColour: Color, build: Build, face: Face }
  choice:
    skin0: Darkest
    skin1: Dark
    skin2: Medium dark
    skin3: Medium light
    skin4: Light
    skin5: Lightest
    short: Short
    long: Long
    bob: Bob
    bun: Bun
    braids: Braids
    curly: Curly
    spiky: Spiky
    balding: Balding
    bald: Bald
    night2: Black
    brown2: Brown
    orange2: Red
    yellow3: Blond
    snow4: White
    pink3: Pink
    blue3: Blue
    slim: Slim
    average: Average
    broad: Broad
    plain: Plain
    lashes: Lashes
    freckles: Freckles
    glasses: Glasses
    earrings: Earrings
    moustache: Mustache
    beard: Beard
decorate:
  button: Decorate
  place: Put it in place
  area: { farm: Outside, cabin: In the cabin }
  tally: "{owned, number} of {all, number} pieces"
  nothing: nothing
  shown: On show
  owned: Yours. Pick it to put it there
  onSale: In the shop for {gold, number} gold
  missing: Not yours yet. See where it comes from
  pickSpot: Another spot…
  pickPiece: "{spot}: pick a piece…"
  clear: Put away
  cabinAlt: "Inside {name}’s cabin. {count, plural, =0 {It is still bare.} other {On show: {pieces}.}}"
  spot:
    garden: Garden
    yard: Yard
    field: By the field
    roof: Roof
    hill: Hill
    sky: Sky
    wall: Wall
    mantel: Mantel
    corner: Corner
    lounge: Sitting area
    floor: Floor
    ceiling: Ceiling
