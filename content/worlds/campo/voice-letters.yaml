# What the villagers send by mail. A letter may come in any season and at any point of the story.
villagers:
  naomi:
    letters:
      - text:
          pt: "Censo do brejo: 412 sapos, um a mais que ontem. Ou nasceu alguém, ou o Geraldo entrou na fila duas vezes. A pegada no canto da folha é a assinatura dele."
          en: "Marsh census: 412 frogs, one up on yesterday. Either somebody was born or Geraldo queued twice. The footprint in the corner is his signature."
        mood: happy
        gift: { agriao: 3 }
      - text:
          pt: Passei seis horas imóvel na água para ver uma perereca rara. Ela passou as seis na minha cabeça. Melhor dia da minha carreira! Colhi isto na saída.
          en: I stood still in the water for six hours to see a rare tree frog. It spent all six on my head. Best day of my career! I picked these on the way out.
        mood: delighted
        gift: { lirio: 2 }
      - text:
          pt: "Meu artigo voltou da revista: pedem que eu pare de chamar os espécimes pelo primeiro nome. Li o parecer para eles. A Marlene ficou arrasada."
          en: "My paper came back from the journal: they want me to stop calling the specimens by their first names. I read them the review. Marlene is devastated."
        mood: sad
        gift: { araca: 3 }
      - text:
          pt: "Se o envelope coaxar, não abra: devolva ao brejo. Se não coaxar, são só uns cajus, e eu preciso procurar em outro lugar."
          en: "If this envelope croaks, don't open it: return it to the marsh. If it doesn't, it's only cashews, and I need to look somewhere else."
        mood: surprised
        gift: { caju: 2 }
