# The parts of a portrait, which src/pictures/art/portraits.ts puts together from a look.
portrait-build-average: { colours: teal2, layers: a oval 15 31 11 8 }
portrait-build-slim: { colours: teal2, layers: a oval 15 31 9.5 8 }
portrait-build-broad: { colours: teal2, layers: a oval 15 30.5 14 8.5 }
portrait-build-child: { colours: teal2, layers: a oval 15 31 8 7 }
portrait-outfit-dungarees:
  colours: blue2
  layers: |
    a box 9.5 23.5 2 6 both
    a box 9.5 27.5 11 4
    yellow4 dots 0.7 10 28 19 28
portrait-outfit-apron:
  colours: white
  layers: |
    a line 1.2 11 23.5 10.5 28 both
    a poly 10 27 20 27 21.5 31 8.5 31
portrait-outfit-waistcoat:
  colours: brown2
  layers: |
    a poly 7 25 11 23 14.5 30 14.5 31 6.5 31 both
portrait-outfit-coat:
  colours: white
  layers: |
    a poly 3.5 31 5.5 26 11 22.8 13 31 both
    a poly 11 22.5 13 29 9.5 27 9 24.5 both
portrait-outfit-dress:
  colours: pink
  layers: |
    a poly 5 27 11 22.8 15 27 19 22.8 25 27 15 32
    a+2 dots 0.6 8 27 11 26 12 29 18 29 19 26 22 27 on
portrait-head:
  colours: skin4
  layers: |
    a oval 15 22.5 3 3.3 flat
    a oval 7.3 15.5 1.6 2 both
    a-1 blob 15 5.5 21 7.5 22.8 14 21.2 20.2 15 23.4 9 20.2 7.4 14 9 7.5 flat
    a blob 15 5.5 20.6 7.5 22 14 20.5 19.8 15 22.6 9 19.8 7.4 14 9 7.5 flat
    a-1 line 0.6 14.5 17.3 15.8 17.3
portrait-eye:
  layers: |
    white oval 11.6 14.8 1.7 1.7 both flat
    soil0 oval 11.9 14.9 1.15 1.7 both flat
    soil0 line 0.6 10 13.8 11.5 13.1 13 13.5 both
    white box 11 14 0.9 0.9 flat
    white box 17.5 14 0.9 0.9 flat
portrait-mood-calm:
  colours: brown1
  layers: |
    use portrait-eye
    a-1 line 0.7 10 11.8 13 11.6 both
    red0 line 0.6 13.4 19.3 15 19.7 16.6 19.3
portrait-mood-happy:
  colours: brown1
  layers: |
    use portrait-eye
    a-1 line 0.7 10 11.8 11.5 11.1 13 11.4 both
    red5 oval 9.9 17.6 1.3 0.7 both flat
    red0 blob 12.3 18.6 15 18.7 17.7 18.6 15 20.8 flat
    white box 13.2 18.9 3.6 0.7 flat
portrait-mood-delighted:
  colours: brown1
  layers: |
    soil0 line 0.9 10 15.2 11.6 13.7 13.2 15.2 both
    a-1 line 0.7 10 11.6 11.5 10.9 13 11.2 both
    red4 oval 9.9 17.2 1.5 0.9 both flat
    red0 blob 12.3 18.4 15 18.4 17.7 18.4 16.6 21 13.4 21 flat
    red4 oval 15 20.6 1.5 0.8 flat
    white box 13 18.6 4 0.7 flat
portrait-mood-sad:
  colours: brown1
  layers: |
    white oval 11.6 15.2 1.7 1.2 both flat
    soil0 oval 11.9 15.3 1.1 1.2 both flat
    soil0 line 0.7 9.9 14.8 13.2 14 both
    a-1 line 0.7 9.8 12.8 13.2 11.4 both
    red0 line 0.6 13.2 20.2 15 19.3 16.8 20.2
portrait-mood-surprised:
  colours: brown1
  layers: |
    soil0 oval 11.6 14.6 2.1 2.3 both flat
    white oval 11.6 14.8 1.8 2 both flat
    soil0 oval 11.8 14.8 0.8 1 both flat
    a-1 line 0.7 10 11.2 11.5 10.4 13 10.8 both
    red0 oval 15 20 1.2 1.4 flat
portrait-behind-long:
  colours: brown1
  layers: a-1 blob 15 4 23 7 25 16 26 26 15 27 4 26 5 16 7 7
portrait-behind-bob:
  colours: brown1
  layers: a-1 blob 15 4 23 7 25 15 24 22 15 22 6 22 5 15 7 7
portrait-behind-bun:
  colours: brown1
  layers: a oval 15 3.8 4 3.2
portrait-behind-curly:
  colours: brown1
  layers: a dots 4.2 15 5 10 6 20 6 6.8 10 23.2 10 6.5 15.5 23.5 15.5 8.5 19 21.5 19
portrait-hair-short:
  colours: brown1
  layers: |
    a poly 7.2 14 6.6 9 8.5 5.5 12 3.8 18 3.8 21.5 5.5 23.4 9 22.8 14 21.4 12.5 20.5 8.8 16 10 16.5 8.6 12 10 9.5 9.5 8.6 12.5
    a+1 line 0.8 10 7 12.5 5.6 16 5.4
