leaf:
  colours: lime2
  layers: |
    a blob 3 27 6 12 16 4 27 3 25 16 16 25
    a-1 line 1 3 27 21 9
carrot:
  plant: root-plant
  layers: |
    lime2 line 2.5 19 11 20 1
    lime line 2.5 19 11 27 3
    lime2 line 2.5 19 11 28 10
    orange blob 2 28 7 17 14 8 20 10 22 16 13 23
    orange1 line 1 11 14 14 17
    orange1 line 1 10 21 12 23
lettuce:
  plant: leafy-plant
  layers: |
    lime2 dots 6 7 14 23 14 9 22 21 22 15 9
    lime3 dots 5.5 10 17 20 17 15 22
    lime4 oval 15 14 5.5 5.5
    lime5 line 1 15 26 15 21
    lime5 line 1 12 24 8 17 both
    lime2 line 1 13 13 16 12 17 15
tulip:
  colours: red
  plant: flower-plant
  layers: |
    green line 2 15 15 15 29
    green blob 14 29 6 24 4 15 11 21 both
    a-1 poly 11 6 15 0 19 6 15 12
    a blob 8 2 15 8 22 2 22 12 15 17 8 12
    a+1 line 1 11 7 11 12
potato:
  plant: root-plant
  layers: |
    brown4 blob 12 10 19 4 27 7 27 15 18 18
    brown5 blob 2 19 7 11 17 12 23 19 18 26 7 26
    brown2 dots 0.9 8 17 14 21 16 16 22 9 7 22
garlic:
  plant: grass-plant
  layers: |
    sand1 line 2 12 27 18 27
    snow4 blob 15 1 18 9 26 15 24 25 15 26 6 25 4 15 12 9
    purple4 line 1 14 10 10 17 11 25 both
    snow2 line 1 15 12 15 25
beans:
  layers: |
    lime2 line 6 4 15 12 7 26 5
    lime4 dots 1.6 8 11 14 7 21 5
    red1 blob 3 23 7 19 10 21 14 21 13 27 6 27
    clay2 blob 15 18 18 13 22 15 26 15 25 21 18 22
    red1 oval 22 26 5 3
    sand5 dots 0.8 10 22 22 16
broccoli:
  plant: leafy-plant
  layers: |
    lime4 poly 11 29 12 21 6 14 24 14 18 21 19 29
    green2 dots 5.5 7 13 23 13 11 7 19 7
    green dots 4.5 15 13
    green4 dots 0.8 9 6 13 4 19 5 5 11 23 10 14 11
    lime2 line 1 15 19 15 24
strawberry:
  plant: leafy-plant
  layers: |
    red blob 15 29 6 19 5 10 15 7 25 10 24 19
    yellow5 dots 0.7 9.5 14.5 15.5 15.5 20.5 14.5 12.5 19.5 18.5 20.5 15.5 24.5
    green poly 15 4 7 4 10 7 6 11 12 9 15 13 18 9 24 11 20 7 23 4
    green2 line 2 15 5 16 1
cucumber:
  plant: vine-plant
  layers: |
    green2 line 9 6 23 13 13 24 6
    lime line 1 5 21 12 11 22 5
    green0 dots 0.7 10 21 15 15 20 11
    lime2 oval 22 23 6 6
    lime5 oval 22 23 4.5 4.5 flat
    lime2 dots 0.7 21 21 24 23 21 25
chili:
  layers: |
    red blob 1 25 11 21 16 12 20 7 26 10 23 20 13 27
    red5 line 1 19 12 16 19
    green oval 23 8 4.5 2.5 25
    green line 2 23 7 24 3 28 2
sugarcane:
  plant: grass-plant
  layers: |
    lime2 line 2 12 8 7 2 1 4
    lime2 line 2 20 8 24 2 29 4
    purple2 line 4.5 9 28 12 7
    yellow2 line 4.5 15 28 16 3
    lime2 line 4.5 21 28 20 8
    sand5 line 1 8 22 12 22
    sand5 line 1 9 14 13 14
    brown2 line 1 14 18 17 18
    brown2 line 1 14 10 17 10
    sand5 line 1 19 23 23 23
    sand5 line 1 18 15 22 15
daisy:
  colours: white yellow2
  layers: |
    a oval 15 15 14 3.5
    a oval 15 15 14 3.5 90
    a oval 15 15 14 3.5 45
    a oval 15 15 14 3.5 135
    b oval 15 15 5 5
blossom:
  colours: pink4 yellow
  layers: |
    a dots 6 15 7 23 13 20 23 10 23 7 13
    a-1 dots 5 15 15 flat
    b dots 3 15 15
stem:
  colours: green
  layers: |
    a line 2 15 14 15 29
    a oval 9 24 5.5 2.3 25 both
sunflower:
  plant: flower-plant
  layers: |
    use stem
    use daisy 15 11 23 22 yellow2
    use daisy 15 11 23 0 yellow3
    soil2 oval 15 11 5.5 5.5
    soil4 dots 0.6 13.5 9.5 16.5 10.5 14.5 12.5
