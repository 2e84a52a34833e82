villagers:
  juca:
    routine:
      - { at: praia, when: { hours: [12, 18], seasons: [verao] } }
      - { at: escola, when: { hours: [12, 17] } }
      - { at: pensao, when: { hours: [18, 26] } }
    lines:
      # The story, as it stands
      - text:
          pt: Se alguém achar um estilingue na caverna, não é meu. Mas é para me devolver.
          en: If anybody finds a slingshot in the cave, it isn't mine. But they have to give it back.
        mood: surprised
        when: { quest: o-velho, before: { quest: plano-do-juca } }
      - text:
          pt: Você ganhou de TRÊS gosmas! Com o meu plano! A gente é uma dupla muito boa.
          en: You beat THREE slimes! With my plan! We're such a good team.
        mood: delighted
        when: { quest: plano-do-juca, before: { quest: costume-antigo } }
      - text:
          pt: O professor falou na frente da turma que eu tinha razão. Pedi por escrito.
          en: The professor said I was right, in front of the whole class. I asked for it in writing.
        mood: delighted
        when: { quest: diagnostico, before: { quest: abaixo-assinado } }
      - text:
          pt: Tem um Boitatá DE VERDADE embaixo da gente. Eu ando pisando bem devagarinho.
          en: There's a REAL Boitatá right under us. I've been walking very softly.
        mood: surprised
        when: { quest: historia-de-pescador, before: { quest: lanterna } }
      - text:
          pt: O Seu Bento queria cortar o Velho, aí eu fiz greve de bala. Durou até as três.
          en: Bento wanted to chop down the Old One, so I went on a candy strike. It lasted until three.
        mood: calm
        when: { quest: abaixo-assinado, before: { quest: mesa-para-dois } }
      - text:
          pt: Quando você for lá no fundo, não bate muito forte nele, tá? Eu também fico chato quando não durmo.
          en: When you go down to the bottom, don't hit it too hard, okay? I get cranky when I haven't slept, too.
        mood: sad
        when: { quest: lanterna, before: { quest: o-guardiao } }
      - text:
          pt: Deixei o meu travesseiro na boca da caverna, para o Boitatá. Sumiu! Ou foi ele ou foi a minha mãe.
          en: I left my pillow at the mouth of the cave, for the Boitatá. It's gone! Either it took it or my mom did.
        mood: happy
        when: { quest: o-guardiao }
      - text:
          pt: Eu não chorei. Tentei colar as folhas de volta, mas a cola acabou na quinta.
          en: I didn't cry. I tried sticking the leaves back on, but I ran out of glue after five.
        mood: sad
        when: { quest: seis-cestos, before: { quest: florada } }
      - text:
          pt: Eu tinha dois anos na outra vez, nem valeu. Ninguém me avisou que era TÃO amarelo!
          en: I was two the last time, so that didn't count. Nobody told me it was THAT yellow!
        mood: delighted
        when: { quest: florada }
      # What was chosen in a scene
      - text:
          pt: Psiu. Agente. Relatório. Eles só lavam louça e dormem? Continua investigando, é disfarce.
          en: Psst. Agent. Report. They just wash the dishes and go to sleep? Keep digging, that's a cover.
        mood: calm
        when: { chose: { juca: espiao } }
      - text:
          pt: Faz o rugido! Não, espera. Tá, agora. Viu? Só corri até o poste!
          en: Do the roar! No, wait. Okay, now. See? I only ran as far as the lamppost!
        mood: delighted
        when: { chose: { juca: monstro } }
      - text:
          pt: Depois que a gente soltou o saci, minha pipa nunca mais caiu. Nem em dia sem vento.
          en: Ever since we let the Saci go, my kite hasn't come down once. Not even when there's no wind.
        mood: happy
        when: { chose: { juca: soltar } }
      - text:
          pt: "Aquele nosso trato com o saci: a vidraça foi ele. Mas o sal no açucareiro eu tive que assumir, e nem fui eu!"
          en: "That deal we made with the Saci: the window was him. But I had to own up to the salt in the sugar bowl, and I didn't even do it!"
        mood: calm
        when: { chose: { juca: trato } }
      - text:
          pt: Meu pai entalou no esconderijo! A gente ficou lá duas horas conversando, até a Iara chegar. Seu plano foi o melhor.
          en: My dad got stuck in the hideout! We talked for two hours, until Iara came. Yours was the best plan ever.
        mood: delighted
        when: { chose: { juca: esconderijo } }
      - text:
          pt: Você acertou, a mão do meu pai estava suada. Falei que adorei o trem. Aí a gente brincou, e o pior é que eu adorei.
          en: You were right, my dad's hand was all sweaty. I said I loved the train. Then we played with it, and the worst part is I did.
        mood: happy
        when: { chose: { juca: pai-com-medo } }
      # Friendship
      - text:
          pt: Meu plano é pegar um saci com peneira. Já tenho a peneira. A Dona Cida ainda não sabe.
          en: My plan is to catch a whirlwind imp in a sieve. I have the sieve. Cida doesn't know yet.
        when: { hearts: { juca: 3 } }
      - text:
          pt: Eu tenho um pouco de medo do escuro. Só do de dentro de casa. Você tem medo lá na caverna? E vai assim mesmo?
          en: I'm a bit scared of the dark. Only the indoor kind. Do you get scared in the cave? And you go anyway?
        mood: sad
        when: { hearts: { juca: 6 } }
      - text:
          pt: Fiz uma redação sobre quem eu quero ser quando crescer. Como é que escreve o seu nome?
          en: I wrote an essay on who I want to be when I grow up. How do you spell your name?
        mood: delighted
        when: { hearts: { juca: 10 } }
      # The player's deeds and farm
      - text:
          pt: Estou contando os seus monstros na parede do quarto. Minha mãe ainda não viu a parede.
          en: I'm keeping count of your monsters on my bedroom wall. Mom hasn't seen the wall yet.
        mood: delighted
        when: { deeds: { defeated: 25 } }
      - text:
          pt: O que é que tem no sexto andar? Não conta! Conta. Não conta! Tem dente?
          en: What's on the sixth floor? Don't tell me! Tell me. Don't! Has it got teeth?
        mood: surprised
        when: { floor: 6 }
      - text:
          pt: Sabia que galinha é dinossauro? Você tem casa de dinossauro e fica aí, normal.
          en: Did you know that chickens are dinosaurs? You own a dinosaur house and you just stand there, all normal.
        mood: surprised
        when: { upgrade: galinheiro }
      - text:
          pt: Você planta o que quiser e ninguém manda? E planta VERDURA?
          en: You can grow anything you like and nobody makes you? And you grow VEGETABLES?
        mood: calm
        when: { deeds: { harvested: 30 } }
      - text:
          pt: Dá para pular da sua varanda até o capim. Quer dizer, deve dar. Meu joelho já estava assim.
          en: You can jump off your porch right into the long grass. I mean, probably. My knee was like this already.
        mood: happy
        when: { upgrade: varanda }
      - text:
          pt: Na próxima festa você é do meu time. Não tem time, mas você é.
          en: You're on my team at the next festival. There aren't any teams, but you're on it.
        mood: happy
        when: { deeds: { festivals: 2 } }
      - text:
          pt: VOCÊ ZEROU O FLIPERAMA! Deixa eu ver o dedo. Foi esse? Não lava!
          en: YOU BEAT THE ARCADE! Let me see your thumb. Was it that one? Don't wash it!
        mood: delighted
        when: { deeds: { fliperama: 1 } }
      - text:
          pt: Você ganhou do Barão! Agora o castelo é seu? Precisa de alguém para escorregar no corrimão?
          en: You beat the Baron! Is the castle yours now? Do you need somebody to slide down the banisters?
        mood: delighted
        when: { deeds: { aventura: 1 } }
      - text:
          pt: Seu bicho me seguiu até a escola. Ficou quieto a aula toda. Agora o professor usa ele de exemplo.
          en: One of your animals followed me to school and kept quiet all through class. Now the teacher holds it up as an example.
        mood: happy
        when: { deeds: { cared: 5 } }
      - text:
          pt: Doei um dente pro museu. O professor disse que só aceita quando for fóssil. Quanto tempo demora?
          en: I gave the museum a tooth. The teacher says he'll take it when it's a fossil. How long is that?
        mood: surprised
        when: { deeds: { donated: 10 } }
      # The season, the sky and the hour
      - text:
          pt: Não fui eu que comi as amoras. Minha língua sempre foi roxa.
          en: I didn't eat the mulberries. My tongue has always been purple.
        when: { seasons: [primavera] }
      - text:
          pt: Engoli uma semente de melancia. Se nascer, você compra?
          en: I swallowed a watermelon seed. If it grows, will you buy it?
        when: { seasons: [verao] }
      - text:
          pt: Minha pipa subiu tanto que eu acho que agora ela é de outra cidade.
          en: My kite went so high that I think it belongs to another town now.
        when: { seasons: [outono] }
      - text:
          pt: Olha, sai fumaça da minha boca! Sou o Boitatá! Corre!
          en: Look, there's smoke coming out of my mouth! I'm the fire serpent! Run!
        when: { seasons: [inverno] }
      - text:
          pt: Minha mãe falou para não pisar nas poças. De pular ela não falou nada.
          en: Mom said not to step in puddles. She said nothing about jumping.
        when: { weather: [chuva, tempestade] }
      - text:
          pt: Acordei antes do galo e fui lá acordar ele. Para ele ver como é.
          en: I got up before the rooster and went and woke him. So he knows what it's like.
        mood: delighted
        when: { hours: [6, 12] }
      - text:
          pt: De tarde a hora demora mais. Eu medi. O professor disse que é impossível, mas bocejou.
          en: Hours are longer in the afternoon. I measured. The professor says that's impossible, but he yawned.
        mood: calm
        when: { hours: [12, 18], seasons: [primavera, outono, inverno] }
      - text:
          pt: Não estou com sono. Estou só piscando comprido.
          en: I'm not sleepy. I'm just doing long blinks.
        mood: calm
        when: { hours: [18, 26] }
      # Small talk
      - text:
          pt: Sua espada é de verdade? Posso segurar? E se for só um pouquinho?
          en: Is that a real sword? Can I hold it? What if it's only for a second?
      - text:
          pt: Não come o cogumelo venenoso. Tira dez de energia. Foi um amigo que me contou. Ele já está melhor.
          en: Don't eat the poisonous mushroom. It takes ten energy. A friend told me. He's better now.
      - text:
          pt: Gosma cai com quatro golpes certeiros! Eu nunca fui lá, mas treino no travesseiro.
          en: Four good hits and a slime goes splat! I've never been, but I practice on my pillow.
      - text:
          pt: A Vó Zefa sabe quando eu aprontei antes de eu aprontar. Assim não tem graça.
          en: Granny Zefa knows what I've done before I've done it. That takes all the fun out.
        mood: calm
      - text:
          pt: A Iara falou quatro palavras comigo hoje! “Larga isso. Agora. Juca.”
          en: Iara said four whole words to me today! “Drop that. Now. Juca.”
        mood: happy
      - text:
          pt: O Tião já foi engolido por uma baleia duas vezes. Pela MESMA. Ela gostou dele.
          en: Tião has been swallowed by a whale twice. The SAME whale. It liked him.
        mood: surprised
      - text:
          pt: Eu sei que tem couve no bolinho da Dona Cida. Não falo nada porque ela fica tão feliz.
          en: I know there's kale in Cida's fritters. I don't say anything because it makes her so happy.
        mood: calm
      - text:
          pt: No fliperama o truque é não ficar parado. É o único lugar onde isso é bom.
          en: The trick at the arcade is never to keep still. It's the only place where that's a good thing.
        mood: happy
        game: fliperama
      - text:
          pt: Achei que a Arena era de briga, mas é prova. Com monstro, mas é prova. Enganaram a gente.
          en: I thought the Arena was fighting, but it's a test. With monsters, but it's a test. We've been tricked.
        mood: sad
        game: arena
      - text:
          pt: Meu dente caiu e eu plantei. Se der um pé de dente, eu divido com o Tião.
          en: My tooth fell out and I planted it. If I get a tooth tree, I'll share with Tião.
        mood: surprised
      - text:
          pt: Quando eu crescer vou ficar acordado até as dez. Todo dia. Nem quero saber.
          en: When I grow up I'm going to stay up until ten. Every day. I don't even care.
        mood: calm
    scenes:
      o-clube:
        name: { pt: O clube secreto, en: The Secret Club }
        hearts: 2
        mood: surprised
        opening:
          pt: Juca puxa você para trás de um barril. “Eu tenho um clube secreto. É tão secreto que só tem eu. Fiz uma votação e você entrou, foi apertado.” Ele cospe na mão, pensa melhor e limpa no calção. “Presidente sou eu. Sobrou agente secreto e monstro de treino. Qual você quer?”
          en: Juca pulls you behind a barrel. “I've got a secret club. It's so secret that there's only me in it. I held a vote and you got in. It was close.” He spits on his palm, thinks better of it and wipes it on his shorts. “I'm president. That leaves spy or practice monster. Which do you want?”
        answers:
          espiao:
            label: { pt: Agente secreto, en: Spy }
            mood: happy
            reply:
              pt: “Boa. Você é gente grande, ninguém desconfia. Sua missão é descobrir o que os adultos fazem depois que eu durmo. Eu sei que tem bolo.”
              en: “Good. You're a grown-up, nobody will suspect. Your mission is to find out what they all do after I'm in bed. I know there's cake.”
          monstro:
            label: { pt: Monstro de treino, en: Practice monster }
            mood: delighted
            reply:
              pt: Você solta um rugido. Juca some. Volta um minuto depois, com um graveto e uma tampa de panela. “Foi ótimo”, diz, de longe. “Da próxima vez avisa.”
              en: You roar. Juca vanishes. He is back a minute later with a stick and a saucepan lid. “That was great,” he says, from a distance. “Warn me next time.”
      a-garrafa:
        name: { pt: O saci na garrafa, en: The Imp in the Bottle }
        hearts: 5
        mood: sad
        opening:
          pt: Juca traz uma garrafa arrolhada, embrulhada na camisa. Parece vazia. “Peguei. Joguei a peneira no redemoinho e peguei. Ele é invisível, é assim mesmo.” Não está contente. “Só que faz dois dias que ele não faz nada. Eu pus um grão de arroz e ele não comeu. Será que saci tem mãe esperando?”
          en: Juca has a corked bottle wrapped in his shirt. It looks empty. “I got him. I threw the sieve on a whirlwind and I got the Saci. He's invisible, that's normal.” He isn't happy. “Only he hasn't done anything for two days. I put in a grain of rice and he didn't eat it. Do you think he's got a mom waiting?”
        answers:
          soltar:
            label: { pt: Vamos soltar, en: Let's let him go }
            mood: surprised
            reply:
              pt: Juca tira a rolha de olhos fechados. Nada acontece. Então um ventinho levanta a poeira, dá uma volta em vocês e desamarra o seu cadarço. Juca nem respira. “De nada”, sussurra.
              en: Juca pulls the cork with his eyes shut. Nothing happens. Then a little wind lifts the dust, goes once around you both and unties your shoelace. Juca doesn't breathe. “You're welcome,” he whispers.
          trato:
            label: { pt: Proponha um trato, en: Offer him a deal }
            mood: delighted
            reply:
              pt: Juca cochicha no gargalo por um bom tempo, escuta e tira a rolha. “Pronto. Ele fica solto, e em troca leva a culpa de uma coisa minha por semana.” Pensa. “Eu levo a de uma dele. Ele negocia bem.”
              en: Juca whispers down the neck for some time, listens, and pulls the cork. “Done. He goes free, and he takes the blame for one thing of mine a week.” He thinks. “I take it for one of his. He's a good bargainer.”
      sem-plano:
        name: { pt: Sem plano, en: No Plan }
        hearts: 8
        mood: sad
        opening:
          pt: Juca está quieto, e isso assusta. “Meu pai vem me ver domingo. Ele trabalha na barragem, longe. Da outra vez eu tinha sete anos e gostava de trem. Ele vai trazer um trem.” Cutuca a casca do joelho. “Eu não gosto mais de trem. E se ele gostava era daquele outro Juca? Eu não tenho plano para isso.”
          en: Juca is quiet, which is alarming. “My dad's coming on Sunday. He works on the dam, a long way off. Last time I was seven and I liked trains. He's going to bring a train.” He picks at his knee. “I don't like trains any more. What if it was that other Juca he liked? I haven't got a plan for this.”
        answers:
          esconderijo:
            label: { pt: Mostre o esconderijo, en: Show him your hideout }
            mood: happy
            reply:
              pt: “O secreto? Com as gosmas e tudo?” Ele vai endireitando as costas. “Aí ele fica sabendo de tudo de uma vez. Vai ter que entrar no clube. Vou fazer a votação.”
              en: “The secret one? With the goo and everything?” His back begins to straighten. “Then he'd be all caught up in one go. He'll have to join the club. I'll hold a vote.”
          pai-com-medo:
            label: { pt: Ele também está com medo, en: He's scared too }
            mood: surprised
            reply:
              pt: “Pai tem isso?” Juca fica um tempo com a novidade. “Então é por isso o trem. É o plano dele.” Levanta e bate a poeira. “É um plano ruim. Vou fingir que funcionou.”
              en: “Dads get that?” Juca sits a while with the news. “So that's what the train is. It's his plan.” He gets up and dusts himself off. “It's a bad plan. I'll pretend it worked.”
