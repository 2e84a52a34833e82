wall-calendar:
  layers: |
    brown1 line 0.7 10 5 15 1 both
    white box 6 4 18 24 1
    sky4 box 8 6 14 9 flat
    green3 poly 8 15 13 9 17 13 19 11 22 15 flat
    red3 box 8 16 14 2 flat
    grey1 dots 0.7 9 21 12 21 15 21 18 21 21 21 9 24 12 24 15 24
    red3 dots 1.1 18 24
mounted-fish:
  layers: |
    brown1 box 0 6 30 19 5
    brown2 box 1.5 7.5 27 16 4 flat
    use dorado 15 14 25 0
    yellow4 box 11 21 8 2 flat
wall-viola:
  layers: |
    brown1 box 13.7 3 2.6 13
    brown3 box 12.5 0 5 4.5 1
    orange3 blob 10 13 15 11 20 13 19 18 23 24 20 29 10 29 7 24 11 18
    brown0 dots 2.2 15 18
    brown1 box 12 24 6 1.5 flat
    red3 line 1 17 3 21 5 20 10
    blue3 line 1 17 3 24 3 24 9
old-map:
  layers: |
    sand4 box 2 5 26 20
    green3 blob 5 11 12 7 16 12 13 21 6 20 flat
    sky2 line 1.2 19 6 18 13 22 18 20 24
    red2 line 1 23 9 26 12
    red2 line 1 26 9 23 12
    brown2 box 0 3 30 2.5 1
    brown2 box 0 24 30 2.5 1
ipe-painting:
  layers: |
    yellow1 box 0 3 30 24 1
    sky4 box 2.5 5.5 25 19 flat
    green3 box 2.5 20 25 4.5 flat
    brown1 line 1.8 15 22 15 14
    yellow4 dots 4 10 13 15 10 20 13
    yellow4 dots 0.6 8 21 20 22 23 21
clay-filter:
  layers: |
    clay3 box 8 16 14 14 2
    clay3 box 8 5 14 11 3
    sand5 box 0 9 30 2 on
    clay2 box 7 15 16 2.5 1
    clay2 oval 15 4.5 6 2.2
    clay2 dots 1.6 15 2
    white line 2 8 24 4 24 4 27
radio:
  layers: |
    grey4 line 1 22 12 28 1
    brown2 box 1 11 28 19 5
    sand4 box 4 14 13 13 2 flat
    brown1 line 1 5 18 16 18
    brown1 line 1 5 22 16 22
    yellow4 box 19 15 7 4 flat
    white dots 2.2 22.5 24
ship-in-bottle:
  layers: |
    brown2 box 5 26 16 4
    brown4 box 26 15 4 5
    sky4 box 21 14.5 6 6
    sky4 box 0 9 24 18 5
    blue3 box 0 23 30 5 on
    brown1 poly 5 20 19 20 16 24 8 24 flat
    white poly 12 10 12 19 5 19 flat
    red3 poly 13 12 18 19 13 19 flat
window-lady:
  layers: |
    night2 dots 7.5 15 8
    yellow3 oval 15 25 10 7
    red3 dots 1.2 10 23 16 22 14 26 on
    skin2 oval 15 11 5.5 6.5
    skin2 line 3 24 28 21 16
    skin2 line 3 5 28 20 28
    black dots 0.8 13 10 17 10
    red3 dots 1.2 15 14.5
    red3 dots 2.5 8 5
amethyst-chapel:
  layers: |
    grey2 blob 4 29 5 12 15 0 25 12 26 29
    white blob 7 28 8 13 15 4 22 13 23 28 flat
    purple1 blob 9 27 10 14 15 7 20 14 21 27 flat
    purple4 dots 1.4 12 15 17 13 18 19 13 21 16 25
    brown2 box 3 27 24 3
potted-fern:
  layers: |
    brown2 line 1.6 12 20 9 30 both
    brown3 box 9 19 12 2
    clay3 poly 10 12 20 12 18 19 12 19
    green2 line 2.6 14 12 7 9 3 19 both
    green3 line 2.6 14 11 9 4 3 7 both
    lime3 line 2.6 15 12 15 2
    lime4 dots 0.6 5 12 25 12 7 4 23 4
