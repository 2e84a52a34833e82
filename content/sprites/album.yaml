# The album's keepsakes, page by page.
suitcase:
  layers: |
    soil2 line 2.2 11 9 11 4 15 3.5 both
    clay3 box 1 8 28 20 3
    soil2 box 6 8 3 20 on flat both
    sky4 dots 2.8 13 15
    yellow4 box 15 19 5 4 flat
camper-van:
  layers: |
    white box 1 6 28 18 4
    teal3 box 1 15 28 9 on
    sky2 box 2.5 9 6 5 1 flat
    sky2 box 11 9 7 5 1 flat
    sky2 box 20 9 6 5 1 flat
    yellow4 dots 1.5 3 18
    night1 dots 3.8 8 24 both
    grey5 dots 1.6 8 24 both
lighthouse:
  layers: |
    yellow5 poly 13 7 1 2 1 12 flat both
    white poly 11 10 19 10 22 29 8 29
    red box 5 14 20 4 on flat
    red box 5 22 20 4 on flat
    yellow4 box 12 5 6 5 flat
    red2 poly 10 5 15 0.5 20 5
    night2 box 9.5 9.5 11 1.8 flat
cable-car:
  layers: |
    grey1 line 1.4 1 6 29 1
    grey2 line 2.2 15 4 15 12
    red box 3 11 24 17 4
    sky5 box 5.5 14 5.5 6 1 flat both
    sky5 box 12.5 14 5 6 1 flat
    white box 3 22.5 24 2 flat
sailing-raft:
  layers: |
    brown2 line 1.8 9 24 9 10 12 1
    white poly 12 1 28 20 10 20
    orange box 8 12 22 3.5 on flat
    brown3 box 2 22 26 4 2
    sky3 line 2.6 2 28 7 26.5 12 28 17 26.5 22 28 28 26.5
camera:
  layers: |
    grey4 box 10 4 10 6 1
    red box 3 5.5 4 3
    grey4 box 1 8 28 18 3
    night2 box 1 13 28 13 on
    grey5 dots 7.5 15 17
    blue1 dots 5 15 17
    sky5 dots 1.5 13.5 15.5
bicycle:
  layers: |
    night2 dots 6.5 7 21 both
    clear dots 4.6 7 21 both
    red line 1.9 7 21 10 7
    red line 1.9 9.5 12 20 12
    red line 1.9 9.5 12 15.5 21
    red line 1.9 15.5 21 20.5 9
    red line 1.9 20 12 23 21
    red line 1.9 15.5 21 23 21
    grey4 line 1.9 7 6 13 6.5
    soil2 box 17.5 6.5 7 2.6 1
parasol:
  layers: |
    yellow4 oval 15 27 12 2.6
    brown2 line 1.9 15 10 15 27
    red oval 15 14 14 12
    white poly 15 2 5 15 11 15 on flat both
    clear box 0 14.5 14 9.5 both
    clear box 0 14.5 30 9.5
    yellow4 oval 15 26.5 12 3
    brown2 line 1.9 15 14 15 26
tambourine:
  layers: |
    red2 dots 13 15 15
    sand5 dots 9.5 15 15
    yellow4 dots 3.2 15 3.5 5 9 25 9 5 21 25 21 15 26.5
    sand2 dots 2 15 15
frevo-umbrella:
  layers: |
    blue3 oval 15 15 14 13
    red poly 15 1 0 8 0 17 8 17 on flat
    yellow4 poly 15 1 8 17 15 17 on flat
    green4 poly 15 1 15 17 22 17 on flat
    clear box 0 16 30 14
    soil2 line 2 15 16 15 25 13 28 10 26
    yellow2 dots 1.5 15 1.8
festival-ox:
  layers: |
    sand5 line 3 9 10 3 7 4 2 both
    night2 oval 5 14 4 2.2 both
    night2 oval 15 16 8.5 10.5
    pink4 oval 15 24 6.5 4.5
    pink0 dots 1 12.5 24 both
    yellow4 poly 15 7 16.2 9.8 19 10 16.8 12 17.5 15 15 13.3 12.5 15 13.2 12 11 10 13.8 9.8 flat
    white eyes 2 10.5 17 both
    red line 1.9 3 8 2 18 3 27 both
    green4 line 1.6 6 18 5.5 28 both
berimbau:
  layers: |
    grey5 line 1 21 2 21 28
    brown3 line 2.6 21 1.5 13 9 12 19 21 28.5
    orange3 dots 6 8 22
    soil1 oval 6 22 2.4 4 flat
    yellow3 line 1.6 17 17 29 11
