command:
  admin turma:
    name: class
    description: See the class's arena results, and its hardest questions

class:
  button: Class
  title: "🎓 The class in the arena"
  bank: "Only the bank in use counts: {questions, plural, one {# question} other {# questions}}."
  empty: Nobody has answered it yet. Students play it with `/arena`.
  summary: "**{students, plural, one {# student} other {# students}}** · right answers: **{score}**"
  more: "…and {more, number} more, in the attached spreadsheet."
  hardest: "Hardest {place, number} · {score}"
  sheet:
    delimiter: ","
    studentsFile: students.csv
    questionsFile: results-by-question.csv
    name: Campaign
    met: Questions answered
    answers: Answers
    right: Right
    percent: Right (%)
    question: Question
    rightAnswer: Right answer
    subject: Subject
