jar:
  colours: red red2
  layers: |
    snow3 box 5 7 20 22 4
    a box 6 10 18 18 3
    b box 6 2 18 6 1
    white dots 0.8 9 4 13 5 17 4 21 5
    a+2 line 1 8 13 8 23
    label 16 19 15
labelled-jar:
  colours: red red2
  layers: |
    use jar a b
    sand5 oval 16 19 7 7 flat
    label 16 19 13
bottle:
  colours: green2 brown4
  layers: |
    b box 13 0 4 4
    a blob 12 3 18 3 18 9 22 14 22 28 15 29 8 28 8 14 12 9
    a+2 line 1 10 14 13 10
    sand5 box 8 16 14 10 on
    label 15 21 11
bowl:
  colours: red2 sand4
  layers: |
    a box 10 25 10 3
    a blob 1 13 15 12 29 13 24 23 15 26 6 23
    a+2 oval 15 13 14 5.5 flat
    b oval 15 13 12 4 flat
    label 15 11 17
plate:
  colours: snow4
  layers: |
    a oval 15 20 15 8
    a-1 oval 15 20 11.5 5.5 flat
    label 15 14 21
steam:
  layers: |
    snow4 line 1 11 7 10 5 12 3 11 0
    snow4 line 1 18 7 17 5 19 3 18 0
sack:
  colours: sand2 white
  layers: |
    a blob 9 9 21 9 26 17 27 27 15 29 3 27 4 17
    a+1 poly 9 10 3 4 27 4 21 10
    b oval 15 4 9 3.6
    brown1 line 1.5 9 10 21 10
    label 15 20 16
cake-slice:
  colours: orange4 brown1
  layers: |
    a poly 2 15 28 13 28 24 2 27
    a+1 line 1 3 22 27 20 on
    b poly 2 15 20 5 26 8 28 13 28 16 22 16 20 19 17 17 9 18 6 20 2 18
    label 19 7 13
pickles:
  layers: |
    use jar lime4 yellow2
    green2 line 4 11 13 10 24
    green2 line 4 16 14 16 25
    green1 line 4 21 13 21 23
    red dots 1 13 25 19 12
caramel-jar:
  layers: |
    brown3 line 2 20 10 27 1
    use jar brown4 snow2
    white box 8 15 14 8
    black dots 2 11 17 18 21 on
tonic:
  layers: |
    brown4 box 12 0 6 4
    teal4 box 11 4 8 8
    teal4 oval 15 19 11 10
    green2 box 0 16 30 14 on
    lime4 line 1.3 13 26 16 12
    lime4 oval 11 20 3 1.4 40
    lime4 oval 19 19 3 1.4 -40
    red box 10 7 10 2
    white line 1 8 15 10 12
message-bottle:
  layers: |
    brown4 line 4 24 6 27 3
    teal4 line 5 18 12 24 6
    teal4 line 11 7 23 15 15
    sand5 line 5 7 23 15 15
    red line 2 9 17 13 21
    white line 1 4 19 12 11
guava-paste:
  layers: |
    use plate
    red1 poly 4 11 10 6 24 7 20 13 20 22 4 20
    red2 poly 4 11 10 6 24 7 20 13 on
    red2 poly 20 13 24 9 28 20 22 24
    red5 line 1 8 10 14 8
sugar-brick:
  layers: |
    lime3 line 3.4 22 22 26 3
    lime1 line 1 22 15 26 16 on
    lime1 line 1 23 9 28 10 on
    green2 poly 25 5 16 1 20 6
    brown2 poly 1 20 6 15 25 15 25 23 21 28 1 28
    brown4 poly 1 20 6 15 25 15 21 20 on
    brown3 poly 3 12 7 8 20 8 20 13 17 17 3 17
    orange4 poly 3 12 7 8 20 8 17 12 on
    yellow5 dots 0.7 8 10 14 10 5 24 11 22 16 25
    brown3 box 24 25 5 4
cheese:
  layers: |
    yellow3 poly 1 15 29 12 29 24 1 27
    yellow4 poly 1 15 18 4 26 7 29 12
    yellow1 dots 2 8 21 17 18 24 20
    yellow2 oval 18 9 2.5 1.3 flat
