# The adventure's enemies and the arena's creatures. They face left.
officer-cap:
  colours: blue1
  layers: |
    a blob 5 17 3 9 15 5 27 9 25 17
    black poly 0 22 5 16 25 16 24 20
    yellow dots 3 13 12
paper:
  layers: |
    white poly 6 2 20 2 25 7 25 28 6 28
    grey2 line 1.6 10 9 19 9
    grey2 line 1.6 10 14 21 14
    red dots 3.4 18 22
glasses:
  layers: |
    black dots 6.5 7 15 23 15 flat
    black line 2 12 14 18 14
    sky5 dots 4.6 7 15 23 15 flat
    black dots 2 6 15 22 15 flat
goose:
  layers: |
    orange line 1.3 15 24 15 29 12 29
    orange line 1.3 20 24 20 29 17 29
    white blob 8 18 15 15 23 16 29 12 26 23 17 26 10 24
    snow2 blob 14 18 25 17 20 23
    white line 3.6 11 19 11 13 9 8
    white oval 8.5 8 4 3
    orange poly 0 8 5.5 7 5.5 11 1 11 4 9.3
    black dots 0.8 7.5 8
    use officer-cap 9 4 10
    yellow dots 1.6 11 20
scapegoat:
  layers: |
    use goat grey3
    sand1 line 2.2 8 6 12 2 16 4 14 8
    white oval 19 18 4.5 4.5
    red dots 3.5 19 18 flat
    white dots 2.3 19 18 flat
    red dots 1.1 19 18
snail:
  colours: brown3 sand2
  layers: |
    b line 1 4 14 2 8
    b line 1 7 14 8 8
    b blob 2 15 7 13 10 22 24 23 30 27 16 28 4 26
    white eyes 1.8 2.3 7.5 8 7.5
    black line 0.7 3 18 5 19 7 18
    a oval 19 16 9 9
    a-2 line 1 26 21 25 11 17 9 13 16 18 21 22 17 19 14 17 16
envelope:
  layers: |
    white box 1 6 28 19 1
    red line 1.8 2 7 15 17 both
mail-snail:
  layers: |
    use snail yellow2 sand2
    use envelope 20 6 12 12
overtime-bee:
  layers: |
    use wasp yellow
    use cup 6 24 11
    purple2 line 0.7 3.5 15 6.5 15
change-rat:
  layers: |
    use rat brown3
    black line 2.6 5 14 12 15
    white eyes 1.2 7.5 14.3
    use sack 22 11 13 15 sand2 yellow
    yellow dots 1.6 22 14
bull:
  layers: |
    soil1 line 1 28 11 29 20
    use legs soil2 black
    soil2 blob 7 12 14 6 22 9 28 12 27 22 10 23
    yellow line 1 17 13 20 16 23 13
    yellow line 1 17 16 20 19 23 16
    sand5 line 1.7 4 9 1 7 1 3
    sand5 line 1.7 12 9 15 7 15 3
    soil3 box 3 7 10 12 4
    skin2 box 2 15 10 5 2
    use glare 7.6 12.4 9 0 red4
    yellow line 0.9 5 18 5 21 7 22 9 21 9 18
    use officer-cap 8 6 10 0 green1
parrot:
  layers: |
    brown2 line 1.6 3 25 24 25
    red poly 17 20 24 30 19 29 14 22
    green blob 8 6 14 3 18 8 21 18 17 24 10 20
    yellow oval 9 8 5 5 on
    sky dots 2 11 3.6 on
    green2 blob 14 11 20 13 23 23 15 19
    red dots 1.6 16 12.6
    grey1 blob 8 6 4 7 4 13 6 10 9 10
    white eyes 1.7 10.5 7.3
    grey3 dots 1.1 12 24.6 15 24.6
    white oval 25 5 4.6 3.4
    black dots 0.6 23 5 25 5 27 5
