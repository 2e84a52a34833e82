# What is dug up, and what the notes lead to.
arrowhead:
  layers: |
    grey3 poly 15 1 25 22 18 20 19 28 11 28 12 20 5 22
    grey5 line 0.8 15 4 15 19 on
    grey1 line 0.8 11 13 13 15 both
potsherd:
  layers: |
    clay3 poly 3 8 14 3 27 7 23 15 26 23 13 27 9 20 4 19
    red1 line 1.8 6 14 10 10 14 17 18 11 22 18 on
    sand5 line 1 4 8 14 5 26 8 on
    sand5 dots 1 13 22 17 22 21 22
clay-pipe:
  layers: |
    brown2 line 2.6 10 22 19 19 28 9
    clay3 box 2 9 12 17 4
    soil0 oval 8 11 4 1.8 flat
    sand4 line 1 3 17 13 17
mule-bell:
  layers: |
    brown2 line 2.4 10 9 11 2 15 1 both
    grey1 dots 2.6 15 26
    yellow1 poly 9 7 21 7 25 24 5 24
    teal2 dots 1.4 10 20 19 12
old-key:
  colours: clay1
  layers: |
    a line 3 12 12 26 26
    a line 2.6 24 24 20 28
    a line 2.6 20 20 17 23
    a dots 7.5 9 9
    clear dots 3.4 9 9
holed-coin:
  layers: |
    sand4 line 1.2 15 14 19 5 27 2
    clay2 dots 11 14 18
    clay4 dots 8 14 18 flat
    clear dots 3 14 17
    sand5 line 1.2 15 15 18 7
spinning-top:
  layers: |
    grey3 line 2 15 22 15 29
    brown3 box 13 1 4 6 1
    brown4 blob 4 9 15 5 26 9 22 18 15 25 8 18
    red line 2 4 11 15 13 26 11 on
    blue line 1.6 7 17 15 18 23 17 on
charcoal-iron:
  layers: |
    brown4 line 3 11 14 12 6 23 6 24 14
    grey1 poly 1 26 8 14 27 14 28 26
    orange dots 1.3 11 21 16 21 21 21
    grey3 box 1 25 28 3
old-ladle:
  layers: |
    brown3 line 3 12 19 27 3
    brown4 oval 9 21 8 6.5 -35
    brown1 oval 9 21 5.4 3.8 -35 flat
china-doll:
  layers: |
    skin4 line 2.4 11 16 5 20 both
    pink3 poly 12 13 18 13 24 28 6 28
    white line 1.4 7 26 23 26 on
    brown1 dots 6.6 15 7
    skin5 dots 5 15 9
    black dots 0.8 13 9 17 9
    red dots 0.8 15 12
thimble:
  layers: |
    snow2 blob 9 5 15 3 21 5 23 24 15 25 7 24
    snow0 dots 0.9 12 8 18 8 15 11 11 14 19 14 15 17 on
    snow3 box 5 22 20 5 2
bird-whistle:
  layers: |
    brown2 poly 20 16 29 8 28 15 22 22
    brown4 oval 15 19 10 7
    brown4 dots 5 8 11
    orange poly 4 9 0 12 4 13
    black dots 1 7 10
    soil0 dots 1.4 14 18 19 18
dented-can:
  layers: |
    teal1 line 2 21 11 28 12 27 21 21 23
    teal2 line 2.6 10 22 3 11
    teal3 oval 3 9 3.4 2 -30
    teal2 box 9 8 14 19 2
    clay2 dots 2 19 21 13 13 on
bone-hook:
  layers: |
    sand5 line 3.4 20 3 21 16 18 26 10 26 6 17
    sand5 poly 3 10 11 18 4 20
    brown2 box 17 4 7 4
water-jug:
  layers: |
    clay3 box 12 3 6 10
    clay3 oval 15 19 10 9.5
    clay2 box 10 1 10 3 1
    sand5 line 1 6 17 15 19 24 17
    soil0 line 0.8 19 11 17 16 20 21 18 26
small-anchor:
  layers: |
    grey2 line 3 15 6 15 26
    grey2 line 3 4 17 7 24 15 27 both
    grey2 poly 1 20 3 13 8 18 both
    clay2 line 2.4 8 10 22 10
    grey3 dots 3.6 15 4
    clear dots 1.4 15 4
horn-comb:
  layers: |
    sand3 line 2 5 13 5 25
    sand3 line 2 10 13 10 26
    sand3 line 2 15 13 15 26
    sand3 line 2 25 13 25 25
    brown3 blob 2 14 4 7 15 4 26 7 28 14 15 14
    teal4 dots 1.4 9 10 15 9 21 10
stone-axe:
  layers: |
    green1 blob 3 7 12 8 27 12 27 19 12 22 3 24 1 15
    grey4 line 1.4 4 8 2.5 15 4 23 on
    sand2 box 18 9 4 13
pestle:
  layers: |
    brown3 line 3.4 7 23 23 7
    brown3 oval 7 23 7 4 -45
    brown3 oval 23 7 7 4 -45
    yellow4 dots 1.1 14 28 18 27 21 28