corn:
  plant: grass-plant
  layers: |
    yellow oval 15 13 6 12.5
    yellow1 line 1 13 1 13 24 on both
    yellow5 dots 0.8 15 5 15 8 15 11 15 14 15 17 11 9 11 12 on
    lime2 blob 16 29 7 24 3 11 11 18
    lime blob 13 29 18 19 27 12 23 25
tomato:
  layers: |
    red oval 15 17 12.5 10.5
    red5 oval 8 14 2 1.5 on
    green2 poly 15 6 7 6 11 9 8 13 14 11 17 14 18 10 24 10 20 7 21 4
    green2 line 2 15 7 15 2
watermelon:
  plant: vine-plant
  layers: |
    green2 oval 17 12 12 10
    lime line 2 8 7 17 4 27 8 on
    lime line 2 5 12 17 9 29 13 on
    lime2 blob 0 16 12 16 24 16 21 25 12 29 3 25
    sand5 oval 12 16 10.5 10.5 on
    red oval 12 16 9.5 9 on
    black dots 0.8 7 19 12 22 17 19 12 18
pineapple:
  plant: grass-plant
  layers: |
    green poly 11 13 5 5 11 7 10 1 14 5 15 0 17 5 21 1 19 7 25 5 19 13
    yellow2 oval 15 20 8 9.5
    yellow0 line 1 7 14 21 28 on both
    yellow0 line 1 12 11 24 23 on both
    yellow0 line 1 6 21 14 29 on both
peanut:
  plant: root-plant
  layers: |
    sand2 blob 4 20 9 14 13 12 16 5 24 4 26 11 20 16 17 19 13 26 6 26
    sand0 dots 0.7 8 20 11 23 12 18 19 8 22 11 18 12 22 6 on
    red2 oval 24 24 4 2.8 -30
rice:
  plant: grass-plant
  layers: |
    lime2 line 1.5 7 29 8 12 15 3 23 6 26 16
    lime line 2 7 29 14 19 21 22
    lime line 2 7 29 2 13
    sand4 oval 14 7 1.6 3
    sand4 oval 18 8 1.6 3
    sand4 oval 22 11 1.6 3
    sand4 oval 27 8 1.6 3 -40
    sand4 oval 23 16 1.6 3
    sand4 oval 28 14 1.6 3
    sand4 oval 26 20 1.6 3
    sand4 oval 21 3 3 1.6
cassava:
  plant: root-plant
  layers: |
    brown2 blob 1 6 11 6 26 12 25 18 12 13
    brown3 blob 1 13 11 14 24 20 21 28 10 21
    brown1 line 1 9 15 8 18
    brown1 line 1 14 17 12 21
    sand5 oval 22 24 3.5 4.5 20
    sand5 oval 26 15 2.5 3.5 20
    sand1 dots 0.8 22 24
eggplant:
  layers: |
    purple1 blob 3 21 9 14 16 10 20 5 26 9 22 20 14 27 6 27
    purple4 line 1.5 7 20 12 16
    green poly 17 5 24 3 28 9 26 13 23 9 19 11
    green line 2 24 5 27 1
bell-pepper:
  colours: green
  layers: |
    a-1 oval 9 17 6 10 both
    a oval 15 18 5.5 10.5
    a+2 line 1.5 13 12 12 17
    lime1 line 3 15 8 15 4 19 2
pumpkin:
  plant: vine-plant
  layers: |
    orange2 oval 15 18 14 10
    orange oval 15 18 9.5 10
    orange oval 15 18 4 10
    green2 line 3 15 8 16 3
    lime2 line 1 17 6 22 3 24 6
grapes:
  plant: vine-plant
  layers: |
    brown2 line 2 15 8 14 1
    lime2 oval 21 4 6 3 -10
    purple2 dots 3.6 7 11 23 11 15 10
    purple dots 3.6 11 15 19 15
    purple2 dots 3.4 11 22 19 22
    purple dots 3.3 15 19 15 26
    purple5 dots 0.7 10 14 18 14 14 25 6 10
wheat-ear:
  layers: |
    yellow1 line 1.6 15 10 15 30
    yellow2 oval 12.5 17 2 3.3 -30 both
    yellow oval 12.5 12 2 3.3 -30 both
    yellow2 oval 12.5 7 2 3.3 -30 both
    yellow oval 15 3 2 3.3
wheat:
  plant: grass-plant
  layers: |
    use wheat-ear 9 17 27 -25
    use wheat-ear 21 17 27 25
    use wheat-ear
    red2 box 12 23 6 2
onion:
  plant: grass-plant
  layers: |
    lime2 line 2 15 8 11 1 both
    sand4 line 1 15 26 12 29 both
    clay3 blob 15 5 20 10 26 16 23 25 15 27 7 25 4 16 10 10
    clay5 line 1 13 10 9 17 11 24
    clay1 line 1 17 10 21 17 19 25
kale:
  plant: leafy-plant
  layers: |
    green1 blob 14 26 2 17 3 6 12 8
    green2 blob 15 26 7 17 9 5 18 1 27 7 25 19
    teal4 line 1.6 13 29 16 17 18 5
    teal4 line 1 16 18 23 13
    teal4 line 1 16 16 11 11
    teal4 line 1 17 11 22 7
