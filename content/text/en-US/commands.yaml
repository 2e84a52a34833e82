command:
  comecar:
    name: start
    description: Start a farm
    nome:
      name: name
      description: Your name in the valley
    mundo:
      name: world
      description: The world to live in
    regiao:
      name: region
      description: Where your first morning starts
  status:
    name: status
    description: Open your panel
  ir:
    name: go
    description: Walk somewhere, or see the map
    destino:
      name: destination
      description: A region or a place
  coletar:
    name: gather
    description: Gather what the region offers
    item:
      name: item
      description: What to gather
    vezes:
      name: times
      description: How many times
  pescar:
    name: fish
    description: Fish at a beach
    item:
      name: item
      description: Which fish
    vezes:
      name: times
      description: How many times
  minerar:
    name: mine
    description: Mine in a cave
    item:
      name: item
      description: Which ore
    vezes:
      name: times
      description: How many times
  plantar:
    name: plant
    description: Plant seeds on the farm
    semente:
      name: seed
      description: Which seed
    vezes:
      name: times
      description: How many times
  regar:
    name: water
    description: Water every dry plot
  adubar:
    name: fertilize
    description: Spread fertilizer on your plantings
    item:
      name: item
      description: Which fertilizer
  fazenda:
    name: farm
    description: See your farm, and show it to the channel
  craftar:
    name: craft
    description: Craft, cook or load a machine
    receita:
      name: recipe
      description: What to make
    vezes:
      name: times
      description: How many times
  comer:
    name: eat
    description: Eat, for energy
    item:
      name: item
      description: What to eat
    quantidade:
      name: quantity
      description: How many
  comprar:
    name: buy
    description: Buy at the shop
    item:
      name: item
      description: What to buy
    quantidade:
      name: quantity
      description: How many
  vender:
    name: sell
    description: Sell at the shop
    item:
      name: item
      description: What to sell
    quantidade:
      name: quantity
      description: How many
  conversar:
    name: talk
    description: Talk to a villager
    npc:
      name: villager
      description: To whom
  combater:
    name: fight
    description: Fight a monster in a cave
    monstro:
      name: monster
      description: Which monster
    acao:
      name: action
      description: Play one round
  dormir:
    name: sleep
    description: End the day, from anywhere
  pausar:
    name: pause
    description: Stop your clock until your next action
  inventario:
    name: inventory
    description: See what is in your bag
  almanaque:
    name: almanac
    description: Look an item up
    item:
      name: item
      description: Which item
  calendario:
    name: calendar
    description: See the season, the forecast and what is coming
  habilidades:
    name: skills
    description: See your skills, and choose professions
  melhorar:
    name: upgrade
    description: Buy better tools, plots and buildings
    melhoria:
      name: upgrade
      description: Which upgrade
  animais:
    name: animals
    description: See and buy animals
    animal:
      name: animal
      description: The animal to buy
  vestir:
    name: wear
    description: Change your clothes
    item:
      name: item
      description: What to put on
  campanha:
    name: campaign
    description: List, switch, rename or delete your campaigns
  preferencias:
    name: preferences
    description: Set your language, privacy and DM notices
    idioma:
      name: language
      description: The game's language
    publico:
      name: public
      description: Whether the channel sees your game
    avisos:
      name: notices
      description: Whether bedtime notices come by DM
  ajuda:
    name: help
    description: How to play, and about the game
    tema:
      name: topic
      description: What about
