# The figures of folklore who come to a server's square, in this order. Every choice wins alike, and has its own reply.
# `story` is what the square reads as answers come: after the first, with half the crowd, and with all of it.
figures:
  saci:
    name: { pt: Saci, en: Saci }
    emoji: 🌪️
    sprite: saci-visitor
    backdrop: meadow
    hour: 10
    title: { pt: O Saci escondeu o sino da vila!, en: The Saci has hidden the village bell! }
    about:
      {
        pt: "O menino de uma perna só e gorro vermelho, que viaja de redemoinho.",
        en: "Brazil's one-legged prankster, who travels by whirlwind.",
      }
    cry: { pt: "Não fui eu!", en: "Wasn't me!" }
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
      - { pt: Acharam a corda do sino. Cheia de nós., en: The bell's rope has turned up. It is all knots. }
      - {
          pt: O Saci está ficando sem esconderijo e sem desculpa.,
          en: The Saci is running out of hiding places and excuses.,
        }
      - { pt: "O sino voltou! Agora cacareja, mas voltou.", en: "The bell is back! It clucks now, but it is back." }
  iara:
    name: { pt: Mãe-d'Água, en: Mãe-d'Água }
    emoji: 🧜
    sprite: iara-visitor
    backdrop: beach
    hour: 18
    title: { pt: A Mãe-d'Água esqueceu a letra!, en: The river mermaid has forgotten the words! }
    about:
      {
        pt: "A Iara das lendas, cujo canto ninguém consegue deixar de ouvir.",
        en: "The Iara of legend, whose song nobody can resist.",
      }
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
      - { pt: Ela testa o verso baixinho. Um sapo aprova., en: She tries the line under her breath. A frog approves. }
      - {
          pt: Já tem segunda voz e um tatu no pandeiro.,
          en: "There are harmonies now, and an armadillo on tambourine.",
        }
      - {
          pt: A vila inteira canta junto. Ninguém vai tirar isso da cabeça.,
          en: The whole village sings along. It will be stuck in every head for weeks.,
        }
  curupira:
    name: { pt: Curupira, en: Curupira }
    emoji: 👣
    sprite: curupira-visitor
    backdrop: forest
    hour: 9
    title: { pt: O Curupira se perdeu!, en: The Curupira is lost! }
    about:
      {
        pt: "O guardião da mata, que tem os pés virados para despistar caçador.",
        en: "The forest's guardian, whose feet point backwards to fool hunters.",
      }
    cry: { pt: "Perdido, eu?", en: "Lost? Me?" }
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
      - { pt: Ele saiu decidido. Voltou pelo outro lado., en: He strode off. He came back from the other side. }
      - { pt: Formou-se uma comitiva. Agora estão todos perdidos., en: An escort has formed. Now everybody is lost. }
      - { pt: Chegou em casa! Plantou um ipê para cada guia., en: Home at last! He planted an ipê for every guide. }
  cuca:
    name: { pt: Cuca, en: Cuca }
    emoji: 🐊
    sprite: cuca-visitor
    backdrop: marsh
    hour: 17
    title: { pt: A Cuca não consegue dormir!, en: The Cuca cannot sleep! }
    about:
      {
        pt: "A bruxa jacaré das cantigas de ninar, que só dorme uma noite a cada sete anos.",
        en: "The alligator witch of lullabies, who sleeps one night in seven years.",
      }
    cry: { pt: "Que sono...", en: "So tired..." }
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
      - { pt: Ela bocejou. Deu para contar oitenta dentes., en: She yawned. Somebody counted eighty teeth. }
      - { pt: Um olho já fechou. A vila anda na ponta dos pés., en: One eye has closed. The village is on tiptoe. }
      - { pt: Dormiu! O ronco derrubou as mangas maduras., en: Asleep! Her snores have shaken down the ripe mangoes. }
  boto:
    name: { pt: Boto, en: Boto }
    emoji: 🐬
    sprite: boto-visitor
    backdrop: beach
    hour: 11
    title: { pt: Um cavalheiro muito rosa veio ao baile, en: A very pink gentleman has come to the dance }
    about:
      {
        pt: "O boto do rio, que vira galã em noite de festa e nunca tira o chapéu.",
        en: "The river dolphin who goes to parties as a man, and never takes off his hat.",
      }
    cry: { pt: "Sou gente, viu?", en: "Quite human." }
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
      - {
          pt: A sanfona começou. O chão está estranhamente molhado.,
          en: The accordion has started. The floor is oddly wet.,
        }
      - {
          pt: "Todo mundo já percebeu, e ninguém vai dizer nada.",
          en: "Everybody has noticed, and nobody is going to say a thing.",
        }
      - {
          pt: Baile do ano! Ele saiu à francesa. Ouviu-se um tchibum.,
          en: The dance of the year! He slipped away. There was a splash.,
        }
  boitata:
    name: { pt: Boitatá, en: Boitatá }
    emoji: 🔥
    sprite: boitata-visitor
    backdrop: canyon
    hour: 21
    title: { pt: Um filhote de Boitatá está se apagando!, en: A baby Boitatá is going out! }
    about:
      {
        pt: "A cobra de fogo que protege os campos de quem faz queimada.",
        en: "The fire snake that guards the fields from those who would burn them.",
      }
    cry: { pt: "Atchim!", en: "Achoo!" }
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
      - {
          pt: Aceso da cabeça ao rabo! Dá para ver da serra.,
          en: Alight from nose to tail! You can see him from the hills.,
        }
  mula:
    name: { pt: Mula sem Cabeça, en: Headless Mule }
    emoji: 🐴
    sprite: mule-visitor
    backdrop: farm
    hour: 19
    title: { pt: A Mula sem Cabeça quer um chapéu, en: The Headless Mule would like a hat }
    about:
      {
        pt: "Galopa nas noites de quinta, com fogo no lugar da cabeça.",
        en: "She gallops on Thursday nights, with a flame where her head should be.",
      }
    cry: { pt: "Ficou bom?", en: "Is it me?" }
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
      - { pt: Ela se olha no espelho. É difícil saber como., en: She is looking in the mirror. It is hard to say how. }
      - { pt: A vila está dividida. Já há torcida organizada., en: The village is divided. There are banners. }
      - { pt: "Decidiu: vai com os três. A noiva que lute.", en: "She has decided: all three. Pity the bride." }
  mapinguari:
    name: { pt: Mapinguari, en: Mapinguari }
    emoji: 🦥
    sprite: mapinguari-visitor
    backdrop: mountain
    hour: 12
    title: { pt: O Mapinguari veio almoçar, en: The Mapinguari has come for lunch }
    about:
      {
        pt: "O gigante peludo da Amazônia, de um olho só e boca na barriga.",
        en: "The Amazon's shaggy giant, with one eye and a mouth in his belly.",
      }
    cry: { pt: "Só um tiquinho.", en: "Just a nibble." }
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
      - { pt: Emendaram as mesas da vila inteira., en: Every table in the village has been pushed together. }
      - {
          pt: Satisfeito! E ainda lavou a louça que sobrou.,
          en: Full at last! He even washed the dishes that were left.,
        }