accordion:
  layers: |
    sand5 poly 8 6 15 4 22 6 22 24 15 27 8 24
    night2 line 1.2 11.5 4 11.5 27 on both
    night2 line 1.2 15 4 15 27 on
    red2 box 0.5 6 8.5 19 2 both
    white box 1.5 8 5 15 flat
    black line 1 3.5 11 6.5 11
    black line 1 3.5 15 6.5 15
    black line 1 3.5 19 6.5 19
    white dots 1 25 10 25 14 25 18 25 22
maracas:
  layers: |
    brown3 line 2.6 9 13 19 28 both
    red oval 7.5 9 6.2 7.5 -25
    yellow4 line 2 1 12 14 6 on
    green3 oval 22.5 9 6.2 7.5 25
    yellow4 line 2 16 6 29 12 on
drum:
  layers: |
    brown3 line 1.9 3 2 12 10 both
    blue3 box 3 12 24 16 4
    yellow4 poly 4 16 8 26 12 16 on flat both
    yellow4 poly 11 16 15 26 19 16 on flat
    red box 3 25 24 3 on flat
    red oval 15 13 12.5 5
    sand5 oval 15 12.5 10.5 3.4 flat
    brown3 line 1.9 3 2 12 11 both
    white dots 2.2 3 2.5 both
paper-lantern:
  layers: |
    soil2 line 1.2 15 0 15 5
    yellow3 line 2.4 15 24 15 29
    orange3 oval 15 14.5 12 9.5
    yellow5 oval 15 14.5 3 9.5 on flat
    red2 line 1 10 5 7 14.5 10 24 on both
    green2 box 10 3.5 10 3 1
    green2 box 10 22.5 10 3 1
toucan:
  layers: |
    brown2 line 2.4 8 26 29 26
    night1 poly 21 20 27 20 28 29 24 29
    night1 oval 21 15 7 11
    white oval 17.5 13 3.8 6 on flat
    orange3 blob 17 4.5 8 4 1 10 8 10.5 17 11
    yellow4 line 1.8 6 6 15 6 on
    black dots 1.9 2.5 9
    sky4 eyes 1.9 19.5 7.5
hummingbird:
  layers: |
    teal4 poly 15 14 19 1 29 3
    blue2 poly 18 19 28 24 23 25 22 29
    green3 oval 16 16.5 8 4.6 45
    night1 line 1.4 0.5 13 8 11
    green4 dots 4.2 11 10.5
    pink3 oval 11.5 15 2.6 2 flat
    white eyes 1.4 10 9.8
anteater:
  layers: |
    soil2 blob 19 12 25 6 29.5 11 29 22 22 21
    soil3 line 3 20 19 20 26
    sand5 line 3 12 18 12 26
    soil4 oval 16 16 8 5.5
    night1 poly 9 19 21 10 15 21 on flat
    soil4 line 3.6 10 14 5.5 16 2 23
    soil4 dots 1.6 9.5 11
    white eyes 1.2 7 15
    pink3 line 1 2 24 3 28
lion-tamarin:
  layers: |
    orange2 line 2.4 19 27 26 27 28 22 26 19
    orange2 oval 14 24 6.5 5.5
    orange4 dots 5 7 12 9 6.5 14 5.5 19 6.5 21 12 19 17 9 17 14 17
    skin2 oval 14 12.5 5.6 6
    white eyes 1.7 11.5 11 16.5 11
    skin4 oval 14 15.5 3.4 2.2 flat
    soil0 line 0.9 12.5 16 15.5 16
river-dolphin:
  layers: |
    pink3 poly 15 7 21 2 21 10
    pink3 poly 11 14 15 14 14 21
    pink3 poly 24 22 17 27 24 26 29.5 29
    pink4 blob 5 10 13 5 22 8 27 16 25 25 21 17 14 15 7 16
    pink4 line 2.6 8 14 1.5 17
    white eyes 1.4 9.5 11
    sky3 dots 1.3 4 25 8 27 12 26
blue-butterfly:
  layers: |
    night1 oval 9 21.5 5.8 6.5 25 both
    night1 oval 7.5 10 7 8.5 -30 both
    sky3 oval 8.3 10.5 4.8 6.4 -30 both
    blue4 oval 9.5 21.5 3.8 4.4 25 both
    night1 line 1 15 9 12 2 both
    soil2 oval 15 16 1.9 8.5
owl:
  layers: |
    brown2 poly 5 1 13 6 6 11 both
    brown3 oval 15 16 10.5 12
    sand4 oval 15 22 6 6 on flat
    brown2 dots 0.9 13 20 17 20 15 24
    yellow4 dots 4.4 10.3 11.5 both
    black dots 2 10.3 11.5 both
    orange poly 13 14 17 14 15 18.5 flat
    orange line 1.9 10 28 13 28 both
