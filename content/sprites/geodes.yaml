nodule:
  layers: |
    sand2 oval 15 16 13.5 9.5 -20
    soil1 line 1.4 3 20 10 18 15 15 21 14 27 11
    sand4 dots 1 11 12 17 10 19 20
rhomb:
  colours: sand4
  layers: |
    a poly 1 26 7 10 14 4 29 4 23 20 16 26
    a+1 poly 7 10 14 4 29 4 22 10 on
    a-2 poly 22 10 29 4 23 20 16 26 on
    white line 1 9 14 7 21
bubbles:
  colours: green2 green5
  layers: |
    a oval 15 10 8 8
    b line 1 11 10 15 6 19 10
    a oval 8 20 7 7
    b line 1 5 20 8 17 11 20
    a oval 21 20 8 8
    b line 1 17 21 21 16 25 21
sheets:
  colours: sand3
  layers: |
    a-2 poly 1 21 9 16 23 16 29 22 21 27 7 27
    a poly 2 15 10 10 24 10 28 16 20 21 8 21
    a+2 poly 1 9 9 4 22 3 27 9 20 14 7 15
    white line 1 9 11 16 6
pebble:
  colours: red2 yellow3
  layers: |
    a blob 2 18 8 7 21 5 28 14 22 25 8 26
    b line 1.6 4 20 11 15 17 17 26 10 on
    b line 1 11 24 16 21 23 21
    white dots 1 11 10
point:
  colours: snow3
  layers: |
    a poly 8 29 6 10 15 0 24 10 22 29
    a+1 poly 6 10 15 0 12 11 12 29 8 29 on
    a-1 poly 15 0 24 10 22 29 18 29 19 11 on
    white line 1 9 12 10 19
needles:
  layers: |
    yellow2 line 1 9 25 20 8
    yellow2 line 1 10 11 21 24
    orange3 line 1 15 6 14 27
    yellow2 line 1 8 17 22 15
blades:
  colours: blue3
  layers: |
    a-1 poly 10 28 1 9 5 5 16 27
    a poly 13 27 24 3 29 7 19 29
    a+1 poly 11 28 11 2 17 1 18 28
    white line 1 14 5 14 20
bent-slab:
  layers: |
    sand3 line 7 4 21 9 13 15 10 21 13 26 21
    clay2 line 1 4 22 9 14 15 11 21 14 26 22
cats-eye:
  layers: |
    yellow1 oval 15 15 12 10
    lime3 oval 15 15 6 10 on
    white oval 15 15 1.2 8.5 flat
domes:
  layers: |
    soil2 blob 1 27 3 10 10 4 15 9 21 5 28 12 29 27
    sand4 line 1.4 4 15 10 9 15 14 21 10 27 16
    clay4 line 1.4 3 20 10 14 15 19 21 15 27 21
    sand4 line 1.4 4 25 10 19 15 24 21 20 26 25
slab:
  colours: sand3
  layers: |
    a poly 1 6 10 2 27 3 29 21 24 28 3 27
leaf-print:
  layers: |
    snow4 oval 15 14 4.5 11 35 flat
    grey0 line 1 7 25 20 7
    grey0 line 1 11 14 13 17 17 17
    grey0 line 1 14 10 16 13 20 13
fish-print:
  layers: |
    brown0 poly 3 15 9 10 9 20 flat
    brown0 line 1.4 9 15 23 15
    brown0 line 1 12 10 12 20
    brown0 line 1 15 10 15 20
    brown0 line 1 18 12 18 18
    brown0 poly 21 15 27 10 27 20 flat
    sand5 dots 0.8 7 14
dragonfly-print:
  layers: |
    clay3 oval 9 10 5.5 1.8 12 both flat
    clay3 oval 9.5 15 5 1.8 -15 both flat
    brown0 line 1.6 15 8 15 25
    brown0 dots 1.9 15 7
foot-print:
  layers: |
    clay0 poly 13 24 5 9 14 17 both flat
    clay0 poly 12 20 15 4 18 20 flat
    clay0 oval 15 21 4 4 flat
lizard-print:
  layers: |
    sand5 line 1.8 5 8 12 9 18 12 23 18 18 23 10 23
    sand5 oval 7 8 3.5 1.8 flat
    sand5 line 1 15 6 13 10 10 14
    sand5 line 1 18 8 15 14
    sand5 line 1 21 10 17 16
    sand5 line 1 26 13 22 16 19 18
trilobite:
  layers: |
    grey2 oval 15 17 8 12
    grey0 line 1 7 14 23 14
    grey0 line 1 7 18 23 18
    grey0 line 1 8 22 22 22
    grey4 oval 15 18 2.2 9
    grey3 poly 3 19 5 6 11 2 19 2 25 6 27 19 22 10 8 10
    black dots 1.2 11 6 19 6
sabre-tooth:
  layers: |
    sand5 poly 15 2 25 4 24 13 19 21 12 26 4 29 11 20 14 12
    brown3 box 10 0 20 9 on
    sand3 line 1 20 11 17 18 12 23
crested-skull:
  layers: |
    orange3 poly 7 17 10 1 17 4 26 14
    sand5 poly 0 24 8 15 22 12 29 14 24 22 10 22
    sand4 poly 3 27 11 23 24 22 21 26
    brown0 oval 14 18 3.5 1.8 flat
    brown0 dots 1.7 22 17
