somebody: alguém
onUser:
  visitar: Visitar fazenda
  trocar: Trocar
