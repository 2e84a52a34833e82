tin-geranium:
  layers: |
    green2 dots 4 9 13 21 13 15 11
    red3 dots 3.4 8 8 15 4 22 8
    pink5 dots 0.8 8 7 15 3 22 7
    grey4 box 8 16 14 14 1
    yellow3 box 0 20 30 7 on
    blue2 oval 15 23 3 2 flat
tyre-bed:
  layers: |
    night3 oval 15 24 14 6
    white box 0 25 30 2 on
    soil2 oval 15 21 10 3 flat
    green2 line 1.5 8 21 7 13 both
    green2 line 1.5 15 21 15 9
    yellow4 dots 3 7 12 23 12
    pink4 dots 3.4 15 8
    orange2 dots 1 7 12 23 12 15 8
rose-arch:
  layers: |
    white line 2.5 5 30 5 13 9 5 15 3 both
    green2 dots 3.2 5 24 4 16 7 8 15 4 23 8 26 16 25 24
    red3 dots 2 4 22 5 13 10 5 19 4 25 11 26 21
    pink4 dots 1.3 6 18 14 3 24 16 24 26
flower-barrow:
  layers: |
    brown2 line 2 8 23 22 21 29 15
    brown2 line 2 21 22 23 29
    green2 oval 13 12 11 5
    pink4 dots 2.6 5 10 17 7
    yellow4 dots 2.6 11 7 22 11
    purple4 dots 2.2 13 12
    teal3 poly 2 14 25 14 21 23 7 23
    brown1 dots 4.2 7 25
    sand4 dots 1.4 7 25
capybara-topiary:
  layers: |
    clay3 box 4 25 23 5 1
    green1 box 9 19 4 6
    green1 box 21 19 4 6
    green3 oval 18 14 10 7
    green3 box 1 5 14 9 3
    green2 dots 2 13 4
    black dots 0.9 8 8 2.5 8
    lime4 dots 0.7 17 11 22 13 19 17 13 16
park-bench:
  layers: |
    night2 line 2 4 11 4 29 both
    green3 box 1 11 28 3.5 1
    green3 box 1 16 28 3.5 1
    green4 box 0 21.5 30 3.5 1
well:
  layers: |
    brown2 box 5 7 2.5 14 both
    sand3 line 1 15 8 15 14
    brown4 box 12.5 13 5 4
    clay3 poly 1 9 8 1 22 1 29 9
    grey3 box 3 19 24 11 2
    grey1 line 1 3 24 27 24 on
    grey1 dots 0.8 9 22 15 22 21 22 12 27 18 27
ox-cart:
  layers: |
    brown3 line 2 0 28 8 19 29 18
    yellow4 oval 18 10 10 6
    red2 box 6 11 24 8
    sand4 line 1 6 15 30 15 on
    night2 dots 7 18 23
    sand3 dots 5.6 18 23 flat
    brown2 line 1 18 18 18 28
    brown2 line 1 13 23 23 23
    night2 dots 1.4 18 23
bonfire:
  layers: |
    orange3 blob 6 20 8 9 12 11 15 0 19 9 23 7 24 20
    yellow4 blob 11 20 13 12 16 8 19 20
    brown3 box 6 18 18 3.5 1
    brown2 box 4 22 22 3.5 1
    brown3 box 2 26 26 4 1
    sand4 dots 1.6 7 24 23 24
fountain:
  layers: |
    sky4 line 1.5 15 5 11 1 6 6 4 22 both
    snow3 box 13 5 4 19
    snow4 poly 7 11 23 11 19 16 11 16
    sky3 oval 15 11 7 1.5 flat
    snow3 box 0 22 30 8 3
    sky3 oval 15 23 13 2 flat
    yellow3 dots 1 6 27 15 27 24 27
weathercock:
  layers: |
    night2 line 2 15 14 15 30
    night2 line 1.5 4 22 26 22
    night2 poly 1 22 7 19 7 25
    teal2 blob 18 11 21 1 28 3 27 11
    orange3 oval 15 12 7 5
    orange3 oval 9 7 3 5
    red3 dots 2 9 2
    yellow4 poly 2 7 7 5 7 8