hedgehog:
  layers: |
    sand2 oval 10 27 2.6 1.5
    sand2 oval 22 27 2.6 1.5
    brown1 poly 7 16 5 9 10 11 11 4 15 9 18 3 20 9 26 6 25 12 30 13 27 17 30 21 27 22 28 26 10 26
    sand3 line 0.6 13 15 12 10
    sand3 line 0.6 17 15 18 9
    sand3 line 0.6 21 17 25 14
    sand3 line 0.6 20 22 26 21
    sand3 blob 1 22 7 16 13 18 14 25 7 26
    black dots 1.2 1.6 22 7.6 20.5
    black line 0.8 5.6 19.5 9.6 17.6
    red4 dots 1.3 10 23
sloth:
  layers: |
    brown2 line 2.4 0 4 30 3
    lime2 oval 27 6 3 1.4 50
    sand0 line 3 11 16 10 3
    sand0 line 3 23 17 23 3
    sand0 oval 18 19 9.5 6.5
    sand1 line 3 15 17 15 3
    sand1 dots 6 8 18
    sand5 oval 7.6 18.6 4.8 3.8 flat
    soil1 line 1.8 3.6 19 6 17.6
    soil1 line 1.8 9.3 17.6 12 19
    black dots 0.9 7.6 19.4
    black line 0.5 6 21 7.6 21.6 9.4 21
    white dots 0.7 10 2 15 2 23 2
    red2 poly 8 24 10 24 11 29 9 30 7 29
toadstool:
  layers: |
    sand3 oval 10 28 3.6 1.8 both
    sand3 line 1.8 10 19 5 22 both
    sand4 box 9 13 12 15 4
    purple2 blob 1 13 6 4 15 1 24 4 29 13 15 14
    lime4 dots 2 8 8 16 5 23 10 14 11 on
    use glare 14.6 18.6 11
    black line 0.8 12 24.5 14.6 23 17 24.5
jaguar:
  colours: yellow2
  layers: |
    a line 1.8 26 16 29 11 27 5
    use legs a a+2
    a box 7 12 21 11 5
    sand5 oval 17 24 8 3 on
    soil1 dots 1.1 15 15 19 14 23 15 17 19 21 18.6 25 19 13 19 on
    a dots 1.9 3 6 11 6
    a oval 7 11 6 5.3
    sand5 oval 6 14 3.6 2.4 flat
    use glare 6.6 10.3 9 0 lime4
    pink1 poly 4.6 12.4 7.4 12.4 6 14 flat
    black line 0.5 4 15 6 14.4 8.6 15
    soil1 dots 0.6 7 7 11.6 12
madam-spider:
  layers: |
    use spider purple2
    use glasses 15 18 9
    white dots 0.8 11 21.6 13 22.6 15 23 17 22.6 19 21.6
    use hat 15 5 15 0 pink3 yellow
clerk-toad:
  layers: |
    use toad green
    use glasses 15 10 21
    red poly 15 21 10 19 10 23 both
    use paper 26 24 10 10
mosquito:
  layers: |
    snow4 oval 19 6 7 2.3 -45
    snow3 oval 23 9 6 2 -20
    grey1 line 0.8 13 15 8 20 9 28
    grey1 line 0.8 15 16 16 22 14 29
    grey1 line 0.8 16 15 22 23 26 29
    red2 oval 23 17 7 3.3 25
    white line 0.9 22 12 19 20 on
    white line 0.9 26 14 23 22 on
    grey2 oval 14 13 4 3.4
    grey4 line 1 7 13 0 20
    grey2 dots 3.2 8.6 11
    red4 eyes 2 8 10.4
    grey1 line 0.6 8 8 5 3
turtle:
  colours: green2 lime3
  layers: |
    b box 9 21 5 7 2
    b box 21 21 5 7 2
    b poly 26 20 30 23 26 23
    b line 4 9 20 5 15
    a blob 7 22 10 12 18 8 25 12 28 22 17 23
    a+2 poly 15 12 20 12 22 16 20 19 15 19 13 16 on
    a-2 line 0.6 13 16 8 16
    a-2 line 0.6 22 16 27 16
    sand2 line 2 8 22 27 22
    b oval 5 13.6 4.5 3.6
    white eyes 1.5 4.4 12.6
    black line 0.6 1 15 4.6 15.6