bookcase:
  layers: |
    brown3 box 5 0 20 30 1
    brown0 box 7 2 16 7.5 flat
    brown0 box 7 11 16 7.5 flat
    brown0 box 7 20 16 7.5 flat
    red3 box 7.5 3.5 3 6
    teal3 box 11 4.5 3 5
    yellow3 box 14.5 3 2.5 6.5
    blue3 box 16 12.5 3 6
    pink3 box 19.5 13 3 5.5
    clay4 dots 2.3 11 16
    green3 box 8 22 3 5.5
    sand5 box 13 24.5 9 3
grandfather-clock:
  layers: |
    brown2 box 10.5 9 9 19
    brown3 box 9 26 12 4
    brown3 box 9 0 12 12 4
    sand5 dots 4 15 6 flat
    black line 0.6 15 3 15 6
    black line 0.6 15 6 17.5 7
    brown0 box 12.5 13 5 11 flat
    yellow3 line 0.7 15 13 15 21
    yellow3 dots 1.8 15 21
gramophone:
  layers: |
    brown2 line 1.6 9 24 8 30 both
    brown3 box 6 19 18 7 1
    black oval 14 18.5 7 1.3 flat
    yellow2 line 2 21 18 22 12 17 9
    yellow3 poly 20 11 8 14 11 0
    yellow1 oval 9 7 3.5 7 12
    grey4 line 1 24 22 27 22 27 20
piano:
  layers: |
    night2 box 2 20 3 10 both
    night2 box 1 5 28 22 1
    sand5 box 11 8 8 7 flat
    night3 box 0 17 30 6
    white box 2 18 26 3.5 flat
    black dots 0.7 5 19 8 19 13 19 16 19 19 19 24 19
    yellow3 dots 0.9 13 28 17 28
    red3 dots 2 5 3.5
stool:
  layers: |
    brown2 line 2 11 20 9 30 both
    brown2 line 1.2 10 26 20 26
    brown4 box 7 18 16 3.5 1.5
    use cup 15 14 9 0 white brown1
rocking-chair:
  layers: |
    brown2 line 1.8 3 25 9 28.5 20 28.5 27 24
    brown3 line 1.8 9 19 8 28
    brown3 line 2 25 3 21 18 21 28
    sand3 line 3.5 22.5 5 19 18
    brown3 box 6 19 16 2.5 1
    purple3 oval 13 18 7 2
    brown4 line 1.6 7 13 21 13
    brown4 line 1.2 8 13 8 19
chintz-sofa:
  layers: |
    brown1 box 3 26 2 4 both
    red3 box 2 10 26 13 4
    yellow4 dots 1.4 7 14 15 13 23 14 11 18 19 18 on
    red4 box 3 20 24 7 1
    blue3 dots 1.1 9 24 15 23 21 24 on
    red2 box 0 16 4.5 11 2 both
coffee-table:
  layers: |
    brown2 box 4 20 2 10 both
    white poly 2 17 28 17 29 24 1 24
    red3 box 0 21 30 1.3 on
    use ring-cake 20 12.5 12 0
    blue3 poly 6 8 10 8 12 17 4 17
    blue3 line 1 5 14 2 10
    blue2 dots 1 8 7.5
aquarium:
  layers: |
    brown2 box 3 22 24 8
    yellow3 dots 0.7 13 26 17 26
    sky3 box 1 6 28 16 1
    sand4 box 0 19.5 30 3 on
    green3 line 1.2 5 20 4 15 6 10
    use deep-fish 13 13 9 0 orange3 white
    use slim-fish 22 15 8 0 yellow4 red3
    night3 box 0 4.5 30 2.5 1
rag-rug:
  layers: |
    pink2 oval 15 25 15 4.8 flat
    yellow4 dots 1.1 4 25 12 22.5 20 22.5 14 25.2 24 25 10 27.6 18 27.8
    teal4 dots 1.1 8 23 16 22.3 9 25.3 19 25.2 14 28 23 27.2
    white dots 1 24 23 27 25 6 27
striped-rug:
  layers: |
    teal2 poly 3 21 27 21 30 29.5 0 29.5
    sand5 box 0 22.5 30 1 on
    orange3 box 0 24.5 30 1.6 on
    sand5 box 0 27 30 1 on
