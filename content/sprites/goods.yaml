packet:
  colours: lime2
  layers: |
    sand4 box 3 0 24 30 1
    a box 0 0 30 4 on
    a box 0 27 30 3 on
    sky4 box 5 6 20 20 2 on
    sand5 dots 0.7 7 2 11 2 15 2 19 2 23 2
    label 15 16 21
wool:
  layers: |
    sand4 line 1.5 18 25 24 27 29 24
    sand5 oval 14 15 12 12
    sand1 line 1 4 9 14 8 24 13 on
    sand1 line 1 2 14 13 13 25 19 on
    sand1 line 1 9 14 8 21 10 27 on
    sand1 line 1 14 14 13 21 15 27 on
    sand1 line 1 19 16 18 22 19 27 on
    sand1 line 1 10 4 18 5 23 8 on
cloth:
  layers: |
    blue3 poly 8 12 26 12 29 27 10 27
    white dots 1 14 20 20 19 25 22 18 24 on
    blue4 box 3 5 24 10 4
    white dots 1 12 8 17 11 22 8 on
    blue2 oval 5 10 3.5 5
    sand3 dots 1.4 5 10
fence:
  layers: |
    brown3 box 0 11 30 3
    brown3 box 0 21 30 3
    brown4 poly 2 28 2 7 5 3 8 7 8 28 both
    brown4 poly 12 28 12 7 15 3 18 7 18 28
    grey1 dots 0.8 5 12 15 12 25 12 5 22 15 22 25 22
basket:
  layers: |
    brown3 line 2 6 15 9 5 15 2 21 5 24 15
    brown4 poly 3 15 27 15 23 28 7 28
    brown2 line 1 5 20 25 20
    brown2 line 1 6 24 24 24
    brown2 line 1 10 16 11 28 both
    brown5 box 2 13 26 4 2
rope:
  layers: |
    sand1 oval 14 14 12 11
    sand2 oval 14 14 8.5 7.5
    clear oval 14 14 5 4
    sand2 line 3 16 22 22 27 28 26
    brown2 dots 0.8 5 9 10 5 17 5 23 9 24 17 5 18 11 23 9 11 19 11 19 18
    red2 box 12 2 4 8
bricks:
  layers: |
    clay2 box 1 18 14 8
    clay2 box 16 18 13 8
    clay3 box 7 9 16 9
    clay4 poly 7 9 11 5 26 5 23 9
    clay1 poly 23 9 26 5 26 14 23 18
    clay0 dots 1.3 11 13 15 13 19 13
glass:
  layers: |
    sky4 poly 6 5 25 1 25 25 6 29
    white line 2 10 16 19 6
    white line 1 12 20 21 10
    sky5 line 1 17 23 22 18
mat:
  layers: |
    sand2 poly 6 8 26 8 29 26 2 26
    red2 line 2 0 14 30 14 on
    green2 line 2 0 21 30 21 on
    sand0 line 1 11 8 9 26 on both
    sand0 line 1 15 8 15 26 on
    sand3 box 4 3 24 6 3
hammock:
  layers: |
    brown2 box 0 3 3 25 both
    sand4 line 1 2 6 7 13 both
    red blob 5 11 15 15 25 11 22 19 15 22 8 19
    yellow line 1.6 5 13 15 18 25 13 on
    white line 1 10 21 10 25 both
    white line 1 13 22 13 26 both
blanket:
  layers: |
    sand5 line 1 4 22 3 27
    sand5 line 1 8 23 7 28
    sand5 line 1 12 23 11 28
    sand5 line 1 16 24 15 29
    sand5 line 1 20 24 19 29
    red2 blob 8 3 18 5 29 4 27 14 23 25 12 23 2 22 4 12
    sand5 line 1.6 5 8 16 10 29 9 on
    sand5 line 1.6 2 18 13 19 26 21 on
    yellow dots 1.4 8 13 14 14 20 15 on
    red4 poly 21 4 29 4 27 12
necklace:
  layers: |
    yellow2 line 1.6 15 18 6 11 7 3 15 1 both
    use drop-gem 15 22 16 0 purple
