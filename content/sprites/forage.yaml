log:
  colours: brown3 sand3
  layers: |
    a line 11 8 19 23 11
    a-2 line 1 13 14 24 8 on
    a-2 line 1 15 19 26 13 on
    a line 3 17 9 16 4
    b oval 7 20 5.5 6
    b-2 oval 7 20 3 3.5 flat
    b oval 7 20 2 2.3 flat
timber:
  layers: |
    use log 15 9 24 0 red1 clay3
    use log 12 20 24 0 red1 clay3
    use log 20 22 20 0 clay1 clay4
hay:
  layers: |
    yellow2 poly 2 28 7 22 11 16 6 9 2 5 9 6 10 1 14 5 17 0 19 5 24 2 23 7 28 6 19 16 23 22 28 28 22 27 19 29 15 27 10 29 8 27
    yellow5 line 1 10 6 14 14 10 25
    yellow0 line 1 20 6 16 14 20 26
    yellow4 line 1 15 6 15 26
    brown2 box 10 14 10 3
mulberry:
  layers: |
    lime2 oval 21 5 7 3.5 -15
    purple0 oval 13 18 7.5 10.5
    pink0 dots 2.5 10 11 16 11 7 17 13 16 19 17 10 22 16 22 13 26
    pink4 dots 0.6 9.5 10.5 12.5 15.5 6.5 16.5 15.5 21.5 9.5 21.5
guava:
  layers: |
    lime2 oval 19 12 9 10
    brown1 dots 1.3 21 2
    lime oval 12 19 10.5 10
    sand5 oval 12 19 8.5 8 flat
    red4 oval 12 19 7.5 7 flat
    yellow5 dots 0.7 12 15 16 18 14 22 10 22 8 18
persimmon:
  layers: |
    orange2 box 3 9 24 18 8
    orange5 line 1.5 7 15 7 19
    lime0 poly 15 5 9 4 4 10 11 10 15 15 19 10 26 10 21 4
    brown1 line 2 15 8 15 3
tangerine:
  layers: |
    orange oval 13 15 11.5 9.5
    orange1 dots 0.6 8 13 11 18 16 12 6 17 on
    green2 oval 18 5 6 2.5 -15
    yellow2 blob 14 22 22 21 29 17 28 25 21 28
    sand5 line 1 21 22 19 26
    sand5 line 1 23 22 25 26
lime-fruit:
  layers: |
    lime2 blob 3 5 12 3 21 7 23 17 13 19 5 14
    lime1 oval 19 20 9 9
    sand5 oval 19 20 7.5 7.5 flat
    orange4 oval 19 20 6.5 6.5 flat
    sand5 line 1 13 20 25 20
    sand5 line 1 16 15 22 25
    sand5 line 1 22 15 16 25
mushroom:
  colours: red sand4
  layers: |
    b box 11 14 8 14 3
    a blob 2 15 6 6 15 3 24 6 28 15 15 17
cap-spots:
  colours: white
  layers: |
    a dots 2 9 9 17 7 22 12 14 13 on
mushroom-pair:
  colours: sand2
  layers: |
    use mushroom 11 14 25 -8 a sand5
    use mushroom 23 22 15 15 a sand5
porcini:
  layers: |
    sand4 blob 11 11 19 11 23 24 15 29 7 24
    sand2 line 1 13 18 12 25
    sand3 oval 15 13 11 3
    brown2 blob 3 11 8 4 15 2 22 4 27 11 15 12
truffle:
  layers: |
    soil1 dots 6 9 12 16 9 20 14 12 18
    soil3 dots 0.9 7 10 12 7 17 6 8 16 14 12
    soil2 oval 20 21 8 7
    sand2 oval 20 21 6.3 5.3 flat
    soil2 line 1 15 20 18 22 20 18 22 23 25 20
bamboo:
  layers: |
    lime2 box 7 1 6 28
    green box 16 8 6 21
    lime5 line 1.5 7 9 13 9
    lime5 line 1.5 7 19 13 19
    lime5 line 1.5 16 15 22 15
    lime5 line 1.5 16 24 22 24
    lime oval 25 11 5 1.7 -40
    lime oval 17 4 5 1.7 -25
    lime oval 4 15 4.5 1.7 50
grass-bundle:
  colours: lime2 sand5
  layers: |
    a-1 line 1.8 15 22 9 10 1 9 both
    a line 1.8 15 22 11 7 6 2 both
    a+1 line 2 15 22 15 1
    b poly 12 19 18 19 19 29 11 29
    red2 box 11 21 8 2
golden-grass:
  layers: |
    yellow2 line 1 17 29 3 9 both
    yellow line 1 16 29 9 4 both
    yellow2 line 1 15 29 15 3
    sand5 dots 2 3 9 9 4 15 3 21 4 27 9
    brown2 box 12 22 6 3