shop-weight:
  layers: |
    yellow1 box 13 7 4 6
    yellow2 oval 15 6 5 3.4
    yellow1 box 6 12 18 16 2
    brown0 line 1.6 13 18 16 16 16 24
spur:
  layers: |
    grey4 line 2.4 2 7 13 9 16 15 13 21 2 23
    grey4 line 2.4 16 15 22 15
    yellow2 poly 23 8 25 12 29 12 27 15 29 19 25 18 23 22 21 18 18 15 21 12
    brown2 line 2 4 7 4 23
tin-lamp:
  layers: |
    grey2 line 1.8 20 17 27 17 26 24 22 25
    grey3 poly 12 12 17 12 24 28 5 28
    red2 line 2 7 23 22 23 on
    orange blob 14.5 0 18 7 14.5 12 11 7
    yellow5 oval 14.5 8 1.6 2.6 flat
enamel-pot:
  layers: |
    blue2 line 2 21 10 28 11 27 20 22 22
    blue3 line 3 9 22 5 16 2 9
    blue3 poly 11 7 20 7 24 27 7 27
    white dots 1 13 13 18 17 12 22 20 23 on
    snow4 oval 15.5 6 5.4 2.4
    black dots 1.4 15.5 3
inkwell:
  layers: |
    white oval 21 7 8 2.6 -50
    sand2 line 1 14 16 25 2
    night3 box 5 17 18 11 3
    yellow1 box 10 14 8 4
    sky4 line 1 8 20 8 25
harmonica:
  layers: |
    snow2 box 1 9 28 13 2
    red1 box 1 14 28 5
    black dots 1.2 5 16.5 9 16.5 13 16.5 17 16.5 21 16.5 25 16.5
rail-spike:
  layers: |
    clay1 poly 17 6 23 11 9 25 3 28 5 21
    clay2 oval 22 7 8 3.4 42
    orange2 dots 1.1 14 15 9 21
pocket-watch:
  layers: |
    yellow1 dots 3.4 15 4
    clear dots 1.4 15 3.6
    yellow1 dots 11 15 18
    white dots 8.4 15 18 flat
    black line 1.2 15 11 15 18
    black line 1.2 15 18 20 20
    grey3 line 0.6 9 14 12 19 10 23
revel-mask:
  layers: |
    yellow poly 5 10 3 0 12 6 both
    green poly 11 7 15 0 19 7
    red blob 4 8 15 5 26 8 24 21 15 29 6 21
    white oval 10 14 3.4 2.4 both
    black dots 1.3 10 14 20 14
    white line 1.6 10 21 15 24 20 21
jade-frog:
  layers: |
    green3 line 3.4 11 19 4 21 8 27 both
    green3 line 3 11 13 5 11 both
    green4 oval 15 17 6 9
    green4 oval 15 7 7 4.6
    green0 dots 1.2 11 5 19 5
    green2 line 0.8 15 12 15 24
clay-basket:
  layers: |
    clay2 line 2.4 5 15 8 5 15 3 both
    clay3 poly 2 14 28 14 23 27 7 27
    sand5 line 1 4 19 8 23 12 19 15 23 both
    yellow dots 1.8 9 13 15 12.5 21 13
old-book:
  colours: red2
  layers: |
    sand5 box 7 5 19 23 1
    a box 4 2 20 24 2
    a-1 box 4 2 4 24
    label 16 13 12
marble:
  layers: |
    sky4 dots 10 15 16
    orange line 2.6 8 21 13 18 17 13 22 11 on
    red line 1.4 10 24 16 20 23 15 on
    white dots 1.8 11 11
old-medal:
  colours: blue
  layers: |
    a poly 5 0 12 0 17 11 12 12 both
    yellow2 dots 9.5 15 19.5
    label 15 19.5 14
old-sheet:
  colours: sand5
  layers: |
    a poly 4 2 21 2 26 7 26 28 4 28
    a-2 poly 21 2 21 7 26 7 flat
    soil2 line 0.8 7 6 18 6
    soil2 line 0.8 7 9 20 9
    label 15 19 15
iron-rose:
  layers: |
    grey1 line 2 15 14 14 29
    grey2 oval 20 22 5 2.2 -30
    grey3 dots 8.4 15 9
    grey0 line 0.9 9 8 13 14 20 12 20 5 14 4 13 9 17 9 on
tuning-peg:
  layers: |
    brown3 poly 12 13 18 13 16.5 29 13.5 29
    brown1 oval 15 8 9 6.5
    white dots 1.8 15 8
    snow4 line 0.8 11 21 19 20 24 24 27 21
grass-ring:
  layers: |
    lime2 dots 10 15 18
    clear dots 6.4 15 18
    yellow1 dots 1 7 16 9 24 15 26 21 24 23 16
    use daisy 15 7 14
old-frame:
  layers: |
    brown3 box 2 4 26 22 1
    sand4 box 5 7 20 16 flat
    soil2 dots 1.8 8 20 12 20 18 20 22 20
    label 15 13 11
winged-seed:
  layers: |
    sand5 oval 8 15 7.5 5 -15 both
    sand2 line 0.7 3 17 12 15 both
    brown3 blob 15 11 19 10 20 17 15 21 10 17 11 10
    yellow4 dots 1.2 6 5 24 6 22 25