camellia:
  plant: flower-plant
  layers: |
    green2 oval 6 24 6 3.5 -35 both
    use blossom 15 13 26 0 pink3
    use blossom 15 13 17 36 pink5 yellow
coffee-branch:
  layers: |
    brown2 line 2 2 6 15 12 28 14
    green2 oval 12 5 7 3 -25
    green2 oval 24 7 6 3 -40
    red2 dots 3.2 6 13 18 16
    red dots 3.2 12 16 9 20
    brown1 oval 21 24 6 4.5 -20
    brown5 line 1 17 26 21 24 25 22
bouquet:
  plant: flower-plant
  layers: |
    green line 1.5 8 12 17 29 both
    green line 1.5 15 8 15 29
    use blossom 7 13 13 0 blue4
    use blossom 23 13 13 0 pink3
    use daisy 15 7 14
    use blossom 15 16 9 0 orange
    red box 12 23 6 2
melon:
  plant: vine-plant
  layers: |
    yellow oval 16 12 13 9.5
    yellow1 line 1 5 10 16 7 28 10 on
    yellow1 line 1 4 14 16 13 28 14 on
    yellow2 blob 2 18 13 21 24 18 20 26 13 28 6 26
    lime5 oval 13 19 10 7 on
banana:
  plant: tree-plant
  layers: |
    yellow2 blob 22 5 19 13 11 16 1 14 7 21 19 20 25 12
    yellow blob 23 5 22 16 15 23 5 24 13 28 24 23 28 13
    brown1 line 3 23 6 24 2
    brown1 dots 1 2 14 5 24
mango:
  plant: tree-plant
  layers: |
    orange4 blob 5 26 6 16 13 7 23 7 27 16 20 25 11 27
    red oval 22 9 9 7 on
    lime oval 5 26 6 6 on
    green2 oval 12 4 7 2.5 -10
    brown1 line 1.5 19 7 19 3
coconut:
  plant: tree-plant
  layers: |
    brown2 oval 18 12 10 10
    brown0 dots 1.2 19 7 23 9 20 11
    brown2 blob 1 18 11 15 22 18 19 26 11 29 4 26
    white oval 11.5 18 9.5 4.5 flat
    snow2 oval 11.5 18 6 2.3 flat
cocoa:
  plant: tree-plant
  layers: |
    orange2 blob 3 27 5 15 13 6 25 4 25 15 17 24
    yellow2 line 2 5 24 10 13 23 5 on
    orange0 line 1 4 27 15 17 25 5 on
    green1 line 2 24 5 28 1
    brown1 oval 24 25 4 2.6 -30
cotton:
  layers: |
    brown2 line 2 15 20 14 29
    white dots 6 9 14 21 14
    white dots 6 15 8
    white dots 5 15 15
    brown2 poly 3 17 11 19 15 16 19 19 27 17 20 24 10 24
peach:
  plant: tree-plant
  layers: |
    orange5 blob 15 8 24 7 28 16 23 25 15 29 6 25 2 16 6 7
    red4 oval 23 15 9 11 on
    red2 line 1 15 8 17 17 15 27
    green oval 21 4 6 2.5 -15
blueberries:
  layers: |
    green oval 22 6 6 3 -30
    blue2 dots 6.5 13 10
    blue dots 6.5 8 21
    blue dots 6.5 22 20
    blue0 dots 1.8 13 8 7 19 22 18
    blue5 dots 0.8 9 8 4 22 18 20
kiwi:
  plant: vine-plant
  layers: |
    brown3 oval 19 11 10 8 -20
    brown2 oval 12 18 11 11
    lime oval 12 18 9.5 9.5 flat
    lime5 oval 12 18 3 3 flat
    black dots 0.7 12 13 16 14 17 18 16 22 12 23 8 22 7 18 8 14
apple:
  colours: red2
  plant: tree-plant
  layers: |
    brown2 line 2 15 10 14 2
    a blob 15 9 23 7 27 15 22 27 15 27 8 27 3 15 7 7
    a+3 line 1.5 8 12 7 16
    lime2 oval 21 4 5 2.3 -20
pear:
  plant: tree-plant
  layers: |
    brown2 line 2 15 6 17 1
    lime4 blob 15 4 19 8 21 14 25 21 21 28 9 28 5 21 9 14 11 8
    yellow oval 21 23 5 6 on
    lime2 dots 0.6 11 20 14 24 15 16
    green oval 22 4 4 2 20
olives:
  plant: tree-plant
  layers: |
    brown2 line 1.5 2 9 14 6 28 7
    teal2 oval 8 4 6 1.8 15
    teal2 oval 23 3 6 1.8 -15
    brown2 line 1 10 7 9 14
    brown2 line 1 20 7 21 14
    lime1 oval 9 19 5.5 7.5 10
    night3 oval 21 20 5.5 7.5 -10
    white dots 0.9 7 16 19 17
