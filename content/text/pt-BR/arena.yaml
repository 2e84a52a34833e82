command:
  arena:
    name: arena
    description: Vença batalhas de criaturas respondendo a perguntas

refusal:
  arenaBusy: Você está no meio de uma batalha ou de um quiz. Termine primeiro.
  arenaFull: Você já tem {max, number} campanhas na arena. Apague uma em Opções para abrir espaço.
  arenaStageLocked: "🔒 Vença antes a fase {stage, number}."

event:
  arena:
    started: "**{trainer}** e **{creature}** entram em campo! Ande até uma criatura numerada para enfrentá-la. 🎁 é um item, e ⭐ é um quiz bônus."
    deleted: A campanha de **{trainer}** foi apagada.
    grew: "🌟 **{creature}** chegou ao nível **{level, number}**!"
    blocked: "🚧 Por ali não dá para passar."
    gateShut: "🔒 A porteira abre quando você vencer todas as fases desta área."
    gotItem: "🎁 Você ganhou um **{item}**: {effect}"
    cheated: "🃏 O Cheat respondeu por você. Esta pergunta vai voltar."
    jumped: "🦘 Você pulou para outra pergunta."
    jumpedBack: "🦘 Você pulou e caiu na mesma pergunta!"
    narrowed: "💡 {count, plural, one {Uma alternativa errada sumiu} other {Duas alternativas erradas sumiram}}."
    bankChanged: "📚 As perguntas deste servidor mudaram, então você recebe uma nova, sem perder nada."
    fled: "🏳️ Você desistiu, o que conta como derrota. Aquela pergunta abre a sua próxima batalha."
    tip: "🎓 **Dica de estudo:** {tip}"

arena:
  title: "🏟️ Arena"
  shortcut: Arena
  level: nível {level, number}
  stage: Fase {stage, number}
  progress: "{won, number}/{stages, number} fases"
  tally: "{right, number}/{answers, number} certas · {wins, plural, =0 {0 vitórias} one {# vitória} other {# vitórias}} · {losses, plural, =0 {0 derrotas} one {# derrota} other {# derrotas}}"
  intro: |
    Rivais guardam {stages, number} fases, e as criaturas deles são as pragas de todo projeto de software. A sua criatura luta com o que você sabe.

    🗺️ **Ande pelo mapa** para achar fases, itens e quizzes bônus.
    ⚔️ **No seu ataque,** a resposta certa acerta o golpe.
    🛡️ **No ataque rival,** a resposta certa amortece o golpe.
    🎓 **Toda resposta é explicada,** e o que você erra volta mais tarde.

    A criatura mais ágil ataca primeiro. A sua começa cada batalha com a vida cheia: perdeu, é só tentar de novo. Enquanto isso, o relógio da fazenda espera, e as vitórias rendem um trocado para ela.
  button:
    resume: Voltar ao jogo
    startScreen: Tela inicial
    newGame: Novo jogo
    intro: Introdução
    options: Opções
    menu: Menu
    results: Desempenho
    ranking: Ranking
    tip: Dica de estudo
    battle: Batalhar
    rematch: Revanche
    bonus: Jogar o quiz
    flee: Desistir
    next: Próxima pergunta
    begin: Começar
    toMap: Ir ao mapa
  start:
    pitch: Treine uma criatura e vença as batalhas dela com o que você sabe.
    builtIn: "{count, number} perguntas de engenharia de software"
    teachers: "{count, plural, one {# pergunta} other {# perguntas}} do banco deste servidor"
    saved: Campanhas salvas
    load: Continuar uma campanha…
  options:
    playing: "🔊 A música está **ligada**: o tema acompanha a tela inicial e a vitória final."
    muted: "🔇 A música está **desligada**."
    mute: Silenciar
    unmute: Ligar a música
    delete: Apagar uma campanha…
    confirmDelete: Apagar esta campanha da arena? Não dá para desfazer. Seu desempenho, seu ranking e sua fazenda ficam.
    deleteForGood: Apagar
  new:
    gender: "1/3 · Quem vai treinar?"
    difficulty: "2/3 · Qual é a dificuldade?"
    creature: "3/3 · Escolha a sua criatura"
    names: Dê nome à dupla
    trainerName: Seu nome na arena
    creatureName: Nome da criatura
  gender:
    feminino: Mulher
    masculino: Homem
    neutro: Não binárie
  type:
    agilista: Agilista
    tradicionalista: Tradicionalista
  difficulty:
    facil:
      name: Fácil
      note: o básico primeiro, e rivais mais fracos
    medio:
      name: Médio
      note: de tudo um pouco, em luta justa
    dificil:
      name: Difícil
      note: perguntas difíceis primeiro, e rivais mais fortes
  subject:
    teste: Teste
    projeto: Projeto
    codificacao: Codificação
    planejamento: Planejamento
  role:
    teste: vida
    projeto: defesa
    codificacao: ataque
    planejamento: agilidade
  item:
    cheat:
      name: Cheat
      effect: acerta uma pergunta por você.
    jump:
      name: Jump
      effect: sorteia outra pergunta, que pode ser a mesma.
    tip:
      name: Tip
      effect: elimina duas alternativas erradas, mas nunca a última.
    twice:
      name: Twice
      effect: dá dois ataques seguidos.
  direction:
    oeste: Oeste
    norte: Norte
    sul: Sul
    leste: Leste
  map:
    alt: "Mapa: {area}. Caminhos livres daqui: {ways}."
    goal: "🧭 A seguir: **{goal}** {steps}"
    you: você
    gate: "🚩 a porteira"
    champion: "🏆 **Você venceu a campanha!** Todos os rivais aceitam revanche."
    bonus: "⭐ **Quiz bônus:** {count, number} perguntas de conhecimentos gerais e cidadania, uma só chance. Prêmios, conforme os acertos:"
  menu:
    creature: Criatura
    items: Itens
    experience: "{experience, number}/{needed, number} para o próximo nível"
  results:
    title: "📊 Seu desempenho"
    overall: "Nesta fazenda, para o ranking: {tally}"
    onBank: "Nas perguntas em uso: **{score}**"
    score: "{answers, plural, =0 {ainda não caiu} other {{right, number}/# ({share, number, percent})}}"
    toReview: "🔁 {count, plural, =0 {Nada para revisar.} one {# pergunta vai voltar para revisão.} other {# perguntas vão voltar para revisão.}}"
  ranking:
    right: Taxa de acertos
    wins: Taxa de vitórias
    share: "{share, number, ::percent .##}"
    minimum: Você entra no ranking com {answers, number} respostas; no de vitórias, também precisa de {battles, number} batalhas.
  question:
    review: "🔁 Revisão"
    right: Acertou!
    wrong: Não foi dessa vez
  bonus:
    title: "⭐ Quiz bônus · {number, number}/{count, number}"
    score: "⭐ **Você acertou {right, number} de {count, number}.**"
  battle:
    attack: "⚔️ Seu ataque"
    defend: "🛡️ Defenda-se"
    attackRule: Responda certo para acertar o golpe.
    defendRule: Responda certo para amortecer o golpe.
    challenge: "**{rival}** aceita o desafio! {first} é mais ágil e ataca primeiro."
    twice: "⚡ Twice ativo: você vai atacar duas vezes seguidas."
    landed: "⚔️ {creature} causa **{damage, number}** de dano."
    missed: "💨 {creature} erra o golpe."
    softened: "🛡️ {creature} amortece o golpe e sofre só **{damage, number}** de dano."
    struck: "💥 {creature} leva o golpe em cheio: **{damage, number}** de dano."
    won: "🎉 **Você venceu {rival}!**"
    champion: "🏆 **Você venceu {rival}, e a arena é sua!** Foi para produção na sexta-feira, e nada quebrou."
    lost: "💫 **Você perdeu esta.** Sua criatura se recupera, e dá para tentar de novo."
    caption: "{trainer} contra {rival}"
    alt: "{creature} enfrenta {rival}, com os treinadores ao fundo."

