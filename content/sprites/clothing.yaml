hat:
  colours: yellow4 red
  layers: |
    a oval 15 20 14.5 6
    a box 8 7 14 14 5
    b box 0 16 30 3.5 on
    label 22 17 12
cap:
  colours: blue3
  layers: |
    a blob 7 20 9 9 18 6 26 11 28 20 17 21
    a-1 blob 0 22 7 18 19 20 10 24
    a-1 dots 1.4 18 6
    label 16 13 12
shirt:
  colours: red2
  layers: |
    a poly 10 4 20 4 29 10 26 17 22 15 22 28 8 28 8 15 4 17 1 10
collar:
  colours: white
  layers: |
    soil1 poly 12 4 18 4 15 9 flat
    a poly 10 3 15 9 11 11 8 6 both
    a dots 0.8 15 13 15 18 15 23
checks:
  colours: red0
  layers: |
    a line 2 11 0 11 30 on both
    a line 2 0 13 30 13 on
    a line 2 0 21 30 21 on
floral:
  layers: |
    yellow5 dots 1.8 5 12 12 15 19 20 11 24 24 11 on
    green dots 1 18 14 14 20 20 25 on
apron:
  colours: pink4
  layers: |
    a-1 line 1.5 11 8 12 2 15 1 both
    a-1 line 1.5 8 15 1 18 both
    a poly 10 6 20 6 21 14 25 16 25 29 5 29 5 16 9 14
    label 15 20 13
boot:
  colours: brown2 soil1
  layers: |
    a poly 13 7 26 7 27 25 2 25 3 20 13 16
    b box 1 24 27 4 1
    a+1 box 12 6 15 3 1
    label 21 16 10
laces:
  colours: sand5
  layers: |
    a line 1 12 12 17 13
    a line 1 11 15 16 17
    a line 1 8 17 12 20
tall-boot:
  colours: teal2 yellow
  layers: |
    a blob 13 2 19 2 26 2 26 15 27 25 14 26 3 25 4 20 13 17
    b box 0 0 30 6 on
    b box 2 25 25 3 1
    a+2 line 1 16 8 16 16
    label 20 17 10
flat-cap:
  layers: |
    soil2 box 8 18 18 5 2
    sand0 blob 2 17 10 10 21 8 29 13 26 19 13 19
    soil2 line 1 12 8 14 20 on
    soil2 line 1 19 7 21 20 on
    soil2 line 1 3 14 29 13 on
    soil1 blob 0 22 5 18 14 20 9 24
    soil1 dots 1.5 19 8
helmet:
  layers: |
    yellow2 blob 4 22 6 10 15 5 24 10 26 22 15 23
    yellow1 box 1 20 28 4 2
    grey2 dots 5 15 13
    sky5 dots 3.3 15 13
leather-hat:
  layers: |
    brown1 line 1 8 20 12 28 15 27 both
    brown3 blob 0 21 4 10 15 4 26 10 30 21 15 19
    yellow4 poly 15 7 16.5 11 20 11 17 13.5 18 17 15 15 12 17 13 13.5 10 11 13.5 11 flat
    sand5 dots 1.4 6 15 24 15
    brown1 line 2.5 2 21 15 19.5 28 21
top-hat:
  layers: |
    night3 oval 15 24 14 4
    night3 poly 6 3 24 3 22 24 8 24
    red2 box 0 18 30 4 on
    night5 line 1 10 6 11 16
garland:
  layers: |
    green2 oval 15 15 13.5 8.5
    clear oval 15 14 9.5 4.5
    use blossom 9 8 8 0 white
    use blossom 21 8 8 0 white
    use blossom 5 18 10 0 pink3
    use blossom 25 18 10 0 pink3
    use blossom 15 22 12 0 pink5
headscarf:
  layers: |
    red2 oval 9 5 5 2.5 25 both
    red poly 2 11 15 7 28 11 15 28
    white dots 1.2 9 13 15 12 21 13 12 18 18 18 15 23 on
    red dots 2.4 15 7
shawl:
  layers: |
    purple4 line 1 5 15 4 22 both
    purple4 line 1 9 19 8 26 both
    purple4 line 1 13 23 12 29 both
    purple2 poly 9 3 15 10 21 3 29 12 15 25 1 12
    purple5 line 1 4 11 15 21 on both
    yellow dots 2 15 12
raincoat:
  layers: |
    yellow2 line 4.5 9 11 3 22 both
    yellow poly 9 9 21 9 25 29 5 29
    yellow oval 15 6 6.5 6
    yellow0 oval 15 7 3.5 3.3 flat
    yellow0 line 1 15 12 15 28
    blue1 dots 0.9 17 16 17 21
jerkin:
  layers: |
    green2 poly 6 3 11 3 15 11 19 3 24 3 23 12 26 15 25 28 5 28 4 15 7 12
    yellow line 1 12 14 18 18 both
    brown2 box 4 21 22 3
    yellow box 13 20 4 5
    use sparkles teal5
flip-flops:
  layers: |
    green blob 8 2 13 7 12 17 12 26 7 28 3 25 3 15 2 7 both
    yellow line 1.6 3 16 8 8 12 16 both
hobnail-boot:
  layers: |
    grey5 poly 3 27 5 30 7 27 10 27 12 30 14 27 20 27 22 30 24 27
    use boot grey1 grey3
    snow3 blob 2 24 4 19 9 18 10 24
    snow4 dots 0.9 16 12 20 12 24 12
sneaker:
  layers: |
    lime2 blob 2 21 10 16 15 9 20 12 27 9 28 22 15 24
    white oval 4 22 5 4 on
    white box 1 22 28 4 2
    use laces
    yellow dots 2 22 17
old-boot:
  layers: |
    soil3 poly 13 4 18 7 21 3 26 6 27 24 13 24 2 20 3 16 13 14
    soil1 poly 2 27 13 24 27 23 27 27 13 27 3 29
    black poly 2 20 13 24 2 27 flat
    sand1 box 18 14 6 6
    green line 1.6 15 5 12 10 15 13 13 18
    sky4 dots 1.2 29 12