goat-cheese:
  layers: |
    brown3 oval 15 23 14 5
    snow4 box 4 10 22 14 4
    white oval 15 10 11 5
    sand3 poly 15 11 23 14 23 24 15 20 flat
    green oval 12 8 4 1.6 25
    green oval 17 7 3.5 1.6 -30
smoked-fish:
  layers: |
    brown2 line 2 2 2 28 2
    use swift-fish 9 17 27 -90 brown3 brown2
    use swift-fish 21 17 27 -90 brown4 brown2
dried-shrimp:
  layers: |
    sand1 line 1.5 0 3 15 5 30 3
    use shrimp 8 13 18 0 clay3
    use shrimp 21 19 18 0 clay3
    sand1 line 1 22 5 22 13
smoked-steak:
  layers: |
    blue1 poly 21 18 29 11 27 18 29 25
    blue2 poly 8 9 24 16 24 20 8 27
    snow3 poly 8 20 25 18 8 28 on
    brown3 oval 8 18 7 9.5
    red2 oval 8 18 5.4 8 flat
    red5 line 1 8 11 8 25
    red5 line 1 4 18 12 18
    use steam 17 15
sugar:
  layers: |
    use bowl 15 18 26 0 pink4 white
    use cube 10 12 12 0 snow4
    use cube 20 12 12 0 snow4
    use cube 15 6 11 0 snow4
salt:
  layers: |
    sky5 poly 9 10 21 10 24 28 6 28
    white box 0 16 30 14 on
    grey4 box 9 2 12 8 3
    grey0 dots 0.8 12 4 15 5 18 4
    blue2 line 1.3 17 18 13 19 17 23 13 25
bread:
  layers: |
    brown4 oval 15 16 14 8.5 -25
    sand4 line 2 6 17 11 20
    sand4 line 2 12 13 17 17
    sand4 line 2 18 10 23 14
chocolate:
  layers: |
    brown1 box 6 1 18 20
    brown2 box 8 3 6 5 both
    brown2 box 8 9 6 5 both
    snow3 poly 5 16 25 13 25 20 5 20
    red2 box 5 18 20 11
    yellow oval 15 23 5 2.5
grilled-fish:
  layers: |
    sand3 line 1.5 1 28 29 2
    use swift-fish 15 15 29 -42 snow2 brown1
    brown1 line 1.4 9 15 15 21
    brown1 line 1.4 12 12 18 18
    brown1 line 1.4 16 10 20 14
    yellow4 oval 23 25 5 3.5
lemonade:
  layers: |
    red line 2 17 14 19 3 25 1
    sky5 poly 6 7 24 7 22 29 8 29
    yellow4 box 0 11 30 16 on
    white box 10 12 4 4
    white box 16 16 4 4
    lime2 dots 5 6 7
    lime5 dots 3.3 6 7 flat
cup:
  colours: white brown1
  layers: |
    a-1 oval 14 26 13 3
    a line 2 22 14 27 15 26 20 20 22
    a blob 3 12 13 11 23 12 21 22 13 26 5 22
    b oval 13 12.5 8.5 2.3 flat
    use steam 13 15
mate-gourd:
  layers: |
    snow3 line 2 17 10 22 2 26 1
    brown2 oval 14 22 9 7.5
    brown2 poly 6 9 22 9 18 18 10 18
    snow3 box 5 8 18 3
    lime2 oval 12 7 6 3
salad:
  layers: |
    lime2 dots 4.5 6 13 24 13 12 8 19 8
    lime4 dots 3.5 15 13 9 13
    red dots 2.6 9 9 21 12
    orange4 dots 1.6 16 7
    brown3 blob 1 16 15 16 29 16 24 25 15 28 6 25
cheese-bread:
  layers: |
    yellow4 dots 5.5 15 8
    yellow3 dots 5.5 8 15
    yellow4 dots 5.5 22 15
    orange2 dots 0.8 14 6 17 8 7 13 10 15 21 13 24 15
    brown3 poly 1 18 29 18 25 28 5 28
    red poly 6 18 24 18 15 25
    white dots 1 12 20 18 20 15 22
ring-cake:
  layers: |
    use plate
    yellow2 box 4 10 22 14 5
    yellow1 line 1 9 14 8 22 both
    yellow1 line 1 15 15 15 23
    brown4 oval 15 10 10.5 5
    brown1 oval 15 10 3.5 1.6 flat
    white dots 0.8 8 9 11 13 20 12 21 8
