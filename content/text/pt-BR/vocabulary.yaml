season: { primavera: Primavera, verao: Verão, outono: Outono, inverno: Inverno }
skill: { coleta: Coleta, cultivo: Cultivo, pesca: Pesca, mineracao: Mineração, combate: Combate }
weather: { sol: Sol, nublado: Nublado, chuva: Chuva, tempestade: Tempestade, geada: Geada }
kind:
  crop: Colheitas
  forage: Achados do mato
  fish: Peixes
  ore: Minérios e gemas
  animal: Produtos da criação
  artisan: Produtos artesanais
  food: Comidas
  seed: Sementes
  material: Materiais
  loot: Espólios
  supply: Insumos
  machine: Máquinas
  clothing: Roupas
  artefact: Artefatos
  trophy: Lembranças
  tool: Ferramentas
stack: "{count, number}× {item}"
gold: "{gold, number} de ouro"
