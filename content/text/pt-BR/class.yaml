command:
  admin turma:
    name: turma
    description: Veja o desempenho da turma na arena e as perguntas mais difíceis

class:
  button: Turma
  title: "🎓 A turma na arena"
  bank: "Só conta o banco em uso: {questions, plural, one {# pergunta} other {# perguntas}}."
  empty: Ninguém respondeu ainda. Para jogar, é só usar `/arena`.
  summary: "**{students, plural, one {# estudante} other {# estudantes}}** · acertos: **{score}**"
  more: "…e mais {more, number}, na planilha anexa."
  hardest: "{place, number}ª mais difícil · {score}"
  sheet:
    delimiter: ";"
    studentsFile: estudantes.csv
    questionsFile: acertos-por-pergunta.csv
    name: Campanha
    met: Perguntas respondidas
    answers: Respostas
    right: Acertos
    percent: Acertos (%)
    question: Pergunta
    rightAnswer: Resposta certa
    subject: Assunto
