# Creatures face left.
glare:
  colours: yellow4
  layers: |
    a oval 9 15 5 4 15 flat both
    black oval 9 15.5 1.8 3 flat
    black oval 20 15.5 1.8 3 flat
    black line 2 3 9 14 13 both
slime:
  colours: lime2
  layers: |
    a blob 1 25 3 16 8 9 16 7 23 10 27 17 29 26 24 28 20 26.6 15 29 8 27
    a-1 oval 16 30 15 5 on
    a+3 oval 9 12.6 2.5 1.2 -40 flat
    a+2 dots 0.9 23 18 21 22
    a dots 1.6 22 4
    use glare 13 17 15 0 white
    a-3 blob 9 22 13 22.5 17 22 13 25 flat
    white poly 10 22 12 22 11 24 flat
bat:
  colours: purple2
  layers: |
    a-1 poly 13 13 6 5 1 8 0 19 3 16 6 20 9 17 13 22 both
    a+1 line 0.7 6 5 6 19 both
    a+1 line 0.9 12 13 6 5 1 8 both
    a line 1 13 23 12 27 both
    a oval 15 19 4 5.5
    a poly 10 11 10 3 15 9 both
    a oval 15 12 5.5 4.5
    use glare 15 11.5 9
    white poly 12.6 14 14.2 14 13.4 17 flat both
leafcutter:
  layers: |
    clay1 line 1 14 19 9 23 7 28
    clay1 line 1 15 20 15 24 13 28
    clay1 line 1 17 19 21 24 24 28
    clay2 oval 24 17 6 4.5 20
    clay0 line 0.7 23 12 21 22 on
    clay0 line 0.7 27 13 25 22 on
    clay2 oval 15 18 4 3
    lime2 blob 5 11 7 3 16 1 22 3 19 6 20 9 13 11
    lime4 line 0.7 6 11 18 3
    clay0 line 1.3 4 18 1 20 2 23
    clay0 line 1.3 7 20 6 23 4 24
    clay3 oval 7 16 5 4.5
    clay1 line 0.7 5 12 2 9 0 10
    yellow4 eyes 1.7 6 15
    black line 0.8 4 14 8 12.5
spider:
  colours: brown2
  layers: |
    a-1 line 1.4 11 16 5 8 2 2 both
    a-1 line 1.4 11 17 4 13 1 16 both
    a-1 line 1.4 11 19 4 19 1 25 both
    a-1 line 1.4 12 20 7 23 6 29 both
    a oval 15 10 6.5 7
    a+2 line 1 12 6 15 8 18 6 on
    a+2 line 1 11 9 15 11 19 9 on
    a+1 oval 15 18 5.5 4.5
    red oval 13.3 23 1.3 2.6 both
    red4 eyes 1.6 13 18 17 18
    black dots 0.7 11 16 14 15.5 both
armadillo:
  layers: |
    grey2 line 2 25 23 29 26
    skin1 box 9 22 4 6 1
    skin1 box 20 22 4 6 1
    grey3 blob 7 23 9 12 17 7 25 12 28 23 17 24
    grey1 line 0.8 14 8 12 16 13 24 on
    grey1 line 0.8 18 7 17 16 17 24 on
    grey1 line 0.8 22 9 22 16 21 24 on
    lime1 dots 1.6 15 9 24 13 on
    grey4 poly 12 10 13 5 16 8
    grey4 poly 19 8 22 4 23 10
    skin2 oval 8 13 1.4 3 15
    skin2 blob 0 23 5 16 10 16 10 22
    grey4 poly 2 19 6 15 9 16
    yellow4 eyes 1.2 6 19.5
    sand5 dots 0.7 9 28 11 28 20 28 22 28
ghost:
  colours: snow4
  layers: |
    a oval 5 15 4 2 35 both
    a blob 15 1 23 6 24 18 27 27 21 25 17 29 13 25 7 28 6 18 7 6
    night1 oval 11 10 1.8 2.6 flat
    night1 oval 17 10 1.8 2.6 flat
    night1 oval 14 16 2 2.6 flat
