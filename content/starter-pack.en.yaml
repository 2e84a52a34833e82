# My world: a pack for Vale do Ipê
#
# 1. Edit this file in any text editor, and save it as UTF-8.
# 2. Send it with /admin seed, in the option "file".
# 3. The bot lists any mistakes line by line, or shows what will change before you confirm.
#
# Lines that start with # are comments. Indentation matters: use spaces, never tabs.
# Put any text that has a : or a # in "quotes".
# An id has only lower-case letters without accents, digits and hyphens.
# If you rename an id, rename it everywhere in this file.
# The ids of what the game comes with are in Portuguese: the axe is "machado".
# To look one up, download the world with /admin template, and search it for the English name.

format: 1

# Start with everything in "campo", the Countryside (or "serra", the Highlands),
# and write only what is new or different.
extends: campo

# A new id adds a world. To change campo itself on this server, delete id, name and description.
id: my-world
# One language is enough. For both, write { pt: Meu mundo, en: My world }.
name: My world
description: The same old countryside, with an orchard of our own.

# Each crop comes with its seed, which the shop sells in season.
crops:
  passion-fruit:
    name: Passion fruit
    emoji: 🍈
    seasons: [primavera, verao] # primavera (spring), verao (summer), outono (fall), inverno (winter)
    days: 6 # from planting to harvest
    seedPrice: 30 # what the shop asks for a seed
    price: 70 # what the shop pays for the fruit
    energy: 8 # what eating it gives back; without this line it is not food

# Every item must come from somewhere: a find, a shop, a recipe, a monster or an animal.
items:
  cherry:
    name: Cherry
    emoji: 🍒
    kind: forage # also fish, ore, food, material and more
    price: 14
    energy: 4
  mousse:
    name: Passion fruit mousse
    emoji: 🍮
    kind: food
    price: 180
    energy: 35

# A recipe has the id of the item that it makes.
recipes:
  mousse:
    ingredients: { passion-fruit: 2, cherry: 1 }

regions:
  orchard:
    name: Orchard
    description: Cool shade and the smell of ripe fruit.
    emoji: 🌳
    # What is gathered here. "when" says when; {} means always, with no tool.
    finds:
      amora: {} # mulberry
      madeira: { tool: machado } # wood, with the axe
      cherry:
        when: { seasons: [primavera], hours: [6, 18] }

villagers:
  lurdes:
    name: Dona Lurdes
    description: Knows every tree in the orchard by name.
    emoji: 👵
    at: orchard
    loves: [mousse]
    lines:
      - text: The best fruit is the one the birds tried first.
      - text: Soft rain like this is breakfast for a tree.
        when: { weather: [chuva] } # sol (sun), nublado (cloud), chuva (rain), tempestade (storm), geada (frost)

# To change what exists, write only the way down to the field. null removes an entry.
places:
  loja: # the shop
    stock:
      pao: { price: 35 } # cheaper bread
      chinelo: { limit: 2 } # two pairs of flip-flops a day
      feno: null # the shop stops selling hay
