bonus:
  - id: bonus-maior-oceano
    text: { pt: "Qual é o maior oceano da Terra?", en: "Which is the largest ocean on Earth?" }
    right: { pt: "Pacífico", en: "Pacific" }
    wrong:
      - { pt: "Atlântico", en: "Atlantic" }
      - { pt: "Índico", en: "Indian" }
      - { pt: "Ártico", en: "Arctic" }
    why:
      {
        pt: "O Pacífico cobre cerca de um terço da superfície do planeta, mais do que todos os continentes juntos.",
        en: "The Pacific covers about a third of the planet's surface, more than all the continents put together.",
      }

  - id: bonus-amazonia
    text: { pt: "Onde fica a Floresta Amazônica?", en: "Where is the Amazon rainforest?" }
    right: { pt: "América do Sul", en: "South America" }
    wrong:
      - { pt: "América do Norte", en: "North America" }
      - { pt: "África", en: "Africa" }
      - { pt: "Ásia", en: "Asia" }
    why:
      {
        pt: "A Amazônia se estende por vários países sul-americanos, e a maior parte dela fica no Brasil.",
        en: "The Amazon stretches across several South American countries, and most of it lies in Brazil.",
      }

  - id: bonus-equador
    text:
      {
        pt: "Qual linha imaginária divide a Terra nos hemisférios Norte e Sul?",
        en: "Which imaginary line divides the Earth into the Northern and Southern Hemispheres?",
      }
    right: { pt: "Linha do Equador", en: "The Equator" }
    wrong:
      - { pt: "Trópico de Câncer", en: "The Tropic of Cancer" }
      - { pt: "Meridiano de Greenwich", en: "The Prime Meridian" }
      - { pt: "Círculo Polar Ártico", en: "The Arctic Circle" }
    why:
      {
        pt: "O Equador marca a latitude zero e fica à mesma distância dos dois polos.",
        en: "The Equator marks zero latitude and lies the same distance from both poles.",
      }

  - id: bonus-estacoes
    text: { pt: "Qual é a principal causa das estações do ano?", en: "What is the main cause of the seasons?" }
    right: { pt: "A inclinação do eixo da Terra", en: "The tilt of the Earth's axis" }
    wrong:
      - { pt: "A variação da distância até o Sol", en: "The changing distance to the Sun" }
      - { pt: "A sombra da Lua sobre a Terra", en: "The Moon's shadow on the Earth" }
      - { pt: "O ciclo das manchas solares", en: "The cycle of sunspots" }
    why:
      {
        pt: "Com o eixo inclinado, cada hemisfério recebe luz mais direta em uma parte do ano. Por isso é verão no Sul quando é inverno no Norte.",
        en: "With the axis tilted, each hemisphere gets more direct light for part of the year. That is why it is summer in the south when it is winter in the north.",
      }

  - id: bonus-maior-planeta
    text: { pt: "Qual é o maior planeta do Sistema Solar?", en: "Which is the largest planet in the Solar System?" }
    right: { pt: "Júpiter", en: "Jupiter" }
    wrong:
      - { pt: "Saturno", en: "Saturn" }
      - { pt: "Netuno", en: "Neptune" }
      - { pt: "Urano", en: "Uranus" }
    why:
      {
        pt: "Júpiter é um gigante gasoso com cerca de 11 vezes o diâmetro da Terra.",
        en: "Jupiter is a gas giant about 11 times as wide as the Earth.",
      }

  - id: bonus-fotossintese
    text:
      {
        pt: "Que gás as plantas retiram do ar para produzir açúcar na fotossíntese?",
        en: "Which gas do plants take from the air to make sugar in photosynthesis?",
      }
    right: { pt: "Gás carbônico", en: "Carbon dioxide" }
    wrong:
      - { pt: "Oxigênio", en: "Oxygen" }
      - { pt: "Nitrogênio", en: "Nitrogen" }
      - { pt: "Hélio", en: "Helium" }
    why:
      {
        pt: "Com a energia da luz, a planta transforma gás carbônico e água em açúcar e libera oxigênio.",
        en: "Using energy from light, a plant turns carbon dioxide and water into sugar and releases oxygen.",
      }

  - id: bonus-atmosfera
    text:
      {
        pt: "Qual é o gás mais abundante na atmosfera da Terra?",
        en: "Which is the most abundant gas in the Earth's atmosphere?",
      }
    right: { pt: "Nitrogênio", en: "Nitrogen" }
    wrong:
      - { pt: "Oxigênio", en: "Oxygen" }
      - { pt: "Argônio", en: "Argon" }
      - { pt: "Gás carbônico", en: "Carbon dioxide" }
    why:
      {
        pt: "O nitrogênio forma cerca de 78% do ar seco. O oxigênio vem em seguida, com cerca de 21%.",
        en: "Nitrogen makes up about 78% of dry air. Oxygen comes next, at about 21%.",
      }

  - id: bonus-mamifero
    text: { pt: "Qual destes animais é um mamífero?", en: "Which of these animals is a mammal?" }
    right: { pt: "Golfinho", en: "Dolphin" }
    wrong:
      - { pt: "Tubarão", en: "Shark" }
      - { pt: "Pinguim", en: "Penguin" }
      - { pt: "Tartaruga", en: "Turtle" }
    why:
      {
        pt: "O golfinho respira por pulmões e amamenta os filhotes. O tubarão é um peixe, o pinguim é uma ave e a tartaruga é um réptil.",
        en: "Dolphins breathe with lungs and nurse their young. Sharks are fish, penguins are birds and turtles are reptiles.",
      }

  - id: bonus-polinizacao
    text:
      {
        pt: "Que serviço as abelhas prestam às plantas com flores, permitindo que elas formem sementes?",
        en: "Which service do bees perform for flowering plants, allowing them to form seeds?",
      }
    right: { pt: "Polinização", en: "Pollination" }
    wrong:
      - { pt: "Germinação", en: "Germination" }
      - { pt: "Transpiração", en: "Transpiration" }
      - { pt: "Fermentação", en: "Fermentation" }
    why:
      {
        pt: "Ao buscar alimento, as abelhas levam pólen de flor em flor. Muitas lavouras dependem desse serviço para dar frutos.",
        en: "As they gather food, bees carry pollen from flower to flower. Many crops depend on this to bear fruit.",
      }

  - id: bonus-condensacao
    text:
      {
        pt: "Gotas aparecem do lado de fora de um copo gelado. Que mudança de estado as formou?",
        en: "Droplets appear on the outside of a cold glass. Which change of state formed them?",
      }
    right: { pt: "Condensação", en: "Condensation" }
    wrong:
      - { pt: "Evaporação", en: "Evaporation" }
      - { pt: "Solidificação", en: "Solidification" }
      - { pt: "Fusão", en: "Melting" }
    why:
      {
        pt: "O vapor de água do ar esfria ao tocar o copo e vira líquido. O orvalho se forma do mesmo jeito.",
        en: "Water vapor in the air cools on touching the glass and turns to liquid. Dew forms in the same way.",
      }

  - id: bonus-hemacias
    text:
      {
        pt: "Qual componente do sangue leva a maior parte do oxigênio pelo corpo?",
        en: "Which part of the blood carries most of the oxygen around the body?",
      }
    right: { pt: "Glóbulos vermelhos", en: "Red blood cells" }
    wrong:
      - { pt: "Glóbulos brancos", en: "White blood cells" }
      - { pt: "Plaquetas", en: "Platelets" }
      - { pt: "Anticorpos", en: "Antibodies" }
    why:
      {
        pt: "Os glóbulos vermelhos contêm hemoglobina, que se liga ao oxigênio nos pulmões e o libera nos tecidos.",
        en: "Red blood cells contain hemoglobin, which picks up oxygen in the lungs and releases it in the tissues.",
      }

  - id: bonus-trovao
    text:
      {
        pt: "Por que vemos um relâmpago distante antes de ouvir o trovão?",
        en: "Why do we see distant lightning before we hear the thunder?",
      }
    right: { pt: "A luz viaja mais depressa que o som", en: "Light travels faster than sound" }
    wrong:
      - { pt: "O trovão é produzido segundos depois", en: "The thunder is made seconds later" }
      - { pt: "As nuvens retêm o som por um tempo", en: "Clouds hold the sound for a while" }
      - { pt: "O som dá a volta pela alta atmosfera", en: "Sound detours via the upper air" }
    why:
      {
        pt: "Os dois surgem juntos, mas a luz chega quase na hora, enquanto o som leva cerca de três segundos por quilômetro.",
        en: "Both start together, but the light arrives almost at once, while sound takes about three seconds per kilometer.",
      }

  - id: bonus-triangulo
    text:
      {
        pt: "Quanto somam os ângulos internos de um triângulo no plano?",
        en: "What do the interior angles of a triangle in a plane add up to?",
      }
    right: { pt: "180 graus", en: "180 degrees" }
    wrong:
      - { pt: "90 graus", en: "90 degrees" }
      - { pt: "270 graus", en: "270 degrees" }
      - { pt: "360 graus", en: "360 degrees" }
    why:
      {
        pt: "Recorte os três cantos de um triângulo de papel e junte-os: eles formam meia volta, ou 180 graus.",
        en: "Tear the three corners off a paper triangle and put them together: they make a half turn, or 180 degrees.",
      }

  - id: bonus-primo
    text: { pt: "Qual destes números é primo?", en: "Which of these numbers is prime?" }
    right: { pt: "29", en: "29" }
    wrong:
      - { pt: "21", en: "21" }
      - { pt: "27", en: "27" }
      - { pt: "33", en: "33" }
    why:
      {
        pt: "Um primo tem exatamente dois divisores positivos: 1 e ele mesmo. Os números 21, 27 e 33 são divisíveis por 3.",
        en: "A prime has exactly two positive divisors: 1 and itself. The numbers 21, 27 and 33 are all divisible by 3.",
      }

  - id: bonus-desconto
    text:
      {
        pt: "Um livro custa 80 moedas e está com 25% de desconto. Quanto se paga por ele?",
        en: "A book costs 80 coins and is on sale at 25% off. How much do you pay?",
      }
    right: { pt: "60 moedas", en: "60 coins" }
    wrong:
      - { pt: "55 moedas", en: "55 coins" }
      - { pt: "65 moedas", en: "65 coins" }
      - { pt: "20 moedas", en: "20 coins" }
    why:
      {
        pt: "25% é um quarto. Um quarto de 80 é 20, e 80 menos 20 dá 60.",
        en: "25% is a quarter. A quarter of 80 is 20, and 80 minus 20 is 60.",
      }

  - id: bonus-romanos
    text:
      {
        pt: "Que número é representado por XIV em algarismos romanos?",
        en: "Which number is written XIV in Roman numerals?",
      }
    right: { pt: "14", en: "14" }
    wrong:
      - { pt: "16", en: "16" }
      - { pt: "19", en: "19" }
      - { pt: "24", en: "24" }
    why:
      {
        pt: "X vale 10. O I antes do V indica 5 menos 1, ou seja, 4. O total é 14.",
        en: "X is 10. An I before a V means 5 minus 1, which is 4. The total is 14.",
      }

  - id: bonus-nilo
    text:
      {
        pt: "Às margens de qual rio floresceu a civilização do Egito Antigo?",
        en: "Along which river did the civilization of ancient Egypt flourish?",
      }
    right: { pt: "Nilo", en: "The Nile" }
    wrong:
      - { pt: "Tigre", en: "The Tigris" }
      - { pt: "Indo", en: "The Indus" }
      - { pt: "Congo", en: "The Congo" }
    why:
      {
        pt: "As cheias anuais do Nilo deixavam o solo fértil e permitiam plantar no meio do deserto.",
        en: "The Nile's yearly floods left fertile soil behind and made farming possible in the middle of a desert.",
      }

  - id: bonus-machu-picchu
    text:
      {
        pt: "Que povo construiu Machu Picchu, na cordilheira dos Andes?",
        en: "Which people built Machu Picchu, in the Andes?",
      }
    right: { pt: "Os incas", en: "The Incas" }
    wrong:
      - { pt: "Os maias", en: "The Maya" }
      - { pt: "Os astecas", en: "The Aztecs" }
      - { pt: "Os olmecas", en: "The Olmecs" }
    why:
      {
        pt: "Os incas ergueram Machu Picchu no século XV, no atual Peru. Maias, astecas e olmecas são povos da Mesoamérica.",
        en: "The Incas built Machu Picchu in the 15th century, in what is now Peru. The Maya, Aztecs and Olmecs are peoples of Mesoamerica.",
      }

  - id: bonus-latim
    text:
      {
        pt: "O português, o espanhol, o francês e o italiano descendem de qual língua?",
        en: "Portuguese, Spanish, French and Italian all descend from which language?",
      }
    right: { pt: "Latim", en: "Latin" }
    wrong:
      - { pt: "Grego", en: "Greek" }
      - { pt: "Árabe", en: "Arabic" }
      - { pt: "Sânscrito", en: "Sanskrit" }
    why:
      {
        pt: "Essas línguas, chamadas românicas, nasceram do latim falado nas várias regiões do Império Romano.",
        en: "Known as the Romance languages, they grew out of the Latin spoken in different parts of the Roman Empire.",
      }

  - id: bonus-violoncelo
    text:
      {
        pt: "A que família de instrumentos pertence o violoncelo?",
        en: "Which family of instruments does the cello belong to?",
      }
    right: { pt: "Cordas", en: "Strings" }
    wrong:
      - { pt: "Metais", en: "Brass" }
      - { pt: "Madeiras", en: "Woodwindss" }
      - { pt: "Percussão", en: "Percussion" }
    why:
      {
        pt: "Embora seja feito de madeira, o violoncelo soa pela vibração de suas cordas, como o violino e o contrabaixo.",
        en: "Although it is made of wood, a cello sounds through its vibrating strings, like the violin and the double bass.",
      }

  - id: bonus-tres-poderes
    text:
      {
        pt: "Na separação dos poderes, quem tem como função principal elaborar as leis?",
        en: "Under the separation of powers, whose main job is it to make laws?",
      }
    right: { pt: "O Legislativo", en: "The legislature" }
    wrong:
      - { pt: "O Executivo", en: "The executive" }
      - { pt: "O Judiciário", en: "The judiciary" }
      - { pt: "O Ministério Público", en: "The prosecutor's office" }
    why:
      {
        pt: "O Legislativo faz as leis, o Executivo governa e as põe em prática, e o Judiciário julga. Dividir o poder ajuda a conter abusos.",
        en: "The legislature makes laws, the executive governs and carries them out, and the judiciary decides cases. Dividing power helps to curb its abuse.",
      }

  - id: bonus-constituicao
    text: { pt: "Qual é o papel de uma constituição?", en: "What is the role of a constitution?" }
    right: { pt: "Organizar o Estado e fixar direitos básicos", en: "To organize the state and set out basic rights" }
    wrong:
      - { pt: "Listar as receitas e despesas do ano", en: "To list each year's income and spending" }
      - { pt: "Registrar as promessas de cada campanha", en: "To record each campaign's promises" }
      - { pt: "Divulgar os resultados do censo nacional", en: "To publish the national census results" }
    why:
      {
        pt: "A constituição estabelece as regras fundamentais de um país: como o poder é exercido, quais são seus limites e que direitos as pessoas têm.",
        en: "A constitution lays down a country's fundamental rules: how power is exercised, what its limits are and what rights people have.",
      }

  - id: bonus-voto-secreto
    text:
      { pt: "Qual é a principal razão para o voto ser secreto?", en: "What is the main reason for a secret ballot?" }
    right: { pt: "Proteger o eleitor de pressões e represálias", en: "To protect voters from pressure and reprisals" }
    wrong:
      - { pt: "Tornar mais rápida a contagem dos votos", en: "To make counting the votes quicker" }
      - { pt: "Manter em sigilo o resultado da eleição", en: "To keep the election result confidential" }
      - { pt: "Reduzir o número de candidatos", en: "To reduce the number of candidates" }
    why:
      {
        pt: "Se ninguém pode conferir em quem você votou, fica muito mais difícil ameaçar você ou comprar seu voto.",
        en: "If nobody can check how you voted, it is much harder to threaten you or to buy your vote.",
      }

  - id: bonus-direitos-humanos
    text:
      {
        pt: "Segundo a Declaração Universal dos Direitos Humanos, quem tem esses direitos?",
        en: "According to the Universal Declaration of Human Rights, who holds those rights?",
      }
    right: { pt: "Todas as pessoas, desde o nascimento", en: "Every person, from birth" }
    wrong:
      - { pt: "Todos os adultos com direito a voto", en: "Every adult entitled to vote" }
      - { pt: "Todos os que pagam seus impostos", en: "Everyone who pays taxes" }
      - { pt: "Todos os que nunca cometeram crimes", en: "Everyone with no criminal record" }
    why:
      {
        pt: "A Declaração, de 1948, afirma que todos os seres humanos nascem livres e iguais em dignidade e direitos, sem distinção alguma.",
        en: "The 1948 Declaration states that all human beings are born free and equal in dignity and rights, without distinction of any kind.",
      }

  - id: bonus-presuncao-de-inocencia
    text: { pt: "O que significa a presunção de inocência?", en: "What does the presumption of innocence mean?" }
    right: { pt: "Cabe à acusação provar a culpa do réu", en: "The prosecution must prove guilt" }
    wrong:
      - { pt: "Cabe ao réu provar que não cometeu o crime", en: "The accused must prove their innocence" }
      - { pt: "O réu primário não pode ser condenado", en: "First offenders cannot be convicted" }
      - { pt: "Quem nega o crime não pode ser julgado", en: "Those who deny a crime cannot be tried" }
    why:
      {
        pt: "Toda pessoa acusada é tratada como inocente até que sua culpa seja provada conforme a lei, com direito de defesa.",
        en: "Anyone accused is treated as innocent until proven guilty according to law, with the right to a defense.",
      }

  - id: bonus-referendo
    text: { pt: "O que os eleitores fazem em um referendo?", en: "What do voters do in a referendum?" }
    right: { pt: "Aprovam ou rejeitam uma medida", en: "Approve or reject a measure" }
    wrong:
      - { pt: "Escolhem os membros do parlamento", en: "Choose members of parliament" }
      - { pt: "Julgam uma pessoa acusada de crime", en: "Try a person accused of a crime" }
      - { pt: "Atualizam seu cadastro eleitoral", en: "Update their registration" }
    why:
      {
        pt: "O referendo é uma forma de participação direta: em vez de escolher representantes, o povo vota sobre a própria questão.",
        en: "A referendum is a form of direct participation: instead of choosing representatives, people vote on the issue itself.",
      }

  - id: bonus-estado-de-direito
    text: { pt: "Qual destas ideias define o Estado de direito?", en: "Which of these ideas defines the rule of law?" }
    right: { pt: "A lei vale para todos, até para quem governa", en: "The law binds everyone, even those who govern" }
    wrong:
      - { pt: "A vontade de quem governa está acima da lei", en: "The ruler's will is above the law" }
      - { pt: "A maioria pode punir alguém sem julgamento", en: "A majority may punish someone without a trial" }
      - { pt: "Os cargos públicos são dos advogados", en: "Public office is reserved for lawyers" }
    why:
      {
        pt: "No Estado de direito, o poder é exercido segundo leis públicas, aplicadas igualmente por tribunais independentes.",
        en: "Under the rule of law, power is exercised according to public laws, applied equally by independent courts.",
      }

  - id: bonus-censo
    text: { pt: "Para que um país realiza um censo demográfico?", en: "Why does a country hold a population census?" }
    right: { pt: "Para contar e conhecer seus habitantes", en: "To count and describe its inhabitants" }
    wrong:
      - { pt: "Para escolher seus próximos governantes", en: "To choose who will govern it next" }
      - { pt: "Para cobrar os impostos atrasados", en: "To collect taxes that are overdue" }
      - { pt: "Para aprovar mudanças nas leis", en: "To approve changes to its laws" }
    why:
      {
        pt: "Saber quantas pessoas vivem em cada lugar, e como vivem, ajuda a planejar escolas, hospitais e transporte.",
        en: "Knowing how many people live in each place, and how they live, helps in planning schools, hospitals and transport.",
      }

  - id: bonus-orcamento-publico
    text: { pt: "O que é o orçamento público?", en: "What is a government budget?" }
    right: { pt: "O plano de receitas e despesas do governo", en: "The plan for the year's revenue and spending" }
    wrong:
      - { pt: "A soma das poupanças de todos os cidadãos", en: "The sum of all citizens' savings" }
      - { pt: "A tabela de preços dos produtos importados", en: "A price list for imported products" }
      - { pt: "O total de dinheiro em circulação no país", en: "The total money circulating in a country" }
    why:
      {
        pt: "O orçamento estima quanto será arrecadado e define onde gastar. Acompanhá-lo é uma forma de fiscalizar o poder público.",
        en: "A budget estimates how much will be raised and sets out where it will go. Following it is one way to hold a government to account.",
      }

  - id: bonus-conflito-de-interesses
    text:
      {
        pt: "Uma servidora vai julgar uma licitação em que a empresa do irmão concorre. Qual é a conduta ética?",
        en: "An official is due to judge bids for a public contract, and her brother's company is bidding. What is the ethical course?",
      }
    right: { pt: "Declarar o vínculo e se afastar da decisão", en: "Disclose the tie and step back from the decision" }
    wrong:
      - { pt: "Julgar normalmente, sem mencionar o vínculo", en: "Judge as usual and say nothing about the tie" }
      - {
          pt: "Mostrar ao irmão as propostas dos concorrentes",
          en: "Show her brother what the other bidders have offered",
        }
      - { pt: "Dar nota menor ao irmão para evitar suspeitas", en: "Give her brother a lower score to avoid suspicion" }
    why:
      {
        pt: "Há um conflito de interesses, mesmo que ela pretenda ser justa. Declará-lo e se afastar protege os concorrentes e a confiança na decisão.",
        en: "There is a conflict of interest even if she means to be fair. Declaring it and stepping aside protects the bidders and trust in the decision.",
      }

  - id: bonus-checar-noticia
    text:
      {
        pt: "Você recebe uma notícia alarmante, sem fonte. Qual é a melhor forma de saber se ela é verdadeira?",
        en: "You receive an alarming news story with no source. What is the best way to find out whether it is true?",
      }
    right: { pt: "Procurar a mesma notícia em fontes confiáveis", en: "Look for it in reliable sources" }
    wrong:
      - { pt: "Ver quantas vezes ela já foi compartilhada", en: "See how often it has been shared" }
      - { pt: "Observar se ela vem acompanhada de uma foto", en: "See whether it comes with a photo" }
      - { pt: "Avaliar se ela combina com o que você já pensa", en: "Ask whether it fits what you believe" }
    why:
      {
        pt: "Popularidade e imagens não provam nada. Procure a origem, confira a data e compare fontes antes de repassar.",
        en: "Popularity and pictures prove nothing. Look for the origin, check the date and compare sources before passing it on.",
      }

  - id: bonus-golpe
    text:
      {
        pt: "Uma mensagem diz ser do seu banco e pede sua senha com urgência, por um link. Qual é a atitude segura?",
        en: "A message claiming to be from your bank urgently asks for your password through a link. What is the safe thing to do?",
      }
    right: { pt: "Procurar o banco por um canal oficial", en: "Contact the bank through an official channel" }
    wrong:
      - { pt: "Abrir o link e conferir o logotipo", en: "Open the link and check the logo" }
      - { pt: "Responder com apenas metade da senha", en: "Reply with just half of the password" }
      - { pt: "Ligar para o número da mensagem", en: "Call the phone number given in the message" }
    why:
      {
        pt: "A pressa é uma arma comum dos golpistas. Não use links nem telefones da mensagem: fale com o banco por um contato que você já conhece.",
        en: "Urgency is a common trick of scammers. Do not use links or numbers in the message: reach the bank in a way you already know.",
      }

  - id: bonus-piso-tatil
    text:
      {
        pt: "Para que serve o piso com relevos em faixas e bolinhas, visto em calçadas e estações?",
        en: "What is the paving with raised bars and dots, seen on streets and in stations, for?",
      }
    right: { pt: "Orientar pessoas com deficiência visual", en: "Guiding people with impaired vision" }
    wrong:
      - { pt: "Escoar a água da chuva", en: "Channeling rainwater into the drains" }
      - { pt: "Marcar a faixa das bicicletas", en: "Marking the lane kept for bicycles" }
      - { pt: "Indicar onde passam cabos elétricos", en: "Showing where power cables run" }
    why:
      {
        pt: "O piso tátil é sentido com os pés ou a bengala: as faixas indicam a direção, e as bolinhas alertam. Mantenha-o sempre livre.",
        en: "Tactile paving is felt underfoot or with a cane: bars show the way and dots give a warning. Always keep it clear.",
      }

  - id: bonus-compostagem
    text:
      {
        pt: "Qual destes resíduos pode virar adubo em uma composteira doméstica?",
        en: "Which of these can be turned into compost at home?",
      }
    right: { pt: "Cascas de legumes", en: "Vegetable peelss" }
    wrong:
      - { pt: "Pilhas usadas", en: "Used batteries" }
      - { pt: "Cacos de vidro", en: "Broken glass" }
      - { pt: "Tampas de plástico", en: "Plastic lids" }
    why:
      {
        pt: "Microrganismos transformam restos vegetais em adubo. Vidro e plástico podem ir para a reciclagem, e pilhas pedem coleta própria.",
        en: "Microbes turn plant scraps into compost. Glass and plastic may be recycled, and batteries need their own collection.",
      }

  - id: bonus-energia-renovavel
    text: { pt: "Qual destas fontes de energia é renovável?", en: "Which of these energy sources is renewable?" }
    right: { pt: "Luz solar", en: "Sunlight" }
    wrong:
      - { pt: "Carvão mineral", en: "Coal" }
      - { pt: "Gás natural", en: "Natural gas" }
      - { pt: "Petróleo", en: "Crude oil" }
    why:
      {
        pt: "A luz do Sol não se esgota com o uso. Carvão, gás natural e petróleo são combustíveis fósseis, que levam milhões de anos para se formar.",
        en: "Sunlight is not used up when we harness it. Coal, natural gas and oil are fossil fuels, which take millions of years to form.",
      }

  - id: bonus-mosquito
    text:
      {
        pt: "Qual hábito ajuda a evitar a reprodução de mosquitos que transmitem doenças?",
        en: "Which habit helps to stop disease-carrying mosquitoes from breeding?",
      }
    right: { pt: "Esvaziar recipientes com água parada", en: "Emptying containers of standing water" }
    wrong:
      - { pt: "Lavar as mãos antes de cada refeição", en: "Washing your hands before every meal" }
      - { pt: "Cobrir a boca ao tossir ou espirrar", en: "Covering your mouth when you cough" }
      - { pt: "Guardar os alimentos na geladeira", en: "Keeping leftover food in the fridge" }
    why:
      {
        pt: "As larvas do mosquito crescem em água parada. Esvaziar vasos e pneus e tampar reservatórios protege toda a vizinhança.",
        en: "Mosquito larvae grow in standing water. Emptying pots and tires and covering tanks protects the whole neighborhood.",
      }

  - id: bonus-plagio
    text:
      {
        pt: "Você usa em um trabalho escolar um parágrafo escrito por outra pessoa. Como evitar o plágio?",
        en: "You use a paragraph written by someone else in a school essay. How do you avoid plagiarism?",
      }
    right: { pt: "Marcar a citação e indicar a fonte", en: "Mark it as a quote and name the source" }
    wrong:
      - { pt: "Trocar palavras por sinônimos", en: "Swap a few of its words for synonyms" }
      - { pt: "Traduzir o trecho", en: "Translate the passage" }
      - { pt: "Mudar a ordem das frases", en: "Change the order of its sentences" }
    why:
      {
        pt: "Plágio é apresentar como seu o trabalho de outra pessoa. Mesmo ao traduzir ou reescrever uma ideia, é preciso dar o crédito.",
        en: "Plagiarism is passing off someone else's work as your own. Even when you translate or reword an idea, you must give credit.",
      }

  - id: bonus-inflacao
    text: { pt: "O que é inflação?", en: "What is inflation?" }
    right: { pt: "A alta geral dos preços", en: "A general rise in prices" }
    wrong:
      - { pt: "A queda no número de empregos", en: "A fall in the number of jobs" }
      - { pt: "O aumento das vendas ao exterior", en: "An increase in sales to other countries" }
      - { pt: "O crescimento da produção de um país", en: "Growth in a country's output" }
    why:
      {
        pt: "Com a inflação, a mesma quantia compra menos do que antes. O aumento de um único produto não basta para caracterizá-la.",
        en: "With inflation, the same sum buys less than it used to. A rise in the price of one product alone is not inflation.",
      }

  - id: bonus-dominio-publico
    text:
      {
        pt: "O que significa um livro estar em domínio público?",
        en: "What does it mean for a book to be in the public domain?",
      }
    right: { pt: "Ele pode ser copiado sem pedir autorização", en: "It may be copied without asking permission" }
    wrong:
      - { pt: "Ele só pode ser lido em bibliotecas públicas", en: "It may be read only in public libraries" }
      - { pt: "Ele só pode ser editado pelo governo", en: "It may be published only by the government" }
      - { pt: "Ele está entre os mais vendidos do país", en: "It is among the country's best sellers" }
    why:
      {
        pt: "Quando termina o prazo de proteção, que varia entre países, qualquer pessoa pode reproduzir a obra. A autoria continua sendo de quem a escreveu.",
        en: "Once the term of protection ends, which varies by country, anyone may reproduce the work. Its author is still the person who wrote it.",
      }

  - id: bonus-imprensa-livre
    text:
      {
        pt: "Como uma imprensa livre contribui para a democracia?",
        en: "How does a free press contribute to democracy?",
      }
    right: { pt: "Informando o público e fiscalizando o poder", en: "By informing people and scrutinizing power" }
    wrong:
      - { pt: "Definindo as penas dos réus", en: "By sentencing people on trial" }
      - { pt: "Publicando o que o governo aprovar antes", en: "By printing what the government approves" }
      - { pt: "Escolhendo quem pode disputar as eleições", en: "By choosing who may run in elections" }
    why:
      {
        pt: "Quando jornalistas podem investigar e publicar sem censura, os cidadãos decidem mais bem informados e podem cobrar as autoridades.",
        en: "When journalists can investigate and publish without censorship, citizens make better-informed choices and can hold officials to account.",
      }
