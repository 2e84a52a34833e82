# The square's visitors, who are drawn far larger than other sprites. They face left.
saci-visitor:
  layers: |
    sand3 oval 16 28.2 3.6 1.3
    sand4 oval 14.4 26.2 6.6 1.8 -5
    sand3 oval 15.4 23.4 10 2.2 4
    sand5 line 0.5 7 23 12 24.4 22 24.4
    lime oval 3.6 20 1.5 0.8 30
    lime oval 24 27 1.4 0.7 -30
    skin0 line 2.4 15.5 21 14.4 24 15.6 27
    skin0 oval 14.2 27.4 2.6 1.1
    skin0 line 2 18 15 22 17.4 19 19.4
    skin0 line 2 12 15 8 16 5.6 13
    skin0 box 11.6 13 7.2 7 2.5
    red box 11.4 18.6 7.6 3.8 1.4
    yellow blob 23 14 25.4 13.6 26.4 17.6 28 19.6 21.4 19.6 22.4 17.6
    yellow0 dots 0.8 24.7 20.2
    skin0 dots 1.3 5.4 12.4 9.2 9.8 20.6 9.8
    skin0 oval 14.8 9.6 5.4 4.8
    red blob 9.4 6.6 12 1.6 18 0.6 23 3 25 8 21 5.4 20.4 7
    red2 line 1.5 9.8 6.6 15 5.8 20 6.8
    white eyes 1.15 12.4 9.4
    black line 0.55 15.4 9.7 16.5 9 17.6 9.7
    clay2 dots 0.8 18 11.2
    black line 0.55 12.6 12.1 14.6 12.7 16.4 11.8
    brown4 line 0.7 12 12.2 9.4 13
    brown3 box 8 11.4 1.8 2.4 0.5
iara-visitor:
  layers: |
    grey2 blob 4 28 6 22 14 20.5 22 23 24 29 13 29.5
    green1 blob 7 8 9 2 15 1.4 18.6 6 20 15 17 19 7 17
    teal3 line 4.6 13 19 12 22.4 18 24 23 21.6
    teal3 line 2.4 22 22.6 25 19.6 25.4 17
    teal4 poly 25.4 18.4 21.4 13 25.2 14.8 29.4 12.4
    teal5 dots 0.5 12 21 14 23 16.6 23 18.6 24.4 20.6 22.4 11.6 23.4
    skin2 line 1.6 10.6 13.4 7 15 4.6 12.4
    skin2 line 1.6 15.4 13.4 17.6 16.6 15 18.4
    skin2 box 10.2 11.6 5.4 7.6 2
    pink4 box 10 13.8 5.8 2.4 1
    skin2 oval 12.4 7.6 4.2 4.3
    green1 blob 7.6 7 9 2.6 14.6 2 17.4 7 13 4.6
    pink4 dots 1.3 16.4 3.4 17.8 5 15.6 5.4
    yellow dots 0.7 16.6 4.6
    white eyes 1.15 10.4 7.6 13.8 7.6
    red1 oval 12 10.3 0.9 0.8 flat
    yellow4 line 0.6 3.6 8 3.6 3.6 5.6 4.4
    yellow4 dots 1 2.8 8.2
curupira-visitor:
  layers: |
    skin2 line 2.2 13 22 12 27
    skin2 line 2.2 17 22 18.6 27
    skin2 oval 14 28 3 1.2
    skin2 oval 21 28 3.2 1.2
    brown2 line 1 5.4 9 5.4 29
    lime oval 3.8 8 2.2 1.1 40
    skin2 line 1.9 12 16.4 9 18.6 5.8 17.6
    skin2 line 1.9 18 16.4 22.6 15 21 11.4
    skin2 box 11.4 14.6 7.2 7 2.4
    green poly 11 19.6 19 19.6 20.6 24.4 17.6 22.8 16.4 25 14.6 22.8 12.6 25 12 22.8 9.6 24
    red poly 8.6 11 7 4.6 10 6 10.6 1 13.6 4 16 0 17.6 4 22 1.4 21 6 25 5.6 21 12
    orange4 poly 10.4 8 12 4 14 6 16 3 17.4 6 20 4.6 19.6 9
    skin2 poly 10.6 10 7.4 9.4 10.4 12.6
    skin2 oval 14.8 11 4.9 4.2
    red line 0.5 10.8 12.2 12.4 12.4
    red line 0.5 17 12.4 18.8 12.2
    white eyes 1.25 12.6 10.4 16.4 10.4
    red0 line 0.6 15.2 8.4 17.8 7.8
    red0 line 0.6 13.2 13.6 14.6 13.2 16 13.6
cuca-visitor:
  layers: |
    green3 line 3 20 26 25 26.4 28.6 22
    green3 oval 13 28.4 2.8 1.2
    green3 oval 19 28.4 2.8 1.2
    yellow4 blob 14 6 21 5 24 12 24.6 20 18 18
    purple3 blob 13 14 20 14 23 27 16 28 10 27
    yellow5 dots 0.6 14 22 18 19 20 24 16 26 12.4 25.6
    green3 line 2 15 17 12 20.4 8.4 20
    white box 4.4 17.6 4 3.6 1
    green2 blob 3 13 9 12.4 17 12 16 15.6 8 15.4
    green3 blob 1 10.6 4 8.6 10 8.8 13 5.6 19 7 19.4 12.6 10 13 2 12.8
    white poly 3.6 12.6 4.4 14.2 5.2 12.8 6.6 12.8 7.4 14.4 8.2 12.9 9.6 12.9 10.4 14.4 11.2 12.9 flat
    green0 dots 0.45 3 10.2 4.6 10
    white eyes 1.6 11.4 8 15 8.2
    purple2 line 1.1 10 7 12.8 7
    purple2 line 1.1 13.6 7.2 16.4 7.2
    blue3 blob 11.6 5 15 0.8 21 0.6 26 5 21 3.6 20.6 6.6
    white line 1.3 12 5 16.4 5 20.4 6.6
    white dots 1.5 26.4 5.8