ovenbird-nest:
  layers: |
    clay2 box 2 14 24 16 8
    clay0 oval 11 24 4 5 flat
    brown2 poly 20 9 29 12 21 13
    orange2 oval 17 10 6 4
    orange2 dots 3.3 11 6
    yellow4 poly 4 6 9 5 9 8
    black dots 0.8 10.5 5.5
satellite-dish:
  layers: |
    grey2 poly 12 30 16 16 19 16 22 30
    snow4 oval 15 13 14 8 -40
    snow2 oval 14 12 10 4 -40 flat
    night2 line 1.3 15 13 6 4
    red3 dots 2 6 4
bell-cote:
  layers: |
    white box 5 8 20 22
    night1 box 8 11 14 16 5 flat
    clay3 poly 1 10 15 0 29 10
    yellow3 blob 9 23 12 14 15 12 18 14 21 23
    yellow1 dots 1.5 15 24
telescope:
  layers: |
    brown3 line 2 15 15 7 30 both
    brown1 line 1.5 15 15 15 29
    yellow2 line 4 25 17 14 11
    blue2 line 6.5 16 12 6 6
    yellow4 oval 4.5 5 2.5 4.5 30
straw-man:
  layers: |
    brown2 box 14 14 2.5 16
    yellow4 line 2 1 14 29 14
    blue3 box 4 12 22 4.5
    blue3 box 10 12 10 12
    red3 box 15 18 4 4 flat
    sand5 dots 4.3 15 8
    yellow2 poly 6 6 12 4 13 0 17 0 18 4 24 6
    black dots 0.8 13 8 17 8
pinwheel:
  layers: |
    sand4 box 14 11 2 19
    red3 poly 15 11 15 0 22 5
    yellow4 poly 15 11 26 11 21 18
    blue3 poly 15 11 15 22 8 17
    lime3 poly 15 11 4 11 9 4
    white dots 1.5 15 11
prize-pumpkin:
  layers: |
    green2 line 3 15 10 16 5 20 3
    orange2 oval 15 19 15 11
    orange3 oval 15 19 10 11
    orange4 oval 15 19 4 11
    blue2 poly 21 18 19 28 23 26 26 28 24 18
    blue3 dots 4 22 17
    yellow4 dots 1.8 22 17
birdhouse:
  layers: |
    brown2 box 13.5 17 3 13
    sky4 poly 8 19 8 8 15 2 22 8 22 19
    red3 line 2.5 5 9 15 1.5 both
    night1 dots 2.5 15 11 flat
    brown4 box 5 18 20 2
    yellow4 dots 2.3 24 16
tractor:
  layers: |
    night2 box 5 5 2 9
    night2 line 1.5 16 4 16 14
    night2 line 1.5 26 4 26 14
    white box 14 2 14 3 1
    red3 box 1 13 25 10 2
    yellow4 dots 1.3 3 16
    night2 dots 7.5 22 22
    night2 dots 4.5 6 25
    yellow3 dots 3.3 22 22
    yellow3 dots 1.8 6 25
windmill:
  layers: |
    sand4 poly 9 30 11 11 19 11 21 30
    clay3 poly 10 12 15 5 20 12
    brown1 box 13 24 4 6 1
    white poly 15 11 3 3 7 0 both
    white poly 15 11 3 18 7 22 both
    brown2 line 1 4 2 26 20 both
    brown1 dots 1.4 15 11
water-tower:
  layers: |
    brown2 line 1.6 9 14 6 30 both
    brown3 line 1 9 16 23 28 both
    blue3 poly 6 5 24 5 22 15 8 15
    white box 0 9 30 2 on
    blue2 poly 4 6 15 1 26 6
bandstand:
  layers: |
    white box 4 12 2 13 both
    white box 11 12 1.6 13 both
    teal3 poly 0 13 9 7 15 2 21 7 30 13
    yellow4 dots 1.2 15 1.5 4 14 9 14 15 14 21 14 26 14
    white line 1 4 21 26 21
    pink4 box 2 24 26 6
    sand5 box 11 25 8 5
dinosaur:
  layers: |
    grey3 box 6 27 20 3
    teal2 box 10 20 3.5 7
    teal2 box 19 20 3.5 7
    teal3 line 2.5 22 17 27 20 29 15
    teal3 line 4 11 17 8 11 7 4
    teal3 oval 16 18 8 5
    teal3 oval 5 3.5 4.5 2.7
    yellow4 dots 0.9 13 16 17 15 20 17
    black dots 0.6 4.5 3
