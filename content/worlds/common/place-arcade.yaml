# Files are read in the order of their names, so this place comes after those in map.yaml.
places:
  fliperama:
    name: { pt: Fliperama, en: Arcade }
    description:
      pt: Uma máquina só, piscando no fundo do armazém. O botão de tiro já perdeu a tinta.
      en: A single cabinet, blinking at the back of a storeroom. The fire button has lost all its paint.
    emoji: 🕹️
    facade: arcade
    region: vale
    kind: house
    game: fliperama