flamingo:
  layers: |
    orange2 line 1.4 18 19 18 29.5
    orange2 line 1.2 21 19 25 23.5 18 24.5
    pink4 line 2.8 9 4 13 5 10 12 14 16
    pink4 blob 11 15 18 11 28 17 19 21
    pink3 oval 20 16 5 2.2 15 flat
    pink4 dots 3 10 4
    night1 line 1.9 7 4 4.5 6 5 9
    black dots 0.9 10 3.5
shuttlecock:
  layers: |
    red oval 8 10 3 10 -25
    blue3 oval 22 10 3 10 25
    yellow4 oval 15 9.5 3.4 9.5
    sand4 poly 12 18 18 18 22 25 8 25
    sand4 oval 15 25.5 8.5 3.8
    red2 box 11 18.5 8 2.2 flat
yo-yo:
  layers: |
    white line 1.2 16 12 19 5 25 4
    white dots 2.8 26 4
    clear dots 1.2 26 4
    green1 oval 16 19 9 10
    green4 oval 11.5 19 9 10
    yellow4 oval 11 19 5 5.8 flat
    red dots 2 11 19
football:
  layers: |
    white dots 13.5 15 15
    night1 poly 15 10 20 13.6 18 19.5 12 19.5 10 13.6 on flat
    night1 dots 3.8 15 1.5 2 11 28 11 7 26 23 26 on flat
    night1 line 0.9 15 4 15 10 on
    night1 line 0.9 4 11.5 10 13.6 on both
    night1 line 0.9 8 25 12 19.5 on both
rocking-horse:
  layers: |
    red2 line 2.6 2 23 8 27.5 22 27.5 28 23
    sand4 line 2.8 11 17 8.5 26 both
    brown1 line 2.4 23 13 27 14 27.5 19
    brown1 line 3 10 2.5 13 6 14 11
    sand4 oval 16 15.5 8.5 4.2
    sand4 line 4.6 11 14 9 5.5
    sand4 oval 6 7 4.8 2.8 -30
    blue3 box 14.5 10.5 6 5.5 2
    black dots 0.9 7.5 5.5
paper-boat:
  layers: |
    snow3 poly 15 2 23 18 7 18
    snow1 line 0.9 15 3 15 17 on
    white poly 0.5 13 15 17.5 29.5 13 23 26 7 26
    snow2 line 0.9 7.5 25 15 18 on both
    sky3 line 2.4 2 27.5 8 26 15 28 22 26 28 27.5
teddy-bear:
  layers: |
    brown3 dots 3.4 8 4 both
    brown3 oval 6.5 19 4.2 2.6 -25 both
    brown3 oval 15 22 7 6.5
    brown4 dots 3.6 8 26 both
    brown4 oval 15 10 8 7
    sand5 oval 15 12.5 3.4 2.6 flat
    black dots 1.1 11.5 8.5 18.5 8.5 15 11.8
    red poly 15 18 10.5 15.5 10.5 20.5 flat both
die:
  layers: |
    red3 box 3 3 24 24 5
    white dots 2.5 9 9 21 9 15 15 9 21 21 21 flat
toy-train:
  layers: |
    white dots 2.2 8 3 12 2.2
    night2 poly 4 6 11 6 9.5 13 5.5 13
    green3 box 2 12 17 11 3
    red box 17 7 11 16 1
    sky5 box 19.5 10 6 5 flat
    blue2 box 15.5 5 14 3 1
    yellow3 dots 3.4 6 25 13 25
    yellow3 dots 5 23 23.5
    night1 dots 1.3 6 25 13 25 23 23.5
crescent-moon:
  layers: |
    yellow4 dots 13.5 15 15
    yellow2 dots 1.6 6 15 11 23 on
    clear dots 11 22 11
    white poly 22 6 23.2 9.8 27 11 23.2 12.2 22 16 20.8 12.2 17 11 20.8 9.8 flat
smiling-sun:
  layers: |
    orange3 poly 15 0 19 11 30 15 19 19 15 30 11 19 0 15 11 11
    orange3 poly 4 4 15 9 26 4 21 15 26 26 15 21 4 26 9 15
    yellow4 dots 9 15 15
    soil1 dots 1.1 12 13 both
    soil1 line 1.1 11 17 15 20 19 17
rainbow:
  layers: |
    red oval 15 21 14.5 16 flat
    orange4 oval 15 21 12.3 13.8 flat
    yellow4 oval 15 21 10.4 11.9 flat
    green4 oval 15 21 8.5 10 flat
    blue3 oval 15 21 6.6 8.1 flat
    clear oval 15 21 4.4 5.9
    clear box 0 22 30 8
    white oval 5.5 23 5.5 3.4 both
