items:
  pena-arara: { wing: nature }
  pirarucu: { wing: nature }
