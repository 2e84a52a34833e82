# What each fish weighs and how it fights, then the legends.
items:
  tilapia: { kg: 0.7, habits: { bolhas: puxar, roda: segurar } }
  acara: { kg: 0.15, habits: { roda: segurar, tranco: puxar } }
  traira: { kg: 1.2, habits: { silencio: soltar, salto: segurar } }
  piranha: { kg: 0.6, habits: { tranco: puxar, ronco: puxar } }
  pacu: { kg: 4, habits: { roda: soltar, bolhas: puxar } }
  tucunare: { kg: 3, habits: { salto: segurar, tranco: soltar } }
  pintado: { kg: 15, habits: { silencio: segurar, ronco: soltar, roda: puxar } }
  dourado: { kg: 7, habits: { salto: soltar, tranco: puxar, roda: segurar } }
  pirarucu: { kg: 70, habits: { bolhas: soltar, salto: segurar, silencio: puxar } }
  vovo-traira:
    name: { pt: Vovó Traíra, en: Granny Wolf Fish }
    description: { pt: "Tem musgo nas costas e todos os dentes.", en: "Moss on her back, and all her own teeth." }
    emoji: 👑
    sprite: perch green1 lime2 blotches lime4 fangs little-crown
    kind: fish
    price: 1500
    kg: 19
    habits: { silencio: soltar, salto: segurar, bolhas: puxar, tranco: segurar, ronco: soltar }
  brasa-da-aurora:
    name: { pt: Brasa da Aurora, en: Dawn Ember }
    description: { pt: "Ainda está morna.", en: "It is still warm." }
    emoji: 👑
    sprite: long-fish red3 yellow4 scales orange5 little-crown
    kind: fish
    price: 3600
    kg: 210
    habits: { bolhas: soltar, salto: puxar, tranco: segurar, ronco: puxar, roda: soltar, silencio: segurar }
places:
  lagoa:
    legends:
      vovo-traira:
        when: { weather: [chuva], hours: [18, 26], skills: { pesca: 3 } }
        rumour:
          pt: "Em noite de chuva, os sapos da Lagoa da Garça se calam todos de uma vez. Eles sabem quem acordou."
          en: "On rainy nights, the frogs of Heron Lagoon all fall silent at once. They know who has woken."
      brasa-da-aurora:
        when: { seasons: [outono], hours: [6, 9], skills: { pesca: 7 } }
        rumour:
          pt: "No outono, antes das nove, a Lagoa da Garça fumega. O professor diz que é neblina. Neblina não tem escama vermelha."
          en: "In autumn, before nine, Heron Lagoon steams. The professor calls it mist. Mist has no red scales."
