season: { primavera: Spring, verao: Summer, outono: Autumn, inverno: Winter }
skill: { coleta: Foraging, cultivo: Farming, pesca: Fishing, mineracao: Mining, combate: Combat }
weather: { sol: Sunny, nublado: Cloudy, chuva: Rain, tempestade: Storm, geada: Frost }
kind:
  crop: Crops
  forage: Wild finds
  fish: Fish
  ore: Ores and gems
  animal: Animal produce
  artisan: Artisan goods
  food: Food
  seed: Seeds
  material: Materials
  loot: Monster drops
  supply: Supplies
  machine: Machines
  clothing: Clothing
  artefact: Artifacts
  trophy: Mementos
  tool: Tools
stack: "{count, number}× {item}"
gold: "{gold, number} gold"