needlework-rug:
  layers: |
    blue1 poly 3 20.5 27 20.5 30 29.5 0 29.5 flat
    sand5 poly 4.2 21.7 25.8 21.7 28 28.3 2 28.3 flat
    red2 poly 15 22 22 25 15 28 8 25 flat
    yellow3 poly 15 23.6 18 25 15 26.4 12 25 flat
    green2 dots 0.8 6 23 5 27 both
star-rug:
  layers: |
    yellow3 oval 15 25 15 4.9 flat
    night2 oval 15 25 14.2 4.3 flat
    yellow5 oval 9 25 3 2 flat
    night2 oval 10.5 24.6 2.6 1.7 flat
    white dots 0.5 19 22.5 19 27.5 16 24.6 23 24.4 21 26 4 25 26 26 13 27.5
wave-mosaic:
  layers: |
    snow4 poly 3 20.5 27 20.5 30 29.5 0 29.5
    night2 line 1.3 0 23.5 5 22 10 23.5 15 22 20 23.5 25 22 30 23.5 on
    night2 line 1.5 0 28 5 26 10 28 15 26 20 28 25 26 30 28 on
bunting:
  layers: |
    sand5 line 0.6 0 1 15 5 30 1
    red3 poly 0.5 1.5 5.5 3 5 10 3 7 0 9
    yellow4 poly 6.5 3 11.5 4.5 11 12 9 9 6 11
    blue3 poly 12.5 5 17.5 5 17.5 12.5 15 10 12.5 12.5
    lime3 poly 18.5 4.5 23.5 3 24 11 21 9 19 12
    pink3 poly 24.5 3 29.5 1.5 30 9 27 7 25 10
iron-chandelier:
  layers: |
    night2 line 1.2 15 0 15 8
    night2 line 1 15 7 6 22 both
    sand5 box 2 16 2.5 6 both
    sand5 box 13.7 17 2.6 6
    night3 oval 15 23 14 2.5
    orange4 dots 1.6 3.2 14 15 15 26.8 14
ceiling-fan:
  layers: |
    yellow2 box 14 0 2 9
    brown2 oval 6.5 10 6.5 2 -8 both
    yellow2 box 11 7 8 5 2
    yellow5 oval 15 15 4 3.5
    grey4 line 0.6 19 12 20 21
crystal-chandelier:
  layers: |
    yellow2 line 1.4 15 0 15 20
    yellow3 line 1.4 15 15 8 18 3 12 both
    yellow3 line 1.2 15 9 11 11 8 7 both
    yellow5 dots 1.8 3 10 8 5 both
    sky5 oval 4 20 1.4 3 both
    sky5 oval 9.5 23 1.4 3 both
    sky4 oval 15 25 2.2 4.5
planet-mobile:
  layers: |
    grey4 line 0.7 15 0 15 19
    brown2 line 1.2 3 6 27 6
    grey4 line 0.7 4 6 4 14 both
    yellow4 dots 5 15 22
    blue3 dots 3.3 4 16
    green3 dots 1.3 3 15
    orange3 dots 3 25.5 15
    sand5 line 0.9 21 17 30 13
hero-banner:
  layers: |
    red2 poly 6 3 24 3 24 29 15 23 6 29
    yellow3 box 0 5 30 1.3 on
    use sword 15 14 14 0 snow4
    yellow2 box 3 1 24 2.3 1
champion-belt:
  layers: |
    brown2 box 8 26 14 4
    red2 box 0 14 30 9 3
    yellow3 oval 15 18 8 8
    purple3 dots 3 15 18
    yellow4 dots 1.6 3.5 18.5 26.5 18.5
arcade-cabinet:
  layers: |
    purple2 box 7 0 16 30 1
    yellow4 box 8.5 1.5 13 3 flat
    black box 9 6 12 9 1 flat
    lime4 dots 0.9 12 8.5 15 8.5 18 8.5
    sky4 poly 15 11.5 17 14 13 14 flat
    purple4 poly 7 16 23 16 25 20 5 20
    red3 dots 1.1 10 16.5 17 18 20 18
    orange3 box 13 23 4 3 flat
