# What the villagers carry, and what the chapters turn on.
slingshot:
  layers: |
    red2 line 1.2 7 5 11 12 15 13 19 12 23 5
    brown4 line 3.4 7 4 9 13 15 18 both
    brown4 line 4 15 18 15 28
    sand5 box 12 21 6 4 on
    brown1 oval 15 12 3 2
hammer:
  layers: |
    brown4 line 4 15 10 15 28
    grey3 box 4 3 22 10 2
guitar:
  layers: |
    brown1 line 3 14 16 25 5
    brown3 oval 26 4 3.4 2.4 -45
    orange3 blob 2 21 6 15 10 14 13 10 18 12 20 17 16 20 15 24 9 28 4 26
    brown0 dots 2.4 13.5 16.5 flat
    brown1 line 1.6 6 20 10 24
    sand5 line 0.5 8 22 25 5
thermometer:
  layers: |
    clay3 line 3 15 18 15 29
    clay3 dots 11 15 12
    sand5 dots 8.6 15 12
    red line 1.8 19.5 7 21.5 10 22 13
    grey2 dots 0.7 8 12 9 8 12 5 16 5
    black line 1.2 15 12 20 9
    clay1 dots 1.6 15 12
living-bark:
  layers: |
    grey3 poly 4 1 17 1 17 22 22 29 1 29 5 22
    grey1 line 0.8 7 2 8 12 7 26 on
    grey1 line 0.8 14 2 13 7 on
    sand4 poly 9 12 17 10 17 18 10 19 flat
    lime2 line 1.6 10.5 16 16 15 21 13 23 10
    lime3 oval 25.5 7.5 4 2.2 -45
    lime3 oval 25.5 14.5 3.4 1.8 20
falling-leaves:
  layers: |
    sky3 line 0.8 1 16 8 14 14 16 19 14
    sky3 line 0.8 12 28 20 26 28 27
    use leaf 9 7 14 -20 lime2
    use leaf 23 14 15 70 yellow1
    use leaf 9 23 13 150 clay3
carved-heart:
  layers: |
    grey3 poly 3 1 27 1 26 22 29 29 1 29 4 22
    grey1 line 0.8 5 2 6 12 5 27 both
    sand3 blob 15 9 10 5.5 5.5 11 9 19 15 25 15 16 both flat
    brown1 line 0.9 8.5 16 10.8 9.5 13 16
    brown1 line 0.9 9.5 14 12 14
    brown1 line 0.9 17 9.5 17 16
    brown1 line 0.9 17 9.5 20.5 11 17.5 12.7 21 14.5 17 16
empty-baskets:
  layers: |
    use empty-basket 15 7 13
    use empty-basket 9 14 13
    use empty-basket 21 14 13
    use empty-basket 5.5 22 12
    use empty-basket 24.5 22 12
    use empty-basket 15 23 13
empty-basket:
  layers: |
    brown4 poly 2 10 28 10 23 27 7 27
    brown2 line 1.5 3 17 27 17 on
    brown2 line 1.5 3 22 27 22 on
    brown5 oval 15 10 14 5
    brown1 oval 15 10 11 3 flat
flower-basket:
  layers: |
    brown3 line 1.8 5 17 8 5 15 2 22 5 25 17
    use empty-basket 15 20 25
    use ipe-blossom 9 14 11
    use ipe-blossom 21 14 11
    use ipe-blossom 15 13 13
root-map:
  layers: |
    sand4 poly 2 5 11 3 20 5 28 3 28 25 20 27 11 25 2 27
    sand3 poly 11 3 20 5 20 27 11 25 on
    sky3 line 1 4 13 10 16 17 15 25 21
    brown2 line 2 9 5 12 11 12 17 20 22
    brown2 line 1 12 11 18 10 22 12
    red line 1.2 20 20 25 25
    red line 1.2 25 20 20 25
headwater:
  layers: |
    grey3 blob 4 20 5 7 14 2 25 6 27 20
    green3 blob 6 7 14 2 23 5 15 6
    night1 oval 15 11 4 3 flat
    sky3 oval 15 24 14 5
    sky4 poly 12 11 18 11 20 23 10 23
    white line 0.8 14 12 13 22
    white dots 1.4 9 23 12 24 16 24 20 23
sleeping-serpent:
  layers: |
    orange2 oval 15 22 14 6
    white line 2.4 16 19 15 12 17 6 15 1
    white line 1 15 11 11 7
    orange3 line 4.5 26 14 24 19 15 21 6 18 5 14
    yellow3 dots 1 5 24 10 26 15 26 20 26 25 24 24 18 20 20
    orange4 oval 9 15 6.5 4 15
    red0 line 0.8 7 14 8.5 15.3 10.5 14.6
    blue3 line 0.7 22 4 26 4
    blue3 line 0.7 26 4 22 8
    blue3 line 0.7 22 8 26 8
