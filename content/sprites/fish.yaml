# Bodies face left. The markings after them are laid over any body.
slim-fish:
  colours: snow2 snow1
  layers: |
    b poly 22 15 30 9 27 15 30 21
    b poly 11 12 15 7 18 13
    b poly 15 18 19 22 20 17
    a blob 0 15 5 12 13 11 21 13 25 15 21 17 13 19 5 18
    a+2 oval 12 20 13 4 on
    a-2 line 1 7 13 8 15 7 17
    white eyes 1.5 4 14.5
deep-fish:
  colours: snow2 red
  layers: |
    b poly 21 15 30 7 27 15 30 23
    b poly 11 9 16 3 19 11
    b poly 13 21 18 26 22 18
    a blob 1 15 6 10 13 8 20 11 25 15 20 19 13 22 6 20
    a+1 oval 12 23 12 5 on
    a-2 line 1 8 12 9 15 8 18
    white eyes 2 5 14
disc-fish:
  colours: grey2 orange
  layers: |
    b poly 21 15 30 8 28 15 30 22
    b poly 12 6 19 1 23 12
    b poly 13 24 21 28 23 18
    a blob 1 15 5 8 13 5 20 9 24 15 20 21 12 25 4 21
    a-2 line 1 9 11 10 15 9 19
    white eyes 2 6 13
perch:
  colours: yellow2 lime1
  layers: |
    b blob 22 15 28 9 30 15 28 21
    b poly 8 11 10 5 12 8 14 5 16 9 19 6 23 8 23 13
    b poly 17 19 22 23 23 17
    b poly 9 20 13 24 14 19
    a blob 0 16 5 11 12 9 19 11 25 15 19 19 11 21 4 19
    a+1 oval 11 23 13 5 on
    a-3 line 1 0 16 4 17
    a-2 line 1 8 12 9 15 8 18
    white eyes 1.6 5 13.5
swift-fish:
  colours: snow2 snow1
  layers: |
    b poly 22 15 30 7 28 15 30 23
    b poly 9 11 12 5 16 11
    b poly 18 12 21 8 23 14
    b poly 17 19 21 23 22 17
    b poly 9 19 13 23 13 18
    a blob 0 15 5 11 12 10 20 12 26 15 20 18 12 20 5 19
    a+2 oval 12 22 14 5 on
    a-3 line 1 0 16 3 16
    a-2 line 1 7 12 8 15 7 18
    white eyes 1.6 4.5 13.5
catfish:
  colours: grey grey2
  layers: |
    b poly 22 15 30 8 27 15 30 21
    b poly 9 11 11 3 16 12
    b oval 21 12 3 2
    b poly 9 18 15 24 14 17
    b poly 18 17 22 21 23 16
    a blob 1 16 4 12 11 10 19 13 26 15 19 18 10 19 3 18
    a+2 oval 10 21 13 4 on
    a-2 line 1 1 16 5 16
    b+1 line 1 2 17 1 22 3 27
    b+1 line 1 5 17 6 23 10 27
    b+1 line 1 2 14 1 9 4 5
catfish-eye:
  layers: |
    white eyes 1.5 6 13.5
long-fish:
  colours: green1 red
  layers: |
    b blob 24 15 28 11 30 15 28 20
    b poly 17 12 24 8 26 13
    b poly 18 18 24 22 26 17
    b poly 7 18 11 23 12 18
    a blob 0 14 6 12 14 11 22 12 27 15 22 18 13 19 5 18
    a+1 oval 10 21 12 4 on
    a-2 line 1 7 13 8 15 7 17
    white eyes 1.5 4 14.5
stripe:
  colours: black
  layers: |
    a line 1.6 9 15 26 15 on
band:
  colours: pink4
  layers: |
    a line 3 8 15 26 15 on
pinstripes:
  colours: grey1
  layers: |
    a line 1 9 12.5 26 12.5 on
    a line 1 9 14.5 26 14.5 on
    a line 1 9 16.5 24 16.5 on
dark-back:
  colours: blue2
  layers: |
    a oval 14 8 17 6.5 on
belly:
  colours: red
  layers: |
    a oval 9 24 13 7 on
bars:
  colours: black
  layers: |
    a line 2 12 4 12 17 on
    a line 2 16 4 16 18 on
    a line 2 20 4 20 17 on
spots:
  colours: black
  layers: |
    a dots 1 11 12 15 13 19 13 13 16 17 17 22 15 10 18 14 9 14 20 on
freckles:
  colours: black
  layers: |
    a dots 0.6 9.5 11.5 12.5 12.5 15.5 11.5 18.5 13.5 21.5 13.5 11.5 17.5 15.5 17.5 19.5 16.5 14.5 14.5 on
