slip: "✋ Foi tão rápido que pode ter sido sem querer. Se foi de propósito, toque de novo."
meal:
  dear: "🍽️ Seria {food}: +{energy, number} ⚡ com comida que vale **{gold, number} de ouro** na loja."
  anyway: Comer {gold, number} de ouro em comida
guideSkip:
  warning: Concluir os primeiros passos rende **{gold, number} de ouro**. Se você pular, a recompensa vai junto.
  confirm: Pular e abrir mão de {gold, number} de ouro
button:
  previous: Anterior
farm:
  withers: "{what} · 🥀 a estação acaba antes"
why:
  sated: não cabe mais nada
event:
  seasonEnding: "🍂 A estação acaba {days, plural, =0 {esta noite} one {amanhã à noite} other {em # dias}} e vai levar junto **{lost}**."
refusal:
  notWholeNumber: “{typed}” não é um número inteiro. Digite algo como 5, 1000 ou 1.000.
  machineLoaded: "{machine} está trabalhando. Só sai da fazenda depois de entregar a leva."