pending-turtle:
  layers: |
    use turtle soil3 sand1
    use paper 17 6 11 -80
    use paper 19 4 10 -100
snake:
  colours: green2
  layers: |
    a line 2.4 22 26 27 24 28 19
    a line 5 9 8 16 8 16 14 9 19 10 25 22 26
    a+2 dots 1 15 7 17 12 12 16 8 21 13 26 19 26 on
    red line 0.7 3 9 0 11
    a+1 oval 7 7 5.5 3.8
    yellow4 eyes 1.5 6.6 5.8
    black line 0.6 2 8.4 8 9
print-snake:
  layers: |
    use snake purple
    use paper 24 11 13 12
    yellow line 0.6 4.4 5.8 6.6 3.6 8.8 5.8 6.6 8 4.4 5.8
queue-ghost:
  layers: |
    use ghost teal5
    use flat-cap 14 2.6 15
    yellow4 box 0 9 6 7
    red line 0.9 2 11 4 11 3 14.6
gator:
  colours: green2
  layers: |
    a blob 18 22 25 22 29 14 29 24 22 28
    a-1 oval 11 28 4 1.8
    a-1 oval 20 28 4 1.8
    a-1 poly 19 7 23 9 21 11 25 14 22 16 25 20 20 21
    a blob 11 11 19 10 22 20 21 27 10 27 9 19
    sand3 oval 13 21 4 6.5 on
    a line 2.2 11 16 6 19
    a+1 blob 0 6 8 5 12 2 18 4 18 11 9 12 1 11
    red0 line 1.2 1 8.6 8 9 14 8
    white dots 0.6 2.6 9 5 9.3 7.6 9.4 10 9
    yellow4 eyes 1.8 12.6 4.6
    black dots 0.5 2 6.6
notary-gator:
  layers: |
    use gator
    night2 poly 15 12 20 11 22 24 16 24
    red poly 14 13.5 10 11.5 10 15.5 18 11.5 18 15.5
    brown3 line 2 4 17 4 22
    red2 box 1 22 7 3
    white dots 2 17 2.6 19.6 5 20 8.6
boot-scorpion:
  layers: |
    use scorpion 15 12 25 0 red2
    use boot 17 22 19 0 brown3
night-bat:
  layers: |
    use bat grey2
    use helmet 15 6.6 11
stumbling-block:
  layers: |
    use cube 15 14 29 0 grey3
    lime1 poly 9 5 15 2 21 5 17 6 16 9
    grey0 line 0.7 22 12 20 17 23 19 21 24
    white eyes 1.8 6.6 14.4 11.6 16.6
    black line 0.9 4.6 11.4 9 15 13.6 14.4
    black line 0.8 6 20 9 20.4 12 22.6
    grey2 dots 1.5 3 27 27 27
striking-mule:
  layers: |
    soil1 line 1.4 27 14 29 22
    use legs grey3 black
    grey3 box 8 13 19 10 4
    grey3 line 5 11 15 8 10
    black line 1.5 10 6 14 13
    grey3 oval 6 4 1.4 4 -10
    grey3 oval 10 4 1.4 4 15
    grey3 blob 1 14 4 7 10 7 10 12 4 16
    sand5 oval 2 15 3 3 on
    white eyes 1.3 6.4 10
    brown3 line 1.2 21 16 21 7
    white box 15 1 13 8
    red line 1.4 18.6 3 24.4 7
    red line 1.4 24.4 3 18.6 7
hug-cactus:
  layers: |
    lime2 line 4.5 12 17 5 16 2.6 10 both
    lime2 box 9 3 12 24 6
    sand5 dots 0.5 11 19 19 21 15 23 3 12 27 12 6 17 24 17 13 6
    white eyes 2 12.4 11 17.6 11
    black line 0.8 12.6 15 15 16.6 17.4 15
    clay2 poly 7 24 23 24 21 30 9 30
    use heart 25 3.6 7 15 pink3
