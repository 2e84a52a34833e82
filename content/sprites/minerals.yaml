rock:
  colours: grey
  layers: |
    a poly 1 21 5 10 14 5 24 8 29 19 25 26 6 26
    a+1 poly 5 10 14 5 24 8 18 14 8 15 on
    a-1 poly 18 14 24 8 30 19 25 27 17 27 on
    a-2 line 1 8 19 11 22
ore:
  colours: orange grey2
  layers: |
    use rock 15 15 30 0 b
    a poly 6 13 11 9 14 13 10 17
    a poly 17 15 23 12 26 18 20 21
    a poly 9 21 13 19 16 23 11 25
    a poly 16 7 21 6 21 11 17 11
    white dots 0.7 10.5 11.5 21.5 14.5
coal:
  layers: |
    night2 poly 8 13 12 4 21 5 25 14 16 19
    night4 poly 12 4 21 5 16 10 on
    night2 poly 1 21 5 13 14 14 17 23 9 27
    night4 poly 5 13 14 14 8 19 on
    night2 poly 15 20 21 14 28 17 29 25 19 27
    night5 poly 21 14 28 17 21 20 on
crystals:
  colours: purple grey2
  layers: |
    a-1 poly 9 26 1 14 2 9 7 11 15 24
    a poly 16 25 22 9 27 7 29 12 22 27
    a+1 poly 23 10 27 7 19 25 17 24 on
    a poly 11 26 10 7 15 0 20 7 19 26
    a+2 poly 10 7 15 0 14 26 11 26 on
    b box 6 24 18 5 2
face:
  layers: |
    black oval 12.5 14 1 2 both flat
    black line 1 13 18 15 19 17 18
sparkles:
  colours: white
  layers: |
    a poly 5 0 6 3 9 4 6 5 5 8 4 5 1 4 4 3 flat
    a poly 26 22 27 25 30 26 27 27 26 30 25 27 22 26 25 25 flat
brilliant:
  colours: sky4
  layers: |
    a poly 7 5 23 5 29 12 15 28 1 12
    a+1 poly 10 12 20 12 15 28 on
    a-1 poly 20 12 29 12 15 28 on
    a+2 poly 7 5 15 5 10 12 1 12 on
    a+1 poly 15 5 23 5 20 12 on
step-gem:
  colours: green
  layers: |
    a-1 poly 9 2 21 2 25 7 25 23 21 28 9 28 5 23 5 7
    a+1 poly 9 2 21 2 5 23 5 7 on
    a box 10 7 10 16
    a+2 line 1.5 12 14 16 9
drop-gem:
  colours: sky
  layers: |
    a-1 poly 15 1 23 13 25 21 20 28 10 28 5 21 7 13
    a+1 poly 15 1 15 18 5 21 7 13 on
    a poly 15 9 20 20 15 24 10 20
    white line 1 14 14 12 19
round-gem:
  colours: red
  layers: |
    a-1 poly 10 3 20 3 27 10 27 20 20 27 10 27 3 20 3 10
    a+1 poly 10 3 20 3 3 20 3 10 on
    a poly 15 8 22 15 15 22 8 15
    white line 1 14 11 11 14
trillion:
  colours: yellow
  layers: |
    a-1 poly 13 3 17 3 29 23 27 26 3 26 1 23
    a+1 poly 15 3 15 18 1 25 on
    a poly 15 11 21 22 9 22
    white line 1 14 15 12 19
prism:
  colours: teal pink
  layers: |
    a poly 8 28 7 5 13 0 20 4 19 28
    b box 0 17 30 13 on
    a-1 poly 18 29 21 14 26 11 28 16 23 29
    b box 0 23 30 7 on
    a+2 line 1 11 6 11 16
    b+2 line 1 11 18 11 27
    a-2 line 1 16 5 16 16
    b-2 line 1 16 18 16 27
two-tone-gem:
  layers: |
    purple2 poly 15 1 26 15 15 29 4 15
    teal2 poly 15 1 15 29 4 15 on
    purple4 poly 15 8 20 15 15 22 flat
    teal4 poly 15 8 10 15 15 22 flat
    white line 1 13 9 9 14
agate:
  layers: |
    clay1 blob 2 19 7 7 20 2 28 9 24 22 11 28
    sand5 blob 5 19 9 9 20 5 25 10 22 20 12 25 on
    orange2 blob 6.5 19 10 10 19 7 23 11 20 19 12 23.5 on
    sand4 blob 9 18 12 12 18 10 20 13 17 18 12 20 on
    red1 blob 11 17 13 13 18 12 16 16 on
