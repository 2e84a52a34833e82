questions:
  - id: planejamento-requisito-funcional
    subject: planejamento
    difficulty: facil
    text:
      {
        pt: "Qual destes é um requisito funcional de um sistema de biblioteca?",
        en: "Which of these is a functional requirement for a library system?",
      }
    right: { pt: "Permitir a renovação de um empréstimo", en: "Let a reader renew a loan" }
    wrong:
      - { pt: "Responder em até dois segundos", en: "Respond within two seconds" }
      - { pt: "Ficar disponível durante 99,9% do tempo", en: "Be available 99.9% of the time" }
      - { pt: "Ocupar no máximo 200 MB de memória", en: "Use at most 200 MB of memory" }
    why:
      {
        pt: "O requisito funcional diz o que o sistema faz. Velocidade, disponibilidade e consumo de memória dizem com que qualidade ou sob quais limites.",
        en: "A functional requirement says what the system does. Speed, availability and memory use say how well it does it, or within what limits.",
      }

  - id: planejamento-historia-de-usuario
    subject: planejamento
    difficulty: facil
    text:
      {
        pt: 'Uma história de usuário segue o modelo "Como..., quero..., para...". O que a última parte informa?',
        en: 'A user story follows the template "As a..., I want..., so that...". What does the last part give?',
      }
    right: { pt: "O benefício esperado", en: "The expected benefit" }
    wrong:
      - { pt: "O prazo de entrega previsto", en: "The planned delivery date" }
      - { pt: "A tecnologia escolhida", en: "The chosen technology" }
      - { pt: "A pessoa que vai programar", en: "The person who will code it" }
    why:
      {
        pt: "A história diz quem precisa, do quê e por quê. Conhecer o benefício ajuda a priorizar e a encontrar soluções mais simples.",
        en: "A story says who needs what, and why. Knowing the benefit helps the team to prioritize and to find simpler solutions.",
      }

  - id: planejamento-backlog
    subject: planejamento
    difficulty: facil
    text: { pt: "O que é o backlog do produto?", en: "What is a product backlog?" }
    right:
      { pt: "A lista ordenada do que falta fazer no produto", en: "The ordered list of work the product still needs" }
    wrong:
      - { pt: "O registro de erros gerado pelo servidor", en: "The error log written by the product's server" }
      - { pt: "A cópia de segurança do código do produto", en: "The backup copy of the product's source code" }
      - { pt: "O relatório das horas trabalhadas pela equipe", en: "The report of the hours the team has worked" }
    why:
      {
        pt: "O backlog reúne funcionalidades, correções e melhorias em ordem de prioridade. Ele muda à medida que a equipe aprende.",
        en: "The backlog holds features, fixes and improvements in order of priority. It changes as the team learns.",
      }

  - id: planejamento-sprint
    subject: planejamento
    difficulty: facil
    text: { pt: "No Scrum, o que é uma sprint?", en: "In Scrum, what is a sprint?" }
    right: { pt: "Um ciclo de trabalho de duração fixa", en: "A fixed-length work cycle" }
    wrong:
      - { pt: "Um mutirão de horas extras antes do prazo", en: "A burst of overtime before a deadline" }
      - { pt: "Uma reunião rápida no início do dia", en: "A quick meeting at the start of the day" }
      - { pt: "Uma tarefa urgente fora do plano", en: "An urgent, unplanned task" }
    why:
      {
        pt: "A sprint dura um mês ou menos e busca entregar um incremento utilizável. O ritmo regular cria oportunidades frequentes de avaliar e ajustar o rumo.",
        en: "A sprint lasts a month or less and aims to deliver a usable increment. The steady rhythm gives frequent chances to review and adjust course.",
      }

  - id: planejamento-cascata
    subject: planejamento
    difficulty: facil
    text:
      {
        pt: "Qual modelo de processo percorre requisitos, projeto, codificação e testes uma só vez, terminando cada fase antes da seguinte?",
        en: "Which process model goes through requirements, design, coding and testing just once, finishing each phase before the next?",
      }
    right: { pt: "Cascata", en: "Waterfall" }
    wrong:
      - { pt: "Espiral", en: "Spiral" }
      - { pt: "Scrum", en: "Scrum" }
      - { pt: "Incremental", en: "Incremental" }
    why:
      {
        pt: "O modelo em cascata é sequencial. Funciona melhor com requisitos estáveis, pois uma mudança tardia obriga a refazer fases já encerradas.",
        en: "The waterfall model is sequential. It works best with stable requirements, since a late change means redoing phases that were already closed.",
      }

  - id: planejamento-partes-interessadas
    subject: planejamento
    difficulty: facil
    text:
      {
        pt: "Qual é a definição de stakeholders de um projeto?",
        en: "Which of these defines a project's stakeholders?",
      }
    right: { pt: "Quem afeta o projeto ou é afetado por ele", en: "Those who affect it or are affected by it" }
    wrong:
      - { pt: "Os acionistas da empresa", en: "The company's shareholders" }
      - { pt: "As pessoas que escrevem o código", en: "The people who write its source code" }
      - { pt: "Os gerentes que assinam o contrato", en: "The managers who sign the contract" }
    why:
      {
        pt: "As partes interessadas incluem usuários, clientes, equipe, suporte e órgãos reguladores. Esquecer uma delas costuma significar esquecer requisitos.",
        en: "Stakeholders include users, customers, the team, support staff and regulators. Overlooking one of them usually means overlooking requirements.",
      }

  - id: planejamento-retrospectiva
    subject: planejamento
    difficulty: facil
    text: { pt: "Qual é o objetivo de uma retrospectiva?", en: "What is the purpose of a retrospective?" }
    right: { pt: "Melhorar o modo como a equipe trabalha", en: "To improve the way the team works" }
    wrong:
      - { pt: "Apontar os culpados pelos atrasos", en: "To name who is to blame for delays" }
      - { pt: "Demonstrar as novas funções para o cliente", en: "To show new features to the customer" }
      - { pt: "Estimar os itens do próximo ciclo", en: "To estimate the next cycle's items" }
    why:
      {
        pt: "Na retrospectiva, a equipe examina o que ajudou e o que atrapalhou e combina melhorias concretas. O foco é aprender, não culpar.",
        en: "In a retrospective, the team looks at what helped and what hindered, and agrees on concrete improvements. The point is to learn, not to blame.",
      }

  - id: planejamento-quadro-kanban
    subject: planejamento
    difficulty: facil
    text:
      {
        pt: "Em um quadro Kanban, o que as colunas costumam representar?",
        en: "On a Kanban board, what do the columns usually represent?",
      }
    right: { pt: "As etapas do fluxo de trabalho", en: "The stages of the workflow" }
    wrong:
      - { pt: "Os dias da semana", en: "The days of the week" }
      - { pt: "As tabelas do banco de dados", en: "The tables in the database" }
      - { pt: "As versões já lançadas do produto", en: "The versions already released" }
    why:
      {
        pt: "Cada cartão é um item de trabalho que avança por etapas como a fazer, fazendo e feito. Cartões acumulados mostram onde o fluxo emperra.",
        en: "Each card is a work item moving through stages such as to do, doing and done. A pile-up of cards shows where the flow is stuck.",
      }

  - id: planejamento-mvp
    subject: planejamento
    difficulty: facil
    text: { pt: "Para que serve um produto mínimo viável (MVP)?", en: "What is a minimum viable product (MVP) for?" }
    right: { pt: "Testar uma ideia com usuários gastando pouco", en: "Trying an idea on real users at low cost" }
    wrong:
      - { pt: "Entregar tudo com menos qualidade", en: "Delivering the full scope at lower quality" }
      - { pt: "Documentar os requisitos antes de programar", en: "Documenting requirements before coding" }
      - { pt: "Fazer o sistema rodar em máquinas modestas", en: "Making the system run on modest hardware" }
    why:
      {
        pt: "O MVP é a menor versão que permite aprender se a ideia tem valor. O retorno de usuários reais orienta o que construir em seguida.",
        en: "An MVP is the smallest version that lets you learn whether the idea has value. Feedback from real users guides what to build next.",
      }

  - id: planejamento-escopo
    subject: planejamento
    difficulty: facil
    text: { pt: "O que o escopo de um projeto define?", en: "What does a project's scope define?" }
    right: { pt: "O que será entregue e o que fica de fora", en: "What will and will not be delivered" }
    wrong:
      - { pt: "Quanto cada pessoa da equipe vai receber", en: "How much each team member will be paid" }
      - { pt: "Em que dias e horários haverá reuniões", en: "On which days and at what times to meet" }
      - { pt: "Quem pode acessar os servidores", en: "Who may access the servers" }
    why:
      {
        pt: "O escopo traça os limites do trabalho. Dizer também o que fica de fora evita expectativas diferentes entre cliente e equipe.",
        en: "Scope draws the boundaries of the work. Saying what is left out too keeps the customer and the team from expecting different things.",
      }

  - id: planejamento-prototipo
    subject: planejamento
    difficulty: facil
    text:
      {
        pt: "Por que mostrar aos usuários um protótipo de papel antes de programar as telas?",
        en: "Why show users a paper prototype before coding the screens?",
      }
    right:
      {
        pt: "Para achar mal-entendidos enquanto mudar é barato",
        en: "To catch misunderstandings while change is cheap",
      }
    wrong:
      - { pt: "Para medir o tempo de resposta do servidor", en: "To measure how quickly the server will respond" }
      - { pt: "Para dispensar os testes do produto final", en: "To do away with testing the finished product" }
      - { pt: "Para escolher os índices do banco de dados", en: "To choose which indexes the database needs" }
    why:
      {
        pt: "É mais fácil opinar sobre algo que se vê. Refazer um desenho leva minutos; refazer uma tela pronta pode levar dias.",
        en: "People find it easier to react to something they can see. Redoing a sketch takes minutes; redoing a finished screen can take days.",
      }

  - id: planejamento-gantt
    subject: planejamento
    difficulty: facil
    text:
      {
        pt: "Qual gráfico mostra as tarefas de um projeto como barras ao longo de um calendário?",
        en: "Which chart shows a project's tasks as bars along a calendar?",
      }
    right: { pt: "Gráfico de Gantt", en: "A Gantt chart" }
    wrong:
      - { pt: "Gráfico de Pareto", en: "A Pareto chart" }
      - { pt: "Gráfico de pizza", en: "A pie chart" }
      - { pt: "Gráfico de dispersão", en: "A scatter chart" }
    why:
      {
        pt: "No gráfico de Gantt, cada barra vai do início ao fim de uma tarefa. Assim se veem as durações e o que acontece em paralelo.",
        en: "In a Gantt chart, each bar runs from a task's start to its finish. This shows durations and what happens in parallel.",
      }

  - id: planejamento-risco
    subject: planejamento
    difficulty: facil
    text: { pt: "Em gestão de projetos, o que é um risco?", en: "In project management, what is a risk?" }
    right: { pt: "Um evento incerto que afetaria o projeto", en: "An uncertain event that would affect the project" }
    wrong:
      - { pt: "Um problema que já atrasou o projeto", en: "A problem that has already delayed the project" }
      - {
          pt: "Um limite de prazo ou custo fixado em contrato",
          en: "A limit on time or cost that is set in the contract",
        }
      - { pt: "Uma tarefa que depende de outra para começar", en: "A task that cannot start until another is done" }
    why:
      {
        pt: "Um risco pode ou não acontecer, como o atraso de um fornecedor. Identificá-lo cedo permite reduzir sua chance ou preparar uma resposta.",
        en: "A risk may or may not happen, like a supplier delivering late. Spotting it early lets you lower its odds or prepare a response.",
      }

  - id: planejamento-verificavel
    subject: planejamento
    difficulty: medio
    text:
      {
        pt: "Qual destes requisitos pode ser verificado de forma objetiva?",
        en: "Which of these requirements can be verified objectively?",
      }
    right:
      {
        pt: "A busca responde em até 2 s com 100 usuários ativos",
        en: "Search responds within 2 s with 100 active users",
      }
    wrong:
      - {
          pt: "A busca responde bem depressa com 100 usuários ativos",
          en: "Search responds very quickly with 100 active users",
        }
      - {
          pt: "A busca é intuitiva para a maior parte dos usuários",
          en: "Search feels intuitive to the majority of users",
        }
      - { pt: "A busca usa uma quantidade razoável de memória", en: "Search uses a reasonable amount of memory" }
    why:
      {
        pt: 'Um requisito verificável traz uma medida e as condições em que ela vale. "Depressa", "intuitiva" e "razoável" mudam de sentido conforme quem lê.',
        en: 'A verifiable requirement gives a measure and the conditions for it. "Quickly", "intuitive" and "reasonable" mean different things to different readers.',
      }

  - id: planejamento-product-owner
    subject: planejamento
    difficulty: medio
    text:
      {
        pt: "No Scrum, quem responde pela ordem dos itens do backlog do produto?",
        en: "In Scrum, who is accountable for the order of the items in the product backlog?",
      }
    right: { pt: "O Product Owner", en: "The Product Owner" }
    wrong:
      - { pt: "O Scrum Master", en: "The Scrum Master" }
      - { pt: "O arquiteto de software", en: "The software architect" }
      - { pt: "O gerente de projetos", en: "The project manager" }
    why:
      {
        pt: "O Product Owner ordena o backlog para maximizar o valor do produto. Ele ouve a equipe e os interessados, mas a responsabilidade é dele.",
        en: "The Product Owner orders the backlog to maximize the product's value. They listen to the team and stakeholders, but remain accountable for it.",
      }

  - id: planejamento-velocidade
    subject: planejamento
    difficulty: medio
    text:
      {
        pt: "Uma equipe conclui, em média, 20 pontos por sprint. Mantidos o ritmo e o escopo, quantas sprints são necessárias para 120 pontos?",
        en: "A team completes 20 points per sprint on average. If pace and scope hold, how many sprints will 120 points take?",
      }
    right: { pt: "6", en: "6" }
    wrong:
      - { pt: "5", en: "5" }
      - { pt: "8", en: "8" }
      - { pt: "12", en: "12" }
    why:
      {
        pt: "120 ÷ 20 = 6. A velocidade ajuda a própria equipe a fazer previsões, mas não é uma promessa nem serve para comparar equipes.",
        en: "120 ÷ 20 = 6. Velocity helps a team make its own forecasts, but it is neither a promise nor a way to compare teams.",
      }

  - id: planejamento-limite-wip
    subject: planejamento
    difficulty: medio
    text:
      {
        pt: 'No Kanban, a coluna "Em revisão" atingiu seu limite de trabalho em andamento. O que a equipe deve fazer?',
        en: 'In Kanban, the "In review" column has reached its work-in-progress limit. What should the team do?',
      }
    right: { pt: "Ajudar a concluir as revisões pendentes", en: "Help finish the pending reviews" }
    wrong:
      - { pt: "Começar mais tarefas para não ficar parada", en: "Start more tasks so that nobody is idle" }
      - { pt: "Tirar do quadro os cartões mais antigos", en: "Take the oldest cards off the board" }
      - { pt: "Dar os itens por prontos sem revisá-los", en: "Mark the items done without review" }
    why:
      {
        pt: "O limite existe para expor o gargalo e levar a equipe a terminar antes de começar. Abrir mais trabalho só aumenta a espera.",
        en: "The limit is there to expose the bottleneck and get the team to finish before starting. Opening more work only lengthens the wait.",
      }

  - id: planejamento-burndown
    subject: planejamento
    difficulty: medio
    text:
      {
        pt: "Em um gráfico de burndown, o que indica uma linha que fica horizontal por vários dias?",
        en: "On a burndown chart, what does a line that stays flat for several days show?",
      }
    right: { pt: "O trabalho restante não diminuiu", en: "The remaining work has not gone down" }
    wrong:
      - { pt: "O trabalho restante cai em ritmo constante", en: "The remaining work is falling steadily" }
      - { pt: "O orçamento do projeto foi congelado", en: "The project's budget has been frozen" }
      - { pt: "A equipe ganhou novos integrantes", en: "The team has gained new members" }
    why:
      {
        pt: "O burndown mostra o trabalho restante ao longo do tempo. Uma linha plana pode indicar bloqueios, itens grandes demais ou trabalho novo entrando.",
        en: "A burndown plots remaining work over time. A flat line may point to blockers, oversized items or new work coming in.",
      }

  - id: planejamento-definicao-de-pronto
    subject: planejamento
    difficulty: medio
    text:
      {
        pt: "No Scrum, o que é a Definição de Pronto (Definition of Done)?",
        en: "In Scrum, what is the Definition of Done?",
      }
    right:
      {
        pt: "Os critérios de qualidade de todo item concluído",
        en: "The quality criteria every finished item must meet",
      }
    wrong:
      - { pt: "A data de entrega do produto ao cliente", en: "The date the product goes to the customer" }
      - { pt: "A lista dos itens escolhidos para a sprint", en: "The list of items chosen for the current sprint" }
      - { pt: "As condições para um item começar a ser feito", en: "The conditions for starting work on an item" }
    why:
      {
        pt: 'Ela dá a "pronto" o mesmo sentido para todos, como revisado, testado e integrado. Já os critérios de aceitação são próprios de cada item.',
        en: 'It makes "done" mean the same to everyone, such as reviewed, tested and integrated. Acceptance criteria, by contrast, are specific to one item.',
      }

  - id: planejamento-moscow
    subject: planejamento
    difficulty: dificil
    text:
      {
        pt: "Na priorização MoSCoW, o que significa classificar um requisito como W?",
        en: "In MoSCoW prioritization, what does it mean to mark a requirement as W?",
      }
    right: { pt: "Ele não será feito desta vez", en: "It is left out this time" }
    wrong:
      - { pt: "Ele é indispensável para a entrega", en: "It is essential to the delivery" }
      - { pt: "Ele já está sendo desenvolvido", en: "It is already being worked on" }
      - { pt: "Ele ainda aguarda uma estimativa", en: "It is waiting for an estimate" }
    why:
      {
        pt: "As categorias são Must (obrigatório), Should (importante), Could (desejável) e Won't (fica de fora por ora). Deixar isso explícito protege o prazo.",
        en: "The categories are Must have, Should have, Could have and Won't have this time. Saying openly what is left out protects the deadline.",
      }

  - id: planejamento-divida-tecnica
    subject: planejamento
    difficulty: medio
    text:
      {
        pt: "Na metáfora da dívida técnica, o que são os juros?",
        en: "In the technical debt metaphor, what is the interest?",
      }
    right: { pt: "O esforço extra nas mudanças futuras", en: "The extra effort in later changes" }
    wrong:
      - { pt: "O tempo poupado ao tomar o atalho", en: "The time saved by taking the shortcut" }
      - { pt: "O valor pago pelas licenças das ferramentas", en: "The fees paid for the team's tool licenses" }
      - { pt: "A multa contratual por atraso na entrega", en: "The contractual penalty for late delivery" }
    why:
      {
        pt: "Um atalho poupa tempo hoje, mas torna mais lentas as próximas mudanças naquele código. Refatorar é pagar o principal da dívida.",
        en: "A shortcut saves time today but slows down later changes to that code. Refactoring pays off the principal.",
      }

  - id: planejamento-integracao-continua
    subject: planejamento
    difficulty: medio
    text: { pt: "Qual prática define a integração contínua?", en: "Which practice defines continuous integration?" }
    right:
      {
        pt: "Unir o código com frequência, com testes automáticos",
        en: "Merging code often, checked by automated tests",
      }
    wrong:
      - {
          pt: "Manter ramos separados até a véspera do lançamento",
          en: "Keeping branches apart until just before release",
        }
      - { pt: "Reunir a equipe com o cliente todos os dias", en: "Meeting with the customer on every working day" }
      - { pt: "Contratar programadores ao longo do projeto", en: "Hiring new programmers throughout the project" }
    why:
      {
        pt: "Mudanças pequenas entram no ramo principal ao menos uma vez por dia e são verificadas automaticamente. Conflitos e defeitos aparecem cedo.",
        en: "Small changes reach the main branch at least daily and are checked automatically. Conflicts and defects surface early.",
      }

  - id: planejamento-estimativa-em-grupo
    subject: planejamento
    difficulty: medio
    text:
      {
        pt: "Em uma estimativa em grupo com cartas, por que todos revelam seus números ao mesmo tempo?",
        en: "When a team estimates with cards, why does everyone reveal their number at the same moment?",
      }
    right: { pt: "Para que um palpite não influencie os demais", en: "So that one guess does not sway the others" }
    wrong:
      - { pt: "Para que a menor estimativa seja a escolhida", en: "So that the lowest estimate gets chosen" }
      - { pt: "Para que não seja preciso discutir a tarefa", en: "So that the task need not be discussed" }
      - { pt: "Para que ninguém saiba quem deu cada número", en: "So that nobody knows who gave each number" }
    why:
      {
        pt: "O primeiro número dito vira uma âncora para os outros. Revelar juntos preserva as diferenças, e discuti-las traz à tona suposições escondidas.",
        en: "The first number spoken becomes an anchor for the rest. Revealing together preserves disagreement, and discussing it uncovers hidden assumptions.",
      }

  - id: planejamento-manifesto-agil
    subject: planejamento
    difficulty: medio
    text:
      {
        pt: 'O Manifesto Ágil valoriza "responder a mudanças" mais do que o quê?',
        en: 'The Agile Manifesto values "responding to change" over what?',
      }
    right: { pt: "Seguir um plano", en: "Following a plan" }
    wrong:
      - { pt: "Colaborar com o cliente", en: "Customer collaboration" }
      - { pt: "Software funcionando", en: "Working software" }
      - { pt: "Indivíduos e interações", en: "Individuals and interactions" }
    why:
      {
        pt: "O manifesto reconhece o valor dos planos, mas valoriza mais a adaptação. As outras três opções estão do lado que ele prioriza.",
        en: "The manifesto sees value in plans but values adapting more. The other three options are all on the side that it favors.",
      }

  - id: planejamento-ator
    subject: planejamento
    difficulty: medio
    text:
      {
        pt: "Em um diagrama de casos de uso, o que um ator representa?",
        en: "In a use case diagram, what does an actor represent?",
      }
    right: { pt: "Um papel externo que interage com o sistema", en: "An outside role that interacts with the system" }
    wrong:
      - {
          pt: "Uma classe interna que guarda as regras de negócio",
          en: "An internal class that holds the business rules",
        }
      - { pt: "Uma etapa do cronograma de desenvolvimento", en: "A stage in the development schedule" }
      - { pt: "Uma tela que faz parte do próprio sistema", en: "A screen that is part of the system itself" }
    why:
      {
        pt: "O ator fica fora do sistema e pode ser uma pessoa, um aparelho ou outro sistema. Ele representa um papel, como Cliente, e não um indivíduo.",
        en: "An actor is outside the system and may be a person, a device or another system. It stands for a role, such as Customer, not an individual.",
      }

  - id: planejamento-versao-semantica
    subject: planejamento
    difficulty: medio
    text:
      {
        pt: "Uma biblioteca na versão 2.4.1 remove uma função pública, quebrando a compatibilidade. Pelo versionamento semântico, qual é a próxima versão?",
        en: "A library at version 2.4.1 removes a public function, breaking compatibility. Under semantic versioning, what is the next version?",
      }
    right: { pt: "3.0.0", en: "3.0.0" }
    wrong:
      - { pt: "2.5.0", en: "2.5.0" }
      - { pt: "2.4.2", en: "2.4.2" }
      - { pt: "3.4.1", en: "3.4.1" }
    why:
      {
        pt: "Uma mudança incompatível aumenta o primeiro número e zera os outros. O segundo marca novidades compatíveis, e o terceiro, correções.",
        en: "A breaking change raises the first number and resets the others to zero. The second marks compatible features, and the third marks fixes.",
      }

  - id: planejamento-caminho-critico
    subject: planejamento
    difficulty: dificil
    text:
      {
        pt: "A tarefa A leva 3 dias. Depois dela, B (5 dias) e C (2 dias) correm em paralelo. D (4 dias) só começa quando B e C terminam. Qual é a duração mínima do projeto?",
        en: "Task A takes 3 days. After it, B (5 days) and C (2 days) run in parallel. D (4 days) starts only when both B and C are done. What is the shortest project duration?",
      }
    right: { pt: "12 dias", en: "12 days" }
    wrong:
      - { pt: "14 dias", en: "14 days" }
      - { pt: "9 dias", en: "9 days" }
      - { pt: "11 dias", en: "11 days" }
    why:
      {
        pt: "A duração é a do caminho mais longo, o caminho crítico: A, B e D somam 3 + 5 + 4 = 12 dias. C tem 3 dias de folga.",
        en: "The duration is that of the longest path, the critical path: A, B and D add up to 3 + 5 + 4 = 12 days. C has 3 days of slack.",
      }

  - id: planejamento-pert
    subject: planejamento
    difficulty: dificil
    text:
      {
        pt: "Uma tarefa tem estimativa otimista de 2 dias, mais provável de 5 e pessimista de 14. Qual é a duração esperada pela média ponderada do PERT?",
        en: "A task has an optimistic estimate of 2 days, a most likely one of 5 and a pessimistic one of 14. What is its expected duration by the PERT weighted average?",
      }
    right: { pt: "6 dias", en: "6 days" }
    wrong:
      - { pt: "5 dias", en: "5 days" }
      - { pt: "7 dias", en: "7 days" }
      - { pt: "8 dias", en: "8 days" }
    why:
      {
        pt: "O PERT dá peso 4 à estimativa mais provável: (2 + 4 × 5 + 14) ÷ 6 = 6. O cenário pessimista puxa o resultado para cima.",
        en: "PERT gives the most likely estimate a weight of 4: (2 + 4 × 5 + 14) ÷ 6 = 6. The pessimistic case pulls the result upward.",
      }

  - id: planejamento-brooks
    subject: planejamento
    difficulty: medio
    text:
      {
        pt: "Segundo a lei de Brooks, o que tende a acontecer quando se põe mais gente em um projeto de software já atrasado?",
        en: "According to Brooks's law, what tends to happen when people are added to a software project that is already late?",
      }
    right: { pt: "O atraso fica ainda maior", en: "It falls even further behind" }
    wrong:
      - { pt: "O prazo cai na mesma proporção", en: "Its schedule shrinks in proportion" }
      - { pt: "O custo total do projeto diminui", en: "Its overall cost comes down" }
      - { pt: "A comunicação fica mais simples", en: "Its communication gets simpler" }
    why:
      {
        pt: "Quem chega precisa aprender com quem já estava produzindo, a coordenação fica mais cara e nem toda tarefa pode ser dividida.",
        en: "Newcomers must learn from those who were getting work done, coordination costs more, and not every task can be split.",
      }

  - id: planejamento-conway
    subject: planejamento
    difficulty: dificil
    text:
      {
        pt: "O que a lei de Conway afirma sobre os sistemas que uma organização projeta?",
        en: "What does Conway's law say about the systems that an organization designs?",
      }
    right: { pt: "Eles espelham a estrutura de comunicação dela", en: "They mirror its communication structure" }
    wrong:
      - { pt: "Eles crescem até consumir todo o prazo disponível", en: "They grow to fill all the time available" }
      - { pt: "Eles dobram de tamanho a cada dois anos", en: "They double in size every two years" }
      - { pt: "Eles concentram os defeitos em poucos módulos", en: "They have most defects in a few modules" }
    why:
      {
        pt: "As fronteiras do software tendem a seguir as fronteiras entre as equipes. Por isso, organizar equipes também é uma decisão de arquitetura.",
        en: "Boundaries in software tend to follow the boundaries between teams. Organizing teams is therefore an architectural decision too.",
      }

  - id: planejamento-little
    subject: planejamento
    difficulty: dificil
    text:
      {
        pt: "Em um fluxo estável, há em média 12 itens em andamento, e a equipe conclui 3 por semana. Quanto tempo, em média, um item leva do início ao fim?",
        en: "In a stable workflow, 12 items are in progress on average, and the team finishes 3 a week. How long does an item take from start to finish, on average?",
      }
    right: { pt: "4 semanas", en: "4 weeks" }
    wrong:
      - { pt: "3 semanas", en: "3 weeks" }
      - { pt: "9 semanas", en: "9 weeks" }
      - { pt: "36 semanas", en: "36 weeks" }
    why:
      {
        pt: "Pela lei de Little, o tempo médio é o trabalho em andamento dividido pela vazão: 12 ÷ 3 = 4. Com a mesma vazão, menos itens abertos significam menos espera.",
        en: "By Little's law, average time is work in progress divided by throughput: 12 ÷ 3 = 4. At the same throughput, fewer open items mean less waiting.",
      }

  - id: planejamento-valor-agregado
    subject: planejamento
    difficulty: dificil
    text:
      {
        pt: "Um projeto tem valor planejado de 100, valor agregado de 80 e custo real de 70. Qual é a situação dele?",
        en: "A project has a planned value of 100, an earned value of 80 and an actual cost of 70. Where does it stand?",
      }
    right: { pt: "Atrasado e abaixo do orçamento", en: "Behind schedule and under budget" }
    wrong:
      - { pt: "Atrasado e acima do orçamento", en: "Behind schedule and over budget" }
      - { pt: "Adiantado e abaixo do orçamento", en: "Ahead of schedule and under budget" }
      - { pt: "Adiantado e acima do orçamento", en: "Ahead of schedule and over budget" }
    why:
      {
        pt: "Entregou 80 dos 100 previstos, logo está atrasado. Gastou 70 para produzir o que estava orçado em 80, logo está abaixo do orçamento.",
        en: "It has delivered 80 of the 100 planned, so it is behind. It spent 70 on work budgeted at 80, so it is under budget.",
      }

  - id: planejamento-exposicao-ao-risco
    subject: planejamento
    difficulty: dificil
    text:
      {
        pt: "Qual destes riscos tem a maior exposição, ou seja, a maior perda esperada?",
        en: "Which of these risks has the greatest exposure, that is, the greatest expected loss?",
      }
    right: { pt: "30% de chance de perder 40 dias", en: "A 30% chance of losing 40 days" }
    wrong:
      - { pt: "10% de chance de perder 90 dias", en: "A 10% chance of losing 90 days" }
      - { pt: "50% de chance de perder 20 dias", en: "A 50% chance of losing 20 days" }
      - { pt: "80% de chance de perder 10 dias", en: "An 80% chance of losing 10 days" }
    why:
      {
        pt: "Exposição é probabilidade vezes impacto: 30% de 40 são 12 dias. Os outros riscos dão 8, 9 e 10. Nem o mais provável nem o mais grave lidera.",
        en: "Exposure is probability times impact: 30% of 40 is 12 days. The others come to 8, 9 and 10. Neither the likeliest nor the most severe risk comes first.",
      }

  - id: planejamento-espiral
    subject: planejamento
    difficulty: dificil
    text:
      {
        pt: "No modelo espiral de Boehm, o que orienta a escolha do que fazer em cada volta?",
        en: "In Boehm's spiral model, what drives the choice of what to do in each cycle?",
      }
    right: { pt: "A análise dos riscos", en: "The analysis of risks" }
    wrong:
      - { pt: "A ordem de chegada dos pedidos", en: "The order in which requests arrive" }
      - { pt: "O tamanho atual do código", en: "The current size of the code" }
      - { pt: "A velocidade da última sprint", en: "The last sprint's velocity" }
    why:
      {
        pt: "A cada volta, a equipe define objetivos, ataca os maiores riscos, muitas vezes com protótipos, desenvolve e planeja a volta seguinte.",
        en: "In each cycle, the team sets objectives, tackles the biggest risks, often with prototypes, develops, and plans the next cycle.",
      }

  - id: planejamento-rastreabilidade
    subject: planejamento
    difficulty: dificil
    text:
      {
        pt: "Um requisito vai mudar. Qual artefato mostra que partes do projeto, do código e dos testes estão ligadas a ele?",
        en: "A requirement is about to change. Which artifact shows the parts of the design, code and tests that are linked to it?",
      }
    right: { pt: "A matriz de rastreabilidade", en: "The traceability matrix" }
    wrong:
      - { pt: "A matriz de responsabilidades", en: "The responsibility matrix" }
      - { pt: "O termo de abertura", en: "The project charter" }
      - { pt: "O diagrama de fluxo cumulativo", en: "The cumulative flow diagram" }
    why:
      {
        pt: "A rastreabilidade liga cada requisito à sua origem e ao que o implementa e verifica. Ela apoia a análise de impacto e revela requisitos sem teste.",
        en: "Traceability links each requirement to its source and to whatever implements and verifies it. It supports impact analysis and reveals untested requirements.",
      }

  - id: planejamento-pontos-de-funcao
    subject: planejamento
    difficulty: dificil
    text: { pt: "O que a análise de pontos de função mede?", en: "What does function point analysis measure?" }
    right:
      { pt: "O tamanho das funcionalidades vistas pelo usuário", en: "The size of the functionality that users see" }
    wrong:
      - { pt: "A quantidade de funções no código-fonte", en: "The number of functions in the source code" }
      - { pt: "O número de caminhos de cada rotina", en: "The number of paths in a routine" }
      - { pt: "A produtividade individual em linhas por dia", en: "Each programmer's output in lines per day" }
    why:
      {
        pt: "Ela conta entradas, saídas, consultas e arquivos lógicos, com pesos. A medida independe da linguagem e pode ser obtida a partir dos requisitos.",
        en: "It counts inputs, outputs, inquiries and logical files, with weights. The measure is independent of language and can be taken from the requirements.",
      }

  - id: planejamento-canais
    subject: planejamento
    difficulty: dificil
    text:
      {
        pt: "Uma equipe cresce de 4 para 8 pessoas. O número de pares que podem precisar se comunicar passa de 6 para quanto?",
        en: "A team grows from 4 to 8 people. The number of pairs who may need to communicate goes from 6 to how many?",
      }
    right: { pt: "28", en: "28" }
    wrong:
      - { pt: "12", en: "12" }
      - { pt: "24", en: "24" }
      - { pt: "56", en: "56" }
    why:
      {
        pt: "Com n pessoas há n × (n - 1) ÷ 2 pares: 8 × 7 ÷ 2 = 28. A equipe dobrou, mas os canais de comunicação mais que quadruplicaram.",
        en: "With n people there are n × (n - 1) ÷ 2 pairs: 8 × 7 ÷ 2 = 28. The team doubled, but its communication channels more than quadrupled.",
      }

  - id: planejamento-entrega-continua
    subject: planejamento
    difficulty: dificil
    text:
      {
        pt: "O que a implantação contínua (continuous deployment) tem que a entrega contínua (continuous delivery) não exige?",
        en: "What does continuous deployment involve that continuous delivery does not require?",
      }
    right: { pt: "Ida à produção sem aprovação manual", en: "Going to production with no manual approval" }
    wrong:
      - { pt: "Testes automáticos a cada mudança", en: "Running automated tests on every change" }
      - { pt: "Código mantido sob controle de versão", en: "Keeping the code under version control" }
      - { pt: "Software sempre pronto para ser lançado", en: "Keeping the software ready for release" }
    why:
      {
        pt: "Na entrega contínua, o software está sempre pronto, e lançar pode ser uma decisão humana. Na implantação contínua, o que passa nas verificações vai ao ar sozinho.",
        en: "With continuous delivery, the software is always ready and releasing can be a human decision. With continuous deployment, whatever passes the checks goes live by itself.",
      }

  - id: planejamento-manutencao
    subject: planejamento
    difficulty: dificil
    text:
      {
        pt: "Um sistema sem defeitos conhecidos é alterado só para continuar funcionando em uma nova versão do sistema operacional. Que tipo de manutenção é essa?",
        en: "A system with no known defects is changed just to keep it working on a new version of the operating system. What kind of maintenance is this?",
      }
    right: { pt: "Adaptativa", en: "Adaptive" }
    wrong:
      - { pt: "Corretiva", en: "Corrective" }
      - { pt: "Perfectiva", en: "Perfective" }
      - { pt: "Preventiva", en: "Preventive" }
    why:
      {
        pt: "A manutenção adaptativa acompanha mudanças no ambiente. A corretiva conserta falhas, a perfectiva traz melhorias e a preventiva trata defeitos ainda latentes.",
        en: "Adaptive maintenance follows changes in the environment. Corrective fixes failures, perfective makes improvements, and preventive deals with latent defects.",
      }