foreman:
  layers: |
    night3 box 9 22 5 8 2 both
    night3 line 5 7 12 3 19 4 27 both
    night3 blob 5 11 15 8 25 11 21 24 9 24
    orange poly 7 10 12 10 13 24 9 24 both
    night3 dots 6 15 8
    grey4 oval 15 10 4.4 4
    use glare 15 8.4 9
    black line 0.7 13 12.6 17 12.6
    yellow dots 0.7 16 12.8
    use helmet 15 3 13
    use cube 4 26 8
hawk:
  layers: |
    brown2 poly 13 13 6 3 0 2 2 7 0 9 3 12 2 15 6 16 6 19 13 20 both
    brown4 line 0.7 3 6 11 15 both
    clay3 poly 15 20 10 29 20 29
    yellow line 1.2 13 22 11 26 both
    sand4 oval 15 17 4.6 6.6
    brown2 dots 0.6 13 16 17 16 15 19 13 21 17 21
    brown3 dots 4.4 15 9
    use glare 15 8.4 8
    yellow poly 13.4 10 16.6 10 15 14
wolf-in-wool:
  layers: |
    grey2 blob 25 16 29 9 30 17 27 20
    use legs grey2 grey0
    sand5 dots 4.6 13 14 19 12 24 15 23 20 17 20 12 19
    grey2 poly 8 8 11 2 13 9
    grey3 poly 0 11 5 9 6 2 9 7 13 9 13 15 3 16 6 13.6 0 14
    white poly 1 14 2 15.6 3 14 4 15.4 5 13.6 flat
    black dots 1 1 11.4
    yellow poly 5 10.6 9 9.4 8 12 flat
    white dots 2.2 9 6.6 12 8
    yellow dots 0.9 14 16 14 19
thundercloud:
  layers: |
    yellow4 poly 14 17 9 24 13 24 11 30 20 22 16 22 19 17
    sky line 1 6 21 4 26
    sky line 1 25 21 23 26
    night4 dots 5.5 6 14 24 14 11 8 20 8
    night5 oval 15 13 9 6.4
    use glare 14 12 14
    black line 0.8 11 17.4 14 16 17 17.4
snowman:
  layers: |
    brown2 line 1 9 18 2 13 both
    white oval 15 22.6 8.4 7
    white dots 5.6 15 11
    red line 2.2 10 16 20 16
    red line 2 19 16 21 22
    black dots 0.9 12.4 10 16.6 10 14 20 14 24
    orange poly 14 11 14 13.4 7 13
    use top-hat 16 4 10 12
whirlwind:
  layers: |
    sand1 oval 17 27 3 2
    sand2 oval 14 23 5 2.6
    sand1 oval 16 18 8 3.2
    sand2 oval 14 12 11 4
    sand3 oval 15 6 14 4.4
    black line 4 7 11 21 11
    white eyes 1.5 11 11 17 11
    use coin 26 20 7 0 yellow
    use coin 4 22 6 0 yellow
dragon:
  colours: sky2
  layers: |
    a-1 poly 16 15 20 2 30 5 27 8 29 12 25 12 24 17
    a+2 line 0.7 17 14 20 3 29 5
    a line 2.6 20 25 27 25 28 19
    a+2 poly 26 20 29 15 30 21
    a-1 oval 11 28 3.6 1.8
    a blob 10 13 16 12 22 20 21 27 11 27 8 20
    sand4 oval 11 21 3.6 7 on
    a oval 19 25.6 4 4
    a line 4.6 12 15 12 8
    sand5 poly 10 4 16 0 14 6
    a+1 blob 1 7 7 5 11 3 15 6 13 11 2 11
    yellow4 eyes 1.5 9.6 6.6
    black line 0.7 2 9.4 9 9.6
    white dots 0.6 4 10 7 10.2
    a line 1.8 12 17 6 18