corn-parcel:
  layers: |
    use corn 22 11 22 20
    lime3 poly 0 13 5 18 0 27
    lime3 poly 27 16 22 21 28 28
    lime4 box 3 13 21 15 5
    lime2 line 1 5 17 22 17
    lime2 line 1 5 24 22 24
    yellow4 oval 8 14 5 3
    sand1 line 2 14 13 14 28
    sand1 line 1.3 10 22 14 20 18 22
    use steam 7 12 20
popcorn:
  layers: |
    sand5 dots 3.4 8 10 22 10 12 5 19 5
    white dots 3.2 15 10
    yellow dots 1 12 6 21 9 8 9
    white poly 5 12 25 12 22 29 8 29
    red line 3 8 12 10 29 on both
    red line 3 15 12 15 29 on
peanut-candy:
  layers: |
    sand3 box 2 7 16 21 4
    sand5 oval 10 7.5 8 3.6
    brown2 dots 0.7 7 7 12 8 5 12 14 12
    yellow4 box 2 15 16 10
    red2 box 2 18 16 4 on
    use peanut 23 19 19
    sand3 dots 1 20 28 26 28
rice-and-beans:
  layers: |
    use plate
    white oval 10 16 7.5 6.5
    snow2 dots 0.7 8 14 11 17 7 18 12 13
    brown1 oval 21 19 7 5
    clay3 dots 0.9 19 17 23 18 20 21 25 20
    green dots 1.6 15 23
drovers-beans:
  layers: |
    night3 line 3 22 19 29 14
    night3 oval 13 20 13 8
    sand2 oval 13 17 10.5 6.5
    brown1 dots 1.2 7 17 12 20 18 19 10 13
    red2 dots 2 20 15 6 19
    green2 dots 1 16 21 8 15
    white oval 14 14 4 3
    yellow dots 1.6 14 14
omelette:
  layers: |
    use plate
    yellow3 blob 3 20 7 11 16 8 24 12 27 20 15 22
    red line 1 8 17 11 13 14 17 18 12 21 17
    green dots 1 12 19 22 14 16 10
fries:
  layers: |
    yellow3 line 3 9 18 6 5
    yellow4 line 3 13 18 12 2
    yellow3 line 3 17 18 18 4
    yellow4 line 3 21 18 24 6
    yellow2 line 3 15 18 15 8
    red poly 5 13 10 17 20 17 25 13 22 29 8 29
soup-greens:
  colours: green2
  layers: |
    a line 1 6 13 9 11 12 14
    a line 1 17 15 20 12 24 13
    red2 dots 1.6 14 12 21 15
tapioca:
  layers: |
    use plate teal3
    snow3 poly 1 20 15 26 29 20 15 14
    yellow3 line 3 4 19 15 22 26 19
    pink2 line 1.6 6 21 10 23 14 22
    green2 dots 1.3 19 22 23 21
    white poly 1 19 3 13 8 9 15 7 22 9 27 13 29 19 15 20
    brown4 line 1 8 16 11 11
    brown4 line 1 14 17 17 10
    brown4 line 1 20 17 22 13
pastry:
  layers: |
    yellow1 poly 1 11 23 3 29 19 7 27
    yellow2 blob 5 13 21 7 25 18 9 23
    yellow5 dots 0.9 10 14 17 11 14 18
    yellow0 dots 0.7 4 16 6 22 11 24 16 22 25 12
    use shrimp 24 24 12
fish-stew:
  layers: |
    night2 box 0 15 30 3 1
    night2 box 3 12 24 16 7
    night4 oval 15 13 12.5 5.5 flat
    orange oval 15 13 11 4.2 flat
    white oval 11 13 3.5 2
    red2 dots 1.6 19 11
    yellow4 dots 1.6 21 14
    green dots 1 16 15 7 12 15 10
    use steam
stuffed-crab:
  layers: |
    red2 line 2 7 20 2 26 both
    red oval 4 9 3 4.5 both
    clear line 1 4 4 4 8 both
    red blob 2 16 15 13 28 16 22 25 8 25
    sand3 oval 15 15 9 5.5
    brown3 dots 0.8 11 13 17 12 19 16 13 17
    lime dots 2.4 15 10
