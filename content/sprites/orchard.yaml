acerola:
  layers: |
    brown2 line 1 10 15 15 4 21 13
    green3 oval 21 5 6 2.8 -15
    red2 oval 21 18 7 6.5
    red oval 10 21 8 7.5
    red1 line 1 10 15 12 21 10 27 on
    orange4 dots 1.2 6 19
umbu:
  layers: |
    brown2 line 1.5 11 9 15 3 22 12
    lime3 oval 21 19 6.5 8
    yellow4 oval 10 18 7.5 9.5
    lime4 oval 7 21 5 7 on
    brown1 dots 0.7 10 26 22 26
cambuci:
  layers: |
    brown2 line 1.5 15 7 16 2
    lime3 oval 15 16 9 9.5
    lime4 oval 15 16 14 4
    lime0 line 1 3 17 15 19 27 17
    brown1 dots 1 15 25
peach-palm:
  layers: |
    sand2 line 2 15 1 15 12
    orange2 oval 7 13 5 6
    yellow2 oval 23 13 5 6
    red oval 15 12 5 6
    orange oval 10 22 5.5 6.5
    red oval 20 22 5.5 6.5
    green2 dots 1.4 7 8 23 8 15 7 10 16 20 16
soursop:
  layers: |
    brown2 line 2 14 5 12 1
    lime3 blob 6 7 15 4 24 8 25 18 19 28 10 26 4 17
    green0 dots 0.7 10 10 16 8 21 11 8 16 14 14 19 16 11 21 17 21 22 20 16 25 on
    sand5 oval 22 22 6.5 6.5
    black dots 0.9 20 20 24 21 22 24
acai:
  layers: |
    sand2 line 1.5 15 1 14 6 6 12 5 24
    sand2 line 1.5 14 6 15 26
    sand2 line 1.5 14 6 24 12 25 24
    purple1 dots 3.2 6 13 5 19 6 25 15 12 15 19 15 26 24 13 25 19 24 25
    purple4 dots 0.7 5 12 4 18 5 24 14 11 14 18 14 25 23 12 24 18 23 24
bacuri:
  layers: |
    yellow2 oval 19 12 9.5 10
    brown2 dots 1.3 20 2
    yellow1 oval 12 19 10.5 10
    yellow4 oval 12 19 8.5 8 flat
    white dots 3 9 17 15 17 12 22
cupuacu:
  layers: |
    brown2 oval 14 11 13 8 -20
    brown4 dots 0.6 8 11 13 8 19 7 on
    brown1 oval 17 22 12 7 -10
    sand5 oval 17 21 10 5 -10 flat
    sand3 dots 1.6 11 22 16 20 19 23 23 20
seventh-basket:
  layers: |
    yellow1 line 2 5 17 7 6 15 2 23 6 25 17
    green3 line 1.5 15 16 15 9
    lime3 oval 12 8 3.5 2 25
    lime3 oval 18.5 7.5 3.5 2 -25
    yellow4 dots 3 8 15 22 15
    pink4 dots 2.2 12 16
    white dots 2.2 18 16
    clay4 poly 2 17 28 17 24 29 6 29
    clay1 line 1 4 25 26 25 on
    clay1 line 1 10 18 11 29 on
    clay1 line 1 20 18 19 29 on
    red box 3 19 24 3