seashell:
  layers: |
    pink4 box 10 22 10 5 1
    pink5 blob 15 25 3 16 4 8 10 4 15 3 20 4 26 8 27 16
    red4 line 1 14 23 5 10 both
    red4 line 1 15 23 11 5 both
ipe-blossom:
  layers: |
    brown2 line 2 15 18 12 29
    use blossom 8 16 16 10 yellow3 orange1
    use blossom 22 17 16 30 yellow3 orange1
    use blossom 15 8 16 0 yellow4 orange1
ipe-sprig:
  layers: |
    grey4 line 2.5 3 28 12 18 22 7
    grey4 line 2 12 18 22 21
    grey4 line 2 11 19 8 10
    use blossom 23 7 13 0 yellow4 orange
    use blossom 24 22 10 0 yellow4 orange
    lime dots 2 8 9
    red line 2 4 23 8 26
pitanga:
  layers: |
    green2 line 1.5 15 11 16 4
    green oval 22 4 6 2.6
    red2 oval 15 19 12 8.5
    red oval 15 19 8 9
    red4 oval 15 19 3 9.3
    green1 dots 1.4 15 10
resin:
  layers: |
    brown2 box 3 1 12 28 1
    brown0 line 1 6 2 7 14 6 28
    yellow2 blob 12 6 18 8 20 15 25 22 20 28 13 24 13 15
    yellow5 line 1.5 17 18 17 22
jaboticaba:
  layers: |
    sand1 line 8 13 28 15 2
    sand4 oval 15 14 2 4 on
    night2 dots 4.3 8 7 21 12 8 18 20 23
    purple4 dots 1 7 5 20 10 7 16 19 21
    lime2 dots 2 20 4 9 26
honeycomb:
  layers: |
    yellow2 poly 8 3 22 3 29 14 22 24 8 24 1 14
    yellow0 dots 2.4 11 8 19 8 7 14 15 14 23 14 11 20 19 20 flat
    yellow4 dots 1.4 11 8 15 14 23 14 19 20
    yellow line 3 20 23 20 28
orchid:
  layers: |
    purple4 oval 15 7 3.5 7
    purple4 oval 8 22 7 3.3 -45 both
    purple5 oval 7 13 7 5 15 both
    pink1 blob 15 13 20 20 19 27 11 27 10 20
    yellow4 oval 15 16 2 3
clover:
  layers: |
    green2 line 2 15 15 17 24 22 29
    use heart 15 7 14 0 lime2
    use heart 22 14 14 90 lime2
    use heart 15 21 14 180 lime2
    use heart 8 14 14 270 lime2
vine:
  layers: |
    brown2 line 2.6 2 27 14 22 22 13 16 6 9 12 16 20 24 22 28 14 26 3
    lime2 oval 5 20 4 2.3 40
    lime2 oval 11 3 4 2.3 20
    lime2 oval 22 26 4 2.3 30
palm-nuts:
  layers: |
    lime1 line 2 4 2 13 5 16 16
    lime2 line 1.5 13 5 27 3
    orange4 dots 3.7 9 13 21 12 15 16
    yellow2 dots 3.7 8 21 23 20
    orange dots 3.7 15 24
    brown1 dots 0.7 8 23 15 26 23 22
wild-guava:
  layers: |
    green2 oval 9 6 7 3 20
    brown2 line 1.5 16 2 15 8 10 14
    brown2 line 1.5 15 8 22 13
    yellow4 dots 7 9 20
    lime4 dots 6 22 17
    brown1 poly 6 26 9 23 12 26 9 29 flat
    brown1 dots 1.6 23 22
cattail:
  layers: |
    lime2 line 2 14 29 7 20 2 17
    lime2 line 2 16 29 24 22 28 14
    lime1 line 1.3 14 29 10 0
    lime1 line 1.3 16 29 20 3
    brown2 line 5 10.5 5 11.5 14
    brown2 line 5 19.5 8 18.5 17
watercress:
  layers: |
    lime4 line 1.6 13 29 10 18 5 11
    lime4 line 1.6 14 29 16 16 15 6
    lime4 line 1.6 15 29 20 21 25 13
    green2 dots 3.4 5 9 11 12 25 11 20 16
    green dots 3.4 15 5 4 16 20 8 26 18
    green4 dots 2.8 14 15 9 20
    sand3 box 11 24 7 2
    white dots 1 9 4 7 3 10 2
lily:
  layers: |
    use stem
    white oval 8 8 7.5 4 35 both
    snow4 oval 9 16 6 3 -30 both
    white oval 15 7 3.5 7
    yellow oval 15 12 2 2.5
    orange line 1 15 12 19 6
pequi:
  layers: |
    green2 oval 15 16 13 11
    lime5 oval 15 15 10.5 8.5 flat
    yellow2 oval 10.5 15 4.3 6.3 both
    brown2 line 2 15 5 16 1
