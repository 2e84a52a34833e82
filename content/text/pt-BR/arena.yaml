bank:
  inRow: "Linha {row}: {problem}"
  inCell: "Linha {row}, coluna “{column}”: {problem}"
  workbook: "“{file}” é uma pasta de trabalho, e a arena lê CSV."
  noHeader: Nenhuma linha traz os títulos da pergunta e da resposta certa.
  badColumns: Cada pergunta precisa de exatamente quatro alternativas, uma por coluna.
  sameColumn: A coluna “{column}” quer dizer o mesmo que uma anterior. Apague ou renomeie uma delas.
  unknownColumn: A arena não conhece o título “{column}”.
  noQuestions: Não há perguntas abaixo dos títulos.
  tooManyQuestions: Um banco comporta até {limit, number} perguntas.
  tooManySubjects: Um banco comporta até {limit, number} assuntos, e este é um a mais.
  openQuote: Há aspas que se abrem e nunca se fecham.
  extraCells: Há mais células do que títulos.
  emptyCell: A célula está vazia. Preencha-a ou apague a linha.
  unknownKey: "“{key}” não é nenhuma das quatro alternativas."
  ambiguousKey: "“{key}” pode indicar mais de uma alternativa."
  sameAlternative: A alternativa “{text}” aparece duas vezes. Troque uma delas.
  sameQuestion: Esta pergunta já está no banco, com as mesmas alternativas. Apague uma delas.
  tooLong: A pergunta e as alternativas somam mais de {limit, number} caracteres. Encurte o texto.
  fix:
    columns: Use os títulos Pergunta, Resposta certa, Errada 1, Errada 2, Errada 3; ou Pergunta, A, B, C, D, Gabarito.
    letter: Escreva a letra certa com um parêntese, como B).
    quoteCell: Ponha entre um par de aspas todo texto que tenha vírgula ou ponto e vírgula.
    saveAsCsv: Na planilha, use Salvar como ou Fazer download e escolha CSV UTF-8.
