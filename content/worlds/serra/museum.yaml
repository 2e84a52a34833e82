items:
  pepita: { wing: minerals }
  bagre-cego: { wing: nature }
