sprites:
  badShape: Um sprite começa com uma forma, e “{word}” não é uma.
  badWord: “{word}” não é uma forma nem uma cor.
  fix: Escreva uma forma e depois as cores, em inglês, como “jar red”. A lista está em docs/sprites.md, no manual.
