mutt:
  layers: |
    orange2 line 2.6 23 22 28 18 27 12
    orange2 oval 19 23 7 6.5
    orange3 box 9 13 10 17 4
    sand5 oval 12 21 2.6 4.5 on
    red3 box 8 14.5 11 2.2 1
    orange3 oval 12 8.5 7 6.5
    sand4 oval 6 11 5 3
    brown2 oval 18 8 2.6 5 -20
    black dots 1.2 2.5 9.5 10 7
    pink3 dots 1.5 6 14.5
cat:
  layers: |
    grey2 line 2.6 22 28 27 24 26 15
    grey3 oval 16 22 8 8
    grey1 line 1 19 17 24 19 on
    grey1 line 1 19 22 24 24 on
    white oval 12 24 3 6 on
    grey3 poly 5 9 5 0 11 5
    grey3 poly 19 9 19 0 13 5
    grey3 oval 12 10 8 6.5
    lime4 dots 1.6 8.5 9.5 15 9.5
    black dots 0.7 8.5 9.5 15 9.5
    pink4 dots 1 11.7 12.5