ferris-wheel:
  layers: |
    white oval 15 13 12 12 flat
    clear oval 15 13 10.6 10.6
    white line 0.8 4 13 26 13
    white line 0.8 9 3 21 23 both
    red2 line 2 15 13 8 30 both
    red3 dots 2.4 9 3.5 21 23
    yellow4 dots 2.4 21 3.5 9 23
    blue3 dots 2.4 3 14 27 14
    yellow4 dots 1.8 15 13
kite:
  layers: |
    white line 1 14 18 17 24 23 23 28 28
    red3 poly 7 0 19 5 15 20 1 12
    yellow4 poly 7 0 19 5 10 9 on
    yellow4 poly 1 12 10 9 15 20 on
    blue3 dots 1.6 18 24 24 24 28 28
macaw:
  colours: red3 blue3 yellow4
  layers: |
    a-1 poly 15 17 30 25 28 28 13 21
    a oval 13 17 8 4.6 20
    b poly 10 15 15 4 24 0 22 6 25 6 21 11 22 13 17 17
    c poly 10 15 13 8 19 11 17 17 on
    a dots 5.4 7 12
    white oval 5.5 11.5 2.8 3 flat
    black dots 1 6 11
    night1 blob 3 10 0 12 0 17 2 15 4 15
macaw-pair:
  layers: |
    sky2 poly 22 17 29 29 26 30 19 21
    sky3 poly 21 13 30 5 30 12 25 19
    yellow4 oval 20.5 16 4.6 7 -15
    sky3 oval 23.5 16 2.6 6 -15
    sky3 dots 4.6 21 7
    white oval 19.5 7.5 2.4 2.6 flat
    black dots 0.9 20 7
    night1 blob 18 6 15.4 7 15.4 12 17 10 18.5 10
    red2 poly 8 17 1 29 4 30 11 21
    blue3 poly 9 13 0 5 0 12 5 19
    yellow4 poly 9 13 4 9 3 15 5 19 on
    red3 oval 9.5 16 4.6 7 15
    red3 dots 4.6 9 7
    white oval 10.5 7.5 2.4 2.6 flat
    black dots 0.9 10 7
    sand5 blob 12 6 14.6 7 14.6 12 13 10 11.5 10
hot-air-balloon:
  layers: |
    brown1 line 1 11 19 13 26 both
    red3 blob 4 8 9 1 21 1 26 8 23 16 17 22 13 22 7 16
    yellow4 oval 15 10 7 13 on
    teal3 oval 15 10 2.6 13 on
    brown3 box 12 25 6 5 1
box-plane:
  layers: |
    sand4 box 4 14 18 3
    white box 0 12 6 7
    sand5 poly 15 7 28 6 28 9 15 10
    sand5 poly 15 20 28 19 28 22 15 23
    brown2 line 1 16 9 16 21
    brown2 line 1 22 9 22 21
    brown2 line 1 27 8 27 20
    night2 dots 1.8 19 25 24 25 13 12
airship:
  layers: |
    red3 poly 22 14 29 6 29 22
    brown3 box 9 19 9 5 2
    snow3 oval 14 14 14 6.5
    snow1 line 1 0 14 28 14 on
    red3 box 4 0 2 30 on
    yellow4 dots 0.8 11 22 13.5 22 16 22
stone-dragon:
  layers: |
    use dragon 15 12 25 0 grey3
    grey2 box 4 23 22 7 1
    yellow3 box 11 25 8 3 flat
arena-flag:
  layers: |
    sand4 box 13 1 2 29
    purple3 poly 15 2 30 3 26 9 30 15 15 16
    yellow4 dots 2.8 21 9
    yellow3 dots 1.8 14 2
flying-saucer:
  layers: |
    lime5 poly 11 17 19 17 24 29 6 29 flat
    sky4 oval 15 9 7 6
    lime2 dots 2.6 15 9
    purple3 oval 15 15 15 4.5
    yellow4 dots 1.1 5 15 11 16.5 19 16.5 25 15
