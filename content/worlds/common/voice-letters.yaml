# What the villagers send by mail. A letter may come in any season and at any point of the story.
villagers:
  rosa:
    letters:
      - text:
          pt: Achei que a sua caixa de correio andava muito sozinha, então resolvi plantar uma carta nela. Se pegar, nasce uma por dia. Vai junto um adubo, por garantia.
          en: Your mailbox looked lonely, so I've planted a letter in it. If it takes, you'll get one a day. I'm sending some fertilizer, just in case.
        mood: happy
        gift: { adubo: 2 }
      - text:
          pt: "Hoje briguei com uma roseira. Ela começou. Já fizemos as pazes, mas escrevo com três dedos enfaixados. Fique com estas pitangas: são de um pé mais educado."
          en: "I fell out with a rosebush today. It started it. We've made up, but I'm writing with three bandaged fingers. Have these pitangas: they come from a politer bush."
        mood: calm
        gift: { pitanga: 3 }
      - text:
          pt: Nasceu um tomateiro sozinho no meio da praça. O regulamento manda arrancar. Pus uma plaquinha escrito “monumento”. Não conte a ninguém, e aceite este suborno.
          en: A tomato plant has come up by itself in the square. The rules say to pull it. I've put up a little sign saying “Monument”. Tell nobody, and accept this bribe.
        mood: delighted
        gift: { goiaba: 3 }
      - text:
          pt: "Tem dia que a gente rega, rega, e não acontece nada. Acontece, sim: é que é embaixo da terra. Lembrei disso e lembrei de você. Vai um chá para a espera."
          en: Some days you water and water and nothing happens. It does, though, only underground. I thought of that, and then of you. Here's some tea for the wait.
        mood: calm
        gift: { cha: 1 }
  bento:
    letters:
      - text:
          pt: "Prezada freguesia: sobrou um pão. Isto não é um presente, é um acerto de estoque. O fato de estar quentinho e de ser o mais bonito da fornada é coincidência."
          en: "Dear customer: a loaf was left over. This is not a gift, it is a stock adjustment. That it is still warm and the best of the batch is a coincidence."
        mood: calm
        gift: { pao: 1 }
      - text:
          pt: Escrevo no verso de uma nota para poupar papel, e com letra miúda para poupar tinta. Ia dizer que a loja fica sem graça quando você não vem, mas não coube.
          en: I am writing on the back of a receipt to save paper, and small to save ink. I was going to say that the shop is dull when you don't come, but there wasn't room.
        mood: calm
        gift: { acucar: 3 }
      - text:
          pt: Fiz o balanço três vezes e sobra sempre um saco de farinha. Não durmo com conta aberta. Faça o favor de sumir com ele, e não me agradeça, que eu nego.
          en: I have done the books three times and there is always flour left over. I can't sleep on an open account. Kindly make it disappear, and don't thank me, for I shall deny it.
        mood: surprised
        gift: { farinha: 2 }
      - text:
          pt: Um gato se instalou na minha balança. Pesa quatro quilos e não paga aluguel. Já mandei embora duas vezes, depois do leite. Segue o sal, que ele derruba mesmo.
          en: A cat has moved onto my scales. It weighs four kilos and pays no rent. I have thrown it out twice, after its milk. Enclosed is the salt, which it only knocks over.
        mood: happy
        gift: { sal: 3 }
  tiao:
    letters:
      - text:
          pt: Ontem fisguei um peixe tão grande que a maré baixou quando ele saiu da água. Ia mandar para você, mas não coube no envelope. Vão as sardinhas que estavam presas no dente dele.
          en: Yesterday I hooked a fish so big that the tide went out when I landed it. I'd have sent it, but it wouldn't fit the envelope. Here are the sardines that were stuck in its teeth.
        mood: delighted
        gift: { sardinha: 3 }
      - text:
          pt: A neblina hoje estava tão grossa que pendurei o chapéu nela. Aí ela levantou. Se passar um chapéu por cima da sua fazenda, é meu. Pago o resgate adiantado.
          en: The fog was so thick today that I hung my hat on it. Then it lifted. If a hat passes over your farm, it's mine. I'm paying the reward in advance.
        mood: surprised
        gift: { camarao: 2 }
      - text:
          pt: Encoste esta concha no ouvido que dá para ouvir o mar. Na outra dá para ouvir o rádio do vizinho do mar. Mando as duas, mas devolva se tiver jogo.
          en: Put this shell to your ear and you'll hear the sea. In the other you can hear the sea's neighbour's radio. I'm sending both, but I'll want them back if there's a match on.
        mood: happy
        gift: { concha: 2 }
      - text:
          pt: "Hoje não peguei nada, não vi nada e não aconteceu nada. Fiquei só olhando a água, e foi bom. Pode contar para quem quiser: ninguém vai acreditar."
          en: "Today I caught nothing, saw nothing and nothing happened. I just looked at the water, and it was good. Tell anyone you like: they'll never believe it."
        mood: calm
        gift: { sardinha-assada: 1 }
  iara:
    letters:
      - text:
          pt: Disseram que é bom escrever para os amigos. Escrevi. Vai carvão.
          en: They say you should write to your friends. I have. Coal enclosed.
        mood: calm
        gift: { carvao: 3 }
      - text:
          pt: Ouvi sua picareta daqui. Está batendo torto. Solte o ombro. Fora isso, bom som. Fiquei escutando.
          en: Heard your pickaxe from here. You're hitting crooked. Loosen the shoulder. Good sound otherwise. I stayed to listen.
        mood: calm
        gift: { minerio-cobre: 3 }
      - text:
          pt: Passarinho fez ninho na bigorna velha. Três ovos. Estou martelando baixo. Encomenda atrasa. Não reclame.
          en: Bird nested on the old anvil. Three eggs. I'm hammering quietly. Orders will be late. Don't complain.
        mood: happy
        gift: { minerio-ferro: 2 }
      - text:
          pt: Esta é a carta mais comprida que já escrevi. Era só isso. Cansei.
          en: This is the longest letter I have ever written. That's all it was for. Tired now.
        mood: happy
        gift: { quartzo: 2 }
  cida:
    letters:
      - text:
          pt: Meu bem, vi você passar de longe e quase não vi. Isso é falta de sustança! Coma este pão agora, na frente da carta, que eu estou olhando.
          en: I saw you go by, love, and very nearly didn't, there's so little of you! Eat this bread now, in front of the letter. I'm watching.
        mood: surprised
        gift: { pao: 2 }
      - text:
          pt: "Pediram a receita do meu feijão. Dei: é um tanto de feijão, um bocado de alho e fogo até ficar bom. Disseram que faltou medida. Mais exato que isso, só provando."
          en: "Somebody asked for my bean recipe, so I gave it: some beans, enough garlic, and cook until it's good. They said it lacked measurements. I don't see how I could be more exact."
        mood: happy
        gift: { limonada: 1 }
      - text:
          pt: Pus um prato a mais na mesa sem querer, e fiquei pensando de quem seria. Concluí que era seu. Como você não veio, vai o cafezinho. A mancha no papel é molho.
          en: I laid one plate too many by mistake, and wondered whose it was. I've decided it was yours. Since you didn't come, here's the coffee. The stain on the page is gravy.
        mood: calm
        gift: { cafezinho: 1 }
      - text:
          pt: Meu caçula ligou dizendo que jantou uma barrinha. Uma barrinha! Fiquei tão nervosa que assei sardinha para a vila inteira. Esta é a sua.
          en: My youngest rang to say he'd had a cereal bar for dinner. A bar! I was so upset that I grilled sardines for the whole village. This one's yours.
        mood: sad
        gift: { sardinha-assada: 1 }
  otavio:
    letters:
      - text:
          pt: "Esta carta divide-se em três partes: a saudação, o assunto e a despedida. Tendo a presente introdução ocupado a folha, ficam as três para a próxima. Anexo: um quartzo."
          en: "This letter falls into three parts: the greeting, the subject and the farewell. The present introduction having filled the page, all three are deferred. Enclosure: one quartz."
        mood: calm
        gift: { quartzo: 1 }
      - text:
          pt: Comunico que minha previsão de ontem estava rigorosamente correta. Quem errou foi o tempo. Os limões anexos caíram com um vento que, tecnicamente, não houve.
          en: I beg to report that yesterday's forecast was strictly correct. It was the weather that erred. The enclosed limes fell in a wind which, technically, did not occur.
        mood: surprised
        gift: { limao: 3 }
      - text:
          pt: Quarenta anos ganhando fruta de aluno, e só hoje me ocorreu que também se pode dar uma. A experiência é agradável. Pretendo repeti-la, com grupo de controle.
          en: Forty years of being given fruit by pupils, and only today did it occur to me that one may also give it. The experiment is agreeable. I intend to repeat it, with a control group.
        mood: happy
        gift: { mexerica: 3 }
      - text:
          pt: Pedi à turma uma redação sobre alguém que admiram. Duas eram sobre você. Uma era sobre um cachorro. O cachorro tirou nota maior, mas por causa da pontuação.
          en: I set the class an essay on somebody they admire. Two were about you. One was about a dog. The dog got the higher mark, but only on punctuation.
        mood: delighted
        gift: { cha: 1 }
  juca:
    letters:
      - text:
          pt: "CARTA SECRETA. Se você não é você, pare de ler! O plano é o seguinte: ainda não tem. Mas guarde estas pedras, que vai precisar. Depois coma a carta."
          en: "SECRET LETTER. If you are not you, stop reading! Here's the plan: there isn't one yet. But keep these rocks, we're going to need them. Then eat the letter."
        mood: delighted
        gift: { pedra: 5 }
      - text:
          pt: Colhi cem amoras pra você! Aí o caminho era comprido. Sobraram três. Foram as que eu mais gostei de não comer.
          en: I picked you a HUNDRED mulberries! But it was a long way. There's three left. They're the ones I liked not eating the best.
        mood: happy
        gift: { amora: 3 }
      - text:
          pt: Estou de castigo por uma coisa que eu não fiz (a lição). Mandei esta carta de pipa. Se chegou, a gente inventou o correio aéreo!!
          en: I'm grounded for something I didn't do (my homework). I sent this by kite. If you got it, we just invented airmail!!
        mood: sad
        gift: { corda: 1 }
      - text:
          pt: Cavei um buraco pra chegar no Japão. Já estou no joelho. Achei esta argila, deve ser de lá. Quer que eu traga alguma coisa?
          en: I'm digging a hole to Japan. I'm up to my knee. I found this clay, it's probably from there. Do you want me to bring you anything?
        mood: surprised
        gift: { argila: 3 }
  dandara:
    letters:
      - text:
          pt: "Diário de campo: descobri uma galeria nova, com restos de acampamento e um mapa muito bem-feito. Era o meu. Andei em círculo. Vai uma amostra do círculo."
          en: "Field log: found a new passage, with the remains of a camp and a very well-drawn map. It was mine. I'd gone in a circle. Here's a sample of the circle."
        mood: surprised
        gift: { minerio-cobre: 3 }
      - text:
          pt: "Escrevo no escuro, então desculpe se a letra subir pela parede. Tem alguma coisa respirando aqui do lado. Atualização: era eu. Está tudo ótimo!"
          en: "I'm writing in the dark, so sorry if this runs up the wall. Something is breathing right beside me. Update: it's me. Everything's great!"
        mood: happy
        gift: { carvao: 3 }
      - text:
          pt: Gritei “olá” num poço e o eco respondeu “boa tarde”. Marquei no mapa como “não voltar”. Volto amanhã, claro. Guarde isto para mim, por via das dúvidas.
          en: I shouted “hello” down a shaft and the echo said “good afternoon”. I've marked it “do not return”. Going back tomorrow, obviously. Hold on to this, just in case.
        mood: delighted
        gift: { ambar: 1 }
      - text:
          pt: Dei o seu nome a uma estalagmite. Ela cresce devagar, não sai do lugar e aguenta tudo o que pinga em cima. É um elogio! Lá embaixo é o maior que existe.
          en: I've named a stalagmite after you. It grows slowly, stays put and takes whatever drips on it. That's a compliment! Down there it's the highest there is.
        mood: happy
        gift: { ametista: 1 }
  zefa:
    letters:
      - text:
          pt: Sonhei com você, e no sonho você estava sem agasalho. Benzi esta carta contra quebranto, vento virado e lagarta. O capim-santo é para o que a reza não pegar.
          en: I dreamt of you, child, and in the dream you had no coat on. I've blessed this letter against the evil eye, bad winds and caterpillars. The lemongrass is for whatever the prayer misses.
        mood: calm
        gift: { capim-santo: 3 }
      - text:
          pt: Meu joelho diz que vem chuva e o professor diz que não. O joelho não tem diploma, mas tem noventa anos de prática. Tome um chá e recolha a roupa.
          en: My knee says rain and the professor says not. The knee has no diploma, but it has ninety years' practice. Have some tea and bring the washing in.
        mood: happy
        gift: { cha: 1 }
      - text:
          pt: "Contei de você para as abelhas, que abelha gosta de saber das coisas. Mandaram isto. Não precisa responder: basta deixar uma flor sem colher."
          en: "I told the bees about you, for bees like to be kept informed. They sent this. No need to reply: just leave one flower unpicked."
        mood: happy
        gift: { mel: 2 }
      - text:
          pt: Se sumir uns dias, não peça desculpa. Terra descansada dá mais, e gente também. A porteira sabe esperar. Quem não sabe é jabuticaba, então coma logo.
          en: If you're gone a few days, don't apologize. Rested land gives more, and so do people. The gate knows how to wait. Jaboticabas don't, so eat them now.
        mood: calm
        gift: { jabuticaba: 3 }
  chico:
    letters:
      - text:
          pt: Mandei carta sem dinheiro, mandei verso sem refrão. Se não serve de consolo, serve de embrulhar o pão.
          en: I've no money for the postage, and no chorus for the song. If the verse is no great comfort, it can wrap the bread along.
        mood: happy
        gift: { pao: 1 }
      - text:
          pt: "Esta é minha carta de despedida: parto amanhã sem falta. Se parecer com a do mês passado, é que eu tiro cópia. A gente se vê no jantar."
          en: "This is my farewell letter: I leave tomorrow without fail. If it looks like last month's, that's because I keep a carbon. See you at supper."
        mood: calm
        gift: { cafezinho: 1 }
      - text:
          pt: Fiz uma moda sobre a sua fazenda. Tem catorze estrofes, e em nenhuma eu trabalho. Pagaram em goiaba, e a sua parte nos direitos vai aqui.
          en: I've written a ballad about your farm. It has fourteen verses, and I do no work in any of them. I was paid in guavas, and here's your share of the royalties.
        mood: delighted
        gift: { goiaba: 3 }
      - text:
          pt: Acordei cedo hoje, por engano. Você sabia que o sol nasce daquele lado? Bonito, viu. Não pretendo repetir, mas entendi o que você vê nisso.
          en: I got up early today, by mistake. Did you know the sun comes up on that side? Lovely thing. I don't plan to do it again, but I see what you see in it.
        mood: surprised
        gift: { limonada: 1 }
