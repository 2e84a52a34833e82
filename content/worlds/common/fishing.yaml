# What each fish weighs and how it fights, then the legends. Kin share a habit, so one catfish teaches of the next.
items:
  sardinha: { kg: 0.08, habits: { roda: puxar, salto: puxar } }
  lambari: { kg: 0.04, habits: { roda: puxar, tranco: segurar } }
  manjuba: { kg: 0.03, habits: { roda: puxar, bolhas: soltar } }
  bagre: { kg: 1.2, habits: { silencio: segurar, ronco: soltar } }
  siri: { kg: 0.2, habits: { silencio: puxar, bolhas: segurar } }
  tainha: { kg: 1.1, habits: { salto: soltar, roda: puxar } }
  camarao: { kg: 0.04, habits: { tranco: soltar, bolhas: segurar } }
  baiacu: { kg: 0.6, habits: { bolhas: puxar, ronco: segurar } }
  corvina: { kg: 1.8, habits: { ronco: puxar, tranco: soltar } }
  pescada: { kg: 1.5, habits: { ronco: puxar, salto: segurar } }
  ostra: { kg: 0.1, habits: {} }
  lula: { kg: 0.5, habits: { bolhas: soltar, silencio: soltar } }
  robalo: { kg: 3, habits: { salto: soltar, tranco: segurar } }
  linguado: { kg: 2, habits: { silencio: segurar, roda: soltar } }
  peixe-frade: { kg: 0.9, habits: { roda: segurar, ronco: puxar } }
  moreia: { kg: 5, habits: { roda: segurar, tranco: segurar } }
  polvo: { kg: 3, habits: { silencio: segurar, bolhas: soltar } }
  lagosta: { kg: 1.2, habits: { tranco: soltar, silencio: puxar } }
  garoupa: { kg: 9, habits: { silencio: segurar, ronco: segurar, tranco: puxar } }
  tubarao: { kg: 70, habits: { roda: soltar, tranco: soltar, silencio: puxar } }
  atum: { kg: 35, habits: { roda: puxar, silencio: soltar, tranco: segurar } }
  marlim: { kg: 110, habits: { salto: soltar, tranco: segurar, roda: soltar } }
  peixe-lua: { kg: 180, habits: { silencio: puxar, bolhas: puxar, salto: segurar } }
  peixe-agulha: { kg: 0.3, habits: { salto: segurar, tranco: puxar } }
  arraia: { kg: 4, habits: { silencio: segurar, salto: puxar } }
  peixe-lanterna: { kg: 0.05, habits: { bolhas: puxar, roda: soltar } }
  rei-das-tainhas:
    name: { pt: Rei das Tainhas, en: Mullet King }
    description: { pt: "Reina sobre um cardume que nunca votou nele.", en: "It rules a shoal that never voted for it." }
    emoji: 👑
    sprite: swift-fish yellow4 orange3 pinstripes orange2 little-crown
    kind: fish
    price: 900
    kg: 14
    habits: { salto: soltar, roda: puxar, ronco: segurar, bolhas: puxar }
  viuva-do-temporal:
    name: { pt: Viúva do Temporal, en: Storm Widow }
    description: { pt: "O chapéu não foi encontrado.", en: "The hat was never found." }
    emoji: 👑
    sprite: long-fish night2 purple4 bars yellow5 fangs little-crown
    kind: fish
    price: 2400
    kg: 48
    habits: { tranco: soltar, silencio: puxar, roda: segurar, ronco: soltar, salto: segurar }
  lua-afogada:
    name: { pt: Lua Afogada, en: Drowned Moon }
    description:
      { pt: "Mesmo fora da água, ainda puxa a maré.", en: "Even out of the water, it still tugs at the tide." }
    emoji: 👑
    sprite: disc-fish snow5 sky4 spots sky3 sparkles yellow5 little-crown
    kind: fish
    price: 5000
    kg: 420
    habits: { silencio: soltar, bolhas: segurar, roda: puxar, salto: segurar, tranco: puxar, ronco: soltar }
places:
  praia:
    legends:
      rei-das-tainhas:
        when: { hours: [12, 18], weather: [sol], skills: { pesca: 1 } }
        rumour:
          pt: "O Tião jura que viu uma coroa brilhando nas ondas da praia. Só aparece em tarde de sol, que é quando o ouro reluz."
          en: "Tião swears he saw a crown glinting in the surf at the beach. It only shows on sunny afternoons, when gold looks its best."
      viuva-do-temporal:
        when: { weather: [tempestade], skills: { pesca: 5 } }
        rumour:
          pt: "Quando troveja e os barcos ficam na areia, uma sombra de luto ronda a praia. Já levou sete anzóis e um chapéu."
          en: "When it thunders and the boats stay on the sand, a shadow in mourning prowls the beach. She has taken seven hooks and a hat."
      lua-afogada:
        when: { seasons: [inverno], hours: [22, 26], skills: { pesca: 9 } }
        rumour:
          pt: "A Vó Zefa diz que no inverno, depois das dez da noite, há duas luas na praia. A de baixo morde."
          en: "Granny Zefa says that in winter, after ten at night, there are two moons at the beach. The lower one bites."