chains:
  layers: |
    grey2 dots 1.5 3 16 5 19 8 21 11 22 14 22.5 17 22 20 21 23 19 26 16 27 20 27 23
    black dots 0.6 5 19 11 22 17 22 23 19 27 20
    grey1 dots 3 27 27
dry-bones:
  layers: |
    soil3 line 2.2 14 20 12 25 12 29 9 29
    soil3 line 2.2 18 20 20 25 19 29
    soil3 line 1.8 13 12 7 15 2 13
    soil3 line 0.8 3 13 0 10
    soil3 line 0.8 3 13 0 15
    soil4 poly 11 11 22 11 19 21 13 21
    soil1 line 0.8 13 14 20 14
    soil1 line 0.8 13 16.5 19 16.5
    lime0 poly 12 19 20 19 22 25 18 23 16 26 14 23 11 25
    soil3 line 1.8 21 12 25 17 23 22
    brown1 line 1 17 4 21 0
    brown1 line 1 19 2 23 3
    soil5 blob 10 4 15 1.5 20 5 18 11 12 11
    black dots 1.6 12.5 6 16.5 6
    lime4 dots 0.7 12.5 6 16.5 6
    black line 1 12 10 14 9 17 10
werewolf:
  layers: |
    grey1 blob 20 21 26 19 29 13 29 21 23 25
    grey2 line 3 14 22 12 26 13 28.5 9 28.5
    grey2 line 3 20 22 22 26 21 28.5
    grey2 blob 9 11 18 7 24 13 21 22 13 22
    grey4 oval 14 16 3.5 5 on
    blue2 poly 12 20 22 20 23 25 19 24 17 22 15 25 11 24
    grey2 line 2.8 11 14 6 18 3 16
    grey3 line 2.8 21 12 24 17 20 19
    white dots 0.7 1 15 1.5 17 3 14 18 18 18 20
    grey2 poly 12 5 16 0 17 7
    grey3 poly 1 6 7 5 9 0 12 3 16 6 17 11 11 12 3 12 8 9 1 9
    red1 poly 2 9 9 9 3 11.5 flat
    white poly 2 9 3 11 4 9 5 10.5 6 9 flat
    black dots 1 1.5 6.5
    yellow poly 7 6 11 5 10 7.3 flat
headless-mule:
  layers: |
    use flame 27 12 9 40
    soil1 line 2.2 12 19 6 20 5 24
    soil1 line 2.2 21 20 20 28
    soil2 blob 7 10 12 9 16 13 24 13 27 18 23 22 12 22
    soil2 line 2.4 13 20 11 24 12 28
    soil2 line 2.6 24 19 26 24 25 28
    snow3 dots 1.4 5 25 12 28.5 20 28.5 25 28.5
    red2 box 16 12.5 6 5 1
    use flame 8 7 14 -15
    yellow1 line 1.4 7 13 13 10.5
cuca:
  layers: |
    green2 blob 19 25 25 23 29 17 29 25 22 29
    yellow blob 11 4 19 3 23 10 25 19 16 17
    purple2 poly 12 13 20 13 24 28 8 28
    purple4 dots 0.7 13 22 19 19 18 25
    green2 oval 11 28.5 3 1.4
    green line 2 13 16 8 19 5 18
    brown2 line 1 4 13 4 29
    pink4 dots 2 4 14.5
    green blob 0 7 8 6 12 3 18 6 17 12 9 12 1 11
    red0 line 1 1 9.5 8 10 13 9
    white dots 0.6 3 10 5.5 10.3 8 10.5 10.5 10
    yellow4 eyes 1.8 12 6
    black dots 0.5 2 7.5
    yellow4 blob 11 3 16 1 21 4 20 11 16 5