boto-visitor:
  layers: |
    sky3 oval 17 28.2 11 1.5
    pink4 line 3.6 16 22 17 26 21 27
    pink4 poly 20 27 25.6 22.6 24.6 26.6 27.6 28.6
    pink4 poly 19 15 25 14 20.6 19.6
    white blob 11 13 19 12.6 21 19 20 24.6 12 24.6 10.4 19
    pink5 poly 12 13 16.6 13 14 20 flat
    grey3 dots 0.5 14 21.4 14 23.2
    pink4 line 2 11 17 8.4 19.6 5.6 19
    green line 0.6 5.4 20 4.6 16
    red dots 1.6 4.4 15.4
    pink4 line 2.4 11 11 6 11.4 2.4 11
    pink4 oval 14.6 9.6 5.2 4.4
    pink1 line 0.45 2.6 11.3 8 11.8 12.4 11.8 13.6 11
    white eyes 1.3 12.4 8.8
    red poly 11.4 13 14 14.2 16.8 13 16.8 15.8 14 14.6 11.4 15.8
    white box 11.4 1.4 7.6 4.6 1.6
    black line 1 12 4.6 18.4 4.6
    white oval 15 6 7.4 1
    sky4 dots 0.6 21 1.6 23 1 24.6 2.4
boitata-visitor:
  layers: |
    red poly 23 21 22.4 15 24.6 16.4 26 10.6 27.6 16 29.6 14.6 28.6 21.6
    yellow4 poly 24.4 21 26 15.4 27.6 21
    orange3 line 3 20 26 25 25 26 20.6
    orange3 oval 14.6 25.4 9.4 3.8
    yellow dots 0.9 9 25.6 13 27 17.4 27 21 25.4 on
    orange3 oval 14.6 21.4 6.8 3
    orange3 line 5 14 20 15.6 16 13.6 12
    red poly 8 7.6 8.4 2.4 11 4.4 13.4 0 15 4 18.6 2 18 8.6
    yellow4 poly 10.4 7 13.2 2.8 16.2 7
    orange3 oval 12 10.4 7 5
    yellow4 oval 10.4 13.6 5.4 2 on
    white eyes 2.1 8.6 9.4 14 9.4
    red1 line 0.5 9 13 10.6 13.6 12.4 13
    sky4 dots 0.8 5.6 13.4
    teal3 line 2.2 11 16.2 15 16.8 18.4 15.4
    teal3 line 1.8 17.4 16.4 19.6 20
    white dots 0.45 12.6 16.5 15.4 16.7 18.6 18.4
mule-visitor:
  layers: |
    soil1 line 1.6 25 16 28 18 28.4 24
    brown1 line 2 14 21 14 28
    brown1 line 2 21.6 21 21 28
    brown2 line 2.1 24.4 20 25.4 24 25 28
    brown2 line 2.1 11 20 7 21.6 8 25
    brown2 oval 17.6 18.4 8.6 4.4
    brown2 line 5 12 17.6 10.4 13.6
    grey4 dots 1.2 14 28.4 21 28.4 25 28.4 8.2 25.4
    pink3 box 15 13.8 6.4 5.4 1
    yellow4 line 0.6 15.4 18.6 21 18.6
    red blob 6 12.6 4 8 6.4 9 7 4.6 10 6.6 12.6 4 13 8 15.6 7.4 13.6 13
    yellow4 blob 7.6 12.6 7.6 9.4 9.8 7.6 12.4 10 12 12.8
    white dots 0.85 7.4 14 9 14.6 10.7 14.7 12.4 14.2 13.6 13.2
    sand4 oval 9 2.6 3.2 2.2 -12
    pink3 line 0.9 6.4 3.8 12 2.7
    sand4 oval 9.4 4.2 6.8 1 -12
    pink5 dots 1 11.8 2.2
mapinguari-visitor:
  layers: |
    clay1 oval 10 27.6 3.8 2
    clay1 oval 20 27.6 3.8 2
    clay1 line 3.4 8 12 4.6 17 3.4 14 both
    grey5 line 0.7 3 15 3 7
    grey5 line 0.5 1.6 4.6 1.8 7.2 4.2 7.2 4.4 4.6
    grey5 line 0.5 3 4.6 3 7
    grey5 line 0.7 27 15 27 8
    grey5 oval 27 6.4 1.5 2.1
    clay2 poly 15 0.6 17 2 20 1.6 20.6 4.6 23 7 22.4 10 24.6 14 23.8 17 25 22 23 23 22.6 26.6 7.4 26.6 7 23 5 22 6.2 17 5.4 14 7.6 10 7 7 9.4 4.6 10 1.6 13 2
    clay4 oval 15 20 7 5.6
    red0 blob 9.8 18 15 18.6 20.2 18 18.6 23.4 11.4 23.4 flat
    pink4 oval 15 22.8 2.8 1.4 flat
    white poly 11 18.2 12 20.2 13 18.5 17 18.5 18 20.2 19 18.2 flat
    white eyes 3 15 6.6
    pink4 dots 1 10.4 9.6 19.6 9.6
    white poly 9.6 11.4 20.4 11.4 15 16.8
    red dots 0.6 12.6 12.6 15 12.6 17.4 12.6 13.8 14.2 16.2 14.2
