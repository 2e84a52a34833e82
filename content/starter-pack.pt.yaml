# Meu mundo: um pacote para o Vale do Ipê
#
# 1. Edite este arquivo em qualquer editor de texto e salve em UTF-8.
# 2. Envie-o com /admin semear, na opção "arquivo".
# 3. O bot aponta os erros, linha por linha, ou mostra o que vai mudar antes de você confirmar.
#
# Linhas que começam com # são comentários. O recuo importa: use espaços, nunca Tab.
# Os nomes dos campos ficam em inglês. Texto que tenha : ou # vai entre "aspas".
# Um id só tem letras minúsculas sem acento, algarismos e hifens.
# Se trocar um id, troque-o em todo este arquivo.
# Para ver todos os ids de um mundo, baixe-o com /admin modelo.

format: 1

# Começa com tudo o que há em "campo" (ou em "serra"): escreva só o que for novo ou diferente.
extends: campo

# Um id novo cria mais um mundo. Para mudar o próprio campo neste servidor, apague id, name e description.
id: meu-mundo
# Um idioma basta. Para os dois, escreva { pt: Meu mundo, en: My world }.
name: Meu mundo
description: O campo de sempre, com um pomar só nosso.

# Cada cultivo já vem com sua semente, que a loja vende na estação certa.
crops:
  maracuja:
    name: Maracujá
    emoji: 🍈
    seasons: [primavera, verao] # primavera, verao, outono, inverno
    days: 6 # do plantio à colheita
    seedPrice: 30 # quanto a loja cobra pela semente
    price: 70 # quanto a loja paga pela fruta
    energy: 8 # quanto devolve ao comer; sem esta linha, não se come

# Todo item precisa vir de algum lugar: coleta, loja, receita, monstro ou animal.
items:
  cereja:
    name: Cereja
    emoji: 🍒
    kind: forage # coleta; há também fish, ore, food, material e outros
    price: 14
    energy: 4
  musse:
    name: Musse de maracujá
    emoji: 🍮
    kind: food
    price: 180
    energy: 35

# Uma receita tem o id do item que ela faz.
recipes:
  musse:
    ingredients: { maracuja: 2, cereja: 1 }

regions:
  pomar:
    name: Pomar
    description: Sombra fresca e cheiro de fruta madura.
    emoji: 🌳
    # O que se coleta aqui. "when" diz quando; {} quer dizer sempre, sem ferramenta.
    finds:
      amora: {}
      madeira: { tool: machado }
      cereja:
        when: { seasons: [primavera], hours: [6, 18] }

villagers:
  lurdes:
    name: Dona Lurdes
    description: Conhece cada árvore do pomar pelo nome.
    emoji: 👵
    at: pomar
    loves: [musse]
    lines:
      - text: Fruta boa é a que o passarinho provou primeiro.
      - text: Chuva mansa assim é café da manhã de árvore.
        when: { weather: [chuva] } # sol, nublado, chuva, tempestade, geada

# Para mudar o que já existe, escreva só o caminho até o campo. null remove uma entrada.
places:
  loja:
    stock:
      pao: { price: 35 } # pão mais barato
      chinelo: { limit: 2 } # dois pares por dia
      feno: null # a loja deixa de vender feno
