# The map, an area at a time.
#   . grass    , path    # tree    o rock    ~ water    S the start    < and > the ways back and on
#   1 2 3 the area's stages    ? a bonus quiz    c j t w a Cheat, Jump, Tip or Twice to find
# A stage is named after its creature, and leans toward questions on its subject.
areas:
  - name: { pt: Campina dos Calouros, en: Rookies' Meadow }
    terrain: meadow
    map:
      - "#t.#..~~?"
      - "..o.,2,~."
      - "S,1,,o,,."
      - ".#..#.3,>"
      - "##.j#..o#"
    stages:
      - name: { pt: Lagarta do Typo, en: Typo Caterpillar }
        emoji: 🐛
        sprite: caterpillar
        subject: codificacao
        level: 1
        attributes: { teste: 26, projeto: 10, codificacao: 14, planejamento: 8 }
      - name: { pt: Joaninha Instável, en: Flaky Ladybug }
        emoji: 🐞
        sprite: ladybug
        subject: teste
        level: 1
        attributes: { teste: 28, projeto: 11, codificacao: 15, planejamento: 9 }
      - name: { pt: Lesma do Prazo, en: Deadline Snail }
        emoji: 🐌
        sprite: deadline-snail
        subject: planejamento
        level: 2
        attributes: { teste: 32, projeto: 12, codificacao: 16, planejamento: 5 }
  - name: { pt: Brejo do Legado, en: Legacy Marsh }
    terrain: marsh
    map:
      - "~~w~~.#?#"
      - "~.,1,,o,."
      - "<,,~~,2,#"
      - "#.~~~~.,3"
      - "t.o~~#.#>"
    stages:
      - name: { pt: Polvo Acoplado, en: Coupling Octopus }
        emoji: 🐙
        sprite: coupling-octopus
        subject: projeto
        level: 2
        attributes: { teste: 34, projeto: 13, codificacao: 17, planejamento: 12 }
      - name: { pt: Sapo da Regressão, en: Regression Toad }
        emoji: 🐸
        sprite: regression-toad
        subject: teste
        level: 3
        attributes: { teste: 36, projeto: 14, codificacao: 17, planejamento: 13 }
      - name: { pt: Jacaré do Escopo, en: Scope Gator }
        emoji: 🐊
        sprite: scope-gator
        subject: planejamento
        level: 3
        attributes: { teste: 38, projeto: 15, codificacao: 18, planejamento: 14 }
  - name: { pt: Pico da Produção, en: Production Peak }
    terrain: mountain
    map:
      - "oo?oo,,,3"
      - "o.,.o,ooo"
      - "<,1o.2,.c"
      - "o.,,,,o.o"
      - "oj.o~~~oo"
    stages:
      - name: { pt: Cobra Espaguete, en: Spaghetti Snake }
        emoji: 🐍
        sprite: spaghetti-snake
        subject: codificacao
        level: 4
        attributes: { teste: 40, projeto: 17, codificacao: 19, planejamento: 16 }
      - name: { pt: Mamute Monolito, en: Monolith Mammoth }
        emoji: 🦣
        sprite: mammoth
        subject: projeto
        level: 4
        attributes: { teste: 42, projeto: 18, codificacao: 20, planejamento: 17 }
      - name: { pt: Dragão da Sexta, en: Friday Dragon }
        emoji: 🐉
        sprite: friday-dragon
        level: 5
        attributes: { teste: 46, projeto: 18, codificacao: 21, planejamento: 20 }