blotches:
  colours: soil1
  layers: |
    a oval 11 12 2 3 on
    a oval 16 16 3 2 on
    a oval 21 13 2 2 on
    a oval 10 18 2 1 on
scales:
  colours: yellow
  layers: |
    a dots 0.8 12 9 16 9 14 12 18 12 12 15 16 15 20 15 14 18 18 18 22 12 12 21 16 21 24 15 22 18 on
eyespot:
  colours: yellow4
  layers: |
    a dots 2.6 26 15
    black dots 1.4 26 15
side-spot:
  colours: black
  layers: |
    a oval 15 15 2.4 2.4 on
fangs:
  layers: |
    black poly 0 15 6 17 1 20
    white dots 0.9 1 16 4 17 2 19
barbels:
  colours: yellow4
  layers: |
    a line 1 1 17 1 21 3 23
tuna:
  layers: |
    yellow poly 16 11 23 4 21 13
    yellow poly 16 20 23 26 21 17
    blue1 poly 24 15 30 5 28 15 30 25
    blue1 poly 8 10 11 5 15 10
    snow3 blob 0 15 5 11 12 9 20 12 27 15 20 19 12 22 5 20
    blue1 oval 14 8 17 7 on
    yellow line 1 7 15 25 15 on
    blue1 poly 8 16 16 19 9 18 flat
    white eyes 1.6 4.5 14.5
marlin:
  layers: |
    blue1 poly 24 16 30 7 28 16 30 25
    blue poly 10 14 12 3 17 9 23 14
    blue1 poly 12 19 16 25 16 18
    snow3 line 1.5 0 13 8 15
    snow4 blob 6 15 11 12 18 13 27 16 19 20 11 19
    blue2 oval 16 11 14 5.5 on
    sky4 dots 0.8 15 16 18 16 21 16 on
    white eyes 1.5 10 15
hammerhead:
  layers: |
    grey2 poly 22 15 30 5 28 15 29 21
    grey2 poly 12 12 18 4 19 13
    grey2 poly 10 18 17 25 16 17
    grey blob 3 15 9 12 16 11 26 15 17 19 9 19
    snow4 oval 14 21 12 4 on
    grey box 0 7 5 17 2
    black dots 1 2 9 2 22
    grey0 line 1 9 14 9 17
    grey0 line 1 11 14 11 17
sunfish:
  layers: |
    snow0 poly 13 9 20 0 21 10
    snow0 poly 13 21 20 30 21 20
    snow0 oval 23 15 4 8
    snow1 oval 14 15 11 9
    snow3 oval 12 23 10 5 on
    snow4 dots 1 15 10 19 13 17 17 on
    snow0 oval 13 15 2 2
    white eyes 2 8 13
    black dots 1 4 16
puffer:
  layers: |
    yellow1 poly 23 15 30 10 30 20
    sand4 poly 13 1 16 6 21 3 21 9 26 10 23 15 26 20 21 21 21 27 16 24 13 29 10 24 5 27 5 21 2 15 5 9 5 3 10 6 flat
    yellow2 oval 13 15 10 10
    sand5 oval 12 23 11 7 on
    brown1 dots 1 13 8 17 11 20 14 14 12 on
    white eyes 2.5 8 12
    red4 oval 3 16 2 1.5
    yellow1 poly 13 16 18 15 17 20
flounder:
  layers: |
    sand0 blob 23 15 29 10 30 15 29 20
    sand1 oval 14 15 12 10.5
    brown2 oval 13 15 12 7.5
    sand3 dots 1 13 12 18 13 21 16 15 18 10 19 on
    soil1 dots 1 16 15 11 15 on
    white eyes 1.8 5 13 8 11
moray:
  layers: |
    lime1 line 5 8 8 18 7 22 13 12 19 14 25 27 24
    lime2 line 3.5 8 8 18 7 22 13 12 19 14 25 27 24
    yellow4 dots 0.8 14 6 20 9 19 15 13 18 12 23 19 26 24 24
    lime2 blob 0 6 7 3 12 7 9 13 2 13 6 9
    white dots 0.7 2.5 8 4.5 11
    white eyes 1.5 7 6
crab:
  colours: sky2 orange
  layers: |
    a-1 line 1.5 8 20 3 22 1 26 both
    a-1 line 1.5 10 22 6 25 6 28 both
    a line 2.5 8 17 3 13 4 9 both
    a oval 5 7 4 5 both
    b oval 5 3 4 2 on both
    clear poly 5 8 4 0 8 0 both
    a-1 blob 4 18 10 13 20 13 26 18 20 24 10 24
    white eyes 2 12 12 18 12