shooting-star:
  layers: |
    sky4 poly 5 15 29 1 15 25 flat
    white line 1.4 13 17 25 5
    yellow4 poly 10 10 12.6 16.4 19.5 17 14.3 21.4 16 28.5 10 24.5 4 28.5 5.7 21.4 0.5 17 7.4 16.4
southern-cross:
  layers: |
    blue1 dots 14 15 15
    white poly 15 2.5 16.2 5.8 19 7 16.2 8.2 15 11.5 13.8 8.2 11 7 13.8 5.8 flat
    white poly 15 18.5 16.2 22.3 19.5 23.5 16.2 24.7 15 28 13.8 24.7 10.5 23.5 13.8 22.3 flat
    yellow4 poly 7 9.5 8.2 12.3 11 13.5 8.2 14.7 7 17.5 5.8 14.7 3 13.5 5.8 12.3 flat both
    yellow4 dots 1.1 19.5 18.5
ringed-planet:
  layers: |
    sand4 oval 15 15 15.5 5.6 -22
    clear oval 15 15 11.5 2.8 -22
    purple3 dots 9 15 15
    pink4 line 1.8 6 14 22 8 on
    sand4 line 2.4 3 21 15 19 27 11.5
rocket:
  layers: |
    orange3 poly 11 22 19 22 15 30 flat
    yellow5 poly 13 22 17 22 15 27 flat
    red2 poly 10 14 4 21 4 26 11 22 both
    white blob 15 0 20.5 8 20 22 15 23 10 22 9.5 8
    red box 5 0 20 6.5 on flat
    blue1 dots 3.4 15 12
    sky4 dots 2.2 15 12
candle:
  layers: |
    yellow2 dots 3.8 25 22
    clear dots 1.8 25 22
    yellow2 oval 14 26 11.5 3.2
    sand5 box 10 12 8 14 1
    white line 1.8 11.5 13 11.5 18
    orange3 blob 14 0.5 17.8 8 14 12 10.2 8
    yellow5 oval 14 8.5 1.6 2.4 flat
brigadeiro:
  layers: |
    soil2 dots 10.5 15 13
    soil5 line 1 9 9 11 7.5
    soil5 line 1 14 5.5 17 6
    soil5 line 1 19 9 21 11
    soil5 line 1 13 11 16 12
    soil5 line 1 8 14 10 15
    soil5 line 1 17 15.5 20 15
    pink4 poly 2 17 7 19 11 18 15 20 19 18 23 19 28 17 23 28 7 28
    pink2 line 0.9 7 19 10 28 on both
    pink2 line 0.9 15 20 15 28 on
ice-lolly:
  layers: |
    sand3 box 13 20 4 9.5 2
    lime4 box 8 1 14 21 5
    yellow4 box 6 8 18 6 on flat
    red4 box 6 14 18 9 on flat
    clear dots 3.2 22 4
candyfloss:
  layers: |
    sand5 poly 12 17 18 17 15.6 30 14.4 30
    pink4 dots 6 8 11 12 6.5 19 6.5 22 12 18 15.5 11 15.5
    pink5 line 1.2 7 10 13 7 20 8
    pink3 line 1.2 10 15 17 15 23 11
toffee-apple:
  layers: |
    sand4 line 2.4 15 1 15 13
    red1 oval 15 27 11.5 2.4
    red3 oval 11.5 19 7 8.5 both
    white line 1.6 8 19 9 15.5 11 14
    green4 poly 15 7 10 4 10 10 flat both
coxinha:
  layers: |
    white oval 15 26.5 14 3
    orange4 blob 15 1 18.5 8 25 18 22 26 15 27 8 26 5 18 11.5 8
    orange1 dots 0.8 14 10 17 15 11 17 20 20 15 21 10 22 18 24
    yellow5 dots 0.8 13 14 9 19 16 7
lollipop:
  layers: |
    white line 2.2 15 18 15 29
    pink3 dots 10.5 15 11
    yellow5 line 1.9 15 11 17 12 15 15 11 12 13 7 19 7 21.5 13 17 19 9 18 6.5 11 on
ice-cream:
  layers: |
    sand2 poly 8 15 22 15 15 30
    brown2 line 0.9 10 17 18 23 on both
    teal5 oval 15 13.5 8.5 4.6
    soil3 oval 15 8 6.6 4.8
    red dots 2.2 15 2.6
coconut-water:
  layers: |
    lime3 oval 14 19 11.5 10.5
    lime1 line 0.9 8 13 6.5 20 10 27 on
    sand5 oval 14 11 7.5 3.4
    soil3 oval 14 11 3 1.3 flat
    red line 1.9 14 11 18 3
    red line 1.9 18 3 25 2
