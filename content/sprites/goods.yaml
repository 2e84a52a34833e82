packet:
  colours: lime2
  layers: |
    sand4 box 4 1 22 28 1
jar:
  colours: red
  layers: |
    a box 5 7 20 22 4
strawberry:
  layers: |
    red oval 15 15 9 11
