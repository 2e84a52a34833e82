levels: [30, 75, 145, 230, 335, 460, 600, 770, 950, 1160, 1500]
kit:
  coins: 20
  potions: { pocao-pequena: 2 }

classes:
  sentinela:
    name: { pt: Sentinela, en: Sentinel }
    emoji: 💂
    description:
      pt: Vigiou uma porteira por anos e leva para o lado pessoal quem tenta passar. Apara, revida e aguenta.
      en: Guarded a gate for years and takes being walked past personally. Blocks, hits back and outlasts.
    attributes: { forca: 2, vida: 4, carisma: 1, sorte: 1 }
    skills: { espadada: 1, porteira-fechada: 1, escudada: 3, racha-lenha: 5, ultima-palavra: 7 }
  aprendiz:
    name: { pt: Aprendiz de Feitiço, en: Hedge Mage }
    emoji: 🧙
    description:
      pt: Aprendeu magia com uma avó que nunca anotou as receitas. Fura armadura, roga praga e cura.
      en: Learned magic from a grandmother who never wrote the recipes down. Burns through armor, hexes and heals.
    attributes: { forca: 3, vida: 2, carisma: 2, sorte: 1 }
    skills: { fagulha: 1, quebranto: 1, corpo-fechado: 3, raio-de-verao: 5, folego-emprestado: 7 }
  repentista:
    name: { pt: Repentista, en: Minstrel }
    emoji: 🧑‍🎤
    description:
      pt: Já saiu às pressas de toda feira do reino, sempre sob aplausos. Envenena, dá rasteira e fecha com chave de ouro.
      en: Has been thrown out of every fair in the land, always to applause. Poisons, trips and builds to a big finish.
    attributes: { forca: 2, vida: 2, carisma: 2, sorte: 2 }
    skills: { violada: 1, rasteira: 1, lingua-ferina: 3, refrao: 5, chave-de-ouro: 7 }

skills:
  espadada:
    name: { pt: Espadada, en: Slash }
    emoji: 🗡️
    description:
      pt: "Não tem segredo: o lado afiado vai na frente."
      en: "No secret to it: the sharp side goes first."
    damage: 10
  porteira-fechada:
    name: { pt: Porteira Fechada, en: Shut the Gate }
    emoji: 🚧
    description: { pt: Quem der de cara que não reclame., en: Whoever runs into it has only themselves to blame. }
    damage: 4
    cooldown: 3
    effects: [guard, riposte]
  escudada:
    name: { pt: Escudada, en: Shield Bash }
    emoji: 🛡️
    description:
      pt: Faz qualquer um esquecer o que ia fazer.
      en: Makes anyone forget what they were about to do.
    damage: 7
    cooldown: 5
    effects: [stun]
  racha-lenha:
    name: { pt: Racha-Lenha, en: Log Splitter }
    emoji: 🪓
    description: { pt: "Casco, escudo ou desculpa: tudo racha.", en: "Shell, shield or excuse: it all splits." }
    damage: 13
    cooldown: 3
    effects: [pierce]
  ultima-palavra:
    name: { pt: Última Palavra, en: Last Word }
    emoji: 📣
    description: { pt: Melhor guardar para o fim da discussão., en: Best saved for the end of the argument. }
    damage: 13
    cooldown: 4
    effects: [finish]
  fagulha:
    name: { pt: Fagulha, en: Spark }
    emoji: ✨
    description: { pt: "Acende fogão, lampião e sobrancelha.", en: "Lights stoves, lamps and eyebrows." }
    damage: 10
  quebranto:
    name: { pt: Quebranto, en: Evil Eye }
    emoji: 🧿
    description:
      pt: Uma olhada, e o braço do outro vira mingau.
      en: One look, and their arms turn to porridge.
    damage: 8
    cooldown: 4
    effects: [weaken]
  corpo-fechado:
    name: { pt: Corpo Fechado, en: Warding Herb }
    emoji: 🌿
    description:
      pt: Um galho de arruda atrás da orelha. A vó garantia.
      en: A sprig of rue behind the ear. Grandma swore by it.
    heal: 8
    cooldown: 3
    effects: [guard]
  raio-de-verao:
    name: { pt: Raio de Verão, en: Summer Bolt }
    emoji: ⚡
    description: { pt: Cai do céu limpo e adora metal., en: Comes out of a clear sky and loves metal. }
    damage: 17
    cooldown: 4
    effects: [pierce]
  folego-emprestado:
    name: { pt: Fôlego Emprestado, en: Borrowed Breath }
    emoji: 🌬️
    description: { pt: Você jura que um dia devolve., en: You fully intend to give it back. }
    damage: 12
    cooldown: 4
    effects: [drain]
  violada:
    name: { pt: Violada, en: Banjo Whack }
    emoji: 🪕
    description: { pt: Já estava desafinada mesmo., en: It needed tuning anyway. }
    damage: 10
  rasteira:
    name: { pt: Rasteira, en: Leg Sweep }
    emoji: 🦶
    description:
      pt: Um passo de dança, até que se prove o contrário.
      en: A dance step, as far as anyone can prove.
    damage: 6
    cooldown: 3
    effects: [stun]
  lingua-ferina:
    name: { pt: Língua Ferina, en: Sharp Tongue }
    emoji: 🐍
    description:
      pt: Um verso que dói mais a cada vez que se pensa nele.
      en: A verse that hurts more the longer they think about it.
    damage: 7
    cooldown: 4
    effects: [poison]
  refrao:
    name: { pt: Refrão, en: Rousing Chorus }
    emoji: 🎶
    description: { pt: Todo mundo junto! Mesmo que seja só você., en: Everybody now! Even if it is only you. }
    heal: 5
    cooldown: 5
    effects: [fury, guard]
  chave-de-ouro:
    name: { pt: Chave de Ouro, en: Grand Finale }
    emoji: 🎆
    description:
      pt: O bom artista sabe a hora de encerrar o público.
      en: Always leave them unable to want more.
    damage: 13
    cooldown: 4
    effects: [finish]
