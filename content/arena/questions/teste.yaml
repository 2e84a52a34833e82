questions:
  - id: teste-regressao
    subject: teste
    difficulty: facil
    text:
      {
        pt: "Depois de uma mudança, a equipe repete os testes antigos para ver se o que funcionava continua funcionando. Que tipo de teste é esse?",
        en: "After a change, the team reruns its old tests to see whether what used to work still does. What kind of testing is this?",
      }
    right: { pt: "Teste de regressão", en: "Regression testing" }
    wrong:
      - { pt: "Teste de usabilidade", en: "Usability testing" }
      - { pt: "Teste de carga", en: "Load testing" }
      - { pt: "Teste exploratório", en: "Exploratory testing" }
    why:
      {
        pt: "Regressão é quando algo que funcionava deixa de funcionar. Repetir os testes a cada mudança revela esse efeito colateral cedo.",
        en: "A regression is something that used to work and no longer does. Rerunning the tests after each change exposes such side effects early.",
      }

  - id: teste-unidade
    subject: teste
    difficulty: facil
    text:
      {
        pt: "Um teste chama uma única função, isolada do resto do sistema, e confere o valor devolvido. Em que nível ele está?",
        en: "A test calls a single function, isolated from the rest of the system, and checks the value returned. What level of testing is this?",
      }
    right: { pt: "Unidade", en: "Unit" }
    wrong:
      - { pt: "Integração", en: "Integration" }
      - { pt: "Sistema", en: "System" }
      - { pt: "Aceitação", en: "Acceptance" }
    why:
      {
        pt: "O teste de unidade verifica uma parte pequena em isolamento. Por isso roda rápido e, quando falha, indica bem onde procurar.",
        en: "A unit test checks one small part in isolation. That makes it quick to run, and a failure tells you where to look.",
      }

  - id: teste-integracao
    subject: teste
    difficulty: facil
    text:
      {
        pt: "Dois módulos funcionam bem separados. Que teste verifica se eles trocam dados corretamente entre si?",
        en: "Two modules each work well alone. Which kind of testing checks that they exchange data correctly?",
      }
    right: { pt: "Teste de integração", en: "Integration testing" }
    wrong:
      - { pt: "Teste de unidade", en: "Unit testing" }
      - { pt: "Teste de estresse", en: "Stress testing" }
      - { pt: "Teste de volume", en: "Volume testing" }
    why:
      {
        pt: "Partes corretas podem discordar sobre formatos, unidades ou ordem de chamadas. O teste de integração examina esses pontos de contato.",
        en: "Parts that are correct alone can disagree on formats, units or the order of calls. Integration testing examines the places where they meet.",
      }

  - id: teste-caixa-preta
    subject: teste
    difficulty: facil
    text:
      { pt: "Em que se baseiam os casos de um teste de caixa-preta?", en: "What are black-box test cases based on?" }
    right: { pt: "No comportamento especificado", en: "The specified behavior" }
    wrong:
      - { pt: "Nos desvios do código-fonte", en: "The branches in the source code" }
      - { pt: "Nas variáveis locais das funções", en: "The functions' local variables" }
      - { pt: "Na estrutura dos laços", en: "The structure of the loops" }
    why:
      {
        pt: "Na caixa-preta, compara-se o que o sistema faz com o que deveria fazer, sem olhar o código. Partir da estrutura interna é teste de caixa-branca.",
        en: "Black-box testing compares what the system does with what it should do, without looking at the code. Working from the internal structure is white-box testing.",
      }

  - id: teste-assercao
    subject: teste
    difficulty: facil
    text:
      {
        pt: "Qual é o papel de uma asserção em um teste automatizado?",
        en: "What does an assertion do in an automated test?",
      }
    right: { pt: "Conferir se o resultado é o esperado", en: "Checks that the result is as expected" }
    wrong:
      - { pt: "Preparar os dados usados no cenário", en: "Prepares the scenario's data" }
      - { pt: "Corrigir o defeito encontrado", en: "Fixes the defect that was found" }
      - { pt: "Definir a ordem dos testes", en: "Sets the order in which tests run" }
    why:
      {
        pt: "A asserção declara o que deve ser verdade e faz o teste falhar se não for. Sem ela, um resultado errado pode passar despercebido.",
        en: "An assertion states what must be true and fails the test if it is not. Without one, a wrong result can slip by unnoticed.",
      }

  - id: teste-relato-de-defeito
    subject: teste
    difficulty: facil
    text:
      {
        pt: "Qual destas informações mais ajuda alguém a reproduzir um defeito?",
        en: "Which of these helps most when someone needs to reproduce a bug?",
      }
    right: { pt: "Os passos seguidos e os dados usados", en: "The steps taken and the data used" }
    wrong:
      - { pt: "O prazo desejado para a correção", en: "The desired deadline for a fix" }
      - { pt: "O cargo de quem encontrou o problema", en: "The reporter's job title" }
      - { pt: "A prioridade que a equipe deu ao relato", en: "The priority the team gave the report" }
    why:
      {
        pt: "Com os passos e os dados, outra pessoa consegue ver a mesma falha. Um bom relato traz também o ambiente, o resultado esperado e o obtido.",
        en: "With the steps and the data, someone else can see the same failure. A good report also gives the environment and the expected and actual results.",
      }

  - id: teste-usabilidade
    subject: teste
    difficulty: facil
    text:
      {
        pt: "A equipe observa pessoas usando um aplicativo pela primeira vez e anota onde elas se confundem. O que está sendo avaliado?",
        en: "A team watches people use an app for the first time and notes where they get confused. What is being assessed?",
      }
    right: { pt: "Usabilidade", en: "Usability" }
    wrong:
      - { pt: "Portabilidade", en: "Portability" }
      - { pt: "Segurança", en: "Security" }
      - { pt: "Escalabilidade", en: "Scalability" }
    why:
      {
        pt: "Usabilidade é o quanto as pessoas alcançam seus objetivos com eficácia, eficiência e satisfação. Observar o uso real revela tropeços que a equipe já não nota.",
        en: "Usability is how effectively, efficiently and pleasantly people reach their goals. Watching real use reveals snags that the team no longer notices.",
      }

  - id: teste-carga
    subject: teste
    difficulty: facil
    text:
      {
        pt: "Uma loja espera 5.000 acessos simultâneos e simula esse movimento para medir o tempo de resposta. Que teste é esse?",
        en: "A store expects 5,000 simultaneous visitors and simulates that traffic to measure response times. What kind of test is this?",
      }
    right: { pt: "Teste de carga", en: "A load test" }
    wrong:
      - { pt: "Teste de unidade", en: "A unit test" }
      - { pt: "Teste de mutação", en: "A mutation test" }
      - { pt: "Teste de acessibilidade", en: "An accessibility test" }
    why:
      {
        pt: "O teste de carga mede o sistema sob o volume de uso previsto e revela gargalos antes que os clientes os encontrem.",
        en: "A load test measures the system under the expected volume of use and exposes bottlenecks before customers run into them.",
      }

  - id: teste-aceitacao
    subject: teste
    difficulty: facil
    text:
      {
        pt: "Em que nível de teste o cliente confere se o sistema atende às suas necessidades antes de aprovar a entrega?",
        en: "At which level of testing does the customer check that the system meets their needs before approving delivery?",
      }
    right: { pt: "Aceitação", en: "Acceptance" }
    wrong:
      - { pt: "Componente", en: "Component" }
      - { pt: "Unidade", en: "Unit" }
      - { pt: "Integração", en: "Integration" }
    why:
      {
        pt: "O teste de aceitação olha o produto do ponto de vista de quem vai usá-lo e apoia a decisão de aceitar ou não a entrega.",
        en: "Acceptance testing looks at the product from the viewpoint of those who will use it, and informs the decision to accept the delivery.",
      }

  - id: teste-depuracao
    subject: teste
    difficulty: facil
    text:
      {
        pt: "Um teste falhou. Como se chama o trabalho de localizar a causa no código e corrigi-la?",
        en: "A test has failed. What do we call the work of finding the cause in the code and fixing it?",
      }
    right: { pt: "Depuração", en: "Debugging" }
    wrong:
      - { pt: "Compilação", en: "Compiling" }
      - { pt: "Implantação", en: "Deploying" }
      - { pt: "Refatoração", en: "Refactoring" }
    why:
      {
        pt: "Testar mostra que há um problema; depurar é descobrir a causa e removê-la. Depois, o teste é repetido para confirmar a correção.",
        en: "Testing shows that there is a problem; debugging finds the cause and removes it. The test is then run again to confirm the fix.",
      }

  - id: teste-tudo-passou
    subject: teste
    difficulty: facil
    text:
      {
        pt: "Os 200 testes de um sistema grande passaram. O que se pode concluir com segurança?",
        en: "All 200 tests of a large system have passed. What can you safely conclude?",
      }
    right: { pt: "Esses testes não revelaram falhas", en: "These tests revealed no failures" }
    wrong:
      - { pt: "O sistema não tem defeitos", en: "The system is free of defects" }
      - { pt: "Cada linha foi executada", en: "Every line has been run" }
      - { pt: "Os requisitos estão corretos", en: "The requirements are correct" }
    why:
      {
        pt: "Testes podem mostrar que há defeitos, mas não provam que não há. Ainda pode existir um problema em uma situação que ninguém testou.",
        en: "Tests can show that defects exist, but cannot prove that none do. A problem may still lurk in a situation that nobody tested.",
      }

  - id: teste-entrada-invalida
    subject: teste
    difficulty: facil
    text:
      {
        pt: "Um campo de quantidade aceita inteiros de 1 a 10. Qual entrada testa se ele recusa valores inválidos?",
        en: "A quantity field accepts whole numbers from 1 to 10. Which input tests that it rejects invalid values?",
      }
    right: { pt: "11", en: "11" }
    wrong:
      - { pt: "10", en: "10" }
      - { pt: "1", en: "1" }
      - { pt: "5", en: "5" }
    why:
      {
        pt: "Só o 11 está fora da faixa. Além de conferir o que deve ser aceito, teste se o que é inválido é recusado com uma mensagem clara.",
        en: "Only 11 is out of range. Besides checking what should be accepted, test that invalid input is refused with a clear message.",
      }

  - id: teste-beta
    subject: teste
    difficulty: facil
    text:
      {
        pt: "Uma versão quase pronta é liberada para um grupo de usuários externos experimentar no próprio ambiente. Como se chama essa etapa?",
        en: "A nearly finished version is released to a group of outside users to try in their own environment. What is this stage called?",
      }
    right: { pt: "Teste beta", en: "Beta testing" }
    wrong:
      - { pt: "Teste alfa", en: "Alpha testing" }
      - { pt: "Teste estático", en: "Static testing" }
      - { pt: "Teste de unidade", en: "Unit testing" }
    why:
      {
        pt: "O teste beta acontece no ambiente dos usuários, com aparelhos e hábitos variados. O alfa vem antes, no ambiente de quem desenvolve.",
        en: "Beta testing happens in the users' own setting, with all their different devices and habits. Alpha testing comes earlier, at the developer's site.",
      }

  - id: teste-valor-limite
    subject: teste
    difficulty: medio
    text:
      {
        pt: "Um campo aceita idades inteiras de 18 a 65, inclusive. Qual conjunto testa os dois lados de cada limite?",
        en: "A field accepts whole-number ages from 18 to 65 inclusive. Which set tests both sides of each boundary?",
      }
    right: { pt: "17, 18, 65 e 66", en: "17, 18, 65 and 66" }
    wrong:
      - { pt: "18, 19, 64 e 65", en: "18, 19, 64 and 65" }
      - { pt: "16, 17, 66 e 67", en: "16, 17, 66 and 67" }
      - { pt: "10, 30, 50 e 70", en: "10, 30, 50 and 70" }
    why:
      {
        pt: "Em cada limite, teste o valor válido da ponta e seu vizinho inválido. É aí que aparece a confusão entre “menor” e “menor ou igual”.",
        en: "At each boundary, test the outermost valid value and its invalid neighbor. That is where mixing up “less than” and “less than or equal” shows up.",
      }

  - id: teste-equivalencia
    subject: teste
    difficulty: medio
    text:
      {
        pt: "Qual técnica agrupa as entradas que o sistema deve tratar da mesma forma e testa um representante de cada grupo?",
        en: "Which technique groups the inputs that the system should treat alike and tests one representative of each group?",
      }
    right: { pt: "Partição de equivalência", en: "Equivalence partitioning" }
    wrong:
      - { pt: "Teste exploratório", en: "Exploratory testing" }
      - { pt: "Suposição de erros", en: "Error guessing" }
      - { pt: "Cobertura de comandos", en: "Statement coverage" }
    why:
      {
        pt: "Se os valores de uma classe recebem o mesmo tratamento, um deles pode representar os outros. Inclua classes válidas e inválidas.",
        en: "If the values in a class are handled the same way, one can stand for the rest. Include both valid and invalid classes.",
      }

  - id: teste-ciclo-tdd
    subject: teste
    difficulty: medio
    text:
      {
        pt: "Qual é a ordem do ciclo de desenvolvimento guiado por testes (TDD)?",
        en: "What is the order of the test-driven development (TDD) cycle?",
      }
    right:
      { pt: "Criar um teste que falha, fazê-lo passar, refatorar", en: "Write a failing test, make it pass, refactor" }
    wrong:
      - { pt: "Programar, criar um teste que passa, documentar", en: "Write the code, add a passing test, document" }
      - { pt: "Refatorar, programar, criar um teste que falha", en: "Refactor, write the code, add a failing test" }
      - { pt: "Criar um teste que passa, fazê-lo falhar, implantar", en: "Write a passing test, make it fail, deploy" }
    why:
      {
        pt: "Vermelho, verde, refatorar: ver o teste falhar mostra que ele detecta a falta do comportamento. Com ele passando, fica seguro melhorar o código.",
        en: "Red, green, refactor: seeing the test fail shows that it detects the missing behavior. Once it passes, the code can be improved safely.",
      }

  - id: teste-stub
    subject: teste
    difficulty: dificil
    text:
      {
        pt: "Em um teste, o serviço de clima é trocado por um objeto que apenas devolve 25 graus, sem registrar nem verificar chamadas. Que dublê é esse?",
        en: "In a test, the weather service is replaced by an object that just returns 25 degrees and neither records nor checks calls. Which test double is it?",
      }
    right: { pt: "Stub", en: "A stub" }
    wrong:
      - { pt: "Mock", en: "A mock" }
      - { pt: "Spy", en: "A spy" }
      - { pt: "Dummy", en: "A dummy" }
    why:
      {
        pt: "O stub fornece respostas prontas. O spy registra chamadas, o mock verifica as chamadas esperadas e o dummy só preenche um parâmetro, sem ser usado.",
        en: "A stub supplies canned answers. A spy records calls, a mock verifies expected calls, and a dummy only fills a parameter and is never used.",
      }

  - id: teste-intermitente
    subject: teste
    difficulty: medio
    text:
      {
        pt: "Um teste ora passa, ora falha, sem mudança no código nem no ambiente instalado. Qual destas é uma causa provável?",
        en: "A test sometimes passes and sometimes fails, with no change to the code or the installed tools. Which of these is a likely cause?",
      }
    right: { pt: "Ele depende do tempo de resposta da rede", en: "It depends on network response time" }
    wrong:
      - { pt: "Ele tem um erro de sintaxe", en: "It has a syntax error" }
      - { pt: "O valor esperado foi digitado errado", en: "Its expected value was mistyped" }
      - { pt: "Ele importa um módulo que não existe", en: "It imports a module that does not exist" }
    why:
      {
        pt: "Rede, relógio, sorteios e concorrência variam entre execuções e tornam o teste instável. As outras causas o fariam falhar todas as vezes.",
        en: "Networks, clocks, randomness and concurrency vary between runs and make a test flaky. The other causes would make it fail every time.",
      }

  - id: teste-piramide
    subject: teste
    difficulty: medio
    text:
      {
        pt: "Segundo a pirâmide de testes, quais testes devem ser os mais numerosos?",
        en: "According to the test pyramid, which tests should be the most numerous?",
      }
    right: { pt: "Os de unidade", en: "Unit tests" }
    wrong:
      - { pt: "Os de ponta a ponta", en: "End-to-end tests" }
      - { pt: "Os manuais", en: "Manual tests" }
      - { pt: "Os de integração", en: "Integration tests" }
    why:
      {
        pt: "A base da pirâmide é feita de testes de unidade, rápidos e baratos. Os mais amplos, lentos e caros de manter, ficam em menor número.",
        en: "The base of the pyramid is made of quick, cheap unit tests. Broader tests are slower and costlier to maintain, so there are fewer of them.",
      }

  - id: teste-fumaca
    subject: teste
    difficulty: medio
    text:
      {
        pt: "Uma nova versão acaba de ser instalada. Que teste confere rapidamente as funções essenciais antes de uma bateria mais profunda?",
        en: "A new build has just been installed. Which kind of test quickly checks its essential functions before deeper testing begins?",
      }
    right: { pt: "Teste de fumaça", en: "A smoke test" }
    wrong:
      - { pt: "Teste de estresse", en: "A stress test" }
      - { pt: "Teste de mutação", en: "A mutation test" }
      - { pt: "Teste de volume", en: "A volume test" }
    why:
      {
        pt: "O teste de fumaça é amplo e raso: o sistema abre e faz o básico? Se não, nem vale a pena começar os testes demorados.",
        en: "A smoke test is broad and shallow: does the system start and do the basics? If not, there is no point in starting the slow tests.",
      }

  - id: teste-estatico
    subject: teste
    difficulty: medio
    text:
      {
        pt: "Qual destas atividades é uma forma de teste estático?",
        en: "Which of these activities is a form of static testing?",
      }
    right: { pt: "Revisar o código-fonte de um colega", en: "Reviewing a colleague's source code" }
    wrong:
      - { pt: "Rodar a suíte com dados fixos", en: "Running the suite with fixed data" }
      - { pt: "Medir a memória do programa ocioso", en: "Measuring an idle program's memory use" }
      - { pt: "Repetir os mesmos cliques na tela", en: "Repeating the same clicks on screen" }
    why:
      {
        pt: "Teste estático examina código ou documentos sem executar o software, como em revisões e análise estática. Se o programa roda, o teste é dinâmico.",
        en: "Static testing examines code or documents without running the software, as in reviews and static analysis. If the program runs, the testing is dynamic.",
      }

  - id: teste-cobertura-linhas
    subject: teste
    difficulty: medio
    text:
      {
        pt: "Uma suíte atinge 100% de cobertura de linhas. O que isso garante?",
        en: "A test suite reaches 100% line coverage. What does that guarantee?",
      }
    right: { pt: "Toda linha foi executada ao menos uma vez", en: "Every line was run at least once" }
    wrong:
      - { pt: "Todo caminho possível foi percorrido", en: "Every possible path was taken" }
      - { pt: "Toda linha teve seu resultado conferido", en: "Every line had its result checked" }
      - { pt: "Todo requisito tem ao menos um teste", en: "Every requirement has a test" }
    why:
      {
        pt: "A cobertura mede o que foi executado, não o que foi conferido. Até testes sem asserções podem chegar a 100%.",
        en: "Coverage measures what was run, not what was checked. Even tests with no assertions can reach 100%.",
      }

  - id: teste-validacao
    subject: teste
    difficulty: medio
    text:
      {
        pt: "O sistema cumpre a especificação à risca, mas não resolve o problema do usuário. Que atividade serve para detectar isso?",
        en: "A system follows its specification to the letter but does not solve the user's problem. Which activity is meant to catch this?",
      }
    right: { pt: "Validação", en: "Validation" }
    wrong:
      - { pt: "Verificação", en: "Verification" }
      - { pt: "Depuração", en: "Debugging" }
      - { pt: "Compilação", en: "Compilation" }
    why:
      {
        pt: "A verificação compara o produto com a especificação. A validação o compara com a necessidade real, pois a própria especificação pode estar errada.",
        en: "Verification compares the product with its specification. Validation compares it with the real need, since the specification itself may be wrong.",
      }

  - id: teste-exploratorio
    subject: teste
    difficulty: medio
    text: { pt: "O que caracteriza o teste exploratório?", en: "What sets exploratory testing apart?" }
    right:
      {
        pt: "Aprender, criar e executar testes ao mesmo tempo",
        en: "Learning, designing and running tests all at once",
      }
    wrong:
      - {
          pt: "Seguir um roteiro detalhado, aprovado de antemão",
          en: "Following a detailed script approved in advance",
        }
      - { pt: "Gerar os casos a partir do grafo do código", en: "Deriving the cases from the code's flow graph" }
      - { pt: "Reproduzir cliques gravados a cada versão", en: "Replaying recorded clicks on every new version" }
    why:
      {
        pt: "No teste exploratório, cada descoberta orienta o próximo passo. Ele costuma ter objetivo, tempo limitado e anotações, mas não um roteiro fechado.",
        en: "In exploratory testing, each discovery guides the next step. It usually has a goal, a time limit and notes, but no fixed script.",
      }

  - id: teste-isolamento
    subject: teste
    difficulty: medio
    text:
      {
        pt: "O teste B passa sozinho, mas falha sempre que roda depois do teste A. Qual é a causa mais provável?",
        en: "Test B passes on its own but fails whenever it runs after test A. What is the most likely cause?",
      }
    right: { pt: "O teste A altera um estado que o B usa", en: "Test A changes state that B uses" }
    wrong:
      - { pt: "O teste B tem poucas asserções", en: "Test B has too few assertions" }
      - { pt: "O teste A cobre poucas linhas do sistema", en: "Test A covers too few lines of the system" }
      - { pt: "O teste B tem um erro de sintaxe", en: "Test B has a syntax error" }
    why:
      {
        pt: "Arquivos, bancos e variáveis globais compartilhados deixam um teste interferir no outro. Cada teste deve preparar e limpar o próprio cenário.",
        en: "Shared files, databases and global variables let one test interfere with another. Each test should set up and clean up its own state.",
      }

  - id: teste-transicao-de-estados
    subject: teste
    difficulty: medio
    text:
      {
        pt: "Um pedido pode estar aberto, pago, enviado ou cancelado, e só algumas mudanças entre essas situações são permitidas. Qual técnica foi feita para testar isso?",
        en: "An order can be open, paid, shipped or canceled, and only some moves between these are allowed. Which technique is designed to test this?",
      }
    right: { pt: "Teste de transição de estados", en: "State transition testing" }
    wrong:
      - { pt: "Análise de valor-limite", en: "Boundary value analysis" }
      - { pt: "Teste de carga progressiva", en: "Ramp-up load testing" }
      - { pt: "Teste de compatibilidade", en: "Compatibility testing" }
    why:
      {
        pt: "A técnica modela os estados e os eventos que os ligam. Assim se testam as mudanças permitidas e também as proibidas, como enviar um pedido cancelado.",
        en: "The technique models states and the events that link them. You can then test allowed moves and forbidden ones, such as shipping a canceled order.",
      }

  - id: teste-mutante-sobrevivente
    subject: teste
    difficulty: dificil
    text:
      {
        pt: "No teste de mutação, o que significa um mutante sobreviver?",
        en: "In mutation testing, what does it mean when a mutant survives?",
      }
    right: { pt: "Nenhum teste falhou com o código alterado", en: "No test failed on the altered code" }
    wrong:
      - { pt: "Nenhum teste passou com o código alterado", en: "No test passed on the altered code" }
      - { pt: "O código alterado deixou de compilar", en: "The altered code no longer compiles" }
      - { pt: "A alteração foi incorporada à versão final", en: "The change made it into the release" }
    why:
      {
        pt: "A ferramenta faz pequenas alterações no código de propósito. Se os testes não notam, há uma lacuna neles ou a alteração não muda o comportamento.",
        en: "The tool makes small changes to the code on purpose. If the tests do not notice, either they have a gap or the change does not affect behavior.",
      }

  - id: teste-ciclomatica
    subject: teste
    difficulty: dificil
    text:
      {
        pt: "Uma função tem três comandos if em sequência, cada um com uma condição simples, e nenhum outro desvio. Qual é sua complexidade ciclomática?",
        en: "A function has three if statements in a row, each with one simple condition, and no other branching. What is its cyclomatic complexity?",
      }
    right: { pt: "4", en: "4" }
    wrong:
      - { pt: "3", en: "3" }
      - { pt: "6", en: "6" }
      - { pt: "8", en: "8" }
    why:
      {
        pt: "Com decisões binárias, a complexidade é o número de decisões mais um: 3 + 1 = 4. Ela conta os caminhos linearmente independentes, não as 8 combinações.",
        en: "With two-way decisions, the complexity is the number of decisions plus one: 3 + 1 = 4. It counts linearly independent paths, not all 8 combinations.",
      }

  - id: teste-cobertura-ramos
    subject: teste
    difficulty: dificil
    text:
      {
        pt: "Uma função tem um único if, sem else. Um só teste, com a condição verdadeira, executa todos os comandos. Qual é a cobertura dos ramos desse if?",
        en: "A function has a single if with no else. One test, with the condition true, runs every statement. What is the branch coverage of that if?",
      }
    right: { pt: "50%", en: "50%" }
    wrong:
      - { pt: "100%", en: "100%" }
      - { pt: "75%", en: "75%" }
      - { pt: "25%", en: "25%" }
    why:
      {
        pt: "O if tem duas saídas, verdadeira e falsa, mesmo sem else. Só uma foi exercitada: cobrir todos os comandos não garante cobrir todos os ramos.",
        en: "An if has two outcomes, true and false, even with no else. Only one was taken: covering every statement does not guarantee covering every branch.",
      }

  - id: teste-oraculo
    subject: teste
    difficulty: dificil
    text: { pt: "Em teste de software, o que é um oráculo?", en: "In software testing, what is an oracle?" }
    right: { pt: "A fonte que informa o resultado esperado", en: "The source that gives the expected result" }
    wrong:
      - { pt: "O modelo que prevê onde surgirão defeitos", en: "The model that predicts where bugs will appear" }
      - { pt: "O gerador que sorteia as entradas dos testes", en: "The generator that picks the test inputs" }
      - { pt: "O relatório que aponta as linhas executadas", en: "The report that lists the lines executed" }
    why:
      {
        pt: "Para julgar uma saída, é preciso saber qual seria a certa. O oráculo pode ser a especificação, um cálculo independente ou um sistema de referência.",
        en: "To judge an output, you need to know what it should be. The oracle may be the specification, an independent calculation or a reference system.",
      }

  - id: teste-propriedade
    subject: teste
    difficulty: dificil
    text:
      {
        pt: "Você vai testar uma ordenação crescente com milhares de listas aleatórias de inteiros. Qual propriedade deve valer para todas?",
        en: "You are testing an ascending sort with thousands of random lists of integers. Which property must hold for all of them?",
      }
    right: { pt: "Ordenar a saída de novo não a altera", en: "Sorting the output again changes nothing" }
    wrong:
      - { pt: "A saída é diferente da lista de entrada", en: "The output is different from the input list" }
      - { pt: "Cada item é estritamente menor que o seguinte", en: "Each item is strictly smaller than the next one" }
      - { pt: "O primeiro item continua na mesma posição", en: "The first item stays in the same position" }
    why:
      {
        pt: "Ordenar é idempotente. As outras regras falham com listas já ordenadas, com valores repetidos ou com um primeiro item que não seja o menor.",
        en: "Sorting is idempotent. The other rules break on lists that are already sorted, contain duplicates, or do not start with their smallest item.",
      }

  - id: teste-mcdc
    subject: teste
    difficulty: dificil
    text:
      {
        pt: "O que o critério MC/DC exige além da cobertura de condições e de decisões?",
        en: "What does the MC/DC criterion require beyond condition and decision coverage?",
      }
    right:
      {
        pt: "Mostrar que cada condição afeta sozinha a decisão",
        en: "Showing each condition independently affects the outcome",
      }
    wrong:
      - { pt: "Executar todas as combinações de condições", en: "Running every possible combination of the conditions" }
      - { pt: "Percorrer cada laço zero, uma e várias vezes", en: "Taking each loop zero times, once and many times" }
      - {
          pt: "Ligar cada definição de variável aos seus usos",
          en: "Linking each definition of a variable to all its uses",
        }
    why:
      {
        pt: "MC/DC pede evidência do efeito independente de cada condição. Com n condições, muitas vezes bastam n + 1 testes, bem menos que todas as combinações.",
        en: "MC/DC asks for evidence of each condition's independent effect. With n conditions, n + 1 tests are often enough, far fewer than all the combinations.",
      }

  - id: teste-pares
    subject: teste
    difficulty: dificil
    text:
      {
        pt: "O que uma suíte de testes por pares (pairwise) garante?",
        en: "What does a pairwise test suite guarantee?",
      }
    right:
      {
        pt: "Cobrir as combinações de valores de quaisquer dois parâmetros",
        en: "It covers the value combinations of any two parameters",
      }
    wrong:
      - {
          pt: "Cobrir as combinações de valores de todos os parâmetros juntos",
          en: "It covers the value combinations of all parameters at once",
        }
      - { pt: "Executar cada caso em dois ambientes diferentes", en: "It runs each case in two different environments" }
      - { pt: "Ter cada caso revisado por duas pessoas da equipe", en: "It has each case reviewed by two team members" }
    why:
      {
        pt: "Muitas falhas dependem de só um ou dois parâmetros. Cobrir todos os pares exige poucos casos, mas pode deixar passar interações de três ou mais.",
        en: "Many failures depend on just one or two parameters. Covering all pairs takes few cases, though it can miss interactions of three or more.",
      }

  - id: teste-tabela-de-decisao
    subject: teste
    difficulty: medio
    text:
      {
        pt: "Um desconto depende de quatro condições independentes, cada uma verdadeira ou falsa. Quantas regras tem a tabela de decisão completa, sem simplificar?",
        en: "A discount depends on four independent conditions, each true or false. How many rules are in the full decision table, before any simplifying?",
      }
    right: { pt: "16", en: "16" }
    wrong:
      - { pt: "8", en: "8" }
      - { pt: "12", en: "12" }
      - { pt: "24", en: "24" }
    why:
      {
        pt: "Cada condição dobra as combinações: 2 × 2 × 2 × 2 = 16. Depois, podem-se juntar regras em que uma condição não muda a ação.",
        en: "Each condition doubles the combinations: 2 × 2 × 2 × 2 = 16. Rules in which a condition makes no difference to the action can then be merged.",
      }

  - id: teste-metamorfico
    subject: teste
    difficulty: dificil
    text:
      {
        pt: "Sem saber o resultado exato de uma busca, um teste confere que acrescentar um filtro nunca aumenta o número de itens. Que técnica é essa?",
        en: "Without knowing a search's exact results, a test checks that adding a filter never increases the number of items. Which technique is this?",
      }
    right: { pt: "Teste metamórfico", en: "Metamorphic testing" }
    wrong:
      - { pt: "Teste de mutação", en: "Mutation testing" }
      - { pt: "Teste de snapshot", en: "Snapshot testing" }
      - { pt: "Teste de fluxo de dados", en: "Data flow testing" }
    why:
      {
        pt: "O teste metamórfico confere uma relação entre execuções com entradas aparentadas. É útil quando calcular a resposta certa é difícil ou caro.",
        en: "Metamorphic testing checks a relation between runs with related inputs. It is useful when the right answer is hard or costly to work out.",
      }

  - id: teste-caracterizacao
    subject: teste
    difficulty: dificil
    text:
      {
        pt: "Antes de refatorar um sistema legado sem documentação, a equipe escreve testes de caracterização. O que eles registram?",
        en: "Before refactoring an undocumented legacy system, a team writes characterization tests. What do they record?",
      }
    right: { pt: "O que o código faz hoje, certo ou errado", en: "What the code does today, right or wrong" }
    wrong:
      - { pt: "O que o cliente quer na próxima versão", en: "What the customer wants in the next version" }
      - { pt: "O que a especificação original prometia", en: "What the original specification promised" }
      - { pt: "O estilo que o novo código deverá seguir", en: "The style that the new code must follow" }
    why:
      {
        pt: "Eles fixam o comportamento atual, inclusive as esquisitices. Não provam que ele está certo, mas avisam quando a refatoração o altera.",
        en: "They pin down current behavior, quirks included. They do not prove it right, but they warn you when a refactoring changes it.",
      }

  - id: teste-contrato
    subject: teste
    difficulty: dificil
    text:
      {
        pt: "Em um teste de contrato orientado pelo consumidor, o que se verifica no serviço provedor?",
        en: "In consumer-driven contract testing, what is checked on the provider service?",
      }
    right:
      { pt: "Se ele responde do modo que seus clientes esperam", en: "That it responds the way its clients expect" }
    wrong:
      - { pt: "Se ele suporta o pico de acessos previsto", en: "That it withstands the forecast peak traffic" }
      - { pt: "Se ele usa a mesma linguagem que seus clientes", en: "That it is written in its clients' language" }
      - { pt: "Se suas bibliotecas têm licenças compatíveis", en: "That its libraries have compatible licenses" }
    why:
      {
        pt: "Cada consumidor registra as requisições que faz e as respostas de que precisa. O provedor é testado contra esse registro, sem subir o sistema inteiro.",
        en: "Each consumer records the requests it makes and the responses it needs. The provider is tested against that record without starting the whole system.",
      }

  - id: teste-resistencia
    subject: teste
    difficulty: dificil
    text:
      {
        pt: "Um servidor vaza um pouco de memória por hora e só cai depois de dias de uso normal. Qual teste é voltado a esse tipo de problema?",
        en: "A server leaks a little memory every hour and only crashes after days of normal use. Which kind of test targets this sort of problem?",
      }
    right: { pt: "Teste de resistência (soak)", en: "A soak test" }
    wrong:
      - { pt: "Teste de pico (spike)", en: "A spike test" }
      - { pt: "Teste de fumaça (smoke)", en: "A smoke test" }
      - { pt: "Teste de instantâneo (snapshot)", en: "A snapshot test" }
    why:
      {
        pt: "O teste de resistência mantém a carga por muito tempo e revela o que se acumula devagar, como vazamentos de memória e conexões não fechadas.",
        en: "A soak test keeps the load on for a long time and reveals what builds up slowly, such as memory leaks and unclosed connections.",
      }

  - id: teste-infeccao
    subject: teste
    difficulty: dificil
    text:
      {
        pt: "A função dobro(x) calcula x + 2, por engano, em vez de x vezes 2. O teste dobro(2) = 4 executa a linha defeituosa e passa. Por quê?",
        en: "By mistake, double(x) computes x + 2 instead of x times 2. The test double(2) = 4 runs the faulty line and passes. Why?",
      }
    right:
      {
        pt: "Com essa entrada, o defeito não gera um valor errado",
        en: "With this input, the defect produces no wrong value",
      }
    wrong:
      - {
          pt: "Um valor errado é gerado, mas não chega até a saída",
          en: "A wrong value is produced but never reaches the output",
        }
      - {
          pt: "A saída está errada, mas a asserção não a examina",
          en: "The output is wrong, but the assertion ignores it",
        }
      - {
          pt: "O compilador corrige a operação ao otimizar o código",
          en: "The compiler corrects the operation as it optimizes",
        }
    why:
      {
        pt: "É a correção coincidente: 2 + 2 e 2 × 2 dão 4. Para um teste falhar, o defeito precisa ser executado, gerar um estado errado e afetar algo que o teste confere.",
        en: "This is coincidental correctness: 2 + 2 and 2 × 2 are both 4. For a test to fail, the defect must run, produce a wrong state and affect something the test checks.",
      }