ring:
  layers: |
    yellow2 oval 15 20 9.5 9
    clear oval 15 20 6 5.5
    use brilliant 15 7 16 0 green
charm:
  layers: |
    brown3 line 1 13 12 6 6 4 0 both
    red2 blob 12 12 18 12 24 21 21 28 9 28 6 21
    red poly 10 7 20 7 17 12 13 12
    yellow line 1.6 11 12 19 12
    use clover 15 21 13
figurehead:
  layers: |
    black blob 8 3 18 1 26 8 27 28 17 28
    brown3 blob 4 8 12 3 20 8 21 29 10 29 10 24 3 23 1 13
    red poly 1 15 14 15 13 22 2 22 flat
    white poly 2 15 4 19 6 15 8 19 10 15 12 19 13 15 flat
    white poly 3 22 5 20 7 22 9 20 11 22 flat
    white eyes 3 11 9
    red2 line 1.5 7 6 15 5
bag:
  layers: |
    brown2 line 1.5 6 14 10 3 15 1 both
    yellow2 poly 1 12 29 12 25 28 5 28
    yellow0 line 1 0 22 30 22 on
    yellow0 line 1 0 25 30 25 on
    yellow4 blob 1 12 15 11 29 12 22 18 8 18
    use daisy 15 18 10 0 sand5 brown2
stone-pot:
  layers: |
    orange2 line 2 4 15 1 16 3 20 both
    teal1 box 3 13 24 14 5
    orange2 box 0 17 30 2.5 on
    grey3 oval 15 12 12.5 4.5
    orange2 oval 15 7 3 2
brooch:
  layers: |
    snow3 line 1.3 1 22 29 9
    snow2 dots 2.3 15 3 15 27 7 7 5 15 7 23 both
    snow1 oval 15 15 9.5 11
    use opal 15 15 21 -25
compass:
  layers: |
    yellow1 dots 3 15 3
    yellow2 oval 15 17 12 12
    sand5 oval 15 17 9 9 flat
    red poly 21 10 17 19 13 15 flat
    blue2 poly 9 24 17 19 13 15 flat
    black dots 0.7 15 9 15 24 7 17 22 17
lantern:
  layers: |
    grey2 line 1.5 10 7 11 2 15 0.7 both
    teal5 box 8 9 14 16 3
    use drop-gem 15 17 12 0 teal
    grey2 line 1.5 7 9 6 17 7 25 both
    red2 poly 11 5 19 5 24 10 6 10
    red2 box 6 24 18 5 1
compost-heap:
  layers: |
    soil2 blob 1 26 6 17 15 13 24 17 29 26 15 28
    soil4 dots 0.9 8 21 14 24 21 20 17 17
    pink4 line 1.5 18 25 21 23 24 25
    use sprout 15 9 18
sprout:
  colours: lime
  layers: |
    a-1 line 3 15 27 15 15
    a oval 8 11 7.5 4 30
    a oval 22 9 8 4.3 -35
trophy:
  colours: yellow2
  layers: |
    a line 2 8 5 2 6 4 13 10 15 both
    a box 13 17 4 7
    a blob 6 2 15 2 24 2 22 13 15 19 8 13
    brown2 box 7 24 16 5 1
    label 15 9 12
joystick:
  layers: |
    night3 box 3 19 24 9 2
    grey1 line 4 15 20 15 10
    red dots 7 15 8
goo:
  layers: |
    lime3 blob 1 24 6 19 10 12 17 13 21 19 29 23 22 27 8 27
    lime5 oval 12 16 2 1.3 flat
    lime3 dots 2.5 23 10
    lime3 dots 2 6 9
    lime1 dots 1.2 17 22 9 23
bat-wing:
  layers: |
    purple2 poly 2 20 9 4 20 3 29 12 24 13 23 20 18 17 14 25 10 20 5 25
    night2 line 2 2 21 9 4
    night2 line 1 9 4 14 24
    night2 line 1 9 4 23 19
    night2 line 1.3 9 4 20 3 29 12
