refusal:
  worldUnopened: "{world} está indisponível por enquanto, porque o pacote desse mundo não abre. Sua campanha está guardada, com o relógio parado. Avise um admin; enquanto isso, `/campanha` leva aos outros mundos."
  partUnreadable: Isso está indisponível por enquanto, porque não consigo ler seu progresso nessa parte. Ele fica guardado como estava, e o resto do jogo continua. Avise quem hospeda o bot.

admin:
  worlds:
    unopened: "⚠️ o pacote não abre, então ninguém joga nele: envie o arquivo de novo"

unknownEntry: (algo que esta versão não sabe mais contar)
