# A tool's first colour is its metal.
handle:
  colours: brown3
  layers: |
    a line 2.8 4 27 22 6
hoe:
  colours: grey3
  layers: |
    brown3 line 2.6 29 27 9 6
    a-1 line 3.4 11 8 8 4
    a poly 5 3 10 6 8 10 11 22 0 22 2 10
    a+2 box 0 19 12 3 on
pickaxe:
  colours: grey3
  layers: |
    use handle
    a blob 5 4 16 2 24 6 28 15 28 25 23 13 16 7
axe:
  colours: grey3
  layers: |
    use handle
    a poly 25 8 21 13 16 10 12 16 6 12 4 6 8 1 12 0 15 4 20 4
    a+2 line 3.5 11 17 5 12 3 6 8 0 on
sickle:
  colours: grey4
  layers: |
    brown3 line 3.4 4 27 10 20
    a blob 9 19 18 20 23 14 21 7 11 3 21 1 28 8 28 18 20 24 11 23
rod:
  colours: brown3
  layers: |
    a line 2 2 28 12 11 25 2
    soil1 line 3 2 28 5 22
    snow4 line 1 26 2 26 22
    red dots 2.5 26 14
    white box 20 14 10 4 on
    snow3 line 1.2 26 22 25 26 22 26 21 23
reel:
  layers: |
    snow2 dots 4 10 22
    night2 dots 1.4 10 22
sword:
  colours: grey4
  layers: |
    a poly 9 17 23 2 29 1 28 7 13 21
    a+1 line 1 12 18 27 3
    brown2 line 3 3 27 10 20
    yellow1 line 3 6 15 15 24
    yellow1 dots 2.3 3 27
fire-sword:
  layers: |
    orange2 poly 7 16 9 7 13 9 16 1 19 4 24 0 30 0 30 8 27 12 29 15 22 17 23 21 14 23 flat
    use sword yellow4
furnace:
  layers: |
    grey2 box 17 0 7 10
    clay2 blob 2 29 3 15 9 7 21 7 27 15 28 29 15 29
    clay0 line 1 4 13 26 13 on
    clay0 line 1 2 19 28 19 on
    black box 8 15 14 14 5
    use flame 15 22 14
    grey2 box 1 27 28 3
preserving-pan:
  layers: |
    grey1 line 2 7 19 4 29 both
    use flame 15 25 10
    brown4 line 2 17 10 25 0
    orange2 blob 1 10 15 9 29 10 25 19 15 22 5 19
    orange4 oval 15 10 14 4 flat
    red1 oval 15 10 11.5 2.6 flat
cheese-press:
  layers: |
    brown2 box 3 5 4 23 both
    grey4 box 13.5 2 3 13
    grey2 box 8 0 14 3
    brown3 box 2 6 26 4
    yellow4 box 8 17 14 9 2
    yellow1 dots 1.2 12 21 18 23
    brown4 box 7 14 16 3
    brown3 box 1 26 28 4
smoker:
  layers: |
    snow3 dots 2.6 24 3 20 5
    brown2 box 4 12 22 18
    grey2 poly 15 4 29 14 1 14
    soil0 box 7 16 16 10 flat
    use deep-fish 15 21 16 0 orange4 orange
    orange dots 1 10 28 15 28 20 28
mill:
  layers: |
    sand4 poly 10 11 20 11 24 30 6 30
    brown1 box 12 23 6 7 2
    red2 poly 15 4 23 13 7 13
    brown2 line 1.5 4 1 26 21 both
    white poly 4 1 12 8 8 11 1 5 both
    white poly 18 14 26 21 29 17 22 11 both
    brown1 dots 2 15 11
loom:
  layers: |
    sand5 line 1 9 5 9 18 both
    sand5 line 1 13 5 13 18 both
    red box 6 15 18 11
    yellow box 0 18 30 2 on
    blue box 0 22 30 2 on
    brown3 box 2 1 4 29 both
    brown4 box 1 3 28 3
    brown4 box 1 25 28 3
    brown2 line 2 8 13 22 11
sprinkler:
  colours: orange2
  layers: |
    a-1 box 13 14 4 12
    a oval 15 26 9 3.5
    a box 8 12 14 5 2
    a+1 oval 15 11 3 3
    sky4 dots 1.5 8 7 3 10 both
    sky4 dots 1.5 15 4
more-spray:
  layers: |
    sky5 dots 1.5 2 17 9 2 both
    grey4 box 5 19 20 3 1
