# Crops as they grow. A crop's shape names its plant.
sown:
  layers: |
    soil2 oval 15 22 11 5
    sand4 dots 1.8 10 21 15 19 19 22
seedling:
  layers: |
    soil2 oval 15 25 9 3.5
    use sprout 14 17 20
bush-plant:
  layers: |
    green2 line 2 15 29 15 10
    green oval 7 19 6.5 3.4 25 both
    lime2 oval 9 10 6 3.2 40 both
    lime oval 15 6 3 5.5
grass-plant:
  layers: |
    lime1 line 2.4 14 28 9 16 2 14 both
    lime2 line 2.4 15 28 11 11 6 5 both
    lime line 2.6 15 28 15 1
root-plant:
  layers: |
    lime1 line 1.6 14 28 7 14 both
    lime1 line 1.6 15 28 15 8
    lime2 dots 3 5 12 8 16 both
    lime dots 3.2 15 5 12 9 18 9
vine-plant:
  layers: |
    lime1 line 1.8 2 27 9 22 18 24 26 18 27 10 23 8
    green2 dots 5 7 17
    green dots 5.5 16 14
    lime4 line 1 16 19 16 11
    lime4 line 1 7 21 6 14
leafy-plant:
  layers: |
    green2 oval 7 22 7.5 4 25 both
    lime2 oval 10 16 8 4 60 both
    lime oval 15 17 3.6 9
tree-plant:
  layers: |
    brown2 line 3 14 29 14 14
    green2 dots 5.5 8 12 20 12
    green dots 6 14 7
flower-plant:
  layers: |
    use stem
    green line 2 15 15 15 9
    lime oval 15 7 3.4 5