mapinguari:
  layers: |
    clay1 box 8 22 5 8 2 both
    clay1 line 4.5 8 10 3 16 3 22 both
    sand5 poly 1 23 1 28 2.5 24 3.5 28 5 23 both
    clay2 poly 15 0 18 2 21 1 22 6 25 9 23 12 25 17 23 20 23 25 15 26 7 25 7 20 5 17 7 12 5 9 8 6 9 1 12 2
    clay4 line 0.7 9 10 8 13 both
    white oval 15 7 3.6 3 flat
    red dots 1.7 14.5 7
    black dots 0.8 14.5 7
    black line 1 11 3.5 15 4.6 both
    red0 oval 15 18 6 4.6 flat
    red oval 15 20.5 3 2 flat
    white poly 10 15.5 11.5 18.5 13 14 15 17.5 15 13.5 flat both
    white poly 10.5 21 12 19 13 22.3 flat both
fire-serpent:
  layers: |
    use flame 13 4.6 10 20
    use flame 20 6 13 40
    use flame 24 13 12 60
    use flame 26 21 10 45
    use flame 3 20 11 -10
    red2 line 3 12 27 6 27 3 24
    red2 line 5.5 11 8 18 9 19 14 12 19 14 23 22 23 23 26.5 12 27
    yellow3 line 1.6 11 10 16 10.5 16.5 13 10 18 12 24 on
    yellow3 line 1.4 10 28.5 23 28.5 on
    orange4 dots 0.9 19 8 20 13 14 18 16 22 21 22 24 25 18 26 on
    red3 blob 1 6 7 3 13 5 13 11 8 13 3 13 7 9
    red0 poly 2 7.5 8 9 3 12 flat
    white poly 2.5 7.5 4.3 8 3.3 10.6 flat
    yellow line 0.7 6 10 0 11
    yellow5 oval 8.5 6 2.2 1.5 -15 flat
    black oval 8.3 6 0.6 1.4 flat
toad:
  colours: sand0
  layers: |
    a-1 oval 5 23 4.5 5 both
    a oval 15 19 11.5 9
    sand4 oval 15 25 7.5 5 on
    a-1 dots 0.9 7 15 23 15 15 13 5 19 25 19
    a dots 3.6 9 10 21 10
    yellow eyes 2.3 9 10 21 10
    black line 0.9 7 18 15 16.6 23 18
    a+1 line 2.4 9 22 9 28 6 28.5 both
wasp:
  colours: orange2
  layers: |
    sky5 oval 19 7 7 3 -50
    sky4 oval 23 10 6 2.4 -25
    black line 0.8 12 17 9 23
    black line 0.8 15 17 14 24
    black poly 24 24 26 22 27 30
    a oval 22 19 7.5 4.8 45
    night1 line 1.8 22 13 16 19 on
    night1 line 1.8 26 17 20 23 on
    night2 oval 13 14 4.3 3.8
    black line 0.8 6 9 5 4 2 3
    black line 0.8 8 9 9 4 7 1
    a oval 6 13 4.6 4.5
    white eyes 2 5 12.5
    black line 0.9 2.5 11.5 7.5 9.5
scarecrow:
  layers: |
    brown2 line 2 15 20 15 30
    yellow3 poly 5 15 0 12 2 15 0 18 both
    yellow3 poly 10 22 9 27 13 24 15 26 15 22 both
    blue2 poly 4 13 26 13 26 17 20 17 21 23 9 23 10 17 4 17
    red box 16 18 3.5 3.5
    sand3 oval 15 9 5.5 5
    black poly 11 7.5 14 9 11.5 10 flat both
    black line 0.8 11.5 11.5 13 12.4 15 11.6 17 12.4 18.5 11.5
    brown2 poly 6 6.5 11 4 14 0 18 1 19 4 24 6.5
    night2 oval 25 10.5 2.6 2
    yellow poly 23 9.5 20.6 10.5 23 11 flat
