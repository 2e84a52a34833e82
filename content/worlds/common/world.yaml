# What both worlds share. Each world's own folder is laid over this one, key by key.
kit:
  gold: 500
  plots: 12
  items: { enxada: 1, picareta: 1, machado: 1, vara: 1, foice: 1, espada: 1, semente-cenoura: 5 }
seedName: { pt: "Semente de {crop}", en: "{crop} seed" }
