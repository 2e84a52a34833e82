questions:
  - id: projeto-encapsulamento
    subject: projeto
    difficulty: facil
    text:
      {
        pt: "Uma classe Conta mantém o saldo privado e só permite alterá-lo pelos métodos depositar e sacar. Que conceito ela aplica?",
        en: "An Account class keeps its balance private and lets it change only through deposit and withdraw methods. Which concept is this?",
      }
    right: { pt: "Encapsulamento", en: "Encapsulation" }
    wrong:
      - { pt: "Herança", en: "Inheritance" }
      - { pt: "Polimorfismo", en: "Polymorphism" }
      - { pt: "Recursão", en: "Recursion" }
    why:
      {
        pt: "Encapsular é reunir os dados e as operações sobre eles, controlando o acesso. Assim a própria classe garante suas regras, como recusar um saque sem saldo.",
        en: "Encapsulation bundles data with the operations on it and controls access. The class can then enforce its own rules, such as refusing an overdraft.",
      }

  - id: projeto-coesao-acoplamento
    subject: projeto
    difficulty: facil
    text:
      {
        pt: "Que combinação se costuma buscar ao dividir um sistema em módulos?",
        en: "Which combination do designers usually aim for when splitting a system into modules?",
      }
    right: { pt: "Alta coesão e baixo acoplamento", en: "High cohesion and low coupling" }
    wrong:
      - { pt: "Baixa coesão e alto acoplamento", en: "Low cohesion and high coupling" }
      - { pt: "Alta coesão e alto acoplamento", en: "High cohesion and high coupling" }
      - { pt: "Baixa coesão e baixo acoplamento", en: "Low cohesion and low coupling" }
    why:
      {
        pt: "Um módulo coeso cuida de um assunto; com baixo acoplamento, depende pouco dos outros. Juntas, essas qualidades evitam que uma mudança se espalhe.",
        en: "A cohesive module deals with one concern; a loosely coupled one depends little on others. Together, these qualities keep a change from spreading.",
      }

  - id: projeto-heranca
    subject: projeto
    difficulty: facil
    text:
      {
        pt: 'Qual destes pares tem uma relação do tipo "é um", adequada para herança?',
        en: 'Which of these pairs has an "is a" relationship, suitable for inheritance?',
      }
    right: { pt: "Gato e Animal", en: "Cat and Animal" }
    wrong:
      - { pt: "Motor e Carro", en: "Engine and Car" }
      - { pt: "Livro e Estante", en: "Book and Shelf" }
      - { pt: "Aluno e Escola", en: "Student and School" }
    why:
      {
        pt: "Um gato é um animal, então Gato pode especializar Animal. Nos outros pares, um contém ou se associa ao outro, o que pede composição ou associação.",
        en: "A cat is an animal, so Cat can specialize Animal. In the other pairs, one contains or is linked to the other, which calls for composition or association.",
      }

  - id: projeto-mvc-visao
    subject: projeto
    difficulty: facil
    text:
      {
        pt: "No padrão MVC, qual parte é responsável por exibir as informações ao usuário?",
        en: "In the MVC pattern, which part is responsible for displaying information to the user?",
      }
    right: { pt: "A visão", en: "The view" }
    wrong:
      - { pt: "O modelo", en: "The model" }
      - { pt: "O controlador", en: "The controller" }
      - { pt: "O repositório", en: "The repository" }
    why:
      {
        pt: "A visão apresenta os dados, o modelo guarda o estado e as regras, e o controlador trata as ações do usuário.",
        en: "The view presents the data, the model holds the state and the rules, and the controller handles the user's actions.",
      }

  - id: projeto-diagrama-de-classes
    subject: projeto
    difficulty: facil
    text:
      {
        pt: "Qual diagrama da UML mostra os tipos de um sistema, com seus atributos, métodos e relações de herança?",
        en: "Which UML diagram shows a system's types, with their attributes, methods and inheritance relationships?",
      }
    right: { pt: "Diagrama de classes", en: "Class diagram" }
    wrong:
      - { pt: "Diagrama de atividades", en: "Activity diagram" }
      - { pt: "Diagrama de estados", en: "State diagram" }
      - { pt: "Diagrama de sequência", en: "Sequence diagram" }
    why:
      {
        pt: "O diagrama de classes retrata a estrutura estática. Os de atividades, estados e sequência descrevem o comportamento durante a execução.",
        en: "A class diagram shows static structure. Activity, state and sequence diagrams describe behavior as the system runs.",
      }

  - id: projeto-chave-primaria
    subject: projeto
    difficulty: facil
    text: { pt: "Para que serve a chave primária de uma tabela?", en: "What is a table's primary key for?" }
    right: { pt: "Identificar cada linha de forma única", en: "Identifying each row uniquely" }
    wrong:
      - { pt: "Criptografar as colunas sigilosas", en: "Encrypting the sensitive columns" }
      - { pt: "Guardar a senha de acesso ao banco", en: "Storing the database password" }
      - { pt: "Limitar a quantidade de colunas", en: "Limiting the number of columns" }
    why:
      {
        pt: "A chave primária não se repete nem fica nula. Com ela, é possível apontar para um registro sem confundi-lo com outro.",
        en: "A primary key is never repeated and never null. It lets you point to one record without confusing it with another.",
      }

  - id: projeto-cliente-servidor
    subject: projeto
    difficulty: facil
    text:
      {
        pt: "Um navegador pede uma página, e um computador central, que atende muitos navegadores, a devolve. Que arquitetura é essa?",
        en: "A browser asks for a page, and a central computer that answers many browsers sends it back. Which architecture is this?",
      }
    right: { pt: "Cliente-servidor", en: "Client-server" }
    wrong:
      - { pt: "Ponto a ponto", en: "Peer-to-peer" }
      - { pt: "Dutos e filtros", en: "Pipes and filters" }
      - { pt: "Publicação e assinatura", en: "Publish-subscribe" }
    why:
      {
        pt: "O cliente faz pedidos e o servidor responde. Em uma rede ponto a ponto, cada participante pode exercer os dois papéis.",
        en: "The client makes requests and the server responds. In a peer-to-peer network, each participant can play both roles.",
      }

  - id: projeto-api
    subject: projeto
    difficulty: facil
    text: { pt: "O que é a API de uma biblioteca?", en: "What is a library's API?" }
    right: { pt: "As operações que ela oferece a outros programas", en: "The operations it offers to other programs" }
    wrong:
      - { pt: "O histórico de alterações do seu código-fonte", en: "The history of changes to its source code" }
      - { pt: "A licença que define quem pode distribuí-la", en: "The license that says who may distribute it" }
      - { pt: "Os detalhes internos que ela esconde", en: "The internal details it hides" }
    why:
      {
        pt: "A API é a interface de programação: diz o que pode ser chamado, com quais dados e com que resultado, sem exigir que se conheça a implementação.",
        en: "An API is a programming interface: it says what can be called, with what data and with what result, so callers need not know the implementation.",
      }

  - id: projeto-responsabilidade-unica
    subject: projeto
    difficulty: facil
    text:
      {
        pt: "Uma classe calcula impostos, desenha telas e envia e-mails. Qual princípio recomenda separar essas tarefas?",
        en: "One class calculates taxes, draws screens and sends email. Which principle says that these jobs should be separated?",
      }
    right: { pt: "Responsabilidade única", en: "Single responsibility" }
    wrong:
      - { pt: "Substituição de Liskov", en: "Liskov substitution" }
      - { pt: "Inversão de dependência", en: "Dependency inversion" }
      - { pt: "Menor privilégio", en: "Least privilege" }
    why:
      {
        pt: "Uma classe deve ter um só motivo para mudar. Com as tarefas separadas, alterar uma tela não põe em risco o cálculo dos impostos.",
        en: "A class should have only one reason to change. With the jobs separated, changing a screen does not put the tax calculation at risk.",
      }

  - id: projeto-padrao-de-projeto
    subject: projeto
    difficulty: facil
    text: { pt: "O que é um padrão de projeto?", en: "What is a design pattern?" }
    right: { pt: "Uma solução geral para um problema recorrente", en: "A general solution to a recurring problem" }
    wrong:
      - { pt: "Uma regra de formatação de código", en: "A formatting rule for the team's code" }
      - { pt: "Uma biblioteca pronta para instalar e usar", en: "A library that is ready to install" }
      - { pt: "Um modelo de cronograma para novos projetos", en: "A schedule template for new projects" }
    why:
      {
        pt: "Um padrão descreve uma ideia de solução, quando usá-la e o que ela custa. Não é código pronto: precisa ser adaptado a cada caso.",
        en: "A pattern describes the idea of a solution, when to use it and what it costs. It is not ready-made code and must be adapted to each case.",
      }

  - id: projeto-instancia
    subject: projeto
    difficulty: facil
    text:
      {
        pt: "Em orientação a objetos, qual é a relação entre um objeto e sua classe?",
        en: "In object-oriented design, how is an object related to its class?",
      }
    right: { pt: "Ele é uma instância dela", en: "It is an instance of the class" }
    wrong:
      - { pt: "Ele é uma subclasse derivada dela", en: "It is a subclass derived from the class" }
      - { pt: "Ele é um dos métodos dela", en: "It is one of the class's methods" }
      - { pt: "Ele é a documentação dela", en: "It is the class's documentation" }
    why:
      {
        pt: "A classe define a estrutura e o comportamento. Cada objeto criado a partir dela é uma instância, com seus próprios valores.",
        en: "A class defines structure and behavior. Each object created from it is an instance, with values of its own.",
      }

  - id: projeto-camadas
    subject: projeto
    difficulty: facil
    text:
      {
        pt: "Em um sistema de três camadas, onde deve ficar a regra que calcula o desconto de um pedido?",
        en: "In a three-layer system, where does the rule that calculates an order's discount belong?",
      }
    right: { pt: "Na camada de negócio", en: "In the business layer" }
    wrong:
      - { pt: "Na camada de apresentação", en: "In the presentation layer" }
      - { pt: "Na camada de persistência", en: "In the persistence layer" }
      - { pt: "Copiada nas três camadas", en: "Copied into all three layers" }
    why:
      {
        pt: "Na camada de negócio, a regra existe uma só vez e serve a qualquer tela. A apresentação exibe o resultado, e a persistência o armazena.",
        en: "In the business layer, the rule exists once and serves any screen. The presentation layer shows the result, and the persistence layer stores it.",
      }

  - id: projeto-cache
    subject: projeto
    difficulty: facil
    text:
      {
        pt: "Um site guarda por alguns minutos o resultado de uma consulta demorada, para não refazê-la a cada visita. Que recurso ele usa?",
        en: "A website keeps the result of a slow query for a few minutes, to avoid repeating it on every visit. What is it using?",
      }
    right: { pt: "Cache", en: "A cache" }
    wrong:
      - { pt: "Backup", en: "A backup" }
      - { pt: "Log", en: "A log" }
      - { pt: "Firewall", en: "A firewall" }
    why:
      {
        pt: "O cache reaproveita resultados para responder mais rápido. Em troca, ocupa espaço e pode entregar dados desatualizados.",
        en: "A cache reuses results to respond faster. In exchange, it takes up space and may serve stale data.",
      }

  - id: projeto-observer
    subject: projeto
    difficulty: medio
    text:
      {
        pt: "Vários objetos se inscrevem para receber um aviso sempre que um preço muda. Que padrão de projeto é esse?",
        en: "Several objects subscribe to be notified whenever a price changes. Which design pattern is this?",
      }
    right: { pt: "Observer", en: "Observer" }
    wrong:
      - { pt: "Adapter", en: "Adapter" }
      - { pt: "Builder", en: "Builder" }
      - { pt: "Prototype", en: "Prototype" }
    why:
      {
        pt: "No Observer, o objeto observado avisa uma lista de inscritos sem conhecer suas classes concretas. Novos interessados entram sem que ele precise mudar.",
        en: "In Observer, the subject notifies a list of subscribers without knowing their concrete classes. New ones can join with no change to the subject.",
      }

  - id: projeto-strategy
    subject: projeto
    difficulty: medio
    text:
      {
        pt: "Uma loja põe cada forma de calcular o frete em uma classe, todas com a mesma interface, e escolhe uma durante a execução. Que padrão é esse?",
        en: "A store puts each way of calculating shipping in its own class, all with the same interface, and picks one at run time. Which pattern is this?",
      }
    right: { pt: "Strategy", en: "Strategy" }
    wrong:
      - { pt: "Singleton", en: "Singleton" }
      - { pt: "Composite", en: "Composite" }
      - { pt: "Memento", en: "Memento" }
    why:
      {
        pt: "O Strategy torna os algoritmos intercambiáveis. Quem calcula o total usa a interface e não precisa de um if para cada tipo de frete.",
        en: "Strategy makes algorithms interchangeable. The code that works out the total uses the interface and needs no if for each kind of shipping.",
      }

  - id: projeto-adapter
    subject: projeto
    difficulty: medio
    text:
      {
        pt: "Uma biblioteca faz o que você precisa, mas sua interface é incompatível com a que seu código espera. Que padrão converte uma na outra?",
        en: "A library does what you need, but its interface does not match the one your code expects. Which pattern converts one to the other?",
      }
    right: { pt: "Adapter", en: "Adapter" }
    wrong:
      - { pt: "Iterator", en: "Iterator" }
      - { pt: "Observer", en: "Observer" }
      - { pt: "State", en: "State" }
    why:
      {
        pt: "O Adapter oferece a interface esperada e traduz as chamadas para a existente. Nenhum dos dois lados precisa ser alterado.",
        en: "An Adapter offers the expected interface and translates calls to the existing one. Neither side has to be changed.",
      }

  - id: projeto-decorator
    subject: projeto
    difficulty: medio
    text:
      {
        pt: "Você envolve um objeto em outros de mesma interface para acrescentar compressão e criptografia, em qualquer combinação. Que padrão é esse?",
        en: "You wrap an object in others with the same interface to add compression and encryption, in any combination. Which pattern is this?",
      }
    right: { pt: "Decorator", en: "Decorator" }
    wrong:
      - { pt: "Mediator", en: "Mediator" }
      - { pt: "Flyweight", en: "Flyweight" }
      - { pt: "Template Method", en: "Template Method" }
    why:
      {
        pt: "Cada Decorator acrescenta um comportamento e repassa a chamada ao objeto envolvido. Isso evita criar uma subclasse para cada combinação.",
        en: "Each Decorator adds one behavior and passes the call on to the wrapped object. This avoids a subclass for every combination.",
      }

  - id: projeto-facade
    subject: projeto
    difficulty: medio
    text:
      {
        pt: "Qual padrão oferece uma entrada simples para um subsistema cheio de classes?",
        en: "Which pattern offers one simple entry point to a subsystem made of many classes?",
      }
    right: { pt: "Facade", en: "Facade" }
    wrong:
      - { pt: "Visitor", en: "Visitor" }
      - { pt: "State", en: "State" }
      - { pt: "Prototype", en: "Prototype" }
    why:
      {
        pt: "A Facade, ou fachada, reúne as tarefas comuns em uma interface pequena. Quem a usa não precisa conhecer as classes que trabalham por trás.",
        en: "A Facade gathers the common tasks behind a small interface. Its callers need not know the classes working behind it.",
      }

  - id: projeto-aberto-fechado
    subject: projeto
    difficulty: medio
    text:
      {
        pt: "Segundo o princípio aberto-fechado, como um módulo deve ganhar novos comportamentos?",
        en: "According to the open-closed principle, how should a module gain new behavior?",
      }
    right: { pt: "Por extensão, sem editar o código existente", en: "By extension, without editing existing code" }
    wrong:
      - { pt: "Por cópia, duplicando o módulo a cada variação", en: "By copying the module for each variation" }
      - { pt: "Por exposição, tornando seus campos públicos", en: "By making its internal fields public" }
      - { pt: "Por edição, somando casos a um if central", en: "By adding more cases to one central if" }
    why:
      {
        pt: "O módulo fica aberto para extensão e fechado para modificação. Uma nova forma de pagamento, por exemplo, entra como nova implementação de uma interface.",
        en: "A module is open for extension and closed for modification. A new payment method, say, arrives as a new implementation of an interface.",
      }

  - id: projeto-injecao-de-dependencia
    subject: projeto
    difficulty: medio
    text:
      {
        pt: "Uma classe recebe pelo construtor o repositório de que precisa, em vez de criá-lo. Como se chama essa técnica?",
        en: "A class is handed the repository it needs through its constructor instead of creating it. What is this technique called?",
      }
    right: { pt: "Injeção de dependência", en: "Dependency injection" }
    wrong:
      - { pt: "Inicialização tardia", en: "Lazy initialization" }
      - { pt: "Sobrecarga de métodos", en: "Method overloading" }
      - { pt: "Herança múltipla", en: "Multiple inheritance" }
    why:
      {
        pt: "Quem monta o objeto decide qual implementação ele usa. As dependências ficam visíveis e podem ser trocadas, inclusive nos testes.",
        en: "Whoever builds the object decides which implementation it uses. Dependencies become visible and can be swapped, in tests too.",
      }

  - id: projeto-polimorfismo
    subject: projeto
    difficulty: medio
    text:
      {
        pt: "Um laço chama area() em uma lista de formas, e círculos e quadrados executam cada um o seu cálculo. Que conceito permite isso?",
        en: "A loop calls area() on a list of shapes, and circles and squares each run their own calculation. Which concept makes this possible?",
      }
    right: { pt: "Polimorfismo", en: "Polymorphism" }
    wrong:
      - { pt: "Serialização", en: "Serialization" }
      - { pt: "Normalização", en: "Normalization" }
      - { pt: "Concorrência", en: "Concurrency" }
    why:
      {
        pt: "Com polimorfismo, a mesma chamada executa a implementação própria de cada objeto. O laço não precisa saber com qual forma está lidando.",
        en: "With polymorphism, the same call runs each object's own implementation. The loop does not need to know which shape it is dealing with.",
      }

  - id: projeto-muitos-para-muitos
    subject: projeto
    difficulty: medio
    text:
      {
        pt: "Um aluno cursa várias disciplinas, e cada disciplina tem vários alunos. Como representar isso em um banco relacional normalizado?",
        en: "A student takes many courses, and each course has many students. How is this represented in a normalized relational database?",
      }
    right: { pt: "Com uma tabela de pares aluno e disciplina", en: "With a table of student and course pairs" }
    wrong:
      - { pt: "Com uma chave da disciplina na tabela de alunos", en: "With a course key in the students table" }
      - { pt: "Com uma lista de nomes em um campo de texto", en: "With a list of names in one text field" }
      - { pt: "Com uma chave do aluno na tabela de disciplinas", en: "With a student key in the courses table" }
    why:
      {
        pt: "Uma relação de muitos para muitos pede uma tabela associativa, com uma chave estrangeira para cada lado. Cada linha representa uma matrícula.",
        en: "A many-to-many relationship needs a junction table with a foreign key to each side. Each row stands for one enrollment.",
      }

  - id: projeto-sequencia
    subject: projeto
    difficulty: medio
    text:
      {
        pt: "Qual diagrama da UML dispõe linhas de vida na vertical para mostrar a ordem das mensagens trocadas entre objetos?",
        en: "Which UML diagram runs lifelines down the page to show the order of the messages that objects exchange?",
      }
    right: { pt: "Diagrama de sequência", en: "Sequence diagram" }
    wrong:
      - { pt: "Diagrama de implantação", en: "Deployment diagram" }
      - { pt: "Diagrama de pacotes", en: "Package diagram" }
      - { pt: "Diagrama de componentes", en: "Component diagram" }
    why:
      {
        pt: "No diagrama de sequência, o tempo corre de cima para baixo e cada seta é uma mensagem. Ele ajuda a entender quem chama quem em um cenário.",
        en: "In a sequence diagram, time runs from top to bottom and each arrow is a message. It helps you see who calls whom in a scenario.",
      }

  - id: projeto-escala-horizontal
    subject: projeto
    difficulty: medio
    text:
      {
        pt: "Qual destas medidas é um exemplo de escalabilidade horizontal?",
        en: "Which of these is an example of horizontal scaling?",
      }
    right: { pt: "Pôr mais servidores para dividir o trabalho", en: "Adding servers to share the work" }
    wrong:
      - { pt: "Instalar mais memória no servidor atual", en: "Adding memory to the current server" }
      - { pt: "Trocar o processador por um mais rápido", en: "Swapping the processor for a faster one" }
      - { pt: "Reescrever a consulta mais lenta do sistema", en: "Rewriting the system's slowest query" }
    why:
      {
        pt: "Escalar horizontalmente é somar máquinas; verticalmente, é reforçar a mesma máquina. Com várias, é preciso distribuir a carga e coordenar o estado.",
        en: "Scaling horizontally adds machines; scaling vertically strengthens one machine. With several, you must spread the load and coordinate state.",
      }

  - id: projeto-atomicidade
    subject: projeto
    difficulty: medio
    text:
      {
        pt: "Em uma transferência bancária, ou acontecem tanto o débito quanto o crédito, ou nenhum dos dois. Qual propriedade das transações garante isso?",
        en: "In a bank transfer, the debit and the credit must both happen, or neither. Which property of transactions guarantees this?",
      }
    right: { pt: "Atomicidade", en: "Atomicity" }
    wrong:
      - { pt: "Durabilidade", en: "Durability" }
      - { pt: "Isolamento", en: "Isolation" }
      - { pt: "Disponibilidade", en: "Availability" }
    why:
      {
        pt: "Uma transação atômica é tudo ou nada. Se algo falhar no meio, o que já tinha sido feito é desfeito.",
        en: "An atomic transaction is all or nothing. If something fails halfway, whatever was already done is rolled back.",
      }

  - id: projeto-microsservicos
    subject: projeto
    difficulty: medio
    text:
      {
        pt: "Qual é uma vantagem típica dos microsserviços em relação a um monólito?",
        en: "What is a typical advantage of microservices over a monolith?",
      }
    right: { pt: "Implantar cada parte de forma independente", en: "Each part can be deployed independently" }
    wrong:
      - { pt: "Fazer menos chamadas pela rede", en: "Fewer calls have to cross the network" }
      - { pt: "Simplificar transações que cruzam módulos", en: "Transactions across modules get simpler" }
      - { pt: "Ter menos processos para monitorar", en: "There are fewer processes to monitor" }
    why:
      {
        pt: "Cada serviço pode ser implantado e escalado por conta própria. O preço é mais comunicação pela rede, mais operação e transações mais difíceis.",
        en: "Each service can be deployed and scaled on its own. The price is more network traffic, more operational work and harder transactions.",
      }

  - id: projeto-liskov
    subject: projeto
    difficulty: dificil
    text:
      {
        pt: "Qual destas mudanças em uma subclasse viola o princípio da substituição de Liskov?",
        en: "Which of these changes in a subclass violates the Liskov substitution principle?",
      }
    right:
      {
        pt: "Recusar entradas que a classe base promete aceitar",
        en: "Rejecting inputs that the base class promises to accept",
      }
    wrong:
      - {
          pt: "Aceitar mais entradas do que a classe base aceita",
          en: "Accepting more inputs than the base class does",
        }
      - {
          pt: "Dar garantias mais fortes sobre o valor devolvido",
          en: "Giving stronger guarantees about the value returned",
        }
      - {
          pt: "Acrescentar uma consulta que a classe base não tem",
          en: "Adding a query method that the base class lacks",
        }
    why:
      {
        pt: "Um subtipo não pode fortalecer pré-condições nem enfraquecer pós-condições. Se exigir mais, quebra o código escrito para a classe base.",
        en: "A subtype may not strengthen preconditions or weaken postconditions. If it demands more, it breaks code written for the base class.",
      }

  - id: projeto-cap
    subject: projeto
    difficulty: dificil
    text:
      {
        pt: "Segundo o teorema CAP, durante uma partição de rede um sistema distribuído não consegue garantir ao mesmo tempo quais propriedades?",
        en: "According to the CAP theorem, which two properties can a distributed system not guarantee together during a network partition?",
      }
    right: { pt: "Consistência e disponibilidade", en: "Consistency and availability" }
    wrong:
      - { pt: "Confidencialidade e autenticidade", en: "Confidentiality and authenticity" }
      - { pt: "Concorrência e atomicidade", en: "Concurrency and atomicity" }
      - { pt: "Compatibilidade e auditabilidade", en: "Compatibility and auditability" }
    why:
      {
        pt: "Sem comunicação entre os nós, ou o sistema deixa de atender alguns pedidos, ou responde correndo o risco de usar dados desatualizados.",
        en: "When nodes cannot talk to each other, the system must either leave some requests unserved or answer at the risk of using stale data.",
      }

  - id: projeto-idempotencia
    subject: projeto
    difficulty: dificil
    text:
      {
        pt: "Uma mensagem pode ser entregue duas vezes. Qual destas operações é idempotente?",
        en: "A message may be delivered twice. Which of these operations is idempotent?",
      }
    right: { pt: "Definir o estoque como 10", en: "Set the stock level to 10" }
    wrong:
      - { pt: "Somar 10 ao estoque atual", en: "Add 10 to the stock level" }
      - { pt: "Dobrar o valor do estoque", en: "Double the stock level" }
      - { pt: "Inverter o sinal do estoque", en: "Flip the stock level's sign" }
    why:
      {
        pt: "Uma operação idempotente tem o mesmo efeito se aplicada uma ou várias vezes seguidas. Definir um valor é assim; somar, dobrar e inverter, não.",
        en: "An idempotent operation has the same effect whether applied once or several times in a row. Setting a value does; adding, doubling and flipping do not.",
      }

  - id: projeto-disjuntor
    subject: projeto
    difficulty: dificil
    text:
      {
        pt: "Após várias falhas de um serviço remoto, o cliente suspende as chamadas por um tempo e depois deixa passar uma chamada de teste. Que padrão é esse?",
        en: "After several failures of a remote service, a client stops calling it for a while and then lets one trial call through. Which pattern is this?",
      }
    right: { pt: "Circuit Breaker", en: "Circuit Breaker" }
    wrong:
      - { pt: "Service Discovery", en: "Service Discovery" }
      - { pt: "Event Sourcing", en: "Event Sourcing" }
      - { pt: "Sidecar", en: "Sidecar" }
    why:
      {
        pt: "Como um disjuntor, ele interrompe as chamadas e falha de imediato. Isso poupa recursos, evita falhas em cascata e dá tempo para o serviço se recuperar.",
        en: "Like its electrical namesake, it cuts off calls and fails at once. This saves resources, prevents cascading failures and gives the service time to recover.",
      }

  - id: projeto-hexagonal
    subject: projeto
    difficulty: dificil
    text:
      {
        pt: "Na arquitetura hexagonal, como o núcleo da aplicação se relaciona com o banco de dados?",
        en: "In hexagonal architecture, how does the application core relate to the database?",
      }
    right:
      { pt: "O núcleo usa uma interface que ele mesmo define", en: "The core uses an interface that it defines itself" }
    wrong:
      - {
          pt: "O núcleo importa o driver e executa as próprias consultas",
          en: "The core imports the driver and runs its own queries",
        }
      - {
          pt: "O núcleo herda das classes geradas a partir das tabelas",
          en: "The core inherits from classes generated from the tables",
        }
      - {
          pt: "O núcleo é executado dentro do banco, em gatilhos",
          en: "The core runs inside the database, as triggers",
        }
    why:
      {
        pt: "As dependências apontam para dentro: o núcleo declara uma interface, a porta, e um adaptador a implementa. Assim as regras podem ser testadas sem banco.",
        en: "Dependencies point inward: the core declares an interface, the port, and an adapter implements it. The rules can then be tested with no database.",
      }

  - id: projeto-event-sourcing
    subject: projeto
    difficulty: dificil
    text:
      {
        pt: "Em um sistema com event sourcing, qual é a fonte da verdade?",
        en: "In a system that uses event sourcing, what is the source of truth?",
      }
    right: { pt: "A sequência de mudanças registradas", en: "The recorded series of changes" }
    wrong:
      - { pt: "A tabela com o estado mais recente", en: "The table holding the latest state" }
      - { pt: "O cache compartilhado entre os serviços", en: "The cache shared by the services" }
      - { pt: "A projeção usada nas telas de consulta", en: "The projection used for queries" }
    why:
      {
        pt: "Cada mudança é guardada como um evento imutável. O estado atual, as projeções e os caches podem ser reconstruídos reaplicando os eventos.",
        en: "Each change is stored as an immutable event. Current state, projections and caches can all be rebuilt by replaying the events.",
      }

  - id: projeto-saga
    subject: projeto
    difficulty: dificil
    text:
      {
        pt: "Uma compra passa por três serviços, cada um com seu banco. Em uma saga, o que acontece se a última etapa falha de vez?",
        en: "A purchase spans three services, each with its own database. In a saga, what happens if the last step fails for good?",
      }
    right: { pt: "Novas ações compensam as etapas já concluídas", en: "New actions compensate for the completed steps" }
    wrong:
      - {
          pt: "Um rollback global desfaz as três etapas atomicamente",
          en: "A global rollback undoes all three steps atomically",
        }
      - { pt: "Os três bancos são restaurados do último backup", en: "All three databases are restored from backup" }
      - {
          pt: "As etapas anteriores ficam travadas à espera do commit",
          en: "The earlier steps stay locked, awaiting a commit",
        }
    why:
      {
        pt: "A saga é uma série de transações locais, cada uma já confirmada. Para voltar atrás, executam-se transações de compensação, como estornar o pagamento.",
        en: "A saga is a series of local transactions, each already committed. Going back takes compensating transactions, such as refunding the payment.",
      }

  - id: projeto-terceira-forma-normal
    subject: projeto
    difficulty: dificil
    text:
      {
        pt: "Na tabela Funcionário(id, nome, setor, ramal do setor), a única chave é id, os valores são atômicos e o setor determina o ramal. Qual é a forma normal mais baixa que ela viola?",
        en: "In Employee(id, name, department, department phone), id is the only key, values are atomic and the department determines the phone. What is the lowest normal form violated?",
      }
    right: { pt: "A terceira", en: "Third" }
    wrong:
      - { pt: "A segunda", en: "Second" }
      - { pt: "A primeira", en: "First" }
      - { pt: "A quarta", en: "Fourth" }
    why:
      {
        pt: "O ramal depende da chave por meio do setor: é uma dependência transitiva, proibida na terceira forma normal. A solução é uma tabela de setores.",
        en: "The phone depends on the key by way of the department: a transitive dependency, which third normal form forbids. The fix is a departments table.",
      }

  - id: projeto-demeter
    subject: projeto
    difficulty: dificil
    text:
      {
        pt: "O código pedido.cliente().carteira().cartao().cobrar() depende da estrutura interna de vários objetos. Qual diretriz desaconselha isso?",
        en: "The code order.customer().wallet().card().charge() depends on the inner structure of several objects. Which guideline advises against this?",
      }
    right: { pt: "Lei de Deméter", en: "Law of Demeter" }
    wrong:
      - { pt: "Lei de Amdahl", en: "Amdahl's law" }
      - { pt: "Lei de Conway", en: "Conway's law" }
      - { pt: "Lei de Postel", en: "Postel's law" }
    why:
      {
        pt: "A Lei de Deméter recomenda falar só com os colaboradores diretos. Com pedido.cobrar(), mudar a carteira deixa de afetar quem chama.",
        en: "The Law of Demeter says to talk only to direct collaborators. With order.charge(), a change to the wallet no longer affects the caller.",
      }

  - id: projeto-bloqueio-otimista
    subject: projeto
    difficulty: dificil
    text:
      {
        pt: "Como o controle de concorrência otimista impede que uma edição sobrescreva outra sem aviso?",
        en: "How does optimistic concurrency control stop one edit from silently overwriting another?",
      }
    right:
      {
        pt: "Recusa a gravação se a versão mudou desde a leitura",
        en: "It rejects a write if the version changed since the read",
      }
    wrong:
      - {
          pt: "Trava o registro desde a leitura até a gravação",
          en: "It locks the record from the read until the write",
        }
      - {
          pt: "Mantém a gravação que tiver o horário mais recente",
          en: "It keeps whichever write has the latest timestamp",
        }
      - { pt: "Permite apenas uma conexão por vez com o banco", en: "It allows just one database connection at a time" }
    why:
      {
        pt: "Ninguém trava o registro enquanto edita. Ao gravar, confere-se a versão lida; se ela mudou, houve conflito e é preciso reler e tentar de novo.",
        en: "Nobody locks the record while editing. On saving, the version read is checked; if it has changed, there was a conflict, so you reread and retry.",
      }

  - id: projeto-visitor
    subject: projeto
    difficulty: dificil
    text:
      {
        pt: "No padrão Visitor clássico, qual mudança é fácil e qual é trabalhosa?",
        en: "With the classic Visitor pattern, which change is easy and which is laborious?",
      }
    right:
      {
        pt: "Nova operação é fácil; novo tipo de elemento, trabalhoso",
        en: "A new operation is easy; a new element type is laborious",
      }
    wrong:
      - {
          pt: "Novo tipo de elemento é fácil; nova operação, trabalhosa",
          en: "A new element type is easy; a new operation is laborious",
        }
      - {
          pt: "Novo tipo de elemento é fácil; nova instância, trabalhosa",
          en: "A new element type is easy; a new instance is laborious",
        }
      - {
          pt: "Nova operação é fácil; nova instância, trabalhosa",
          en: "A new operation is easy; a new instance is laborious",
        }
    why:
      {
        pt: "Uma nova operação é só mais um visitante. Já um novo tipo de elemento exige um método a mais em todos os visitantes existentes.",
        en: "A new operation is just one more visitor. A new element type, however, needs an extra method in every existing visitor.",
      }

  - id: projeto-objeto-de-valor
    subject: projeto
    difficulty: dificil
    text:
      {
        pt: "No design orientado ao domínio (DDD), o que distingue um objeto de valor de uma entidade?",
        en: "In domain-driven design, what distinguishes a value object from an entity?",
      }
    right: { pt: "Ele é comparado só pelos atributos", en: "It is compared by attributes alone" }
    wrong:
      - { pt: "Ele mantém a identidade quando seus dados mudam", en: "It keeps its identity when its data changes" }
      - { pt: "Ele só pode guardar números, nunca textos", en: "It can hold only numbers, never text" }
      - { pt: "Ele precisa de uma tabela própria no banco", en: "It needs a database table of its own" }
    why:
      {
        pt: "Duas quantias de mesmo valor e moeda são intercambiáveis. Já dois clientes de mesmo nome são entidades distintas, cada uma com sua identidade.",
        en: "Two sums with the same amount and currency are interchangeable. Two customers with the same name are distinct entities, each with its own identity.",
      }

  - id: projeto-disponibilidade-serie
    subject: projeto
    difficulty: dificil
    text:
      {
        pt: "Uma requisição só funciona se dois serviços estiverem no ar. Cada um tem 90% de disponibilidade, e as falhas são independentes. Qual é a disponibilidade do conjunto?",
        en: "A request works only if two services are both up. Each is available 90% of the time, and they fail independently. What is the overall availability?",
      }
    right: { pt: "81%", en: "81%" }
    wrong:
      - { pt: "90%", en: "90%" }
      - { pt: "99%", en: "99%" }
      - { pt: "80%", en: "80%" }
    why:
      {
        pt: "Em série, as disponibilidades se multiplicam: 0,9 × 0,9 = 0,81. Se bastasse um dos dois, como em réplicas, o conjunto chegaria a 99%.",
        en: "In series, availabilities multiply: 0.9 × 0.9 = 0.81. If either one were enough, as with replicas, the total would reach 99%.",
      }
