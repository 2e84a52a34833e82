tips:
  - id: dica-teste-limites
    subject: teste
    text:
      {
        pt: "Defeitos gostam de fronteiras. Se a regra vale de 1 a 100, teste 0, 1, 100 e 101: é a análise de valor-limite.",
        en: "Bugs gather at the edges. If a rule applies from 1 to 100, test 0, 1, 100 and 101: that is boundary value analysis.",
      }

  - id: dica-teste-ver-falhar
    subject: teste
    text:
      {
        pt: "Veja cada teste novo falhar ao menos uma vez. No TDD, isso vem primeiro: teste falhando, código que o faz passar e, por fim, refatoração.",
        en: "Watch each new test fail at least once. In TDD that comes first: a failing test, then code that makes it pass, then refactoring.",
      }

  - id: dica-teste-regressao
    subject: teste
    text:
      {
        pt: "Achou um defeito? Escreva um teste que o reproduza antes de corrigi-lo. Ele fica na suíte como teste de regressão e avisa se o problema voltar.",
        en: "Found a bug? Write a test that reproduces it before you fix it. It stays in the suite as a regression test and warns you if the problem returns.",
      }

  - id: dica-teste-tres-passos
    subject: teste
    text:
      {
        pt: "Organize o teste em três passos: prepare o cenário, execute a ação e confira o resultado com uma asserção.",
        en: "Lay a test out in three steps: arrange the scenario, perform the action and check the result with an assertion.",
      }

  - id: dica-teste-cobertura
    subject: teste
    text:
      {
        pt: "A cobertura mostra o que os testes executam, não o que conferem. O teste de mutação vai além: altera o código de propósito e vê se algum teste reclama.",
        en: "Coverage shows what tests run, not what they check. Mutation testing goes further: it alters the code on purpose and sees whether any test complains.",
      }

  - id: dica-teste-niveis
    subject: teste
    text:
      {
        pt: "O teste de unidade olha uma peça; o de integração, o encaixe entre peças; o de sistema, o conjunto; e o de aceitação, se ele serve a quem o pediu.",
        en: "Unit tests look at one part; integration tests at how parts fit; system tests at the whole; and acceptance tests at whether it serves those who asked for it.",
      }

  - id: dica-teste-dubles
    subject: teste
    text:
      {
        pt: "Dublês substituem dependências nos testes: o stub dá respostas prontas, o spy anota as chamadas e o mock cobra as chamadas que esperava receber.",
        en: "Test doubles stand in for dependencies: a stub gives canned answers, a spy notes the calls, and a mock insists on the calls it expected.",
      }

  - id: dica-teste-repetivel
    subject: teste
    text:
      {
        pt: "Um bom teste dá o mesmo resultado a qualquer hora e em qualquer ordem. Controle o relógio e os sorteios, e não dependa do que outro teste deixou.",
        en: "A good test gives the same result at any time and in any order. Control the clock and the randomness, and rely on nothing another test left behind.",
      }

  - id: dica-teste-propriedades
    subject: teste
    text:
      {
        pt: "Além de exemplos, teste propriedades que valem para qualquer entrada: inverter uma lista duas vezes, por exemplo, deve devolver a lista original.",
        en: "Besides examples, test properties that hold for any input: reversing a list twice, for instance, must give back the original list.",
      }

  - id: dica-teste-desempenho
    subject: teste
    text:
      {
        pt: "O teste de carga simula o uso esperado; o de estresse passa do limite; o de resistência mantém a carga por horas para achar vazamentos.",
        en: "A load test simulates expected use; a stress test goes past the limit; a soak test keeps the load on for hours to find leaks.",
      }

  - id: dica-projeto-coesao
    subject: projeto
    text:
      {
        pt: "Deixe junto o que muda junto: isso é coesão. Faça cada módulo saber pouco sobre os outros: isso é baixo acoplamento.",
        en: "Keep together what changes together: that is cohesion. Let each module know little about the others: that is low coupling.",
      }

  - id: dica-projeto-um-motivo
    subject: projeto
    text:
      {
        pt: "Descreva sua classe em uma frase. Se precisar listar tarefas sem relação entre si, ela provavelmente tem mais de uma responsabilidade.",
        en: "Describe your class in one sentence. If you have to list unrelated jobs, it probably has more than one responsibility.",
      }

  - id: dica-projeto-heranca
    subject: projeto
    text:
      {
        pt: "Use herança quando o subtipo puder substituir o tipo base sem surpresas, como pede Liskov. Para só reaproveitar código, prefira a composição.",
        en: "Use inheritance when the subtype can replace the base type with no surprises, as Liskov asks. Just to reuse code, prefer composition.",
      }

  - id: dica-projeto-embrulhos
    subject: projeto
    text:
      {
        pt: "Três padrões que envolvem objetos: o Adapter converte a interface, o Decorator a mantém e soma comportamento, e a Facade simplifica um subsistema.",
        en: "Three patterns that wrap objects: Adapter converts the interface, Decorator keeps it and adds behavior, and Facade simplifies a subsystem.",
      }

  - id: dica-projeto-comportamento
    subject: projeto
    text:
      {
        pt: "Precisa trocar um algoritmo durante a execução? Pense em Strategy. Precisa avisar vários interessados sobre uma mudança? Pense em Observer.",
        en: "Need to swap an algorithm at run time? Think of Strategy. Need to tell several interested parties about a change? Think of Observer.",
      }

  - id: dica-projeto-nucleo
    subject: projeto
    text:
      {
        pt: "Mantenha as regras de negócio longe da tela e do banco. Se elas recebem suas dependências de fora, você pode testá-las sem nenhum dos dois.",
        en: "Keep business rules away from the screen and the database. If their dependencies are handed to them, you can test them with neither.",
      }

  - id: dica-projeto-transacao
    subject: projeto
    text:
      {
        pt: "Mudanças que só fazem sentido juntas, como um débito e um crédito, pertencem à mesma transação. A atomicidade garante que seja tudo ou nada.",
        en: "Changes that only make sense together, like a debit and a credit, belong in one transaction. Atomicity makes it all or nothing.",
      }

  - id: dica-projeto-idempotencia
    subject: projeto
    text:
      {
        pt: "Na rede, um pedido pode chegar duas vezes. Projete operações idempotentes: repeti-las deve ter o mesmo efeito que executá-las uma vez.",
        en: "Over a network, a request may arrive twice. Design idempotent operations: repeating one should have the same effect as running it once.",
      }

  - id: dica-projeto-normalizar
    subject: projeto
    text:
      {
        pt: "Guarde cada fato em um só lugar do banco e aponte para ele com chaves. Essa é a ideia da normalização: sem cópias, não há cópias que discordem.",
        en: "Store each fact in one place in the database and point to it with keys. That is the idea of normalization: with no copies, no copies can disagree.",
      }

  - id: dica-projeto-custos
    subject: projeto
    text:
      {
        pt: "Toda escolha de arquitetura tem um preço: o cache acelera, mas fica defasado; microsserviços dão autonomia, mas dependem da rede. Anote o motivo de cada decisão.",
        en: "Every architectural choice has a price: caches are fast but go stale; microservices bring autonomy but rely on the network. Write down why you chose.",
      }

  - id: dica-codificacao-nomes
    subject: codificacao
    text:
      {
        pt: "Dê nomes que digam o significado e a unidade, como esperaEmSegundos. Guarde os comentários para explicar o porquê.",
        en: "Choose names that give the meaning and the unit, such as delayInSeconds. Save comments for explaining why.",
      }

  - id: dica-codificacao-refatorar
    subject: codificacao
    text:
      {
        pt: "Refatore em passos pequenos e rode os testes a cada um. A estrutura muda, o comportamento não; funcionalidades novas ficam para outro commit.",
        en: "Refactor in small steps and run the tests after each. The structure changes and the behavior does not; leave new features for another commit.",
      }

  - id: dica-codificacao-estruturas
    subject: codificacao
    text:
      {
        pt: "Escolha a estrutura pelo uso: fila para atender por ordem de chegada, pilha para voltar ao mais recente e tabela hash para buscar por chave.",
        en: "Pick the structure for the job: a queue to serve in order of arrival, a stack to return to the latest item, and a hash table to look up by key.",
      }

  - id: dica-codificacao-crescimento
    subject: codificacao
    text:
      {
        pt: "Pergunte o que acontece se a entrada dobrar: a busca binária dá um passo a mais, um algoritmo linear leva o dobro, e um quadrático, o quádruplo.",
        en: "Ask what happens if the input doubles: binary search takes one more step, a linear algorithm takes twice as long, and a quadratic one four times as long.",
      }

  - id: dica-codificacao-recursao
    subject: codificacao
    text:
      {
        pt: "Toda recursão precisa de um caso base e de passos que se aproximem dele. Se os mesmos subproblemas se repetem, guarde os resultados: é a memoização.",
        en: "Every recursion needs a base case and steps that move toward it. If the same subproblems keep coming up, store the results: that is memoization.",
      }

  - id: dica-codificacao-dinheiro
    subject: codificacao
    text:
      {
        pt: "O ponto flutuante binário não representa 0,1 com exatidão. Para dinheiro, conte centavos em inteiros ou use um tipo decimal.",
        en: "Binary floating point cannot represent 0.1 exactly. For money, count whole cents or use a decimal type.",
      }

  - id: dica-codificacao-parametros
    subject: codificacao
    text:
      {
        pt: "Nunca monte SQL colando o texto do usuário no comando. Use consultas parametrizadas, que mantêm os dados separados das instruções.",
        en: "Never build SQL by pasting a user's text into the command. Use parameterized queries, which keep data apart from instructions.",
      }

  - id: dica-codificacao-referencias
    subject: codificacao
    text:
      {
        pt: "Copiar uma referência não copia o objeto. Se duas variáveis apontam para a mesma lista, o que você muda por uma aparece na outra.",
        en: "Copying a reference does not copy the object. If two variables refer to the same list, a change made through one shows in the other.",
      }

  - id: dica-codificacao-concorrencia
    subject: codificacao
    text:
      {
        pt: "Ler, somar e gravar são três passos, e outra thread pode entrar no meio. Proteja o trecho com uma trava e, se usar várias, pegue-as sempre na mesma ordem.",
        en: "Read, add and write are three steps, and another thread can cut in. Guard them with a lock and, if you use several, always take them in the same order.",
      }

  - id: dica-codificacao-depurar
    subject: codificacao
    text:
      {
        pt: "Ao depurar, leia a mensagem de erro inteira, reduza o problema ao menor exemplo que ainda falha e teste uma hipótese de cada vez.",
        en: "When debugging, read the whole error message, shrink the problem to the smallest example that still fails, and test one hypothesis at a time.",
      }

  - id: dica-planejamento-mensuravel
    subject: planejamento
    text:
      {
        pt: 'Troque adjetivos por medidas. "Rápido" rende discussão; "responde em até 1 segundo com 50 usuários" rende um teste.',
        en: 'Swap adjectives for measurements. "Fast" leads to an argument; "responds within 1 second with 50 users" leads to a test.',
      }

  - id: dica-planejamento-historias
    subject: planejamento
    text:
      {
        pt: "Uma história de usuário diz quem precisa, do quê e para quê. Combine os critérios de aceitação antes de começar a programar.",
        en: "A user story says who needs what, and why. Agree on its acceptance criteria before you start coding.",
      }

  - id: dica-planejamento-requisitos
    subject: planejamento
    text:
      {
        pt: "Requisitos funcionais dizem o que o sistema faz. Os não funcionais tratam de qualidades e limites, como desempenho e disponibilidade. Pergunte pelos dois.",
        en: "Functional requirements say what the system does. Non-functional ones cover qualities and limits, such as speed and availability. Ask about both.",
      }

  - id: dica-planejamento-terminar
    subject: planejamento
    text:
      {
        pt: "Termine antes de começar outra coisa. Pela lei de Little, o tempo médio de um item é o trabalho em andamento dividido pela vazão.",
        en: "Finish before you start something else. By Little's law, an item's average time is the work in progress divided by the throughput.",
      }

  - id: dica-planejamento-tres-pontos
    subject: planejamento
    text:
      {
        pt: "Estime com três números: otimista, mais provável e pessimista. No PERT, some os extremos a quatro vezes o mais provável e divida por seis.",
        en: "Estimate with three numbers: optimistic, most likely and pessimistic. For PERT, add the extremes to four times the most likely and divide by six.",
      }

  - id: dica-planejamento-cronograma
    subject: planejamento
    text:
      {
        pt: "O caminho crítico é a sequência de tarefas dependentes que leva mais tempo. Um dia de atraso nele é um dia de atraso no projeto.",
        en: "The critical path is the chain of dependent tasks that takes longest. A day lost on it is a day lost for the project.",
      }

  - id: dica-planejamento-riscos
    subject: planejamento
    text:
      {
        pt: "Compare riscos multiplicando a probabilidade pelo impacto. Ataque os maiores cedo, enquanto ainda há tempo de mudar o plano.",
        en: "Compare risks by multiplying probability by impact. Tackle the biggest early, while there is still time to change the plan.",
      }

  - id: dica-planejamento-mostrar-cedo
    subject: planejamento
    text:
      {
        pt: "Mostre algo aos usuários cedo, nem que seja um desenho. Protótipos e MVPs revelam enganos enquanto corrigi-los ainda custa pouco.",
        en: "Show users something early, even just a sketch. Prototypes and MVPs expose mistakes while they are still cheap to fix.",
      }

  - id: dica-planejamento-mais-gente
    subject: planejamento
    text:
      {
        pt: "Projeto atrasado? Reveja o escopo antes de aumentar a equipe. Quem chega precisa de ajuda, e o atraso pode crescer: é a lei de Brooks.",
        en: "Project running late? Review the scope before growing the team. Newcomers need help, and the delay may get worse: that is Brooks's law.",
      }

  - id: dica-planejamento-retrospectiva
    subject: planejamento
    text:
      {
        pt: "A revisão da sprint examina o produto; a retrospectiva, o modo de trabalhar. Saia dela com uma melhoria concreta e alguém para cuidar disso.",
        en: "The sprint review looks at the product; the retrospective looks at how you work. End it with one concrete improvement and someone to see it through.",
      }