opal:
  layers: |
    snow4 oval 15 15 9 12 25
    pink4 oval 12 11 3 3 on
    teal4 oval 18 15 4 3 on
    yellow4 oval 12 20 3 2 on
    purple4 oval 19 8 3 2 on
    sky oval 16 23 3 2 on
geode:
  layers: |
    soil3 poly 1 14 5 5 15 2 26 6 29 17 23 27 8 27
    snow4 poly 4 14 7 7 15 5 24 8 26 17 21 24 9 24 flat
    purple0 oval 15 15 8.5 7.5 flat
    purple4 poly 7 11 13 14 7 17 both
    purple poly 11 7 14 13 15 7 18 12 20 8
    purple5 poly 10 22 13 16 15 21 18 16 20 22 flat
fossil:
  layers: |
    sand1 poly 2 8 12 2 26 5 29 20 21 28 4 25
    sand5 line 2.6 23 21 24 12 16 6 8 12 9 21 16 22 19 15 15 12 13 16
    sand0 dots 0.6 23.5 15.5 20.5 8.5 12.5 7.5 7.5 15.5 12.5 22.5
clay-lump:
  layers: |
    clay3 oval 21 15 7.5 7.5
    clay3 poly 16 3 26 3 24 9 18 9
    clay0 oval 21 4 3.6 1 flat
    clay2 poly 1 26 2 17 8 13 15 15 19 20 20 27
    clay3 poly 2 17 8 13 15 15 10 19 on
    clay0 line 1 6 21 7 24
    clay0 line 1 10 21 11 24
gravel:
  layers: |
    grey2 oval 15 12 5 4
    sand1 oval 9 17 5 4
    grey4 oval 21 17 5 4
    grey oval 5 24 4 3
    soil4 oval 25 24 4 3
    snow1 oval 15 23 5 4
soapstone:
  layers: |
    teal1 poly 2 12 12 6 28 10 28 20 18 26 2 22
    teal4 poly 2 12 12 6 28 10 18 15 on
    teal2 poly 2 12 18 15 18 26 2 22 on
    snow4 line 1 4 19 9 17 15 21
    snow4 line 1 11 10 16 9 21 11
cube:
  colours: yellow2
  layers: |
    a poly 3 8 15 2 27 8 27 22 15 28 3 22
    a+2 poly 3 8 15 2 27 8 15 14 on
    a-1 poly 15 14 27 8 27 22 15 28 on
pyrite:
  layers: |
    use cube 17 10 18 0 yellow1
    use cube 8 20 16 0 sand1
    use cube 22 22 14 0 yellow1
    white dots 0.8 17 9 8 19
nugget:
  layers: |
    yellow2 poly 2 19 6 11 12 12 16 4 24 6 24 13 28 19 22 26 14 23 8 26
    yellow4 poly 13 12 16 4 24 6 19 11 on
    yellow4 poly 2 19 6 11 12 12 8 17 on
    yellow0 poly 17 17 28 19 22 26 14 23 on
    use sparkles
thunderstone:
  layers: |
    night3 poly 4 24 8 7 18 2 26 10 25 24 15 28
    yellow4 poly 18 3 9 16 14 16 11 27 22 12 16 12 flat
lodestone:
  layers: |
    use rock 12 19 24 0 night4
    red line 4.6 14 9 19 3.6 25 4.6 26.4 11 21 16
    snow4 line 5 11 8 22 19 on
    yellow4 line 1 8 4 10 7
    yellow4 line 1 24 20 27 23
amber:
  layers: |
    orange3 poly 3 17 8 5 19 2 27 11 24 24 11 28
    yellow3 poly 8 16 11 8 18 6 23 12 21 21 12 23 on
    brown0 dots 1.5 15 11 15 14
    brown0 oval 15 18 1.8 2.5 flat
    brown1 line 1 10 12 15 15 10 19 both
    white line 1 6 14 9 7
pearl:
  layers: |
    purple2 blob 2 20 15 16 28 20 22 27 8 27
    snow4 oval 15 14 8 8
    pink5 oval 19 19 6 4 on
    white dots 2 12 11 flat
ingot:
  colours: orange
  layers: |
    a poly 1 19 4 12 21 6 26 8 29 15 10 25
    a+2 poly 4 12 21 6 26 8 9 16 on
    a-1 poly 1 19 4 12 9 16 10 25 on
    a+1 line 1 14 18 23 14
coin:
  colours: yellow1
  layers: |
    a oval 15 15 11 11
    a-1 oval 15 15 8.5 8.5 flat
    a+2 poly 9 11 12 14 15 9 18 14 21 11 20 20 10 20 flat
    teal2 dots 1.6 23 20 8 8
    clear poly 21 3 20 8 26 7