shrimp:
  colours: orange4
  layers: |
    a-1 poly 13 24 6 21 6 29
    a-2 line 1 12 12 9 17
    a-2 line 1 15 12 13 18
    a-1 line 4 23 18 20 24 13 25
    a line 7 13 8 21 10 24 17
    a-2 line 1 18 5 16 12 on
    a-2 line 1 25 9 20 13 on
    a-2 line 1 28 17 21 17 on
    a blob 2 7 10 4 16 7 12 12
    black dots 1 8 7
    a-1 line 1 4 8 1 13 2 20
prawn:
  layers: |
    use shrimp 18 14 24 0 sand1
    blue line 2 14 12 7 16 4 21
    blue line 2 16 14 14 19 11 22
    blue oval 3 24 2.5 4
    clear line 1 3 25 3 29
lobster:
  colours: red2
  layers: |
    a-1 line 1 12 16 6 18 both
    a-1 line 1 12 19 6 22 both
    a+1 line 1 14 7 12 0 both
    a line 2 12 13 6 11 both
    a+1 oval 5 6 3.5 5.5 both
    clear line 1 5 0 5 5 both
    a poly 15 23 9 30 21 30
    a box 12 17 6 9 2
    a-1 line 1 11 21 19 21 on
    a+1 oval 15 13 4 6.5
    black dots 1 13 8 17 8
oyster:
  layers: |
    grey2 blob 3 12 10 3 21 3 27 12 15 17
    snow2 oval 15 11 9 5 on
    grey blob 1 19 8 14 22 14 29 19 22 27 8 27
    snow4 oval 15 19 11 4.5 flat
    sand2 oval 15 19 6 3
    grey1 line 1 9 25 21 25
squid:
  layers: |
    pink4 line 1.5 12 19 8 24 4 26 both
    pink4 line 1.5 14 20 12 25 12 29 both
    pink4 line 1 11 19 4 20 2 15 both
    pink4 poly 15 0 6 9 24 9
    pink5 blob 15 2 20 10 19 21 11 21 10 10
    pink dots 0.8 14 7 17 10 13 12 on
    white eyes 2 12 18 18 18
octopus:
  colours: purple
  layers: |
    a-1 line 3 13 17 12 24 9 28 both
    a line 3 10 17 6 23 2 22 both
    a line 2.5 9 15 4 16 2 11 both
    a oval 15 11 8.5 9
    a+2 dots 1 12 5 16 4
    white eyes 2.4 11 13 19 13
snook:
  layers: |
    yellow2 poly 23 15 30 8 28 15 30 22
    grey2 poly 10 12 13 4 16 12
    grey2 poly 17 12 19 7 23 14
    yellow2 poly 10 19 13 24 14 19
    yellow2 poly 18 18 22 23 22 17
    snow4 poly 0 17 2 16 7 13 12 10 19 11 26 14 26 16 19 19 11 20 4 19
    sand0 oval 14 8 16 5 on
    black line 1 8 14 13 14 18 15 27 15
    snow1 line 1 1 17 5 17
    white eyes 1.4 6 15
angelfish:
  layers: |
    night2 blob 22 15 28 10 30 15 28 20
    night2 poly 9 7 17 2 29 1 22 12
    night2 poly 9 23 17 28 29 29 22 18
    night3 blob 1 16 6 8 13 5 20 9 24 15 20 21 12 25 5 21
    yellow4 dots 1 13 10 18 11 15 14 20 15 13 18 18 19 15 22 on
    white dots 1.4 2 16
    yellow4 eyes 2.2 7 13
wolf-fish:
  layers: |
    soil2 blob 23 15 28 10 30 15 28 21
    soil2 box 12 6 7 7 2
    soil2 oval 20 21 3 2
    soil2 oval 10 22 3 2 40
    sand0 blob 0 13 5 10 14 10 22 12 26 15 22 19 12 21 2 20
    use blotches
    black poly 0 14 7 16 0 18 flat
    white dots 0.7 1 14 3 15 2 17 4 16
    yellow4 eyes 1.5 5.5 12.5
piranha:
  layers: |
    grey1 poly 22 15 30 8 28 15 30 22
    grey1 poly 14 7 21 2 21 10
    red2 poly 15 22 23 26 23 17
    grey3 blob 2 14 5 8 13 5 20 9 25 15 20 21 11 24 3 22
    red oval 9 25 13 8 on
    snow4 dots 0.7 14 9 17 12 13 13 20 14 16 15
    black poly 1 14 9 17 1 21 flat
    white poly 1 14 2.5 18 4 15 5.5 18 7 16 flat
    white poly 0 22 1 18 3 21 4.5 19 6 21 flat
    red4 eyes 2 7 11
