packs:
  section:
    regions: Regiões
    places: Lugares
    items: Itens
    crops: Cultivos
    recipes: Receitas
    monsters: Monstros
    villagers: Moradores
    upgrades: Melhorias
    animals: Animais
    professions: Profissões
    quests: Missões
    bundles: Cestos
    basketYears: Anos de cestos
    trees: Árvores
    festivals: Festas
    nights: Eventos noturnos
    notes: Bilhetes
    encounters: Encontros na caverna
    achievements: Conquistas
  overwrites: "⚠️ Isto **substitui** o mundo original {world} (`{id}`) neste servidor. Para criar um mundo novo ao lado dele, dê ao pacote um `id:` próprio."
  template:
    withBase: "{own} é o pacote para editar. {file} é o mundo inteiro que ele estende, onde você encontra todos os outros ids."
  file:
    wrongExtension: “{file}” não é um arquivo YAML nem JSON.
    tooBig: O arquivo passa do limite de 1 MB.
    notText: Isto não é texto simples, ou está corrompido, ou é UTF-16 sem BOM.
    empty: O arquivo está vazio ou só tem comentários.
    tooDeep: O arquivo tem mais de {limit, number} níveis, um dentro do outro.
    tooManyValues: O arquivo tem mais de {limit, number} chaves e valores, contando o que os aliases repetem.
    tooManyLines: O arquivo tem mais de {limit, number} linhas.
    tooManyBackslashes: O arquivo tem mais de {limit, number} barras invertidas.
    tooManyAliases: O arquivo tem mais de {limit, number} aliases.
    syntax: "Não dá para ler este trecho: {text}"
    runTogether: “{text}” é lido como uma palavra só.
    noAnchor: Um asterisco inicia um alias, e nenhuma âncora acima se chama “{name}”.
    badMerge: Só dá para mesclar um grupo de campos.
    repeatedKey: Isto aparece duas vezes no mesmo lugar.
    blank: Não há nada depois dos dois-pontos.
    dottedNumber: Em {written}, o ponto pode ser de milhar ou decimal.
    moreProblems: Há mais problemas. Corrija estes e envie o arquivo de novo.
  kind:
    text: um texto
    number: um número
    wholeNumber: um número inteiro
    yesOrNo: true ou false
    list: uma lista
    fields: um grupo de campos
    written: “{text}”
  field:
    missing: Falta o campo “{field}”.
    unknown: Aqui não existe o campo “{field}”.
    wrongType: Aqui vai {expected}, e não {found}.
    notAllowed: Este campo não aceita {found}.
    badId: “{written}” não serve como id. Um id começa com letra e tem até 32 letras minúsculas sem acento, algarismos e hifens.
    badEmoji: Aqui vai um único emoji, e não {found}.
    emptyText: O texto está vazio.
    tooLong: O texto passa de {limit, number} caracteres.
    tooMany: A lista pode ter no máximo {limit, plural, one {# valor} other {# valores}}.
    tooFew: A lista precisa de pelo menos {limit, plural, one {# valor} other {# valores}}.
    tooHigh: O maior valor permitido é {limit, number}.
    tooLow: O menor valor permitido é {limit, number}.
    notAbove: O valor tem de ser maior que {limit, number}.
  unknown:
    item: Não existe o item “{id}”.
    region: Não existe a região “{id}”.
    site: Não existe região nem lugar “{id}”.
    monster: Não existe o monstro “{id}”.
    villager: Não existe o morador “{id}”.
    upgrade: Não existe a melhoria “{id}”.
    quest: Não existe a missão “{id}”.
    bundle: Não existe o cesto “{id}”.
  world:
    hoursOnWaking: "Isto é decidido uma vez por dia, ao acordar, então o horário não vale aqui."
    bundleTooShort: "O cesto {listed, plural, =0 {não lista nenhum item} one {lista só # item} other {lista só # itens}}, e ninguém conseguiria completá-lo."
    festivalsClash: "“{other}” cai no mesmo dia, e só cabe uma festa por dia."
    noGoal: "Uma conquista precisa de “counts” ou de “when”."
    newerFormat: O pacote está no formato {format, number}, e este bot só lê até o formato {known, number}.
    noBase: O pacote não estende nenhum mundo, e não tem regiões nem lugares próprios.
    tooManyEntries: O mundo tem {entries, number} entradas, e o limite é {limit, number}.
    nothingToRemove: O mundo estendido não tem “{id}” aqui para remover.
    wrongSection: Isto está em “{section}”, mas tem os campos de “{home}”.
    nameForId: “{written}” é o nome de uma entrada, e aqui vai o id dela.
    sameId: O id “{id}” também é usado por {other}.
    sameName: "Os jogadores confundiriam “{name}” com {other}: há um nome ou id igual, em português ou em inglês."
    untypableName: Um nome tem de ter uma linha só, que os jogadores possam ver e digitar.
    reservedId: O id “{id}” é reservado.
    noFarm: Todo mundo precisa da região “{id}”, onde se planta.
    noCabin: Todo mundo precisa do lugar “{id}”, com kind cabin, na região “{region}”.
    noShop: Todo mundo precisa de um lugar com kind shop.
    noTool: Todo mundo precisa do item “{id}”, com kind tool.
    tooManyRegions: Só cabem {limit, number} regiões na tela.
    tooManyPlaces: Só cabem {limit, number} lugares em “{region}”.
    seedNameWithoutCrop: Falta {marker} no lugar do nome do cultivo.
    noWeather: Cada estação precisa de pelo menos um tipo de tempo.
    levelsOutOfOrder: Cada nível tem de pedir mais pontos que o anterior.
    wrongKind: “{field}” só vale para kind {kinds}.
    notOfKind: “{id}” teria de ser um item com kind {kind}.
    toolIndoors: Na praia se usa sempre a vara, e na caverna, a picareta.
    toolUsedUp: “{id}” é uma ferramenta, e ferramenta não se vende, não se come nem se gasta.
    noIngredients: Uma receita precisa de pelo menos um ingrediente.
    hoursOutOfOrder: A primeira hora tem de vir antes da segunda.
    floorTooDeep: "Ninguém chega a este andar: só {floors, plural, one {existe #} other {existem #}}."
    weatherNeverComes: No clima deste mundo, este tempo nunca aparece nestas estações.
    circularUpgrade: "“{id}” nunca pode ser comprada: as melhorias que ela exige acabam exigindo ela mesma."
    noSource: Os jogadores não têm como encontrar “{id}”.
    blocked: Isto depende de “{need}”, que os jogadores não têm como conseguir.
    noRoom: Nenhuma melhoria ao alcance dá o bônus “{home}”, então este animal não tem onde morar.
    multiplies: "Estas receitas multiplicam itens de graça: {cycle}."
    chainTooLong: Isto encerra uma cadeia de mais de {limit, number} receitas feitas na hora.
    resaleProfit: "Ouro de graça: “{id}” custa {cost, number} e é vendido por {sale, number}{bonus, plural, =0 {} other { com bônus de #%}}."
    craftingProfit: "Ouro de graça: “{id}” é feito na hora, com ingredientes comprados, por {cost, number}, e é vendido por {sale, number}{bonus, plural, =0 {} other { com bônus de #%}}."
  fix:
    saveAsUtf8: Abra em um editor de texto e use Salvar como, com a codificação UTF-8.
    saveAsYaml: Salve como texto simples, com um nome terminado em .yaml ou .json.
    dropFence: Apague esta linha de crases, que veio junto de uma mensagem.
    dropComment: Apague esta linha. JSON não tem comentários, e em YAML eles começam com cerquilha.
    useSpaces: Faça o recuo com espaços, e não com Tab, aqui e no resto do arquivo.
    closeQuote: Feche as aspas que esta linha abre.
    closeBracket: Feche o colchete ou a chave que esta linha abre.
    dashAndSpace: Comece cada item de uma lista com um hífen e um espaço.
    spaceAfterColon: Ponha um espaço depois dos dois-pontos.
    addColon: "Todo campo leva dois-pontos depois do nome. Deixe cada texto em uma linha só, e comece comentários com #."
    moveToSection: Mova para logo abaixo da linha “{home}:”. Se o arquivo não tem essa linha, escreva-a acima desta, junto à margem.
    quoteOrAlign: Se o texto tem dois-pontos, ponha-o entre aspas. Senão, confira o recuo aqui e na linha seguinte. Os campos de uma entrada começam na mesma coluna.
    quote: Ponha o texto entre aspas.
    doubleBackslash: Escreva cada barra invertida duas vezes.
    oneDocument: "Apague esta linha de traços: cada arquivo tem um só documento."
    checkPunctuation: Aqui e logo acima, confira o recuo, o espaço depois dos dois-pontos e se aspas, chaves e colchetes estão fechados.
    joinRepeated: Junte os dois em um só, ou renomeie um deles.
    fillBlank: "Dê um valor (entre aspas, se começar com #) ou apague a linha. Escreva '{}' para uma entrada sem campos, e null para removê-la."
    plainNumber: Escreva sem aspas nem separador de milhar, como 1500 ou 2.5.
    brackets: "Ponha entre colchetes: [{text}]"
    writeFields: "Escreva um “campo: valor” por linha, com recuo, espaço depois dos dois-pontos e sem traço na frente."
    pasteEmoji: Cole o próprio emoji, como 🌽. Nomes entre dois-pontos e emojis do servidor não funcionam.
    colour: Escreva a cor entre aspas, como "#3a7d44".
    didYouMean: Você quis dizer “{word}”?
    oneOf: "Use uma destas opções: {options}."
    addField: Acrescente uma linha com “{field}:” e o valor.
    removeField: Remova este campo.
    changeKind: Mude o kind ou remova este campo.
    define: Crie essa entrada em “{section}”, ou remova esta menção.
    rename: Renomeie um dos dois.
    retype: Digite-o de novo, sem tabulação, quebra de linha ou caractere invisível, que um texto colado pode trazer.
    otherId: Escolha outro id.
    nameWorld: Dê ao novo mundo um nome próprio, em cada idioma.
    extend: "Acrescente no início a linha “extends: campo” ou “extends: serra”."
    updateBot: Peça a quem hospeda o bot para atualizá-lo.
    hours: "As horas vão de 6 a 26: das 22h às 2h é [22, 26]."
    giveSource: Ponha-o em algum finds, stock ou drops, ou dê-lhe uma receita. Se só os admins o distribuem, use kind trophy.
    giveLair: Acrescente-o aos monsters de uma caverna.
    breakCycle: Faça uma delas render menos, ou dê-lhe uma machine para que leve uma noite.
    dearerStock: Cobre pelo menos {sale, number} por ele, ou baixe o price do item.
    cheaperProduct: Baixe o price, faça os ingredientes custarem pelo menos {sale, number} por unidade, ou dê uma machine à receita.
refusal:
  tooMuchRetired: As campanhas de **{world}** ainda guardam mais de 1 MB de entradas removidas em atualizações anteriores, e esse é o limite. Devolva essas entradas ao pacote, ou envie-o como um mundo novo, com outro id.
