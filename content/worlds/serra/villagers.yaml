villagers:
  nico:
    name: Nico
    description:
      pt: Garimpeiro. Está a um palmo da fortuna há trinta anos.
      en: A prospector who has been an inch from a fortune for thirty years.
    emoji: 🧔
    at: garimpo
    birthday: { season: outono, day: 26 }
    loves: [ pepita, chimarrao, opala ]
    likes: [ pinhao, erva-mate, pedra-sabao, maca ]
    dislikes: [ pirita, pepino ]
    lines:
      - text: { pt: Bom dia! Que bom ver gente nova por aqui., en: Good morning! It is good to see a new face. }