buriti:
  layers: |
    clay1 oval 15 16 9.5 12
    clay4 dots 1.1 12 8 18 8 9 13 15 12 21 13 12 17 18 17 9 21 15 22 21 21 on
    orange4 oval 17 28 8 4 on
    lime1 line 2.5 15 4 16 1
cashew:
  layers: |
    green oval 22 3 6 2.3
    red blob 10 4 19 4 23 12 19 19 11 19 7 12
    yellow2 oval 12 19 9 7 on
    sand0 blob 12 19 18 19 17 23 22 24 21 28 14 28 11 24
baru:
  layers: |
    soil4 oval 12 12 11 8 -30
    soil2 line 1 4 17 20 7
    clay1 oval 12 24 7 3 -10
    sand4 oval 23 20 7 3 -50
bromeliad:
  layers: |
    green2 poly 15 28 0 20 10 21 2 10 15 21 both
    green poly 15 29 6 26 15 20 both
    red poly 15 22 6 9 12 12 10 3 14 8 15 0 16 8 20 3 18 12 24 9
    yellow poly 13 17 15 9 17 17
vanilla:
  layers: |
    soil1 line 2.3 2 27 14 22 28 9
    soil2 line 2.3 5 29 18 26 29 17
    use blossom 11 11 21 0 sand5 yellow2
water-lily:
  layers: |
    red1 oval 15 22 14.5 6.5
    lime2 oval 15 20 14.5 6
    lime0 line 1 4 20 26 20
    pink4 oval 10 14 6 2.5 35 both
    pink5 oval 12.5 11 6 2.5 65 both
    white oval 15 11 2.5 7
feather:
  layers: |
    blue3 blob 7 23 9 13 17 5 28 1 25 12 17 20
    yellow poly 0 30 10 20 30 0 30 30 on
    clear line 1 16 21 16 17
    clear line 1 24 14 22 12
    clear line 1 10 10 13 12
    red oval 7 23 5 5 on
    sand5 line 1.3 1 29 12 18 24 5
pine-cone:
  layers: |
    lime1 oval 15 16 12 12
    brown3 dots 2 15 7 9 10 21 10 6 16 12 14 18 14 24 16 9 21 15 20 21 21 15 26
    brown2 line 3 15 4 16 1
yerba-mate:
  layers: |
    brown2 line 1.5 5 29 14 16 21 6
    green2 oval 23 6 6.5 3.5 -45
    green oval 10 9 6.5 3.5 70
    green oval 22 17 6.5 3.5
    green2 oval 5 19 5 3 60
    red2 dots 2 14 23 18 25
pine-nut:
  colours: clay2
  layers: |
    a blob 15 29 9 14 10 4 15 2 20 4 21 14
    a-2 oval 15 2 7 4 on
    a+3 oval 15 29 5 8 on
pine-nuts:
  layers: |
    use pine-nut 8 15 26 -20
    use pine-nut 21 16 28 22
marcela:
  layers: |
    teal4 line 1.3 15 29 12 19 6 12 both
    teal4 line 1.3 15 29 15 7
    teal4 oval 10 25 4 1.3 20 both
    yellow4 dots 2.3 3 11 7 8 8 13 both
    yellow4 dots 2.3 12 5 15 8 18 5 15 2
    yellow1 dots 0.7 7 8 23 8 15 8 15 3
cactus:
  colours: green
  layers: |
    a line 4.5 13 20 6 18 5 9
    a line 4.5 17 17 24 15 25 6
    a box 11 3 8 27 4
    a-2 line 1 15 6 15 28
    sand5 dots 0.6 12 10 18 14 12 20 18 24 5 12 25 10
    use daisy 15 4 9
arnica:
  layers: |
    use stem
    use daisy 10 9 17 0 orange4 orange1
    green line 1.5 15 20 23 14
    use daisy 23 13 13 0 yellow orange1
everlasting:
  layers: |
    sand1 line 1 15 29 5 13 both
    sand1 line 1 15 29 15 8
    use daisy 6 14 12 0 sand5 brown3
    use daisy 24 14 12 0 sand5 brown3
    use daisy 15 7 14 0 pink4 yellow
frost-flower:
  layers: |
    use stem 15 15 30 0 teal4
    sky4 poly 15 0 18 7 26 6 21 12 26 18 18 17 15 24 12 17 4 18 9 12 4 6 12 7
    white line 1 8 8 22 16 both
    white line 1 15 3 15 20
    blue dots 2 15 12
abyss-queen:
  layers: |
    brown3 oval 15 27 8 3
    snow2 line 2 15 26 15 14
    teal5 oval 7 20 7 4.5 10 both
    teal3 line 1 3 19 13 21 both
    red line 3.4 13 15 6 9 both
    orange2 line 3.4 15 14 15 5
    use blossom 5 8 9 0 red4 yellow
    use blossom 25 8 9 0 red4 yellow
    use blossom 15 4 9 0 red4 yellow
