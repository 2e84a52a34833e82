somebody: somebody
onUser:
  visitar: Visit farm
  trocar: Trade
