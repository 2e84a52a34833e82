villagers:
  dandara:
    routine:
      - { at: ferraria, when: { hours: [18, 26] } }
    lines:
      # The story, as it stands
      - text:
          pt: São dez andares. Quanto mais fundo, mais rende e mais dói. No último mora o Boitatá.
          en: There are ten floors. The deeper you go, the more it pays and the more it hurts. Boitatá lives on the last.
        when: { quest: historia-de-pescador }
      - text:
          pt: Achei pegada de chinelo tamanho criança no primeiro andar. Oficialmente, é de uma espécie nova.
          en: I found a child's sandal prints on the first floor. Officially, it's a new species.
        mood: calm
        when: { quest: plano-do-juca, before: { quest: historia-de-pescador } }
      - text:
          pt: Então a raiz é quente mesmo. Faz dois anos que eu seco meia nela e nunca me perguntei por quê.
          en: So the root really is warm. I've been drying my socks on it for two years and never wondered why.
        mood: calm
        when: { quest: diagnostico, before: { quest: seguindo-a-raiz } }
      - text:
          pt: Não paro de pensar naquele riacho seco. Água não desiste à toa. Alguém fechou a porta lá em cima.
          en: I keep thinking about that dry stream. Water doesn't just give up. Somebody has shut a door, higher up.
        mood: calm
        when: { quest: seguindo-a-raiz, before: { quest: olho-dagua } }
      - text:
          pt: "O riacho do terceiro andar voltou! Descobri do jeito científico: estava dormindo nele."
          en: "The stream on the third floor is back! I found out the scientific way: I was asleep in it."
        mood: delighted
        when: { quest: olho-dagua, before: { quest: o-cesto-de-aurora } }
      - text:
          pt: A lanterna da Iara não treme nem quando eu tremo. Tem as minhas iniciais embaixo. Ela diz que é defeito.
          en: Iara's lantern doesn't shake even when I do. It has my initials underneath. She says it's a flaw in the metal.
        mood: happy
        when: { quest: lanterna, before: { quest: o-guardiao } }
      - text:
          pt: Já carreguei corda, picareta e um colega desmaiado. Nada pesou como esse cestinho.
          en: I've carried rope, picks and an unconscious colleague. Nothing ever weighed like this little basket.
        mood: sad
        when: { quest: o-cesto-de-aurora, before: { quest: o-guardiao } }
      - text:
          pt: Perguntam por que deixei o décimo andar em branco. Ora, não se faz mapa do quarto dos outros.
          en: People ask why I left the tenth floor blank. Well, you don't map somebody's bedroom.
        mood: calm
        when: { quest: o-guardiao }
      - text:
          pt: Achei uma pétala amarela no nono andar. Desceu pelo riacho. Ele vai saber que deu certo.
          en: I found a yellow petal on the ninth floor. It came down the stream. It's going to know that it worked.
        mood: delighted
        when: { quest: florada }
      - text:
          pt: São dez andares, pelo eco. Quanto mais fundo, mais rende e mais dói. Do último sobe um bafo quente que eu prefiro não comentar.
          en: Ten floors, going by the echo. The deeper you go, the more it pays and the more it hurts. There's a warm draft from the last that I'd rather not discuss.
        when: { before: { quest: historia-de-pescador }, quest: historia-de-pescador }
      # What was chosen in a scene
      - text:
          pt: Passei na nossa Alameda das Flores. A coisa que respira era um tatu. Com esse endereço, só podia ser gente boa.
          en: I went down our Primrose Avenue. The thing that breathes is an armadillo. With an address like that, he had to be respectable.
        mood: happy
        when: { chose: { dandara: alameda } }
      - text:
          pt: "Entrei no Não Entre. Seis vezes. Você escolheu bem demais o nome: tinha um tatu lá pelo mesmo motivo."
          en: "I've entered Do Not Enter. Six times. You named it too well: there was an armadillo in there for the same reason."
        mood: happy
        when: { chose: { dandara: nao-entre } }
      - text:
          pt: Contei da bota, como você disse. Agora, antes da prova, a turma inteira se abaixa e amarra o sapato.
          en: I told them about the boot, like you said. Now the whole class bends down and ties its shoes before a test.
        mood: happy
        when: { chose: { dandara: a-bota } }
      - text:
          pt: Agora, na entrada, eu penso no salão de quartzo, como naquele dia com você. Baixei para doze minutos de bota.
          en: These days I stand at the entrance and think of the quartz chamber, as I did with you. I'm down to twelve minutes of boot.
        mood: happy
        when: { chose: { dandara: o-porque } }
      - text:
          pt: Aluguei o quarto em cima da ferraria. Tenho uma gaveta! Você não avisou que morar dava tanto frio na barriga.
          en: I've taken the room over the smithy. I have a drawer! You never said that living somewhere was such a thrill.
        mood: delighted
        when: { chose: { dandara: morar } }
      - text:
          pt: A folha nova vai bem. Ontem mapeei a cozinha da Cida. A sua fazenda está como “aqui há amigos”.
          en: The new sheet is coming along. Yesterday I surveyed Cida's kitchen. Your farm is down as “here be friends”.
        mood: happy
        when: { chose: { dandara: outra-folha } }
      # Friendship
      - text:
          pt: Guarde a brasa do Boitatá, se conseguir uma. A melhor espada do vale é feita com ela.
          en: If you ever get Boitatá's ember, keep it. The best sword in the valley is made with one.
        when: { hearts: { dandara: 3 }, quest: historia-de-pescador }
      - text:
          pt: Uma vez minha lanterna apagou no oitavo andar. Saí seguindo o som do martelo da Iara. Ela não parou a noite toda.
          en: My lamp once died on the eighth floor. I got out by following the sound of Iara's hammer. She kept it up all night.
        mood: sad
        when: { hearts: { dandara: 6 } }
      - text:
          pt: Sempre explorei sozinha. Mas, se precisar de alguém na outra ponta da corda, escolho você.
          en: I've always explored alone. But if I need someone on the other end of the rope, I choose you.
        mood: delighted
        when: { hearts: { dandara: 10 } }
      # The player's deeds and farm
      - text:
          pt: Segundo andar! Muita gente para no primeiro. Alguns por vontade própria.
          en: The second floor! Plenty of people stop at the first. Some of them by choice.
        mood: happy
        when: { floor: 2 }
      - text:
          pt: Vi a sua pegada no sétimo andar, ao lado da minha. A sua ia andando. A minha ia correndo.
          en: I saw your footprints on the seventh floor, next to mine. Yours were walking. Mine were running.
        mood: surprised
        when: { floor: 7 }
      - text:
          pt: Os monstros andam desenhando você na parede. Não ficou parecido, mas o recado é claro.
          en: The monsters have been drawing you on the walls. It's a poor likeness, but the message is clear.
        mood: surprised
        when: { deeds: { defeated: 100 } }
      - text:
          pt: Você parou de fechar o olho na hora do golpe. Um dia me ensina.
          en: You've stopped shutting your eyes when you swing. You must teach me some day.
        mood: happy
        when: { skills: { combate: 5 } }
      - text:
          pt: Na sua roça as coisas saem do chão e não atacam? Nenhuma? E você não fica com tédio?
          en: On your farm, things come out of the ground and don't attack? None of them? Don't you get bored?
        mood: calm
        when: { deeds: { harvested: 100 } }
      - text:
          pt: Passei no seu celeiro. Escuro, cheiro forte, eco. Dava uma caverna bem decente.
          en: I had a look at your barn. Dark, smelly, good echo. It would make a very decent cave.
        mood: happy
        when: { upgrade: celeiro }
      - text:
          pt: Você atravessou as terras do Barão inteiras e não anotou NADA? Senta. Desenha. Começa pelo pasto.
          en: You crossed the whole of the Baron's lands and wrote NOTHING down? Sit. Draw. Start with the pasture.
        mood: delighted
        when: { deeds: { aventura: 1 } }
      # The season, the sky and the hour
      - text:
          pt: Dizem que é primavera lá fora. Aqui o mofo também está lindo.
          en: They say that it's spring outside. The mold in here is lovely too.
        when: { seasons: [primavera], hours: [6, 18] }
      - text:
          pt: O lugar mais fresco do vale, e ninguém vem. Só por causa de uns dentinhos.
          en: The coolest spot in the valley and nobody comes. All because of a few teeth.
        when: { seasons: [verao], hours: [6, 18] }
      - text:
          pt: Terminei o mapa do terceiro andar. Aí a saúva levou. Recortadinho.
          en: I finished my map of the third floor. Then a leafcutter took it. In neat little pieces.
        when: { seasons: [outono] }
      - text:
          pt: O lobisomem está com a pelagem de inverno. Fofíssimo. Não faça carinho.
          en: The werewolf has his winter coat. Very fluffy. Don't pet him.
        when: { seasons: [inverno] }
      - text:
          pt: Quando chove lá em cima, aqui pinga por três dias. Sempre na minha nuca.
          en: When it rains up there, it drips for three days down here. Always on my neck.
        when: { weather: [chuva, tempestade], hours: [6, 18] }
      - text:
          pt: De manhã os morcegos estão chegando e eu estou saindo. A gente se cumprimenta na porta.
          en: In the morning the bats are coming home as I'm going in. We nod at the door.
        mood: happy
        when: { hours: [6, 12] }
      - text:
          pt: Já é de tarde? Eu sei pela fome. Lá embaixo é o único relógio que não enferruja.
          en: Afternoon already? I go by my stomach. It's the only clock that doesn't rust down here.
        mood: calm
        when: { hours: [12, 18] }
      - text:
          pt: De noite venho secar as botas na forja. Tem fogo mais perto, eu sei. Este seca melhor.
          en: At night I come and dry my boots at the forge. There are nearer fires, I know. This one dries better.
        mood: happy
        when: { hours: [18, 26] }
      # Small talk
      - text:
          pt: "Regra um: fugir sempre funciona. O bicho se cura, mas você também."
          en: "Rule one: running away always works. The beast heals, but so do you."
      - text:
          pt: Viu o monstro armar um golpe forte? Defenda. Dói menos, e o seu próximo golpe sai mais certeiro.
          en: See a monster winding up a heavy blow? Defend. It hurts less, and your next strike is surer.
      - text:
          pt: Dá para comer no meio da briga sem perder a vez. Monstro respeita hora do lanche.
          en: You can eat in the middle of a fight without losing your turn. Monsters respect snack time.
      - text:
          pt: A Iara disse “hm” de um jeito diferente ontem. Estou analisando até agora.
          en: Iara said “hm” in a new way yesterday. I'm still working through it.
        mood: happy
      - text:
          pt: A Cida esconde marmita na minha mochila. Uma vez achei que era desmoronamento, de tanto peso.
          en: Cida hides dinners in my pack. Once it was so heavy that I thought the roof had come down.
        mood: calm
      - text:
          pt: A Vó Zefa benze a minha corda toda segunda. Não acredito nessas coisas. Mas não desço antes.
          en: Granny Zefa blesses my rope every Monday. I don't believe in that stuff. I don't go down until she has, though.
        mood: calm
      - text:
          pt: O Tião diz que a caverna vai dar na China. Bobagem. Mas eu levo um dicionário.
          en: Tião says that the cave comes out in China. Nonsense. I do carry a phrase book.
        mood: calm
      - text:
          pt: Espiei pela porta dos fundos da Estalagem. Seis regiões sem mapa! Tive que respirar num saquinho.
          en: I peeked through the back door of the Crossroads Tavern. Six regions and no map! I had to breathe into a bag.
        mood: surprised
        game: aventura
      - text:
          pt: No fliperama os bichos descem em fila, todos no mesmo passo. Quem me dera.
          en: At the arcade the creatures come at you in rows, all in step. I should be so lucky.
        mood: calm
        game: fliperama
      - text:
          pt: Tentei o método da Arena com uma aranha. Ela não quis saber a capital de nada.
          en: I tried the Arena's method on a spider. It didn't want to know the capital of anything.
        mood: calm
        game: arena
      - text:
          pt: Estalactite desce, estalagmite sobe. Decorei com a testa e com a canela.
          en: Stalactites hang down, stalagmites stick up. I learned one with my forehead and one with my shin.
        mood: calm
      - text:
          pt: Tem um eco no segundo andar que demora tanto que eu deixo recado para a volta.
          en: There's an echo on the second floor so slow that I leave messages for the way back.
        mood: happy
    scenes:
      nome-do-tunel:
        name: { pt: Um nome para o túnel, en: Naming the Tunnel }
        hearts: 2
        mood: happy
        opening:
          pt: "Dandara abre o mapa no chão e prende as pontas com as botas. “Túnel novo. Quem descobre batiza, mas eu já gastei tudo: tem o Ai, o Ai de Novo e o Quem Apagou a Luz.” Ela lhe entrega o lápis mordido. “É comprido, pinga, e no fim tem alguma coisa que respira. Capricha.”"
          en: "Dandara spreads her map on the ground and weighs down the corners with her boots. “New tunnel. Finder names it, but I've used up all I had: there's Ouch, Ouch Again and Who Put the Light Out.” She hands you a chewed pencil. “It's long, it drips, and something at the far end is breathing. Do it justice.”"
        answers:
          alameda:
            label: { pt: Alameda das Flores, en: Primrose Avenue }
            mood: delighted
            reply:
              pt: “Que mentira deslavada. Adorei.” Ela desenha até um canteirinho. “Dá outra coragem dizer que vou dar uma volta na Alameda.”
              en: “What a barefaced lie. I love it.” She even draws in a little flower bed. “It does wonders for the nerve, saying that I'm off for a stroll down the Avenue.”
          nao-entre:
            label: { pt: Não Entre, en: Do Not Enter }
            mood: happy
            reply:
              pt: “Claro, útil, salva vidas.” Ela escreve em letra de forma e fica olhando. O pé começa a bater. “Nossa, agora deu uma vontade.”
              en: “Clear, useful, could save a life.” She prints it in capitals and looks at it. Her foot begins to tap. “Oh, now I really want to.”
      regra-zero:
        name: { pt: Regra zero, en: Rule Zero }
        hearts: 5
        mood: sad
        opening:
          pt: Dandara enrola a mesma corda pela terceira vez. “O professor quer que eu fale para a turma sobre coragem. Eu.” Ela mostra a mão, que treme. “É assim toda manhã. Fico vinte minutos na entrada, fingindo que amarro a bota. Seis anos, e não passou. Vou chegar lá e dizer o quê para as crianças?”
          en: Dandara is coiling the same rope for the third time. “The professor wants me to talk to the class about courage. Me.” She holds out a hand, and it shakes. “Every morning. I spend twenty minutes at the entrance, pretending to tie my boot. Six years, and it hasn't worn off. What am I supposed to tell those children?”
        answers:
          a-bota:
            label: { pt: Conte da bota, en: Tell them about the boot }
            mood: happy
            reply:
              pt: “Que eu morro de medo e vou assim mesmo?” Ela dá o nó na corda. “É uma palestra bem curta.” Dá outro. “Era a que eu queria ter ouvido.”
              en: “That I'm scared stiff and I go anyway?” She ties off the rope. “It's a very short talk.” She ties it again. “It's the one I wish I'd heard.”
          o-porque:
            label: { pt: Conte por que você entra, en: Tell them why you go in }
            mood: delighted
            reply:
              pt: “Ah, isso é fácil. Tem um salão no quarto andar em que a lanterna bate no quartzo e parece que...” Ela fala por meia hora. No fim, olha a mão. Está parada.
              en: “Oh, that's easy. There's a chamber on the fourth floor where the lamp hits the quartz, and it's as if...” She talks for half an hour. At the end she looks at her hand. It is steady.
      borda-do-mapa:
        name: { pt: A borda do mapa, en: The Edge of the Map }
        hearts: 8
        mood: calm
        opening:
          pt: “Falta pouco para acabar o mapa. Eu sempre acabo, enrolo e pego o ônibus para o próximo buraco.” Dandara mostra o último canto vazio da folha. “Faz quatro meses que falta este pedacinho. Dá uma tarde de serviço. Eu vou lá, sento, como a marmita e volto.” Ela rói o lápis. “O que é que uma exploradora faz num lugar que já conhece?”
          en: “The map's nearly done. I always finish, roll it up and catch the bus to the next hole.” Dandara shows you the last empty corner of the sheet. “This bit has been left for four months. It's an afternoon's work. I go there, sit down, eat my lunch and come back.” She gnaws the pencil. “What does an explorer do in a place that she already knows?”
        answers:
          morar:
            label: { pt: Mora nele, en: She lives there }
            mood: surprised
            reply:
              pt: “Morar.” Ela diz como se fosse o nome de um bicho do fundo. “Com gaveta? Com planta?” Engole em seco e se abaixa para amarrar a bota. “Tá. Me dá vinte minutos.”
              en: “Lives there.” She says it like the name of something from the lower floors. “With drawers? With a plant?” She swallows, and bends to tie her boot. “Okay. Give me twenty minutes.”
          outra-folha:
            label: { pt: Cola outra folha, en: She glues on another sheet }
            mood: delighted
            reply:
              pt: Ela cola uma folha em cima, onde fica a vila, e marca um X na ferraria. Depois outro na sua fazenda. “Território praticamente desconhecido”, diz. “Isso leva a vida inteira.”
              en: She glues a sheet along the top, where the village is, and marks an X at the smithy. Then another at your farm. “Practically unknown territory,” she says. “This could take a lifetime.”
