# Creatures face left.
hen:
  layers: |
    yellow1 line 1.3 13 23 13 28 10 28
    yellow1 line 1.3 18 23 18 28 15 28
    sand4 poly 19 14 24 5 26 8 29 7 27 18
    red dots 2 7 4 10 3 12 5
    white blob 5 8 10 5 14 12 22 13 27 14 23 23 13 25 6 19
    sand4 blob 13 16 23 16 19 21
    yellow2 poly 1 10 6 8 6 12
    red oval 6 14 1.5 2
    black dots 1 8 9
duck:
  layers: |
    orange line 1.6 14 24 14 28 10 28
    orange line 1.6 19 24 19 28 16 28
    brown4 blob 6 17 14 14 23 15 29 11 26 22 17 26 8 23
    brown2 blob 13 17 25 16 20 22
    blue line 1.5 18 20 22 19
    green2 line 5 10 15 9 8
    green2 dots 4.6 9 7
    white line 1.4 8 14 12 14
    orange4 oval 3 9 3.5 1.6
    black dots 1 8 6
legs:
  colours: grey2 black
  layers: |
    a-1 box 13 20 3 8
    a-1 box 21 20 3 8
    a box 9 20 3 9
    a box 24 20 3 9
    b box 0 27 30 3 on
cow:
  layers: |
    snow3 line 1 28 11 29.5 20
    use legs snow4 grey1
    pink4 oval 20 23 3 2.4
    white box 7 9 22 14 5
    night2 oval 20 11 4 4 on
    night2 oval 27 18 3 3 on
    night2 oval 14 20 3 2.5 on
    sand3 line 1.5 4 6 3 2
    sand3 line 1.5 10 6 11 2
    night2 oval 13 8 2.5 1.4
    white box 2 5 10 12 4
    night2 oval 11 7 3 4 on
    pink4 box 1 12 10 6 3
    black dots 0.9 4 10 9 10
    pink1 dots 0.7 3 14 7 14
goat:
  colours: brown4
  layers: |
    use legs a soil1
    a line 2 26 14 28 10
    a box 8 13 19 10 4
    a line 5 11 15 8 9
    grey4 line 1.8 7 6 10 1 15 2
    white poly 2 13 6 13 3 20
    a+1 blob 1 12 5 6 10 6 11 11 5 14
    a-1 oval 13 9 3 1.4 25
    black dots 1 6 9
    black dots 0.7 1.5 11.5
sheep:
  layers: |
    use legs grey1 black
    sand5 dots 5 12 13 18 11 24 13 25 19 18 20 12 19 18 15
    sand2 line 0.8 15 13 17 15 19 13
    sand2 line 0.8 20 18 22 20 24 18
    grey1 oval 6 14 4.5 5.5 15
    grey1 oval 11 12 3 1.5 30
    sand5 dots 2.4 5 9 8 8.6
    white eyes 1.3 5 13
