enemies:
  ganso:
    name: { pt: Ganso da Alfândega, en: Customs Goose }
    emoji: 🦢
    sprite: goose
    description:
      pt: Nada a declarar? Isso é ele quem decide.
      en: Nothing to declare? It will be the judge of that.
    life: 49
    strength: 2
    skills: [bicada, berro, bicada, mordida]
    experience: 10
    coins: 15
    potion: pocao-pequena
  bode:
    name: { pt: Bode Expiatório, en: Scapegoat }
    emoji: 🐐
    sprite: scapegoat
    description:
      pt: Leva a culpa de tudo e resolveu fazer por merecer.
      en: Blamed for everything, it has decided to earn it.
    life: 58
    strength: 1
    defence: 2
    skills: [tapa, embalo, investida]
    experience: 11
    coins: 14
    potion: pocao-pequena
  caracol:
    name: { pt: Caracol do Correio, en: Express Mail Snail }
    emoji: 🐌
    sprite: mail-snail
    description: { pt: Leva uma carta urgente para o seu avô., en: Carries an urgent letter to your grandfather. }
    life: 46
    strength: 2
    defence: 8
    skills: [casco, tapa, pancada]
    experience: 10
    coins: 16
    potion: pocao-pequena
  abelha:
    name: { pt: Abelha de Hora Extra, en: Overtime Bee }
    emoji: 🐝
    sprite: overtime-bee
    description:
      pt: Sem folga desde a primavera, e alguém vai pagar por isso.
      en: No day off since spring, and someone is going to pay.
    life: 46
    strength: 2
    skills: [ferrao, bicada, bicada]
    experience: 9
    coins: 14
    potion: pocao-pequena
  rato:
    name: { pt: Rato do Troco, en: Small-Change Rat }
    emoji: 🐀
    sprite: change-rat
    description: { pt: Sempre arredonda a favor dele., en: Always rounds in its own favor. }
    life: 58
    strength: 1
    skills: [mordida, taxa, bicada]
    experience: 10
    coins: 16
    potion: pocao-de-forca
  touro:
    name: { pt: Sargento Catraca, en: Sergeant Turnstile }
    emoji: 🐂
    sprite: bull
    description:
      pt: Um touro de quepe e ideia fixa. Ninguém passa sem pagar, e ninguém tem a moeda certa.
      en: A bull with a cap and a single idea. Nobody passes without paying, and nobody has the right coin.
    life: 145
    strength: 4
    defence: 3
    skills: [taxa, tapa, embalo, investida]
    cornered: [birra, tapa, pancada, embalo, investida]
    experience: 30
    coins: 45
    potion: pocao-pequena