cheese-and-guava:
  layers: |
    use plate blue4
    sand5 box 5 15 20 8 1
    red1 box 6 8 18 7 1
    sand2 line 1 15 9 15 2
    use heart 19 4 8
heart:
  colours: red
  layers: |
    a blob 15 9 21 3 28 8 26 17 15 28 4 17 2 8 9 3
flan:
  layers: |
    use plate
    brown3 oval 15 21 12 4.5 flat
    yellow4 poly 8 8 22 8 25 21 15 24 5 21
    brown2 oval 15 9 8 4
    brown2 line 2 10 11 9 15
    brown2 line 2 18 12 19 17
    soil0 oval 15 8.5 3 1.2 flat
honey-cake:
  layers: |
    brown1 box 1 15 24 13 6
    brown2 oval 13 16 12 5.5
    brown5 poly 16 21 25 18 25 26 17 28
    yellow2 line 1 17 24 25 22
    yellow3 blob 6 15 12 12 19 14 17 18 12 19 10 24 8 19
    yellow3 line 1.6 15 8 14 14
    brown4 line 2 18 5 29 1
    yellow3 oval 15 6 5 4 -20
    orange1 line 1 13 3 14 9
    orange1 line 1 16 2 17 8
pequi-rice:
  layers: |
    yellow5 oval 14 15 12 7
    yellow2 dots 0.6 6 14 9 11 13 15 11 13 16 10 18 15
    orange4 dots 3 9 10 16 12
    clay2 blob 0 17 14 17 28 17 23 26 14 28 5 26
    sand4 line 1 4 22 14 24 24 22
    use pequi 23 8 15
coconut-sweet:
  layers: |
    brown1 oval 20 12 9.5 10
    white oval 20 10 7.6 6.4
    snow2 oval 20 10.5 4.8 3.8 flat
    pink3 poly 0 22 22 22 19 29 3 29
    pink5 line 1 6 23 7 28
    pink5 line 1 11 23 11 28
    pink5 line 1 16 23 15 28
    sand5 poly 1 23 1 18 4 18 4 14 8 15 10 11 13 15 17 14 17 18 21 18 21 23
    brown4 line 1 5 20 8 18
    brown4 line 1 10 15 12 18
    brown4 line 1 13 21 17 19
fish-tail:
  layers: |
    grey2 poly 17 14 19 8 16 2 22 5 28 3 24 9 23 14
    red poly 14 0 30 0 30 6 14 6 on
    green dots 1 8 13 12 12 13 15
roast-pine-nuts:
  layers: |
    orange3 blob 17 18 17 9 20 10 23 0 26 8 29 7 29 18 23 21
    yellow4 blob 20 18 23 9 26 18 on
    use plate 15 18 30 0 sand4
    use pine-nut 8 14 21 -20 clay3
    use pine-nut 17 17 21 35 clay3
    sand5 oval 23 24 5.5 2.4 -15
pie:
  layers: |
    snow2 poly 1 17 29 17 25 26 5 26
    brown4 oval 15 15 14.5 7.5
    red2 oval 15 15 11 5
    brown5 line 1.6 7 10 17 21 on both
    brown5 line 1.6 14 9 24 19 on both
    use apple 24 7 11
egg:
  colours: sand5
  layers: |
    a blob 15 3 22 9 25 19 21 26 15 28 9 26 5 19 8 9
    label 15 18 12
duck-egg:
  layers: |
    use egg 15 13 27 0 teal5
    teal2 dots 0.8 12 9 18 13 13 16 17 7
    yellow1 blob 2 20 15 22 28 20 23 28 7 28
    yellow4 line 1 5 23 13 26 24 24
milk:
  layers: |
    white blob 11 4 19 4 20 10 23 14 23 28 15 29 7 28 7 14 10 10
    sky box 0 16 30 8 on
    black dots 1.6 12 19 18 21 on
    blue box 10 1 10 4 1
milk-jug:
  layers: |
    clay3 line 2.4 20 9 27 11 26 19 21 22
    clay4 blob 4 5 20 5 19 11 23 20 20 28 8 28 5 20 9 11
    white oval 13 6 7 2.5
    white line 2 7 6 6 12
    sand5 line 1.5 6 20 14 22 22 20 on
