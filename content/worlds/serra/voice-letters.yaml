# What the villagers send by mail. A letter may come in any season and at any point of the story.
villagers:
  nico:
    letters:
      - text:
          pt: Buenas! Escrevo para avisar que amanhã fico rico. Como depois vou andar muito ocupado, já te mando a tua parte. Por enquanto é pinhão.
          en: Howdy! I'm writing to say that I'll be rich tomorrow. Since I'll be busy afterwards, here's your share in advance. For now it's pine nuts.
        mood: delighted
        gift: { pinhao: 3 }
      - text:
          pt: Achei ouro! Pulei, gritei, abracei a mula. Era pirita. Mas a alegria foi de verdade, e essa ninguém me tira. Fica com a pedra, que ainda tem um pouco dentro.
          en: I struck gold! I jumped, I hollered, I hugged the mule. It was pyrite. But the joy was real, and nobody can take that back. Keep the stone, there's still some in it.
        mood: happy
        gift: { pirita: 1 }
      - text:
          pt: "Fiz as contas: de palmo em palmo, já cavei onze quilômetros. A fortuna deve estar exausta de fugir. Toma um mate, que agora é questão de dias."
          en: "I did the sums: an inch at a time, I've dug seven miles. That fortune must be worn out from running. Have some mate, it's a matter of days now."
        mood: calm
        gift: { erva-mate: 3 }
      - text:
          pt: Saí da mina de madrugada e a serra estava toda prateada de sereno. Trinta anos procurando lá dentro, e o troço aqui fora, de graça. Não espalha.
          en: I came out of the mine at dawn and the whole range was silver with dew. Thirty years looking inside, and there it was outside, for free. Don't spread it around.
        mood: calm
        gift: { chimarrao: 1 }
