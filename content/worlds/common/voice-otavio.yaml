villagers:
  otavio:
    routine:
      - { at: praia, when: { hours: [12, 18], seasons: [verao] } }
      - { at: vale, when: { hours: [18, 26], weather: [sol] } }
      - { at: pensao, when: { hours: [18, 21] } }
    lines:
      # The story, as it stands
      - text:
          pt: Corre na turma o boato de que a árvore tem febre. Não pretendo verificar. A que altura do tronco, exatamente?
          en: A rumor is going round the class that the tree has a fever. I do not intend to check. Whereabouts on the trunk, exactly?
        mood: calm
        when: { quest: plano-do-juca, before: { quest: diagnostico } }
      - text:
          pt: Disse “não sei” outra vez hoje, sozinho, diante do espelho. Vicia.
          en: I said “I don't know” again today, alone, to the mirror. It is habit-forming.
        mood: happy
        when: { quest: diagnostico, before: { quest: abaixo-assinado } }
      - text:
          pt: Uma serpente de fogo explicaria todos os meus dados. Estou furioso.
          en: A serpent of fire would account for all of my data. I am furious.
        mood: surprised
        when: { quest: historia-de-pescador, before: { quest: seguindo-a-raiz } }
      - text:
          pt: A umidade ao pé do ipê subiu dois por cento. Fiz um gráfico. Mandei emoldurar.
          en: Moisture at the foot of the ipê is up by two percent. I have drawn a graph. I am having it framed.
        mood: happy
        when: { quest: olho-dagua, before: { quest: o-cesto-de-aurora } }
      - text:
          pt: A Aurora foi minha aluna. Faltava muito, sempre com um cesto no braço. Hoje eu abonaria todas.
          en: Aurora was my pupil. She was often absent, always with a basket on her arm. Today I would excuse every one.
        mood: sad
        when: { quest: mesa-para-dois, before: { quest: o-guardiao } }
      - text:
          pt: A raiz baixou à temperatura ambiente. É a primeira vez que um termômetro me diz que alguém descansou.
          en: The root has fallen to the temperature of the soil. It is the first time that a thermometer has told me somebody is at rest.
        mood: calm
        when: { quest: o-guardiao }
      - text:
          pt: Queda foliar completa. A literatura admite duas interpretações, e não tenho coragem de consultar qual.
          en: Total leaf fall. The literature allows two readings, and I have not the courage to look up which.
        mood: sad
        when: { quest: seis-cestos, before: { quest: florada } }
      - text:
          pt: Tentei contar as flores. Parei em onze mil, porque me peguei apenas olhando.
          en: I attempted to count the flowers. I stopped at eleven thousand, having caught myself merely looking.
        mood: delighted
        when: { quest: florada }
      # What was chosen in a scene
      - text:
          pt: Desde que demos ponto à nuvem do Juca, tento explicar tudo em uma frase. A de hoje teve só nove vírgulas.
          en: Since we gave Juca the mark for his cloud, I try to explain everything in one sentence. Today's had only nine commas.
        mood: happy
        when: { chose: { otavio: certo } }
      - text:
          pt: O Juca demonstrou a nuvem, como você sugeriu. Eu fazia o papel do solo. Foi a melhor aula do ano.
          en: Juca demonstrated his cloud, as you suggested. I took the part of the ground. It was the best lesson of the year.
        mood: happy
        when: { chose: { otavio: provar } }
      - text:
          pt: Graças a você, mando à capital um relatório por estação. Já pediram duas vezes que não me incomode. São muito gentis.
          en: Thanks to you, I send the capital a report every season. They have twice begged me not to trouble myself. So considerate.
        mood: happy
        when: { chose: { otavio: abrir } }
      - text:
          pt: O envelope segue fechado, debaixo do barômetro. Estou na hipótese quarenta. Nunca me senti tão jovem.
          en: The envelope is still sealed, under the barometer. I am on hypothesis forty. I have never felt so young.
        mood: happy
        when: { chose: { otavio: guardar } }
      - text:
          pt: "O livro das margens vai adiantado. Você entra na página novecentos: “Sol. Chegou gente na fazenda.”"
          en: "The book of margins is coming along. You appear on page nine hundred: “Sunny. Somebody has come to the farm.”"
        mood: happy
        when: { chose: { otavio: margens } }
      - text:
          pt: Há uma página minha em cada parede da vila. A universidade não tinha espaço; você achou sessenta salas.
          en: There is a page of mine on every wall in the village. The university had no room; you found me sixty.
        mood: happy
        when: { chose: { otavio: dias } }
      # Friendship
      - text:
          pt: Há fósseis na argila da caverna. Um em cem, pelas minhas contas. Cavei noventa e nove vezes.
          en: There are fossils in the cave's clay. One dig in a hundred, by my reckoning. I have dug ninety-nine times.
        when: { hearts: { otavio: 3 } }
      - text:
          pt: Ensinei metade deste vale a ler. Quando me escrevem, corrijo as vírgulas e guardo todas as cartas.
          en: I taught half of this valley to read. When they write, I correct the commas and keep every letter.
        mood: sad
        when: { hearts: { otavio: 6 } }
      - text:
          pt: "Em quarenta anos, nunca dei um dez. Pois bem: dez."
          en: "In forty years I have never given full marks. Very well: full marks."
        mood: delighted
        when: { hearts: { otavio: 10 } }
      # The player's deeds and farm
      - text:
          pt: Dizem que você já distingue o que é de comer do que é de lamentar. É a base de toda a botânica.
          en: I hear that you can now tell the edible from the regrettable. That is the foundation of all botany.
        mood: happy
        when: { skills: { coleta: 4 } }
      - text:
          pt: Usei a sua colheita num problema de aritmética. A turma achou os números pouco realistas.
          en: I used your harvest in an arithmetic problem. The class found the figures unrealistic.
        mood: happy
        when: { deeds: { harvested: 300 } }
      - text:
          pt: O décimo andar! E não lhe ocorreu medir a pressão? Não, claro. Os dentes. Compreendo.
          en: The tenth floor! And it did not occur to you to take the air pressure? No, of course. The teeth. I quite see.
        mood: surprised
        when: { floor: 10 }
      - text:
          pt: Medi a sua roça, de longe. Não é bem um retângulo. Não deixe que isso lhe tire o sono como tirou o meu.
          en: I have surveyed your field, from a distance. It is not quite a rectangle. Do not lose sleep over it, as I have.
        mood: calm
        when: { upgrade: roca-grande }
      - text:
          pt: Acontecem coisas na sua fazenda durante a noite. Peço que, na próxima, anote a hora antes de se maravilhar.
          en: Things happen on your farm at night. Next time, kindly note the hour before you marvel.
        mood: surprised
        when: { deeds: { nights: 3 } }
      - text:
          pt: Soube do seu título na Arena. Tomei a liberdade de dizer a todos que estudou comigo.
          en: I heard of your title at the Arena. I have taken the liberty of telling everybody that you studied under me.
        mood: delighted
        when: { deeds: { arena: 1 } }
      - text:
          pt: O museu tem acervo! Ontem fiquei até tarde espanando. Não havia pó, mas eu esperei.
          en: The museum has a collection! I stayed late last night to dust it. There was no dust, so I waited.
        mood: delighted
        when: { deeds: { donated: 1 } }
      - text:
          pt: Com as suas doações, a visita guiada já dura três horas. Duas pessoas chegaram ao fim.
          en: Thanks to your donations, the guided tour now takes three hours. Two people have reached the end.
        mood: happy
        when: { deeds: { donated: 50 } }
      # The season, the sky and the hour
      - text:
          pt: Serei breve sobre a polinização. Capítulo um de catorze...
          en: I shall be brief about pollination. Chapter one of fourteen...
        when: { seasons: [primavera] }
      - text:
          pt: Férias! Que silêncio terrível. Não quer que eu lhe tome a tabuada?
          en: The holidays! What a dreadful silence. May I test you on your times tables?
        when: { seasons: [verao] }
      - text:
          pt: As folhas caem por abscisão. As notas do Juca, por outros motivos.
          en: Leaves fall through abscission. Juca's marks fall for other reasons.
        when: { seasons: [outono] }
      - text:
          pt: Meu barômetro acerta nove vezes em dez. O joelho da Vó Zefa, dez. Não toque no assunto.
          en: My barometer is right nine times in ten. Granny Zefa's knee, ten. Let us not discuss it.
        when: { seasons: [inverno] }
      - text:
          pt: Precipitação! Exatamente como previ, e mesmo assim esqueci o guarda-chuva.
          en: Precipitation! Just as I predicted, and I still forgot my umbrella.
        when: { weather: [tempestade, chuva] }
      - text:
          pt: Bom dia! Pressão estável, vento fraco, giz inteiro. Tudo ainda é possível.
          en: Good morning! Pressure steady, wind light, chalk unbroken. Everything is still possible.
        mood: happy
        when: { hours: [6, 12] }
      - text:
          pt: "As tardes dividem-se em duas partes: a aula e a recuperação. A minha."
          en: "The afternoon falls into two parts: the lesson and the recovery. Mine."
        mood: calm
        when: { hours: [12, 18], seasons: [primavera, outono, inverno] }
      - text:
          pt: A luz daquela estrela partiu há quatrocentos anos e chegou pontualmente. Cito-a muito aos alunos.
          en: The light of that star set out four hundred years ago and has arrived on time. I often hold it up to my pupils.
        mood: happy
        when: { hours: [18, 26], weather: [sol] }
      - text:
          pt: Estratocúmulos! A nuvem mais sem graça que existe. Sinto por ela um carinho de colega.
          en: Stratocumulus! The dullest cloud there is. I feel for it as for a colleague.
        mood: happy
        when: { weather: [nublado] }
      # Small talk
      - text:
          pt: Consulte sempre a previsão do tempo. Peixes, plantas e professores mudam de comportamento com a chuva.
          en: Always consult the forecast. Fish, plants and teachers all behave differently in the rain.
      - text:
          pt: Cada estação tem exatamente vinte e oito dias. Escrevi à capital perguntando o motivo. Aguardo.
          en: Each season has exactly twenty-eight days. I have written to the capital to ask why. I am still waiting.
      - text:
          pt: A prática leva ao nível seguinte. No quinto e no décimo, escolhe-se uma profissão. Isso cai na prova.
          en: Practice leads to the next level. At the fifth and the tenth, one chooses a profession. This will be in the test.
      - text:
          pt: "Curioso: de manhã, o relógio só anda depois que se começa a trabalhar. Pretendo publicar a respeito."
          en: Curiously, the morning clock does not move until one starts working. I intend to publish on this.
      - text:
          pt: Somados, os peixes do Tião excedem o volume da baía. Mostrei-lhe o cálculo. Disse que por isso há maré.
          en: Added together, Tião's fish exceed the volume of the bay. I showed him the sum. He says that is why we have tides.
        mood: calm
      - text:
          pt: "Iara foi a minha melhor aluna de redação. “Minhas férias: não.” Nada a cortar."
          en: "Iara was my finest pupil in composition. “My Holidays: No.” Not a word to cut."
        mood: happy
      - text:
          pt: O Chico rima “amor” com “flor” há onze anos. Ofereci-lhe um dicionário. Ele calçou a mesa.
          en: Chico has rhymed “moon” with “June” for eleven years. I gave him a dictionary. It has cured his table's wobble.
        mood: calm
      - text:
          pt: Os mapas da Dandara não têm escala. Têm “longe”, “muito longe” e “ai”.
          en: Dandara's maps have no scale. They have “far”, “very far” and “ouch”.
        mood: calm
      - text:
          pt: Na Arena, a criatura só acerta o golpe se você acertar a resposta. Quarenta anos pedindo isso ao ministério!
          en: At the Arena, your creature lands its blow only if you get the answer right. Forty years I have been asking the ministry for this!
        mood: delighted
        game: arena
      - text:
          pt: Pela planta da Estalagem, a porta dos fundos dá para um tanque de lavar roupa. Contudo, há um baronato.
          en: According to the plans, the Tavern's back door opens on a laundry sink. Nevertheless, there is a barony.
        mood: calm
        game: aventura
      - text:
          pt: Frequento o fliperama para estudar balística. As iniciais OTA no placar são coincidência.
          en: I visit the arcade to study ballistics. The initials OTA on the scoreboard are a coincidence.
        mood: calm
        game: fliperama
      - text:
          pt: Não existe pergunta tola. Existe, contudo, a hora do recreio, e o Juca prefere fazê-las nela.
          en: There is no such thing as a foolish question. There is, however, such a thing as my lunch, and Juca prefers to ask them during it.
        mood: calm
      - text:
          pt: O mapa da escola ainda mostra dois países que acabaram. Não tive coragem de contar a eles.
          en: The school map still shows two countries that no longer exist. I have not had the heart to tell them.
        mood: sad
    scenes:
      a-nota:
        name: { pt: A questão quatro, en: Question Four }
        hearts: 2
        mood: calm
        opening:
          pt: "O professor estende uma prova amassada. “Questão quatro: por que chove? O Juca respondeu: ‘Porque a nuvem não aguenta mais’.” Ele tira os óculos. “Esperava-se condensação, saturação, gravidade. Mas estou nisto desde ontem e não consigo localizar o erro. Preciso de uma segunda opinião.”"
          en: "The professor holds out a crumpled test. “Question four: why does it rain? Juca has put, ‘Because the cloud can't hold it any more.’” He takes off his glasses. “One expected condensation, saturation, gravity. But I have been at it since yesterday and I cannot locate the error. I require a second opinion.”"
        answers:
          certo:
            label: { pt: Está certo, en: Mark it right }
            mood: happy
            reply:
              pt: “Está, não está? É a definição de saturação.” Ele faz o sinal de certo como quem assina uma rendição. “Eu levo catorze páginas.”
              en: “It is, isn't it? It is the definition of saturation.” He makes the tick like a man signing a surrender. “It takes me fourteen pages.”
          provar:
            label: { pt: Peça que ele prove, en: Have him prove it }
            mood: delighted
            reply:
              pt: “Uma demonstração experimental!” Os olhos dele brilham. “Uma esponja, um balde, uma escada. O que poderia dar errado?”
              en: “An experimental demonstration!” His eyes shine. “A sponge, a bucket, a stepladder. What could possibly go wrong?”
      a-resposta:
        name: { pt: A resposta da capital, en: Word from the Capital }
        hearts: 5
        mood: surprised
        opening:
          pt: Otávio segura um envelope timbrado pelas beiradas. “É da capital. Sobre os vinte e oito dias. Dezenove anos esperando, e chegou na terça.” Continua fechado. “Tenho trinta e uma hipóteses. Passeio com elas, janto com elas. Aí dentro há uma resposta só, e receio que seja de um funcionário.”
          en: Otávio holds an official envelope by its edges. “It is from the capital. About the twenty-eight days. Nineteen years I have waited, and it came on Tuesday.” It is still sealed. “I have thirty-one hypotheses. I take them on walks, I dine with them. In there is a single answer, and I fear that it is from a clerk.”
        answers:
          abrir:
            label: { pt: Abra, en: Open it }
            mood: delighted
            reply:
              pt: "Ele lê em voz alta: “Prezado senhor, não sabemos. Caso descubra, favor informar.” Lê de novo, e vai ficando vermelho de alegria. “Fui nomeado!”"
              en: "He reads aloud: “Dear Sir, we do not know. Should you find out, kindly inform us.” He reads it again, turning pink with joy. “I have been appointed!”"
          guardar:
            label: { pt: Deixe fechado, en: Leave it sealed }
            mood: happy
            reply:
              pt: “É profundamente anticientífico.” Ele guarda o envelope no bolso do peito e dá dois tapinhas. “Acaba de me ocorrer a trigésima segunda.”
              en: “That is profoundly unscientific.” He slips the envelope into his breast pocket and pats it twice. “A thirty-second has just occurred to me.”
      os-cadernos:
        name: { pt: Quarenta cadernos, en: Forty Notebooks }
        hearts: 8
        mood: sad
        opening:
          pt: "“Anotei o tempo deste vale todos os dias, por quarenta anos. Ofereci os cadernos à universidade. Não há espaço.” Ele abre um ao acaso. Ao lado de “nublado, 19 graus”, está escrito: “Rosa leu a primeira palavra.” Noutra página: “Garoa. Iara sorriu.” Ele tosse. “As margens estão contaminadas. Pensei em passar a limpo, só com os números.”"
          en: "“I have recorded this valley's weather every day for forty years. I offered the notebooks to the university. They have no room.” He opens one at random. Beside “overcast, 19 degrees” it says: “Rosa read her first word.” On another page: “Drizzle. Iara smiled.” He coughs. “The margins are contaminated. I thought of making a fair copy, with only the figures.”"
        answers:
          margens:
            label: { pt: Copie só as margens, en: Copy only the margins }
            mood: surprised
            reply:
              pt: “Sem os dados?” Ele folheia um caderno, depois outro, cada vez mais devagar. “Meu Deus. Eu escrevi a história da vila. Pensei que estava medindo a chuva.”
              en: “Without the data?” He leafs through one notebook, then another, more and more slowly. “Good heavens. I have written the history of the village. I thought that I was measuring rain.”
          dias:
            label: { pt: Dê a cada um o seu dia, en: Give everyone their day }
            mood: happy
            reply:
              pt: “Arrancar páginas!” Ele empalidece, busca uma régua e destaca a primeira com todo o cuidado. “A da Iara vai por baixo da porta. Convém estarmos longe.”
              en: “Tear out pages!” He turns pale, finds a ruler and removes the first with the utmost care. “Iara's goes under her door. We had better be some way off.”
