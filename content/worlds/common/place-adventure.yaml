# Files are read in the order of their names: this one follows map.yaml, so the inn is listed after the village.
places:
  estalagem:
    name: { pt: Estalagem da Encruzilhada, en: Crossroads Tavern }
    description:
      pt: A porta da frente dá para a praça. A dos fundos dá para as terras do Barão Odlareg, e range.
      en: The front door opens on the square. The back door opens on the lands of Baron Odlareg, and creaks.
    emoji: 🏰
    facade: tavern
    region: vale
    kind: house
    game: aventura
