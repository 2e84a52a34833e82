bank:
  inRow: "Row {row}: {problem}"
  inCell: "Row {row}, column “{column}”: {problem}"
  workbook: "“{file}” is a workbook, and the arena reads CSV."
  noHeader: No row has the headings of both the question and the right answer.
  badColumns: A question needs exactly four alternatives, each in its own column.
  sameColumn: The column “{column}” means the same as an earlier one. Remove or rename one of them.
  unknownColumn: The heading “{column}” is not one that the arena knows.
  noQuestions: There are no questions under the headings.
  tooManyQuestions: A bank holds up to {limit, number} questions.
  tooManySubjects: A bank holds up to {limit, number} subjects, and this is one more.
  openQuote: A quotation mark is opened and never closed.
  extraCells: There are more cells than headings.
  emptyCell: The cell is empty. Fill it in, or delete the row.
  unknownKey: "“{key}” is none of the four alternatives."
  ambiguousKey: "“{key}” could mean more than one alternative."
  sameAlternative: The alternative “{text}” appears twice. Change one of them.
  sameQuestion: This question is already in the bank, with the same alternatives. Delete one of them.
  tooLong: The question and its alternatives are over {limit, number} characters together. Shorten them.
  fix:
    columns: Head the columns Question, Right answer, Wrong 1, Wrong 2, Wrong 3; or Question, A, B, C, D, Answer.
    letter: Write the right letter with a parenthesis, like B).
    quoteCell: Put any text that has a comma or a semicolon between a pair of quotation marks.
    saveAsCsv: In your spreadsheet, use Save As or Download and choose CSV UTF-8.