bank:
  inRow: "Linha {row}: {problem}"
  inCell: "Linha {row}, coluna “{column}”: {problem}"
  workbook: "“{file}” é uma pasta de trabalho, e a arena lê CSV."
  noHeader: Nenhuma linha traz os títulos da pergunta e da resposta certa.
  badColumns: Cada pergunta precisa de 2 a {limit, number} alternativas, uma por coluna.
  alternatives: Cada pergunta precisa de 2 a {limit, number} alternativas, e esta tem {count, number}.
  onlyNumbers: A coluna da pergunta só tem números, e nenhuma outra traz o título do enunciado.
  noLetters: “{text}” cita outras alternativas, e o arquivo não diz qual é a letra de cada uma.
  neither: “{file}” não é um pacote de mundo nem um banco de perguntas em um formato que eu conheça.
  willAsk: O gabarito pode contar a partir de 0 ou de 1, então /admin semear vai perguntar.
  sameColumn: A coluna “{column}” quer dizer o mesmo que uma anterior. Apague ou renomeie uma delas.
  outOfSequence: O título “{column}” está fora da sequência. Use A, B, C… ou 1, 2, 3… nas alternativas, sem pular nem repetir.
  unknownColumn: A arena não conhece o título “{column}”.
  noQuestions: Não há perguntas abaixo dos títulos.
  tooManyQuestions: Um banco comporta até {limit, number} perguntas.
  tooManySubjects: Um banco comporta até {limit, number} assuntos, e este é um a mais.
  openQuote: Há aspas que se abrem e nunca se fecham.
  extraCells: Há mais células do que títulos.
  emptyCell: A célula está vazia. Preencha-a ou apague a linha.
  unknownKey: "“{key}” não é nenhuma das alternativas."
  ambiguousKey: "“{key}” pode indicar mais de uma alternativa."
  sameAlternative: A alternativa “{text}” aparece duas vezes. Troque uma delas.
  sameQuestion: Esta pergunta já está no banco, com as mesmas alternativas. Apague uma delas.
  tooLong: A pergunta e as alternativas somam mais de {limit, number} caracteres. Encurte o texto.
  preview:
    check: Confira as respostas marcadas com ✅. O arquivo anexo traz todas as perguntas.
    sample: Pergunta {number, number}
    fixed: Não é embaralhada, pois cita letras ou posições.
    file: gabarito.txt
    whichWay: "🎓 O gabarito conta a partir de 1 ou de 0?"
    counting: O gabarito usa números, e eles servem dos dois jeitos. Escolha o que marca as respostas certas abaixo.
    from: Se {first, number} é A
    installFrom: "Instalar: {first, number} é A"
  fix:
    difficulty: Escreva fácil, médio ou difícil, ou de 1 a 3.
    giveLetters: "Use as colunas A, B, C… e uma coluna Gabarito. Em YAML ou JSON, ponha a letra certa em `letter`."
    templates: "Parta de um modelo: `/admin modelo` para um mundo, ou `/admin modelo perguntas:True` para uma planilha de perguntas."
    columns: Use os títulos Pergunta, Resposta certa, Errada 1, Errada 2, Errada 3; ou Pergunta, A, B, C, D, Gabarito.
    letter: Escreva a letra certa com um parêntese, como B).
    quoteCell: Ponha entre um par de aspas todo texto que tenha vírgula ou ponto e vírgula.
    saveAsCsv: Na planilha, use Salvar como ou Fazer download e escolha CSV UTF-8.
