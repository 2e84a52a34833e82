sprites:
  badShape: A sprite starts with a shape, and “{word}” is not one.
  badWord: “{word}” is neither a shape nor a colour.
  fix: Write a shape and then its colours, like “jar red”. The manual’s docs/sprites.md lists them.
