# What each fish weighs and how it fights, then the legends.
items:
  cascudo: { kg: 0.4, habits: { silencio: segurar, tranco: puxar } }
  piaba: { kg: 0.03, habits: { roda: puxar, salto: segurar } }
  pitu: { kg: 0.12, habits: { tranco: soltar, silencio: puxar } }
  jundia: { kg: 1, habits: { silencio: segurar, ronco: soltar } }
  carpa: { kg: 4, habits: { bolhas: segurar, roda: soltar } }
  truta: { kg: 1.3, habits: { salto: soltar, tranco: puxar } }
  piracanjuba: { kg: 2.5, habits: { salto: segurar, roda: puxar, tranco: soltar } }
  truta-cristal: { kg: 1.6, habits: { salto: soltar, silencio: puxar, ronco: segurar } }
  bagre-cego: { kg: 0.2, habits: { silencio: segurar, ronco: soltar, bolhas: puxar } }
  barao-bigodudo:
    name: { pt: Barão Bigodudo, en: Whiskered Baron }
    description: { pt: "Exige ser chamado de Excelência.", en: "It insists on being called Your Excellency." }
    emoji: 👑
    sprite: catfish purple2 yellow3 catfish-eye spots yellow4 little-crown
    kind: fish
    price: 1500
    kg: 26
    habits: { silencio: segurar, ronco: soltar, bolhas: puxar, roda: segurar, salto: puxar }
  veu-de-noiva:
    name: { pt: Véu de Noiva, en: Bridal Veil }
    description:
      {
        pt: "Subia a cachoeira toda manhã, só pela vista.",
        en: "She climbed the falls each morning, just for the view.",
      }
    emoji: 👑
    sprite: deep-fish snow5 pink5 scales sky4 barbels little-crown
    kind: fish
    price: 3600
    kg: 33
    habits: { salto: puxar, roda: soltar, tranco: segurar, bolhas: soltar, silencio: puxar, ronco: segurar }
places:
  cachoeira:
    legends:
      barao-bigodudo:
        when: { weather: [chuva], hours: [18, 26], skills: { pesca: 3 } }
        rumour:
          pt: "Em noite de chuva, alguém ronca no fundo do Poço da Cachoeira. Quem foi espiar viu um bigode de dois palmos."
          en: "On rainy nights, somebody snores at the bottom of Waterfall Pool. Those who went to look saw a moustache two feet wide."
      veu-de-noiva:
        when: { seasons: [outono], hours: [6, 9], skills: { pesca: 7 } }
        rumour:
          pt: "No outono, antes das nove, um fio de espuma do Poço da Cachoeira sobe em vez de descer."
          en: "In autumn, before nine, one ribbon of foam at Waterfall Pool goes up instead of down."