stinger:
  layers: |
    yellow2 blob 2 3 12 2 19 9 19 18 11 19 3 13
    night2 line 3 2 13 13 1 on
    night2 line 3 8 19 19 8 on
    snow3 poly 15 19 19 15 28 27
    lime4 oval 22 27 1.6 2.4
cobweb:
  layers: |
    snow4 line 1 15 0 15 30
    snow4 line 1 2 7 28 23 both
    snow4 line 1 15 3 11 7 5 9 both
    snow4 line 1 5 9 6 15 5 21 both
    snow4 line 1 5 21 11 23 15 27 both
    snow4 line 1 15 9 10 12 10 18 15 21 both
shell-plate:
  layers: |
    grey3 blob 1 23 5 11 15 6 25 11 29 23 15 22
    grey1 line 1 11 7 8 15 8 23 on both
    grey1 line 1 15 6 15 23 on
    grey5 dots 0.9 5 18 11 13 12 18 18 13 19 18 25 18
    sand1 line 2 2 23 15 22 28 23
ectoplasm:
  layers: |
    teal5 blob 15 28 6 23 7 14 14 8 14 1 21 7 20 12 25 19 22 26
    teal3 oval 15 21 5 4 on
    teal5 dots 2 5 6
    teal5 dots 1.4 27 9
    teal0 dots 1.2 12 19 18 19
cursed-root:
  layers: |
    soil3 line 2 14 17 7 22 3 28
    soil3 line 2 16 17 22 21 27 20
    soil3 line 2.4 15 17 17 24 14 29
    soil3 line 2 12 8 7 3 3 5
    soil3 line 2 18 7 23 2
    soil3 oval 15 12 6 8
    purple4 dots 1.4 12 11 18 11
fang:
  layers: |
    sand5 blob 8 4 19 3 22 12 19 22 11 29 12 18
    sand1 box 0 0 30 7 on
    red2 oval 12 28 4 4 on
horseshoe:
  layers: |
    red line 6 8 4 5 15 9 24 15 26 21 24 25 15 22 4
    yellow3 line 2.5 8 4 5 15 9 24 15 26 21 24 25 15 22 4 on
    red0 dots 0.9 6 9 6 17 11 25 both
scale:
  layers: |
    teal2 blob 15 29 5 18 4 5 15 2 26 5 25 18
    lime3 blob 15 22 9 15 9 6 15 4 21 6 21 15 on
    teal0 line 1 15 4 15 26
    use sparkles
claw:
  layers: |
    sand4 blob 5 11 10 11 8 20 9 28 3 20
    sand4 blob 12 11 18 11 16 21 18 29 11 21
    sand4 blob 20 11 25 10 25 19 27 26 20 20
    brown2 poly 3 13 4 4 9 6 12 1 16 5 21 1 26 5 27 13 22 11 19 14 14 12 10 14
flame:
  colours: orange2
  layers: |
    a blob 15 29 5 24 3 11 9 16 10 7 16 0 18 9 25 4 26 17 24 25 flat
    yellow2 blob 15 28 8 23 8 18 12 19 16 7 18 15 22 13 22 24 flat
    yellow5 blob 15 28 12 24 16 17 19 24 flat
ember:
  layers: |
    use flame 15 12 24
    red0 poly 4 24 8 17 22 17 26 24 21 29 9 29
    yellow line 1 9 20 14 24 20 20
    yellow line 1 14 24 14 28
patchwork:
  layers: |
    red poly 3 6 15 4 15 16 4 16
    blue3 poly 15 4 26 3 27 16 15 16
    yellow poly 4 16 15 16 15 27 10 24 5 28
    green poly 15 16 27 16 25 26 15 27
    white dots 0.8 15 6 15 10 15 14 15 20 15 24 6 16 10 16 20 16 24 16 8 9 11 12
crown:
  layers: |
    red1 oval 15 14 9 7
    yellow2 poly 2 8 9 15 15 5 21 15 28 8 25 26 5 26
    yellow4 dots 2 2.5 7 15 4 27.5 7
    yellow1 box 0 21 30 2 on
    red dots 2 15 18
    sky dots 1.5 8 19 22 19