pacu:
  layers: |
    grey1 poly 22 15 29 9 28 15 29 21
    grey1 poly 13 5 19 1 20 8
    orange2 poly 13 25 22 27 23 18
    grey3 oval 13 15 11.5 11.5
    yellow2 oval 11 26 11 7 on
    orange2 oval 12 19 3 1.5 30
    grey1 line 1 9 10 10 14 9 18
    grey4 dots 1.5 2 16
    white eyes 2 6 12
peacock-bass:
  layers: |
    red2 blob 22 15 27 10 30 15 27 21
    lime1 poly 9 9 12 4 17 8 21 5 24 12
    red poly 16 20 22 25 23 18
    red poly 8 21 11 26 13 20
    yellow blob 0 17 4 12 6 7 13 8 20 11 25 15 19 20 11 22 4 20
    lime2 oval 13 5 14 6 on
    orange2 oval 8 24 10 4 on
    black line 2 11 8 11 16 on
    black line 2 15 8 15 17 on
    black line 2 19 8 19 16 on
    use eyespot
    black line 1 0 17 4 18
    red4 eyes 1.7 5.5 13.5
sorubim:
  layers: |
    grey2 poly 23 15 30 9 28 15 30 21
    grey2 poly 12 12 14 5 18 12
    grey2 poly 10 18 15 23 15 17
    snow2 blob 0 16 6 14 13 11 21 12 27 15 20 18 10 19
    white oval 12 21 14 4 on
    black dots 1 12 14 16 13 20 14 15 17 23 16 19 17
    snow4 line 1 1 15 3 9 9 6
    snow4 line 1 2 18 3 24 8 27
    white eyes 1.4 7 15
dorado:
  layers: |
    orange2 poly 22 15 30 6 28 15 30 24
    black line 1.6 24 15 28 15
    orange2 poly 12 10 16 3 19 11
    orange2 poly 17 19 22 24 22 17
    orange2 poly 8 20 12 25 13 19
    yellow3 blob 0 14 5 10 13 8 20 11 26 15 20 19 12 22 3 20
    yellow1 dots 0.7 11 12 14 12 17 12 12 15 15 15 18 15 21 15 14 18 17 18
    red0 poly 0 14 6 16 1 18 flat
    orange1 line 1 8 11 9 15 8 19
    white eyes 1.6 5 12.5
arapaima:
  layers: |
    red2 blob 24 16 28 12 30 16 28 21
    red1 poly 16 11 26 8 27 14
    red1 poly 17 20 26 24 27 18
    green0 poly 6 19 10 25 12 19
    teal1 blob 0 13 5 12 12 9 22 11 27 16 22 21 12 22 4 18
    sand1 oval 8 23 10 4 on
    red dots 1.2 15 19 18 13 18 17 21 15 21 19 24 13 24 17 on
    teal3 dots 0.8 11 12 14 12 12 15 15 15 on
    black line 1 0 14 3 16
    yellow4 eyes 1.5 5 14.5
armoured-catfish:
  layers: |
    soil2 poly 23 19 30 12 28 19 30 25
    soil3 poly 9 13 12 2 20 8 19 16
    sand2 line 1 12 4 12 12 on
    sand2 line 1 17 7 15 13 on
    soil3 poly 8 21 16 28 15 20
    soil2 blob 0 21 4 15 10 12 18 15 26 19 18 22 8 22
    sand2 dots 0.8 10 15 13 18 16 16 9 19 19 19 22 19 15 20
    sand3 oval 3 22 3 1.6
    yellow4 eyes 1.5 6 16
jundia:
  layers: |
    brown2 poly 23 15 30 8 27 15 30 22
    brown2 poly 8 12 9 6 13 12
    yellow0 box 15 9 9 5 3
    brown2 poly 8 19 12 24 13 18
    yellow0 blob 1 16 3 12 10 11 19 12 26 15 19 19 8 20
    sand3 oval 10 22 13 4 on
    brown1 dots 1.4 11 14 16 15 21 14 on
    sand4 line 1 2 17 5 24 14 27 20 26
    sand4 line 1 1 17 0.6 23
    white eyes 1.5 5 14
needlefish:
  layers: |
    teal2 poly 23 19 30 17 28 21 28 27
    teal2 poly 18 15 23 13 23 19
    orange3 line 1.5 0 6 8 11
    teal4 oval 16 15.5 11 3 27
    snow5 oval 15 18 11 2 27 on
    white eyes 1.4 9 11.5
stingray:
  layers: |
    brown2 line 1.5 19 15 25 14 28 19 26 25
    sand2 blob 1 15 7 9 13 1 17 9 22 15 17 21 13 29 7 21
    sky4 dots 1 12 8 14 13 12 22 14 18 17 15 on
    white eyes 1.4 6 12.5 6 17.5
little-crown:
  layers: |
    yellow4 poly 3 11 1 3 5 6 7 1 9 6 13 3 11 10
    red3 dots 1 7 8