rain-dragon:
  layers: |
    use dragon
    sky5 oval 2 15 1 1.6
    sky5 oval 4 22 1 1.6
    sky5 oval 1.6 26 1 1.6
    pink4 dots 1 12 9
baron:
  layers: |
    red1 poly 10 12 20 12 29 29 1 29
    night1 poly 11 14 5 8 8 16 both
    night2 box 11 23 3.4 7 both
    night3 blob 10 14 20 14 21 25 9 25
    white poly 13 14 17 14 15 20
    yellow line 0.7 11 21 15 22.6 19 21
    yellow1 line 1.2 4 17 4 29
    sky4 dots 2.4 4 15.6
    night3 line 2.2 10 16 5 20
    skin4 dots 4.6 15 10
    use glare 15 9.4 8 0 white
    black line 1.1 15 12 12 12.8 10 11.4 both
    use top-hat 15 3.6 11
cheetah:
  layers: |
    use jaguar orange4
    sky line 1.8 3 16.6 11 16
    sky poly 11 16 17 9 18 12
caterpillar:
  layers: |
    lime1 dots 1.1 11 27 16 25 21 27 26 27
    lime2 dots 4 26 23
    lime dots 4.3 21 22
    lime2 dots 4.5 16 19.6
    lime dots 4.5 11 22
    yellow dots 1.1 26 22 21 21 16 18.6
    purple line 0.8 5 10 3 5
    purple line 0.8 9 10 11 5
    lime4 dots 5.6 7 15
    white eyes 1.7 4.6 14 9 14
    black line 0.7 5 18 7 18.6 9 17.6
ladybug:
  layers: |
    black line 1.1 12 22 10 28
    black line 1.1 18 22 18 28
    black line 1.1 23 22 26 28
    red blob 7 23 10 12 18 8 26 12 29 23 18 24
    black dots 2 14 14 21 12 24 19 17 20 on
    black line 0.7 5 15 3 9
    black line 0.7 7 15 8 9
    night3 dots 5 6 19.6
    white eyes 1.7 4 18.6 8 18.6
deadline-snail:
  layers: |
    use snail red2 teal4
    white dots 6.4 19 16
    black line 1 19 16 19 11.6
    red line 1 19 16 22.4 18
    yellow dots 2.2 13.6 7.6 24.4 7.6
coupling-octopus:
  layers: |
    use octopus pink3
    yellow box 0 7 4.6 4.6 1 both
    snow3 line 0.8 1.2 7 1.2 4.6 both
    snow3 line 0.8 3.4 7 3.4 4.6 both
    black line 0.9 8.6 9.4 13 11 both
regression-toad:
  layers: |
    use toad blue3
    red2 poly 10 24.6 14 21 14 23.4 19 23.4 19 26 14 26 14 28 flat
scope-gator:
  layers: |
    use gator lime1
    use paper 5 22 14 -10
    use cap 14 2.6 10 0 red
spaghetti-snake:
  layers: |
    yellow3 line 1.4 4 27 8 15 20 22 27 14 24 27
    use snake yellow3
    yellow4 line 1.4 3 22 14 21 22 12 26 20 14 29
    red oval 15 21 5 2.4
    brown2 dots 2.8 20 19
mammoth:
  layers: |
    brown1 box 10 20 5 9 1
    brown1 box 22 20 6 9 1
    brown2 poly 8 8 14 4 23 7 28 12 29 23 26 22 24 25 21 23 18 25 15 23 12 25 9 22
    brown4 line 0.6 19 11 20 16
    brown4 line 0.6 24 13 25 19
    brown3 oval 8 10 6 7
    brown3 line 3.2 5 13 4 21 6 26 3 27
    brown1 oval 13 11 2.6 4.4
    sand5 line 1.7 9 16 6 20 2 19 1 14
    white eyes 1.3 6.6 10
friday-dragon:
  layers: |
    use dragon red2
    use flame 3 15 9 200
    black box 6 5 7 3 1 flat
