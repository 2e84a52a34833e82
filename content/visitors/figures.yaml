# The figures of folklore who come to a server's square: each in turn with their first tale, then each with their second.
# Stored visits refer to an id, a tale and a choice by position, so add at the end. Every choice wins alike.
# `story` is what the square reads as answers come: after the first, with half the crowd, and with all of it.

figures:
  saci:
    name: { pt: Saci, en: Saci }
    emoji: 🌪️
    sprite: saci-visitor
    about:
      pt: O menino de uma perna só e gorro vermelho, que viaja de redemoinho.
      en: Brazil's one-legged prankster, who travels by whirlwind.
    tales:
      - title: { pt: O Saci escondeu o sino da vila!, en: The Saci has hidden the village bell! }
        backdrop: meadow
        hour: 10
        cry: { pt: Não fui eu!, en: Wasn't me! }
        call:
          pt: Sino? Que sino? Nunca vi mais gordo. Mas, se eu fosse você, onde é que eu ia procurar?
          en: Bell? What bell? Never heard of it. But if I were you, where would I look?
        choices:
          - emoji: 🐔
            label: { pt: No ninho, en: Henhouse }
            reply:
              pt: Frio! Mas a galinha está chocando o badalo faz uma hora, e eu não tive coragem de contar.
              en: Cold! Though the hen has been sitting on the clapper for an hour, and I hadn't the heart to tell her.
          - emoji: 🍲
            label: { pt: Na panela, en: Bean pot }
            reply:
              pt: Morno! Quer dizer, o feijão. Aproveita e prova. Troquei o sal pelo açúcar, ficou uma beleza.
              en: Warm! The beans, I mean. Have a taste. I swapped the salt for sugar, and it's my best work.
          - emoji: 🧣
            label: { pt: No gorro, en: His cap }
            reply:
              pt: No meu gorro? Que calúnia! (Blém.) Isso foi o meu estômago. (Blém, blém.)
              en: In my cap? Slander! (Dong.) That was my stomach. (Dong, dong.)
        story:
          - pt: Acharam a corda do sino. Cheia de nós.
            en: The bell's rope has turned up. It is all knots.
          - pt: O Saci está ficando sem esconderijo e sem desculpa.
            en: The Saci is running out of hiding places and excuses.
          - pt: O sino voltou! Agora cacareja, mas voltou.
            en: The bell is back! It clucks now, but it is back.
      - title: { pt: O Saci quer um emprego, en: The Saci wants a job }
        backdrop: farm
        hour: 15
        cry: { pt: Sou um anjo., en: I'm an angel. }
        call:
          pt: Mudei de vida. Chega de travessura, agora é carteira assinada. Onde é que vocês me põem?
          en: I've turned over a new leaf. No more pranks, I want honest work. Where will you have me?
        choices:
          - emoji: 🥛
            label: { pt: Na ordenha, en: Dairy }
            reply:
              pt: Comecei hoje e já inovei. O leite agora sai azedo direto da vaca, poupa um tempão.
              en: First day, and I've already made improvements. The milk now comes out sour, which saves no end of time.
          - emoji: ✉️
            label: { pt: No correio, en: Post office }
            reply:
              pt: Entreguei tudo em dez minutos! Nas casas certas? Aí já é outro salário.
              en: I delivered the lot in ten minutes! To the right houses? That would be a different wage.
          - emoji: ✂️
            label: { pt: No salão, en: Barber's }
            reply:
              pt: Tenho experiência, tranço crina de cavalo desde pequeno. Senta aí. Você fazia questão de desfazer depois?
              en: I have experience, I've been braiding horses' manes for years. Sit. Were you hoping to undo it later?
        story:
          - { pt: Ele entregou o currículo. O papel saiu voando., en: He handed in his résumé. It flew away. }
          - pt: Foi promovido, para ficar longe dos clientes.
            en: He has been promoted, to keep him from the customers.
          - pt: Pediu as contas. Foi o melhor dia de trabalho da vila.
            en: He has quit. It was the best working day the village ever had.
      - title: { pt: O Saci desafia a vila!, en: The Saci challenges the village! }
        backdrop: forest
        hour: 17
        cry: { pt: Duvido!, en: Dare you! }
        call:
          pt: Ganho de qualquer um, em qualquer coisa, com uma perna nas costas. Escolhe a prova.
          en: I can beat anybody at anything, standing on one leg. Pick your game.
        choices:
          - emoji: 🏃
            label: { pt: Corrida, en: A race }
            reply:
              pt: Já fui e já voltei. Quer que eu vá de novo, mais devagar, pra você ver?
              en: I've been there and back. Shall I go again, slower, so that you can watch?
          - emoji: ⚽
            label: { pt: Futebol, en: Football }
            reply:
              pt: Chutei e caí sentado. Toda vez eu esqueço. Essa não valeu, o campo está torto.
              en: I kicked, and landed on my backside. I forget every time. That didn't count, the pitch is crooked.
          - emoji: 🗿
            label: { pt: Estátua, en: Statues }
            reply:
              pt: Ficar parado? Moleza. Pronto. Já deu? E agora? Quanto tempo foi? DOIS segundos?!
              en: Keeping still? Easy. There. Is it over? How about now? How long was that? TWO seconds?!
        story:
          - { pt: Ele mesmo é o juiz. Está ganhando., en: He is also the referee. He is winning. }
          - pt: A vila empatou. O Saci mudou as regras três vezes.
            en: The village has drawn level. He has changed the rules three times.
          - pt: A vila venceu! O troféu é um ovo. Está chocando.
            en: The village wins! The trophy is an egg. It is hatching.
  iara:
    name: { pt: Mãe-d'Água, en: Mãe-d'Água }
    emoji: 🧜
    sprite: iara-visitor
    about:
      pt: A Iara das lendas, cujo canto ninguém consegue deixar de ouvir.
      en: The Iara of legend, whose song nobody can resist.
    tales:
      - title: { pt: A Mãe-d'Água esqueceu a letra!, en: The river mermaid has forgotten the words! }
        backdrop: beach
        hour: 18
        cry: { pt: "Lá, lá... hã...", en: "La, la... um..." }
        call:
          pt: Trezentos anos cantando a mesma música, e me deu branco. “Vem, meu bem, pro fundo do rio, que aqui tem…” Tem o quê?
          en: Three hundred years of the same song, and my mind's gone blank. “Come, my love, to the river deep, for here there's…” There's what?
        choices:
          - emoji: 🌙
            label: { pt: Luar, en: Moonlight }
            reply:
              pt: Luar! Que coisa mais linda. É mentira, lá embaixo é um breu, mas que coisa mais linda.
              en: Moonlight! How lovely. It's a lie, it's pitch dark down there, but how lovely.
          - emoji: 🧀
            label: { pt: Pão de queijo, en: Snacks }
            reply:
              pt: Não rima, não cabe na métrica, e já pularam três pescadores. Onde você esteve esse tempo todo?
              en: It doesn't rhyme, it doesn't scan, and three fishermen have already jumped in. Where have you been all my life?
          - emoji: 🐟
            label: { pt: Bagre, en: Catfish }
            reply:
              pt: Sinceridade, gostei. O bagre ouviu e está chorando. Nunca ninguém fez música pra ele.
              en: Honesty, I like it. The catfish heard, and he's in tears. Nobody ever put him in a song.
        story:
          - pt: Ela testa o verso baixinho. Um sapo aprova.
            en: She tries the line under her breath. A frog approves.
          - pt: Já tem segunda voz e um tatu no pandeiro.
            en: There are harmonies now, and an armadillo on tambourine.
          - pt: A vila inteira canta junto. Ninguém vai tirar isso da cabeça.
            en: The whole village sings along. It will be stuck in every head for weeks.
      - title: { pt: A Mãe-d'Água quer passear em terra, en: The river mermaid wants a day on land }
        backdrop: marsh
        hour: 10
        cry: { pt: Me leva?, en: Take me along? }
        call:
          pt: Dizem que aí fora tem uma coisa chamada ladeira. Preciso ver isso. Como é que vocês me levam?
          en: I hear you have something out there called a hill. This I must see. How will you get me there?
        choices:
          - emoji: 🛒
            label: { pt: Carriola, en: Barrow }
            reply:
              pt: Então isto é uma carruagem! Por que tem cheiro de adubo? Mais rápido, cocheiro!
              en: So this is a carriage! Why does it smell of compost? Faster, coachman!
          - emoji: 🛁
            label: { pt: Na bacia, en: Washtub }
            reply:
              pt: Apertadinho, mas tem vista. De quem é esta meia? Posso ficar com ela? Só preciso de uma.
              en: Snug, but it has a view. Whose sock is this? May I keep it? I only need the one.
          - emoji: 🐴
            label: { pt: A cavalo, en: Horseback }
            reply:
              pt: Cantei pra acalmar o bicho e ele entrou no rio. Foi sem querer. Ele está ótimo lá.
              en: I sang to calm him, and he walked into the river. I didn't mean it. He's very happy there.
        story:
          - pt: Ela viu uma galinha. Achou um peixe horroroso.
            en: She has seen a hen. She thinks it a hideous fish.
          - pt: Parou na loja e quis provar todos os sapatos.
            en: She stopped at the shop, and wants to try on every shoe.
          - pt: Desceu a ladeira até o rio. Quer ir de novo.
            en: She rode the hill all the way to the river. She wants another go.
      - title: { pt: A Mãe-d'Água abriu os achados e perdidos, en: The river mermaid opens her lost property }
        backdrop: beach
        hour: 21
        cry: { pt: É de alguém?, en: Whose is this? }
        call:
          pt: Fiz faxina no fundo do rio. Vocês derrubam cada coisa! Vamos lá, o que é seu?
          en: I've been tidying the riverbed. The things you people drop! Come on, which is yours?
        choices:
          - emoji: 🥾
            label: { pt: A bota, en: The boot }
            reply:
              pt: Pode levar, mas o caranguejo tem contrato de aluguel até março.
              en: Take it, but the crab's lease runs until March.
          - emoji: 💍
            label: { pt: O anel, en: The ring }
            reply:
              pt: Claro que é. Você é a nona pessoa. Toma, é a argola de uma cortina.
              en: Of course it is. You're the ninth to say so. Here, it's off a curtain.
          - emoji: 🛶
            label: { pt: A canoa, en: The canoe }
            reply:
              pt: Veio com um senhor dentro. Ele diz que só sai depois que fisgar alguma coisa.
              en: It came with a gentleman in it. He says he's not leaving until he gets a bite.
        story:
          - { pt: Já saíram quarenta guarda-chuvas., en: Forty umbrellas have surfaced so far. }
          - pt: Apareceu a ponte velha. Ninguém assume.
            en: The old bridge has turned up. Nobody will own up to it.
          - pt: O rio está um brinco! Dá para contar os lambaris.
            en: The river is spotless! You can count the minnows.
  curupira:
    name: { pt: Curupira, en: Curupira }
    emoji: 👣
    sprite: curupira-visitor
    about:
      pt: O guardião da mata, que tem os pés virados para despistar caçador.
      en: The forest's guardian, whose feet point backwards to fool hunters.
    tales:
      - title: { pt: O Curupira se perdeu!, en: The Curupira is lost! }
        backdrop: forest
        hour: 9
        cry: { pt: "Perdido, eu?", en: Lost? Me? }
        call:
          pt: Segui minhas próprias pegadas pra voltar pra casa. Não diga nada. Só aponte pra que lado fica a mata.
          en: I followed my own footprints to get home. Don't say a word. Just point me to the forest.
        choices:
          - emoji: 👈
            label: { pt: Pra lá, en: That way }
            reply:
              pt: Pra lá. Certo. Meus pés discordam, mas eles discordam de tudo.
              en: That way. Right. My feet disagree, but they disagree with everything.
          - emoji: 👉
            label: { pt: Pra cá, en: This way }
            reply:
              pt: Eu já sabia. Era um teste, e você passou. Vou contar pras onças que você é de casa.
              en: I knew that. It was a test, and you passed. I'll tell the jaguars you're family.
          - emoji: 🔄
            label: { pt: Vai de ré, en: Backwards }
            reply:
              pt: De ré… as pegadas ficam certas?! Quinhentos anos, e ninguém me avisou.
              en: Backwards… and the prints point the right way?! Five hundred years, and nobody told me.
        story:
          - pt: Ele saiu decidido. Voltou pelo outro lado.
            en: He strode off. He came back from the other side.
          - pt: Formou-se uma comitiva. Agora estão todos perdidos.
            en: An escort has formed. Now everybody is lost.
          - pt: Chegou em casa! Plantou um ipê para cada guia.
            en: Home at last! He planted an ipê for every guide.
      - title: { pt: O Curupira precisa de sapatos, en: The Curupira needs shoes }
        backdrop: meadow
        hour: 16
        cry: { pt: "Ai, meu calo.", en: "Ow, my heel." }
        call:
          pt: Pisei num ouriço de castanha. Chega, quero calçado. O sapateiro olhou pros meus pés e foi se deitar. Sugestões?
          en: I stepped on a thorn. That's it, I want shoes. The cobbler looked at my feet and went to lie down. Ideas?
        choices:
          - emoji: 🩴
            label: { pt: Chinelo, en: Flip-flops }
            reply:
              pt: Faz plec antes de eu pisar. Estou assustando a mim mesmo. Adorei.
              en: They flop before they flip. I keep startling myself. I love them.
          - emoji: 🥾
            label: { pt: Botina, en: Boots }
            reply:
              pt: Confortável. Só preciso de alguém atrás de mim pra amarrar o cadarço.
              en: Comfortable. I only need somebody behind me to tie the laces.
          - emoji: 🛼
            label: { pt: Patins, en: Skates }
            reply:
              pt: Estou indo ou voltando? ESTOU INDO OU VOLTANDO?
              en: Am I coming or going? AM I COMING OR GOING?
        story:
          - pt: Mediram o pé dele. Deu trinta e oito negativo.
            en: They measured his foot. It is a size minus seven.
          - pt: O sapateiro voltou, com um espelho e uma ideia.
            en: The cobbler is back, with a mirror and an idea.
          - pt: Serviu! Saiu desfilando, e parecia que estava chegando.
            en: They fit! He strutted off, and seemed to be arriving.
      - title: { pt: O Curupira está contando os bichos, en: The Curupira is counting the animals }
        backdrop: forest
        hour: 19
        cry: { pt: Fica quieto!, en: Hold still! }
        call:
          pt: É o censo da mata, e ninguém para no lugar. Já contei o mesmo macaco onze vezes. Com quem você fica?
          en: It's the forest census, and nobody will keep still. I've counted the same monkey eleven times. Which will you take?
        choices:
          - emoji: 🐜
            label: { pt: Formigas, en: Ants }
            reply:
              pt: Quatro milhões e doze? Tem certeza? Uma delas disse que você pulou a prima. Do começo.
              en: Four million and twelve? Are you sure? One says you missed her cousin. From the top.
          - emoji: 🦥
            label: { pt: Preguiças, en: Sloths }
            reply:
              pt: Esperteza sua. Só falta a resposta do questionário. Ela já disse “bom”. Amanhã vem o “dia”.
              en: Clever of you. It only has to answer the form. It has said “good”. We expect “morning” tomorrow.
          - emoji: 🐆
            label: { pt: Onças, en: Jaguars }
            reply:
              pt: Uma onça, muito bem. E tinha uma capivara do lado dela, eu anotei aqui. Ah. Me passa a borracha.
              en: One jaguar, very good. And there was a capybara next to her, I have it here. Oh. Pass me the eraser.
        story:
          - { pt: O papagaio está gritando números errados., en: The parrot is shouting wrong numbers. }
          - pt: Fizeram fila. O jabuti é o primeiro, infelizmente.
            en: They have formed a line. The tortoise is first, unfortunately.
          - pt: Não falta ninguém! E sobrou um filhote de anta.
            en: Nobody is missing! And there is one new baby tapir.
  cuca:
    name: { pt: Cuca, en: Cuca }
    emoji: 🐊
    sprite: cuca-visitor
    about:
      pt: A bruxa jacaré das cantigas de ninar, que só dorme uma noite a cada sete anos.
      en: The alligator witch of lullabies, who sleeps one night in seven years.
    tales:
      - title: { pt: A Cuca não consegue dormir!, en: The Cuca cannot sleep! }
        backdrop: marsh
        hour: 17
        cry: { pt: Que sono..., en: So tired... }
        call:
          pt: Todo mundo canta “nana, neném, que a Cuca vem pegar”. E pra Cuca, alguém canta? Façam alguma coisa, ou viram sapo.
          en: Every lullaby says the Cuca is coming to get you. And who sings to the Cuca? Do something, or you're all toads.
        choices:
          - emoji: 🍵
            label: { pt: Chá, en: Tea }
            reply:
              pt: Camomila? Sem nem uma asinha de morcego? Que horror. Me vê mais uma xícara.
              en: Chamomile? Without so much as a bat's wing? Revolting. Pour me another.
          - emoji: 🎶
            label: { pt: Cantiga, en: Lullaby }
            reply:
              pt: “Nana, Cuquinha, que o neném vem pegar”?! Agora é que eu não durmo mesmo. Tranca a porta.
              en: “Hush, little Cuca, or the baby will get you”?! Well, now I'll never sleep. Lock the door.
          - emoji: 🐑
            label: { pt: Carneiros, en: Sheep }
            reply:
              pt: Contei quarenta. Agora são trinta e oito. Não faça perguntas, deu uma moleza boa.
              en: I counted forty. Now there are thirty-eight. Ask no questions, I feel nice and drowsy.
        story:
          - pt: Ela bocejou. Deu para contar oitenta dentes.
            en: She yawned. Somebody counted eighty teeth.
          - pt: Um olho já fechou. A vila anda na ponta dos pés.
            en: One eye has closed. The village is on tiptoe.
          - pt: Dormiu! O ronco derrubou as mangas maduras.
            en: Asleep! Her snores have shaken down the ripe mangoes.
      - title: { pt: A poção da Cuca desandou, en: The Cuca's potion has gone wrong }
        backdrop: forest
        hour: 21
        cry: { pt: Prova aqui., en: Taste this. }
        call:
          pt: Era pra ser uma maldição horrenda, e ficou com gosto de canjica. O que é que está faltando?
          en: It was meant to be a ghastly curse, and it tastes like rice pudding. What does it need?
        choices:
          - emoji: 🕷️
            label: { pt: Aranha, en: A spider }
            reply:
              pt: Ela provou, pediu a receita e chamou a família. Que humilhação.
              en: She tasted it, asked for the recipe and sent for her family. The humiliation.
          - emoji: 🧦
            label: { pt: Meia velha, en: Old sock }
            reply:
              pt: Agora ficou com gosto de queijo. Canjica com queijo. Piorou, está uma delícia.
              en: Now it tastes of cheese. Cheesecake, even. This is worse, it's delicious.
          - emoji: 🥥
            label: { pt: Coco, en: Coconut }
            reply:
              pt: Eu disse MALDIÇÃO. Hum. E uma canelinha por cima, será?
              en: I said a CURSE. Hm. And a little cinnamon on top, do you think?
        story:
          - pt: O caldeirão borbulha. O cheiro é ótimo, para desgosto dela.
            en: The cauldron bubbles. It smells lovely, to her disgust.
          - pt: Formou-se uma fila, cada um com a sua cumbuca.
            en: A line has formed, and everybody has brought a bowl.
          - pt: Ganhou o concurso de doces. Nega tudo.
            en: She has won the pudding contest. She denies everything.
      - title: { pt: A Cuca não assusta mais ninguém, en: Nobody is scared of the Cuca any more }
        backdrop: farm
        hour: 18
        cry: { pt: Bu?, en: Boo? }
        call:
          pt: Fui pegar um neném e ele me chamou de vovó. Tenho um nome a zelar. Como se mete medo hoje em dia?
          en: I went to snatch a baby, and it called me Grandma. I have a reputation. What frightens people these days?
        choices:
          - emoji: 🧾
            label: { pt: Boleto, en: A bill }
            reply:
              pt: É só um papel com uma data? E eles tremem? Mil anos de bruxaria jogados fora.
              en: It's only paper with a date on it? And they tremble? A thousand years of witchcraft, wasted.
          - emoji: 📞
            label: { pt: Ligação, en: Phone call }
            reply:
              pt: Sem avisar antes?! Eu sou bruxa, mas tenho limites.
              en: Without texting first?! I may be a witch, but I have limits.
          - emoji: 💬
            label: { pt: Conversinha, en: A wee chat }
            reply:
              pt: “Precisamos conversar”, e só dizer o assunto amanhã. Até eu me arrepiei. Você tem futuro.
              en: “We need to talk”, and not say what about until tomorrow. That gave even me a chill. You'll go far.
        story:
          - pt: Ela ensaia na lagoa. Uma marreca bocejou.
            en: She is rehearsing at the pond. A duck yawned.
          - { pt: O espantalho já pediu transferência., en: The scarecrow has asked for a transfer. }
          - pt: A vila inteira gritou! Ela chorou de emoção.
            en: The whole village screamed! She was moved to tears.
  boto:
    name: { pt: Boto, en: Boto }
    emoji: 🐬
    sprite: boto-visitor
    about:
      pt: O boto do rio, que vira galã em noite de festa e nunca tira o chapéu.
      en: The river dolphin who goes to parties as a man, and never takes off his hat.
    tales:
      - title: { pt: Um cavalheiro muito rosa veio ao baile, en: A very pink gentleman has come to the dance }
        backdrop: beach
        hour: 11
        cry: { pt: "Sou gente, viu?", en: Quite human. }
        call:
          pt: Boa noite. Sou um homem comum, de pernas, vindo de um lugar seco. Que dança os humanos… digo, nós, dançamos hoje?
          en: Good evening. I am an ordinary man, with legs, from somewhere dry. What are the humans… what are we dancing tonight?
        choices:
          - emoji: 🪗
            label: { pt: Forró, en: Forró }
            reply:
              pt: Dois pra lá, dois pra cá. Perdão pela poça, eu transpiro muito. Sim, isso era um lambari.
              en: Two steps left, two steps right. Pardon the puddle, I perspire. Yes, that was a minnow.
          - emoji: 🥁
            label: { pt: Carimbó, en: Carimbó }
            reply:
              pt: A dança da minha terra! Da minha terra firme. Onde eu moro. Respirando ar o dia inteiro.
              en: The dance of my homeland! My dry homeland. Where I live. Breathing air all day long.
          - emoji: 🎩
            label: { pt: E o chapéu?, en: Nice hat }
            reply:
              pt: O chapéu? Não, não tiro. Não, ele não está esguichando. Olha lá, um balão!
              en: Thank you. No, it stays on. No, it is not spouting. Look over there, a balloon!
        story:
          - pt: A sanfona começou. O chão está estranhamente molhado.
            en: The accordion has started. The floor is oddly wet.
          - pt: Todo mundo já percebeu, e ninguém vai dizer nada.
            en: Everybody has noticed, and nobody is going to say a thing.
          - pt: Baile do ano! Ele saiu à francesa. Ouviu-se um tchibum.
            en: The dance of the year! He slipped away. There was a splash.
      - title: { pt: Um cavalheiro muito rosa quer ser fazendeiro, en: A very pink gentleman wants to farm }
        backdrop: farm
        hour: 9
        cry: { pt: Adoro terra., en: I love soil. }
        call:
          pt: Bom dia, colega mamífero. Comprei um sítio, como fazemos nós, os terrestres. O que se planta primeiro?
          en: Good morning, fellow mammal. I have bought a farm, as we land-dwellers do. What does one plant first?
        choices:
          - emoji: 🌾
            label: { pt: Arroz, en: Rice }
            reply:
              pt: Planta-se com o campo ALAGADO? Meu caro, por que alguém planta outra coisa?
              en: One grows it in a FLOODED field? My friend, why does anybody grow anything else?
          - emoji: 🌵
            label: { pt: Cacto, en: Cactus }
            reply:
              pt: Vive meses sem água. Que história pavorosa. Preciso me sentar, de preferência num balde.
              en: It goes months without water. What a dreadful story. I must sit down, ideally in a bucket.
          - emoji: 🐟
            label: { pt: Sardinha, en: Sardines }
            reply:
              pt: Foi o que pensei! Plantei duzentas. Ainda não brotou nada, mas os gatos estão otimistas.
              en: Just what I thought! I planted two hundred. Nothing has come up yet, but the cats are hopeful.
        story:
          - pt: Ele regou a horta. E continua regando.
            en: He has watered the plot. He is still watering it.
          - { pt: A porteira agora só se alcança de canoa., en: The gate can now be reached only by canoe. }
          - pt: O vale ganhou um lago! Ele diz que foi sem querer.
            en: The valley has a new lake! He says it was an accident.
      - title: { pt: Um cavalheiro muito rosa está apaixonado, en: A very pink gentleman is in love }
        backdrop: marsh
        hour: 18
        cry: { pt: "Ai, ai...", en: Sigh... }
        call:
          pt: Ela vive no cais, calada, redonda, sempre de vermelho e branco. Balança quando eu passo. Como me declaro?
          en: She waits by the jetty, silent and round, always in red and white. She bobs when I pass. How shall I tell her?
        choices:
          - emoji: 🌹
            label: { pt: Flores, en: Flowers }
            reply:
              pt: Dei uma rosa. Ela não disse nada, só tocou um sininho. Que mulher misteriosa.
              en: I gave her a rose. She said nothing, and rang a little bell. What a mysterious woman.
          - emoji: 🎸
            label: { pt: Serenata, en: Serenade }
            reply:
              pt: Cantei a noite toda, em ultrassom. Ela ficou imóvel. Os morcegos pediram bis.
              en: I sang all night, in ultrasound. She never stirred. The bats asked for an encore.
          - emoji: 🛟
            label: { pt: É uma boia, en: It's a buoy }
            reply:
              pt: E eu sou um b… um bancário. Ninguém é perfeito. Não se meta no nosso amor.
              en: And I am a d… a dentist. Nobody is perfect. Do not come between us.
        story:
          - { pt: Ele passou perfume. De alga., en: He has put on cologne. It is pondweed. }
          - { pt: A vila inteira espia de trás do barranco., en: The whole village is peeking over the bank. }
          - pt: Veio uma onda e ela fez que sim! A festa é no rio.
            en: A wave came, and she nodded! The party is in the river.
  boitata:
    name: { pt: Boitatá, en: Boitatá }
    emoji: 🔥
    sprite: boitata-visitor
    about:
      pt: A cobra de fogo que protege os campos de quem faz queimada.
      en: The fire snake that guards the fields from those who would burn them.
    tales:
      - title: { pt: Um filhote de Boitatá está se apagando!, en: A baby Boitatá is going out! }
        backdrop: canyon
        hour: 21
        cry: { pt: Atchim!, en: Achoo! }
        call:
          pt: Peguei ssssereno. Mamãe disse pra levar casaco, mas eu queimei o casaco. Me ajuda a acender de novo?
          en: I got caught in the drizzzzle. Mum said to take a coat, but I burned the coat. Help me light up again?
        choices:
          - emoji: 🌶️
            label: { pt: Pimenta, en: Chilli }
            reply:
              pt: Malagueta! Igual à papinha lá de casa. Afasta um pouquinho, que eu vou arrotar.
              en: Malagueta! Just like the baby food at home. Stand back a bit, I'm going to burp.
          - emoji: 🍃
            label: { pt: Abanar, en: Fan him }
            reply:
              pt: Hi, hi, faz cósssscega! Olha, acendeu o rabinho! Olha, acendeu a folha também!
              en: Hee hee, that ticklessss! Look, my tail's lit! Look, so is your leaf!
          - emoji: 🤗
            label: { pt: Abraço, en: Hug }
            reply:
              pt: Nunca ninguém me abraçou. Fiquei quentinho por dentro. Sua sobrancelha cresce de novo, né?
              en: Nobody ever hugged me before. I'm all warm inside. Eyebrows do grow back, don't they?
        story:
          - { pt: Saiu uma faísca. Ele ficou todo orgulhoso., en: There was a spark. He is very proud of it. }
          - { pt: Já dá para assar milho nele., en: You could roast corn on him by now. }
          - pt: Aceso da cabeça ao rabo! Dá para ver da serra.
            en: Alight from nose to tail! You can see him from the hills.
      - title: { pt: O filhote de Boitatá tem medo do escuro, en: The baby Boitatá is afraid of the dark }
        backdrop: meadow
        hour: 22
        cry: { pt: Quem tá aí?, en: Who's there? }
        call:
          pt: Nunca vi o esssscuro. Aonde eu chego, ele acabou de sair. Isso não é suspeito? Como é que ele é?
          en: I've never ssssseen the dark. Wherever I go, it has only just left. Isn't that suspicious? What's it like?
        choices:
          - emoji: 😴
            label: { pt: Quentinho, en: Cosy }
            reply:
              pt: Que nem cobertor? Eu tive um cobertor uma vez. Foi muito bonito, viram lá da cidade.
              en: Like a blanket? I had a blanket once. It was very pretty, they saw it from town.
          - emoji: ✨
            label: { pt: Tem estrela, en: Starry }
            reply:
              pt: Aqueles pontinhos são outros Boitatás? Oi! OI! Acho que aquele piscou pra mim.
              en: Are those dots other Boitatás? Hello! HELLO! I think that one winked at me.
          - emoji: 🙈
            label: { pt: É tímido, en: It's shy }
            reply:
              pt: Então é ELE que tem medo de MIM? Tadinho. Vou deixar um biscoito aqui e olhar pro outro lado.
              en: So IT is scared of ME? Poor thing. I'll leave a biscuit here and look the other way.
        story:
          - { pt: "Ele fechou um olho, para ver só metade.", en: "He has shut one eye, to see only half of it." }
          - { pt: Os vaga-lumes vieram dar apoio., en: The fireflies have come to lend support. }
          - pt: Fechou os dois! Gostou tanto que dormiu.
            en: He shut both! He liked it so much that he fell asleep.
      - title: { pt: O filhote de Boitatá quer brincar, en: The baby Boitatá wants to play }
        backdrop: forest
        hour: 19
        cry: { pt: Tá comigo?, en: Am I it? }
        call:
          pt: No esssconde-esconde sempre me acham primeiro, não sei por quê. Onde é que eu me escondo?
          en: In hide-and-sssseek I'm always found first, and I can't think why. Where should I hide?
        choices:
          - emoji: 🏮
            label: { pt: No lampião, en: In a lamp }
            reply:
              pt: Ninguém desconfiou! Só as mariposas. Sai, moça, você vai me entregar.
              en: Nobody suspects a thing! Only the moths. Go away, miss, you'll give me away.
          - emoji: 🌅
            label: { pt: No poente, en: The sunset }
            reply:
              pt: Perfeito! Funcionou por onze minutos. Depois o meu esconderijo foi embora.
              en: Perfect! It worked for eleven minutes. Then my hiding place left.
          - emoji: 🌽
            label: { pt: No milharal, en: Cornfield }
            reply:
              pt: Aqui ninguém me acha. Que barulho é esse? Pop? Por que está nevando?
              en: They'll never find me here. What's that noise? Pop? Why is it snowing?
        story:
          - pt: A vila conta até cem. Atrás da moita, algo brilha.
            en: The village counts to a hundred. A bush is glowing.
          - pt: Todos passam por ele dizendo “onde será que está?”.
            en: Everybody walks past him, saying “where can he be?”
          - { pt: Ele ganhou! E tem pipoca para todo mundo., en: He won! And there is popcorn for everybody. }
  mula:
    name: { pt: Mula sem Cabeça, en: Headless Mule }
    emoji: 🐴
    sprite: mule-visitor
    about:
      pt: Galopa nas noites de quinta, com fogo no lugar da cabeça.
      en: She gallops on Thursday nights, with a flame where her head should be.
    tales:
      - title: { pt: A Mula sem Cabeça quer um chapéu, en: The Headless Mule would like a hat }
        backdrop: farm
        hour: 19
        cry: { pt: Ficou bom?, en: Is it me? }
        call:
          pt: Tenho um casamento no sábado e não sei onde estou com a cabeça. Seja franco, qual valoriza mais o meu rosto?
          en: I have a wedding on Saturday, and I'd forget my own head. Be frank, which one flatters my face?
        choices:
          - emoji: 👒
            label: { pt: De palha, en: Straw }
            reply:
              pt: Foram os três segundos mais elegantes da minha vida. Vou levar duzentos.
              en: Those were the most elegant three seconds of my life. I'll take two hundred.
          - emoji: 👑
            label: { pt: Coroa, en: Crown }
            reply:
              pt: Divina. E pode ficar em paz, que comigo o sucesso nunca sobe à cabeça.
              en: Divine. And don't you worry, it won't go to my head.
          - emoji: 🍳
            label: { pt: Frigideira, en: Frying pan }
            reply:
              pt: Ousado, moderno, e eu ainda ajudo no bufê. Como você quer o seu ovo?
              en: Bold, modern, and I can help with the catering. How do you like your eggs?
        story:
          - pt: Ela se olha no espelho. É difícil saber como.
            en: She is looking in the mirror. It is hard to say how.
          - pt: A vila está dividida. Já há torcida organizada.
            en: The village is divided. There are banners.
          - pt: "Decidiu: vai com os três. A noiva que lute."
            en: "She has decided: all three. Pity the bride."
      - title: { pt: A Mula sem Cabeça vai tirar documento, en: The Headless Mule needs a passport photo }
        backdrop: meadow
        hour: 11
        cry: { pt: Saí bem?, en: How do I look? }
        call:
          pt: O fotógrafo pediu queixo pra cima, orelhas à mostra e olhar pra câmera. Estamos nisso há duas horas. O que eu faço?
          en: The photographer wants chin up, ears showing and eyes on the camera. We have been at it for two hours. What do I do?
        choices:
          - emoji: 😁
            label: { pt: Sorria, en: Smile }
            reply:
              pt: Eu ESTOU sorrindo. Francamente, as pessoas não reparam em nada.
              en: I AM smiling. Honestly, people notice nothing.
          - emoji: 🎃
            label: { pt: Abóbora, en: A pumpkin }
            reply:
              pt: Ficou a minha cara! E em vinte minutos sai um doce.
              en: It's the very image of me! And in twenty minutes there'll be pie.
          - emoji: 🔄
            label: { pt: De costas, en: Turn round }
            reply:
              pt: Sempre disseram que é o meu melhor ângulo. É o que todo mundo vê quando eu passo.
              en: I've always been told it's my best side. It's the one that everybody sees as I go by.
        story:
          - pt: A primeira foto saiu estourada. Sem flash.
            en: The first photo was overexposed. There was no flash.
          - pt: No campo “cor dos olhos”, o escrivão pôs “sim”.
            en: Under “colour of eyes”, the clerk has put “yes”.
          - pt: "Documento na mão! Sinais particulares: nenhum."
            en: "She has her passport! Distinguishing marks: none."
      - title: { pt: A Mula sem Cabeça está com enxaqueca, en: The Headless Mule has a headache }
        backdrop: canyon
        hour: 18
        cry: { pt: Fala baixo., en: Not so loud. }
        call:
          pt: Sim, eu sei. O médico também riu. Vai ajudar ou vai ficar aí fazendo essa cara, só porque tem uma?
          en: Yes, I know. The doctor laughed too. Will you help, or stand there making faces just because you can?
        choices:
          - emoji: 🧊
            label: { pt: Gelo, en: Ice }
            reply:
              pt: Tsss. Obrigada. Agora tenho enxaqueca e uma sauna.
              en: Tsss. Thank you. Now I have a headache and a sauna.
          - emoji: 💊
            label: { pt: Remédio, en: A pill }
            reply:
              pt: Tomar por via oral. Muito bem. Vou ficar aqui esperando você perceber.
              en: To be taken by mouth. Very good. I'll wait here until it dawns on you.
          - emoji: 🏖️
            label: { pt: Férias, en: A holiday }
            reply:
              pt: Tem razão. Toda quinta, sete cidades, há trezentos anos. Preciso esfriar a… preciso descansar.
              en: You're right. Seven towns every Thursday, for three hundred years. I need to clear my… I need a rest.
        story:
          - { pt: Baixaram o fogo dela para o médio., en: They have turned her down to a simmer. }
          - pt: Pediram ao galo que cantasse por escrito.
            en: The rooster has been asked to crow in writing.
          - { pt: Passou! Era o chapéu que estava apertado., en: All better! Her hat was too tight. }
  mapinguari:
    name: { pt: Mapinguari, en: Mapinguari }
    emoji: 🦥
    sprite: mapinguari-visitor
    about:
      pt: O gigante peludo da Amazônia, de um olho só e boca na barriga.
      en: The Amazon's shaggy giant, with one eye and a mouth in his belly.
    tales:
      - title: { pt: O Mapinguari veio almoçar, en: The Mapinguari has come for lunch }
        backdrop: mountain
        hour: 12
        cry: { pt: Só um tiquinho., en: Just a nibble. }
        call:
          pt: Eu nem estou com fome. É a minha barriga que fala sozinha. Ela quer saber o que você trouxe.
          en: I'm not even hungry. It's my stomach that does the talking. It wants to know what you brought.
        choices:
          - emoji: 🌽
            label: { pt: Pamonha, en: Corn cake }
            reply:
              pt: Uma delícia, principalmente a palha. E o barbante. A cesta era pra devolver?
              en: Delicious, especially the husk. And the string. Did you want the basket back?
          - emoji: 🍲
            label: { pt: Feijoada, en: Feijoada }
            reply:
              pt: Que caldinho simpático. Lá em casa a gente também serve um desses antes da entrada.
              en: What a dear little appetiser. At home we have one of these before the starter, too.
          - emoji: 🥗
            label: { pt: Salada, en: Salad }
            reply:
              pt: Eu agradeço de coração. A barriga disse uma palavra que eu não vou repetir.
              en: I thank you with all my heart. My stomach said a word that I won't repeat.
        story:
          - { pt: O primeiro prato sumiu. O prato também., en: The first dish has gone. So has the dish. }
          - pt: Emendaram as mesas da vila inteira.
            en: Every table in the village has been pushed together.
          - pt: Satisfeito! E ainda lavou a louça que sobrou.
            en: Full at last! He even washed the dishes that were left.
      - title: { pt: O Mapinguari abriu um restaurante, en: The Mapinguari has opened a restaurant }
        backdrop: farm
        hour: 13
        cry: { pt: "Tem, mas acabou", en: Just ran out. }
        call:
          pt: Sejam bem-vindos! Eu mesmo provo tudo antes de servir, pra garantir a qualidade. O que vai ser?
          en: Welcome! I taste everything myself before it's served, to be sure of the quality. What will you have?
        choices:
          - emoji: 🥟
            label: { pt: Pastel, en: Pastry }
            reply:
              pt: Ótima escolha, estava sequinho, bem recheado. Você teria adorado.
              en: An excellent choice, crisp and generously filled. You would have loved it.
          - emoji: 🍰
            label: { pt: Bolo, en: Cake }
            reply:
              pt: Aqui está. É essa migalha. Não, do lado. Opa. Era essa migalha.
              en: Here you are. It's that crumb. No, next to it. Oops. It was that crumb.
          - emoji: 📋
            label: { pt: O cardápio, en: The menu }
            reply:
              pt: Um pouco seco, mas com manteiga desceu.
              en: A little dry, but it went down with some butter.
        story:
          - pt: Nenhum prato chegou à mesa. Uma mesa também sumiu.
            en: No dish has reached a table. One table is missing, too.
          - pt: Os fregueses foram para a cozinha, e ele virou freguês.
            en: The customers have taken over the kitchen, and he is the customer.
          - pt: Cinco estrelas! Eram seis, mas ele comeu uma.
            en: Five stars! There were six, but he ate one.
      - title: { pt: O Mapinguari brigou com a barriga, en: The Mapinguari has fallen out with his belly }
        backdrop: forest
        hour: 15
        cry: { pt: Ela começou., en: It started it. }
        call:
          pt: Eu quero passear, ela quer jantar. Não nos falamos desde terça, e ela fica roncando indireta. Quem tem razão?
          en: I want a walk, and it wants dinner. We haven't spoken since Tuesday, and it keeps rumbling hints. Who is right?
        choices:
          - emoji: 👁️
            label: { pt: Você, en: You are }
            reply:
              pt: Ouviu? OUVIU? Ela disse que você tem cara de coxinha. Eu daria um passinho pra trás.
              en: Hear that? HEAR THAT? It says you look like a dumpling. I'd take a small step back.
          - emoji: 👄
            label: { pt: A barriga, en: The belly }
            reply:
              pt: Todo mundo fica do lado dela. Só porque ela tem mais presença.
              en: Everybody takes its side. Only because it has more presence.
          - emoji: 🧺
            label: { pt: Piquenique, en: A picnic }
            reply:
              pt: Passear… até a comida? Ela ficou muda. Acho que está emocionada. Ou engoliu o guardanapo.
              en: A walk… to the food? It's speechless. I think it's moved. Or it has swallowed the napkin.
        story:
          - pt: Ele tentou dar as costas para ela. Rodou um tempão.
            en: He tried to turn his back on it. He spun for ages.
          - { pt: "Ela pediu desculpas, de boca cheia.", en: "It has apologised, with its mouth full." }
          - pt: Fizeram as pazes! No fundo, são inseparáveis.
            en: They have made up! Deep down, they are inseparable.