portrait-hair-long:
  colours: brown1
  layers: |
    a blob 15 4 9 5.5 6.2 11 6.2 21 8.2 17 9 11.5 13 9 15 6.8 both
    a+1 line 0.7 8.2 9.5 10 6.8 13 5.6 both
portrait-hair-bob:
  colours: brown1
  layers: |
    a poly 7.5 21 5.6 16 6.2 9 8.5 5.3 12 3.8 18 3.8 21.5 5.3 23.8 9 24.4 16 22.5 21 21.4 10.4 8.6 10.4
    a+2 line 0.7 9 7.5 12 6.4 18 6.4 21 7.5
portrait-hair-bun:
  colours: brown1
  layers: |
    a blob 15 4.6 9.5 5.8 6.9 10 7.4 14 9.2 11 13 9 15 7.2 both
    a-1 line 0.5 8.5 10 11 7.6 13.5 6.6 both
portrait-hair-braids:
  colours: brown1
  layers: |
    a oval 6.8 26.5 1.4 2 both
    a oval 7 22.8 1.8 2.1 both
    a oval 7 19.5 1.9 2.2 both
    red box 5.6 24.4 2.6 1 both flat
    use portrait-hair-bun a
portrait-hair-curly:
  colours: brown1
  layers: |
    a dots 2.3 8.2 10.5 10.8 7.8 15 7.2 19.2 7.8 21.8 10.5
    a+1 dots 0.7 9 4 14 2 19 4 5 9 24 9 12 6 17 6 4 15 25 15
portrait-hair-spiky:
  colours: brown1
  layers: |
    a poly 7.4 14 5 8 7.5 8 7 3.5 11 5 12.5 1.5 15.5 4 19 1.8 20 5 24 4.5 22.8 8 25 9 22.6 14 20.8 9.5 18.5 10.5 17 8.5 14 10.4 12.5 8.6 9.4 10.2
portrait-hair-balding:
  colours: grey5
  layers: a blob 9.4 7.8 6.6 9.5 6 13 7.8 14.4 8.8 11.5 both
portrait-lashes:
  layers: soil0 line 0.6 10.1 14.2 9.1 13.4 both
portrait-wrinkles:
  colours: brown1 skin4
  layers: |
    b-1 line 0.5 12.4 17.6 11.4 18.8 11.5 20 both
    b-1 line 0.5 12.5 9.6 15 9.2 17.5 9.6
portrait-freckles:
  layers: clay2 dots 0.35 9 16 11 17 12 16 17 16 18 17 20 16
portrait-beard:
  colours: brown1
  layers: |
    a blob 7.6 15.5 10 18.5 12.2 19 13.2 21.3 16.8 21.3 17.8 19 20 18.5 22.4 15.5 21.8 22 15 27 8.2 22
    a oval 13.2 18.2 2.2 0.8 -15 both
portrait-moustache:
  colours: brown1
  layers: a blob 15 17.4 12.8 17.2 10.2 19.2 13 19 15 18.4 both
portrait-glasses:
  layers: |
    soil2 line 0.45 11.5 12.3 13.3 13 14 14.8 13.3 16.5 11.5 17.2 9.7 16.5 9 14.8 9.7 13 11.5 12.3 both
    soil2 line 0.45 14 14.3 16 14.3
portrait-earrings:
  layers: yellow oval 7.2 18.6 1.1 1.4 both
portrait-neckerchief:
  layers: |
    red2 poly 10.5 22.5 15 24.2 19.5 22.5 19 25 15 26.2 11 25
    red poly 15 25 12.8 29 15 28 17.2 29
portrait-hat-brimmed:
  colours: sand3
  layers: |
    a oval 15 7.6 13.5 2.6
    a box 8.8 0.8 12.4 7 3
    red2 box 8 5 14 1.8 on
portrait-hat-cap:
  colours: red
  layers: |
    a blob 7 9.5 8.5 4.5 15 2.4 21.5 4.5 23 9.5 15 8.8
    white dots 1.3 15 5.4 on
    a-1 oval 19.5 9 7.5 1.4
portrait-hat-helmet:
  colours: yellow
  layers: |
    a blob 6.6 9 8.5 3.6 15 1.4 21.5 3.6 23.4 9 15 9
    a box 5 8 20 2 1
    grey2 dots 2.6 15 5.2
    yellow5 dots 1.7 15 5.2
portrait-hat-headscarf:
  colours: red
  layers: |
    a oval 23.5 4.5 3 1.5 -40
    a oval 25 8 2.8 1.3 20
    a blob 6.8 12 7.6 6 15 3 22.4 6 23.2 12 20 9.2 15 8.4 10 9.2
    white dots 0.6 9 7 12 5 15 6 18 4 20 7 on
portrait-hat-top-hat:
  colours: night2
  layers: |
    a oval 15 8 10.5 2
    a box 9 0 12 8
    red2 box 8 5.4 14 1.8 on
portrait-hat-crown:
  colours: yellow
  layers: |
    a poly 8.5 8 7.5 1.5 11.5 4.5 15 0.8 18.5 4.5 22.5 1.5 21.5 8
    red dots 1 15 6
portrait-hat-garland:
  colours: pink4
  layers: |
    green line 1.4 7 9.5 15 6 23 9.5
    a dots 2 8.5 8.5 12.6 6.4 17.4 6.4 21.5 8.5
    yellow4 dots 0.7 8 8 12 6 17 6 21 8