rat:
  colours: grey2
  layers: |
    pink4 line 1.2 24 24 29 20 26 13 28 9
    a oval 18 20 9 7
    pink4 oval 12 27.5 3 1.2
    pink4 oval 22 27.5 3 1.2
    a dots 3.4 13 9
    pink4 dots 2 13 9 flat
    a+1 blob 1 17 7 11 14 13 13 20 6 20
    pink dots 1.2 1.6 17
    red eyes 1.4 7.5 14.5
    white box 3.5 19 2 2.6 flat
    snow4 line 0.5 5 17 0 21
scorpion:
  colours: yellow1
  layers: |
    a-1 line 1 13 23 10 28
    a-1 line 1 16 23 15 28
    a-1 line 1 19 23 20 28
    a-1 line 1 22 22 25 28
    a dots 2.6 24 19 26.5 15 26.5 10.5 24 6.5
    a+1 dots 3 19.5 5
    red poly 18 3 12 8 18 7
    a oval 16 21 8 4
    a-1 line 0.7 16 16 16 26 on
    a-1 line 0.7 20 16 20 26 on
    a line 1.8 10 20 6 16
    a line 1.8 10 23 6 25
    a+1 oval 4 13 3.2 4
    a+1 oval 3.6 25 3.6 2.8
    clear poly 4 14 1 8 5 8
    clear poly 4 25 0 23.5 0 26.5
    white eyes 1.2 10 19.5 12.6 19.5
skeleton:
  layers: |
    use pickaxe 6 13 15 -45
    sand5 line 1.5 14 22 12 29 10 29
    sand5 line 1.5 18 22 20 29 22 29
    sand5 line 1.4 16 13 16 22
    sand5 line 1.1 12 15.5 20 15.5
    sand5 line 1.1 12.5 18 19.5 18
    sand5 oval 16 22 3.4 1.5
    sand5 line 1.3 12 15 9 19 6 18
    sand5 line 1.3 20 15 23 19 22 23
    sand5 box 13 10 6 4 1
    sand5 oval 16 8 5.3 4.3
    black dots 1.5 13.6 8.6 18 8.6
    black line 0.5 15 12 15 14
    black line 0.5 17 12 17 14
    use helmet 16 3.6 13
golem:
  colours: grey3
  layers: |
    a-1 box 8 22 6 8 1 both
    a-1 box 1 11 5 12 2 both
    a box 0 20 7 6 2 both
    a poly 5 8 25 8 22 23 8 23
    clay2 oval 21 19 3 2.5 on
    clay2 oval 8 11 2 2 on
    a+1 dots 3.4 5 10 25 10
    a+1 box 10 1 10 9 2
    black box 11 4 8 3 flat
    orange4 dots 1 13 5.5 17 5.5
    black dots 3 15 15 flat
    orange4 dots 2 15 15
    a+2 dots 0.6 10 12 10 20 20 12
great-worm:
  layers: |
    skin1 line 3 22 28 24 19 27 18 28.4 27
    skin2 line 9 14 27 17 17 15 9 9 8
    skin0 line 0.7 10 22 22 25 on
    skin0 line 0.7 12 17 24 18 on
    skin0 line 0.7 13 14 23 10 on
    skin0 line 0.7 14 13 16 3 on
    skin3 oval 7 8.5 6 7
    red0 oval 6.5 8.5 4.3 5.3 flat
    white poly 4 4 6 7 7 3 8 7 10 5 9 3 flat
    white poly 3 11 5.5 10 6 13.6 8 10 10 12 7 14 flat
    soil3 blob 3 29 8 25 15 26 22 26 30 29 15 30
    grey3 dots 1.3 6 23 26 28
mother-of-gold:
  layers: |
    use flame 17 14 29 25 orange2
    yellow3 oval 13 19 9 9
    yellow5 oval 11 16 5 4 on
    yellow0 line 0.9 7 18 9 16.6 11 18
    yellow0 line 0.9 14 18 16 16.6 18 18
    red2 oval 12.5 23 2.2 1.2 flat
    orange4 dots 1.3 7 21 18 21
    use crown 12 8 10 -10
    use nugget 26 26 7
    use nugget 3 6 6
