# With the artefacts, the secrets and two of each world's own, these make 100 pieces.
museum:
  rewards:
    - { pieces: 3, gold: 150, items: { limonada: 2 } }
    - { pieces: 6, items: { geodo: 3 } }
    - { pieces: 10, gold: 400, items: { aspersor: 1 } }
    - { pieces: 15, items: { adubo-forte: 8, mapa-antigo: 1 } }
    - { pieces: 20, gold: 800, items: { concrecao: 3 } }
    - { pieces: 25, items: { barra-ferro: 3, capela-ametista: 1 } }
    - { pieces: 30, gold: 1200, items: { pao-queijo: 3 } }
    - { pieces: 35, items: { aspersor-ferro: 1 } }
    - { pieces: 40, gold: 2000, items: { geodo: 5 } }
    - { pieces: 45, items: { barra-ouro: 2, mobile-planetas: 1 } }
    - { pieces: 50, gold: 3000, items: { concrecao: 5 } }
    - { pieces: 55, items: { adubo-encantado: 8, luneta: 1 } }
    - { pieces: 60, gold: 4000, items: { geodo: 8 } }
    - { pieces: 65, items: { aspersor-ouro: 1 } }
    - { pieces: 70, gold: 6000, items: { concrecao: 8 } }
    - { pieces: 75, items: { barra-ouro: 5, mosaico-ondas: 1 } }
    - { pieces: 80, gold: 8000, items: { geodo: 12 } }
    - { pieces: 85, items: { adubo-encantado: 24, dinossauro: 1 } }
    - { pieces: 90, gold: 12000, items: { concrecao: 12 } }
    - { pieces: 95, items: { aspersor-ouro: 2 } }
    - { pieces: 100, gold: 25000, items: { chave-do-museu: 1 } }
items:
  chave-do-museu:
    name: { pt: Chave do museu, en: Key to the museum }
    description:
      pt: O professor preparou um discurso de três horas, e só conseguiu dizer “obrigado”.
      en: The professor prepared a three-hour speech, and all that he managed was “thank you”.
    emoji: 🔑
    sprite: old-key yellow3 sparkles
    kind: trophy
  agata: { wing: minerals }
  ametista: { wing: minerals }
  citrino: { wing: minerals }
  turmalina: { wing: minerals }
  agua-marinha: { wing: minerals }
  topazio: { wing: minerals }
  esmeralda: { wing: minerals }
  diamante: { wing: minerals }
  calcita: { wing: minerals }
  hematita: { wing: minerals }
  malacacheta: { wing: minerals }
  jaspe: { wing: minerals }
  quartzo-rosa: { wing: minerals }
  quartzo-fume: { wing: minerals }
  sodalita: { wing: minerals }
  amazonita: { wing: minerals }
  fluorita: { wing: minerals }
  malaquita: { wing: minerals }
  cianita: { wing: minerals }
  itacolomito: { wing: minerals }
  rutilo: { wing: minerals }
  kunzita: { wing: minerals }
  morganita: { wing: minerals }
  olho-de-gato: { wing: minerals }
  brasilianita: { wing: minerals }
  euclasio: { wing: minerals }
  carbonado: { wing: minerals }
  turmalina-paraiba: { wing: minerals }
  fossil: { wing: fossils }
  ambar: { wing: fossils }
  madeira-petrificada: { wing: fossils }
  estromatolito: { wing: fossils }
  folha-fossil: { wing: fossils }
  peixe-fossil: { wing: fossils }
  trilobita: { wing: fossils }
  libelula-fossil: { wing: fossils }
  pegada-fossil: { wing: fossils }
  mesossauro: { wing: fossils }
  dente-de-sabre: { wing: fossils }
  cranio-pterossauro: { wing: fossils }
  baiacu: { wing: nature }
  lula: { wing: nature }
  peixe-frade: { wing: nature }
  moreia: { wing: nature }
  polvo: { wing: nature }
  tubarao: { wing: nature }
  marlim: { wing: nature }
  peixe-lua: { wing: nature }
  perola: { wing: nature }
  garrafa: { wing: nature }
  trevo: { wing: nature }
  orquidea: { wing: nature }
  ectoplasma: { wing: nature }
  ferradura: { wing: nature }
  garra: { wing: nature }
  brasa-eterna: { wing: nature }
