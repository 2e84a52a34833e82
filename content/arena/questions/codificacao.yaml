questions:
  - id: codificacao-atribuicao
    subject: codificacao
    difficulty: facil
    text:
      {
        pt: "Um programa executa, nesta ordem: x = 3; y = x; x = 5. As variáveis guardam inteiros. Quanto vale y no final?",
        en: "A program runs, in this order: x = 3; y = x; x = 5. The variables hold integers. What is y at the end?",
      }
    right: { pt: "3", en: "3" }
    wrong:
      - { pt: "5", en: "5" }
      - { pt: "8", en: "8" }
      - { pt: "0", en: "0" }
    why:
      {
        pt: "A atribuição y = x usa o valor que x tem naquele momento, 3. Dar outro valor a x depois não altera y.",
        en: "The assignment y = x uses the value that x has at that moment, 3. Giving x another value later does not change y.",
      }

  - id: codificacao-booleano
    subject: codificacao
    difficulty: facil
    text:
      {
        pt: "Qual tipo de dado representa apenas os valores verdadeiro e falso?",
        en: "Which data type represents only the values true and false?",
      }
    right: { pt: "Booleano", en: "Boolean" }
    wrong:
      - { pt: "Inteiro", en: "Integer" }
      - { pt: "Caractere", en: "Character" }
      - { pt: "Ponto flutuante", en: "Floating point" }
    why:
      {
        pt: "O booleano tem só dois valores. É o resultado de comparações como idade >= 18 e serve de condição em desvios e laços.",
        en: "A Boolean has just two values. It is the result of comparisons such as age >= 18, and serves as the condition in branches and loops.",
      }

  - id: codificacao-ultimo-indice
    subject: codificacao
    difficulty: facil
    text:
      {
        pt: "Um vetor tem 5 elementos, e seus índices começam em 0. Qual é o índice do último elemento?",
        en: "An array has 5 elements, and its indices start at 0. What is the index of the last element?",
      }
    right: { pt: "4", en: "4" }
    wrong:
      - { pt: "5", en: "5" }
      - { pt: "6", en: "6" }
      - { pt: "3", en: "3" }
    why:
      {
        pt: "Os índices são 0, 1, 2, 3 e 4: o último é o tamanho menos um. Tentar usar o 5 é o clássico erro de um a mais (off-by-one).",
        en: "The indices are 0, 1, 2, 3 and 4: the last is the length minus one. Reaching for 5 is the classic off-by-one error.",
      }

  - id: codificacao-laco-soma
    subject: codificacao
    difficulty: facil
    text:
      {
        pt: "A variável soma começa em 0. Um laço acrescenta a ela cada inteiro de 1 a 4, inclusive. Quanto vale soma no final?",
        en: "The variable total starts at 0. A loop adds to it each integer from 1 to 4 inclusive. What is total at the end?",
      }
    right: { pt: "10", en: "10" }
    wrong:
      - { pt: "6", en: "6" }
      - { pt: "4", en: "4" }
      - { pt: "15", en: "15" }
    why:
      {
        pt: "A cada volta, soma passa a valer 1, 3, 6 e 10. Uma variável que junta resultados assim é chamada de acumulador.",
        en: "On each pass, total becomes 1, 3, 6 and then 10. A variable that gathers results like this is called an accumulator.",
      }

  - id: codificacao-pilha
    subject: codificacao
    difficulty: facil
    text:
      {
        pt: "Você empilha A, depois B, depois C, e então retira um item da pilha. O que sai?",
        en: "You push A, then B, then C onto a stack, and then pop once. What comes out?",
      }
    right: { pt: "O item C", en: "Item C" }
    wrong:
      - { pt: "O item A", en: "Item A" }
      - { pt: "O item B", en: "Item B" }
      - { pt: "Um item ao acaso", en: "A random item" }
    why:
      {
        pt: "Na pilha, o último a entrar é o primeiro a sair, como em uma pilha de pratos. É assim que costuma funcionar o comando de desfazer.",
        en: "In a stack, the last item in is the first out, as with a pile of plates. This is how an undo command usually works.",
      }

  - id: codificacao-fila
    subject: codificacao
    difficulty: facil
    text:
      {
        pt: "Uma impressora deve atender os documentos na ordem em que chegaram. Qual estrutura de dados foi feita para isso?",
        en: "A printer must handle documents in the order they arrived. Which data structure is made for this?",
      }
    right: { pt: "Fila", en: "A queue" }
    wrong:
      - { pt: "Pilha", en: "A stack" }
      - { pt: "Conjunto", en: "A set" }
      - { pt: "Grafo", en: "A graph" }
    why:
      {
        pt: "Na fila, o primeiro a entrar é o primeiro a sair. Os novos itens entram no fim, e o atendimento acontece no começo.",
        en: "In a queue, the first item in is the first out. New items join at the back and are served from the front.",
      }

  - id: codificacao-bom-nome
    subject: codificacao
    difficulty: facil
    text:
      {
        pt: "Uma variável guarda há quantos dias um pagamento está vencido. Qual nome comunica isso melhor?",
        en: "A variable holds how many days a payment is past due. Which name conveys this best?",
      }
    right: { pt: "diasDeAtraso", en: "daysOverdue" }
    wrong:
      - { pt: "numeroInteiro", en: "integerNumber" }
      - { pt: "dadosDoPagamento", en: "paymentData" }
      - { pt: "aux2", en: "temp2" }
    why:
      {
        pt: "Um bom nome diz o que o valor significa e, quando ajuda, sua unidade. Nomes genéricos obrigam quem lê a investigar o código.",
        en: "A good name says what the value means and, where useful, its unit. Generic names force the reader to dig through the code.",
      }

  - id: codificacao-controle-de-versao
    subject: codificacao
    difficulty: facil
    text: { pt: "Para que serve um sistema de controle de versão?", en: "What is a version control system for?" }
    right: { pt: "Registrar o histórico de mudanças dos arquivos", en: "Recording the history of changes to files" }
    wrong:
      - { pt: "Traduzir o código para linguagem de máquina", en: "Translating code into machine language" }
      - { pt: "Medir o desempenho do programa em produção", en: "Measuring performance in production" }
      - { pt: "Corrigir os erros de lógica de cada versão", en: "Fixing each version's logic errors" }
    why:
      {
        pt: "Ele guarda quem mudou o quê e quando. Com isso, dá para comparar versões, voltar atrás e juntar o trabalho de várias pessoas.",
        en: "It keeps track of who changed what and when. That lets you compare versions, go back and combine several people's work.",
      }

  - id: codificacao-erro-de-sintaxe
    subject: codificacao
    difficulty: facil
    text:
      {
        pt: "O compilador recusa um programa porque um parêntese foi aberto e não foi fechado. Que tipo de erro é esse?",
        en: "A compiler rejects a program because a parenthesis was opened and never closed. What kind of error is this?",
      }
    right: { pt: "Erro de sintaxe", en: "A syntax error" }
    wrong:
      - { pt: "Erro de semântica", en: "A semantic error" }
      - { pt: "Erro de execução", en: "A run-time error" }
      - { pt: "Erro de arredondamento", en: "A rounding error" }
    why:
      {
        pt: "O erro de sintaxe quebra a gramática da linguagem. Um erro de semântica está no significado de um código gramaticalmente correto.",
        en: "A syntax error breaks the grammar of the language. A semantic error lies in the meaning of code that is grammatically correct.",
      }

  - id: codificacao-refatoracao
    subject: codificacao
    difficulty: facil
    text: { pt: "O que é refatorar um código?", en: "What does it mean to refactor code?" }
    right:
      { pt: "Melhorar a estrutura sem mudar o comportamento", en: "To improve its structure but keep its behavior" }
    wrong:
      - {
          pt: "Acrescentar funcionalidades pedidas pelo cliente",
          en: "To add features that the customer has asked for",
        }
      - { pt: "Corrigir os defeitos relatados pelos usuários", en: "To fix the defects that users have reported" }
      - { pt: "Apagá-lo e recomeçar com novos requisitos", en: "To delete it and restart from new requirements" }
    why:
      {
        pt: "Renomear, extrair funções e remover duplicação são refatorações: o código fica mais fácil de entender, e o que se observa por fora não muda.",
        en: "Renaming, extracting functions and removing duplication are refactorings: the code gets easier to follow, and what is seen from outside stays the same.",
      }

  - id: codificacao-operador-e
    subject: codificacao
    difficulty: facil
    text:
      { pt: 'Quando a expressão lógica "A E B" é verdadeira?', en: 'When is the logical expression "A AND B" true?' }
    right: { pt: "Quando as duas partes são verdadeiras", en: "When both parts are true" }
    wrong:
      - { pt: "Sempre que alguma parte é verdadeira", en: "Whenever either part is true" }
      - { pt: "Quando as duas partes são falsas", en: "When both parts are false" }
      - { pt: "Quando as partes têm valores diferentes", en: "When the two parts differ" }
    why:
      {
        pt: "O operador E exige as duas condições. Para o OU, basta uma; o OU exclusivo é verdadeiro quando elas são diferentes.",
        en: "AND requires both conditions. For OR, one is enough; exclusive OR is true when the two differ.",
      }

  - id: codificacao-resto
    subject: codificacao
    difficulty: facil
    text:
      {
        pt: "O operador % dá o resto da divisão inteira. Qual condição é verdadeira exatamente quando o inteiro positivo n é par?",
        en: "The % operator gives the remainder of integer division. Which condition is true exactly when the positive integer n is even?",
      }
    right: { pt: "n % 2 == 0", en: "n % 2 == 0" }
    wrong:
      - { pt: "n % 2 == 1", en: "n % 2 == 1" }
      - { pt: "n % 1 == 0", en: "n % 1 == 0" }
      - { pt: "2 % n == 0", en: "2 % n == 0" }
    why:
      {
        pt: "Um número é par quando sua divisão por 2 não deixa resto. Por exemplo, 8 % 2 dá 0, e 7 % 2 dá 1.",
        en: "A number is even when dividing it by 2 leaves no remainder. For example, 8 % 2 is 0 and 7 % 2 is 1.",
      }

  - id: codificacao-duplicacao
    subject: codificacao
    difficulty: facil
    text:
      {
        pt: "A mesma regra de cálculo foi copiada em cinco lugares. O que fazer para que a próxima mudança exija uma só edição?",
        en: "The same calculation rule has been copied to five places. What should you do so that the next change takes only one edit?",
      }
    right: { pt: "Extrair uma função comum e chamá-la", en: "Extract a shared function and call it" }
    wrong:
      - { pt: "Pôr um comentário de aviso em cada cópia", en: "Put a warning comment on each copy" }
      - { pt: "Mover as cinco cópias para o mesmo arquivo", en: "Move all five copies into the same file" }
      - { pt: "Dar um nome diferente a cada cópia", en: "Give each copy a different name" }
    why:
      {
        pt: "Com a regra em um só lugar, a correção vale para todos que a chamam. Essa é a ideia do princípio DRY: não se repita.",
        en: "With the rule in one place, a fix reaches every caller. That is the idea behind the DRY principle: don't repeat yourself.",
      }

  - id: codificacao-busca-binaria
    subject: codificacao
    difficulty: medio
    text:
      {
        pt: "O que um vetor precisa ter para que a busca binária comum funcione nele?",
        en: "What must be true of an array for ordinary binary search to work on it?",
      }
    right: { pt: "Elementos em ordem", en: "Its elements are sorted" }
    wrong:
      - { pt: "Número par de elementos", en: "It has an even number of elements" }
      - { pt: "Elementos sem repetição", en: "It has no repeated elements" }
      - { pt: "Somente números positivos", en: "It holds only positive numbers" }
    why:
      {
        pt: "A busca compara o alvo com o elemento do meio e descarta metade do vetor. Só a ordenação permite saber qual metade descartar.",
        en: "The search compares the target with the middle element and discards half the array. Only sorted order tells it which half to discard.",
      }

  - id: codificacao-recursao
    subject: codificacao
    difficulty: medio
    text:
      {
        pt: "Considere f(n): se n = 0, devolve 1; senão, devolve n vezes f(n - 1). Quanto vale f(4)?",
        en: "Consider f(n): if n = 0, return 1; otherwise return n times f(n - 1). What is f(4)?",
      }
    right: { pt: "24", en: "24" }
    wrong:
      - { pt: "10", en: "10" }
      - { pt: "12", en: "12" }
      - { pt: "0", en: "0" }
    why:
      {
        pt: "É o fatorial: 4 × 3 × 2 × 1 × f(0) = 24. O caso base, f(0) = 1, é o que faz a recursão parar.",
        en: "This is the factorial: 4 × 3 × 2 × 1 × f(0) = 24. The base case, f(0) = 1, is what stops the recursion.",
      }

  - id: codificacao-lacos-aninhados
    subject: codificacao
    difficulty: medio
    text:
      {
        pt: "Um laço de n voltas contém outro laço de n voltas, cujo corpo leva tempo constante. Como cresce o tempo total?",
        en: "A loop of n passes contains another loop of n passes, whose body takes constant time. How does the total time grow?",
      }
    right: { pt: "De forma quadrática", en: "Quadratically" }
    wrong:
      - { pt: "De forma linear", en: "Linearly" }
      - { pt: "De forma logarítmica", en: "Logarithmically" }
      - { pt: "De forma exponencial", en: "Exponentially" }
    why:
      {
        pt: "O corpo roda n × n vezes, ou seja, O(n²). Dobrar a entrada multiplica o trabalho por quatro.",
        en: "The body runs n × n times, which is O(n²). Doubling the input makes four times as much work.",
      }

  - id: codificacao-tabela-hash
    subject: codificacao
    difficulty: medio
    text:
      {
        pt: "Qual estrutura encontra um valor por uma chave qualquer em tempo constante, em média?",
        en: "Which structure finds a value by an arbitrary key in constant time on average?",
      }
    right: { pt: "Tabela hash", en: "A hash table" }
    wrong:
      - { pt: "Lista encadeada", en: "A linked list" }
      - { pt: "Árvore balanceada", en: "A balanced tree" }
      - { pt: "Vetor ordenado", en: "A sorted array" }
    why:
      {
        pt: "A função hash calcula onde a chave deve estar. A lista exige tempo linear; a árvore balanceada e o vetor ordenado, tempo logarítmico.",
        en: "The hash function works out where the key should be. A list takes linear time; a balanced tree and a sorted array take logarithmic time.",
      }

  - id: codificacao-injecao-sql
    subject: codificacao
    difficulty: medio
    text:
      {
        pt: "Qual é a defesa recomendada contra injeção de SQL ao usar em uma consulta um texto digitado pelo usuário?",
        en: "What is the recommended defense against SQL injection when a query uses text typed by a user?",
      }
    right: { pt: "Passar o texto como parâmetro da consulta", en: "Passing the text as a query parameter" }
    wrong:
      - { pt: "Concatenar o texto entre aspas simples", en: "Concatenating the text inside single quotes" }
      - { pt: "Validar o texto somente no navegador", en: "Validating the text in the browser alone" }
      - { pt: "Enviar a consulta por uma conexão cifrada", en: "Sending the query over an encrypted connection" }
    why:
      {
        pt: "Na consulta parametrizada, o comando e os dados seguem separados. O banco trata o texto como valor, nunca como parte do SQL.",
        en: "A parameterized query keeps the command and the data apart. The database treats the text as a value, never as part of the SQL.",
      }

  - id: codificacao-ponto-flutuante
    subject: codificacao
    difficulty: medio
    text:
      {
        pt: "Em muitas linguagens, 0.1 + 0.2 não é exatamente igual a 0.3. Por quê?",
        en: "In many languages, 0.1 + 0.2 is not exactly equal to 0.3. Why?",
      }
    right:
      {
        pt: "Essas frações não têm representação binária finita",
        en: "These fractions have no finite binary representation",
      }
    wrong:
      - {
          pt: "A soma ultrapassa o maior valor que o tipo comporta",
          en: "The sum exceeds the largest value the type can hold",
        }
      - { pt: "Os números viram inteiros antes da soma", en: "The numbers are turned into integers before adding" }
      - { pt: "O processador sorteia o último dígito", en: "The processor picks the last digit at random" }
    why:
      {
        pt: "Assim como 1/3 em decimal, 0,1 é uma dízima periódica em binário e precisa ser arredondado. Para dinheiro, use centavos inteiros ou um tipo decimal.",
        en: "Like 1/3 in decimal, 0.1 repeats forever in binary and has to be rounded. For money, use whole cents or a decimal type.",
      }

  - id: codificacao-funcao-pura
    subject: codificacao
    difficulty: medio
    text: { pt: "Qual destas funções é pura?", en: "Which of these functions is pure?" }
    right: { pt: "A que devolve a soma dos seus dois argumentos", en: "One that returns the sum of its two arguments" }
    wrong:
      - { pt: "A que devolve a hora atual do sistema", en: "One that returns the current system time" }
      - { pt: "A que grava seu argumento em um arquivo", en: "One that writes its argument to a file" }
      - { pt: "A que incrementa um contador global", en: "One that increments a global counter" }
    why:
      {
        pt: "Uma função pura dá sempre o mesmo resultado para os mesmos argumentos e não tem efeitos colaterais. Por isso é fácil de entender e de testar.",
        en: "A pure function always gives the same result for the same arguments and has no side effects. That makes it easy to understand and to test.",
      }

  - id: codificacao-referencia
    subject: codificacao
    difficulty: medio
    text:
      {
        pt: "As variáveis a e b apontam para a mesma lista mutável, [1, 2]. O programa acrescenta 3 ao fim dela usando b. O que se vê em a?",
        en: "The variables a and b refer to the same mutable list, [1, 2]. The program appends 3 to it through b. What does a show?",
      }
    right: { pt: "[1, 2, 3]", en: "[1, 2, 3]" }
    wrong:
      - { pt: "[1, 2]", en: "[1, 2]" }
      - { pt: "[3, 1, 2]", en: "[3, 1, 2]" }
      - { pt: "[3]", en: "[3]" }
    why:
      {
        pt: "Há uma só lista, com dois nomes. Copiar a referência não copia o objeto; para ter listas independentes, é preciso fazer uma cópia.",
        en: "There is one list with two names. Copying a reference does not copy the object; to get independent lists, you have to make a copy.",
      }

  - id: codificacao-curto-circuito
    subject: codificacao
    difficulty: medio
    text:
      {
        pt: 'Na condição "x não é nulo E x.ativo", com avaliação em curto-circuito, o que acontece se x for nulo?',
        en: 'In the condition "x is not null AND x.active", with short-circuit evaluation, what happens if x is null?',
      }
    right: { pt: "Dá falso, sem avaliar x.ativo", en: "It is false, and x.active is skipped" }
    wrong:
      - { pt: "Dá verdadeiro, sem avaliar x.ativo", en: "It is true, and x.active is skipped" }
      - { pt: "Dá erro ao avaliar x.ativo", en: "It raises an error on reading x.active" }
      - { pt: "Dá falso, depois de avaliar x.ativo", en: "It is false, after x.active is read" }
    why:
      {
        pt: "Se o lado esquerdo do E é falso, o resultado já está decidido e o direito não é avaliado. Por isso a ordem das condições importa.",
        en: "If the left side of an AND is false, the result is settled and the right side is not evaluated. That is why the order of conditions matters.",
      }

  - id: codificacao-de-morgan
    subject: codificacao
    difficulty: medio
    text: { pt: 'Qual expressão equivale a "NÃO (A E B)"?', en: 'Which expression is equivalent to "NOT (A AND B)"?' }
    right: { pt: "(NÃO A) OU (NÃO B)", en: "(NOT A) OR (NOT B)" }
    wrong:
      - { pt: "(NÃO A) E (NÃO B)", en: "(NOT A) AND (NOT B)" }
      - { pt: "(NÃO A) OU B", en: "(NOT A) OR B" }
      - { pt: "(NÃO A) E B", en: "(NOT A) AND B" }
    why:
      {
        pt: "Pela lei de De Morgan, nega-se cada parte e troca-se E por OU. Se não é verdade que as duas valem, pelo menos uma é falsa.",
        en: "By De Morgan's law, you negate each part and swap AND for OR. If it is not true that both hold, at least one is false.",
      }

  - id: codificacao-finally
    subject: codificacao
    difficulty: medio
    text:
      {
        pt: "Em um try com catch e finally, para que serve o bloco finally?",
        en: "In a try statement with catch and finally, what is the finally block for?",
      }
    right: { pt: "Executar a limpeza, haja exceção ou não", en: "Cleaning up, with or without an exception" }
    wrong:
      - { pt: "Tratar as exceções que o catch não reconheceu", en: "Handling exceptions that catch did not match" }
      - { pt: "Repetir o try até que ele funcione", en: "Repeating the try block until it works" }
      - { pt: "Executar algo apenas quando tudo deu certo", en: "Running code only when all went well" }
    why:
      {
        pt: "O finally roda na saída do try, tanto no sucesso quanto no erro. É o lugar de fechar arquivos e liberar conexões.",
        en: "The finally block runs on the way out of the try, on success and on error alike. It is the place to close files and release connections.",
      }

  - id: codificacao-senhas
    subject: codificacao
    difficulty: medio
    text:
      {
        pt: "Como um servidor deve guardar as senhas com que seus usuários fazem login?",
        en: "How should a server store the passwords that its users log in with?",
      }
    right: { pt: "Com um hash lento e um salt único por senha", en: "With a slow hash and a unique salt for each" }
    wrong:
      - { pt: "Com um hash rápido, para agilizar o login", en: "With a fast hash, to keep logins quick" }
      - { pt: "Cifradas, com a chave no mesmo banco", en: "Encrypted, with the key stored alongside" }
      - { pt: "Em Base64, em uma tabela oculta", en: "Encoded as Base64, in a hidden table" }
    why:
      {
        pt: "Um hash próprio para senhas torna cada palpite caro, e o salt impede o uso de tabelas pré-calculadas. Base64 é só codificação e não protege nada.",
        en: "A hash designed for passwords makes each guess costly, and the salt defeats precomputed tables. Base64 is only an encoding and protects nothing.",
      }

  - id: codificacao-conflito-de-merge
    subject: codificacao
    difficulty: medio
    text:
      {
        pt: "Qual destas situações costuma causar um conflito de merge?",
        en: "Which of these situations usually causes a merge conflict?",
      }
    right:
      { pt: "Dois ramos mudam a mesma linha de formas diferentes", en: "Two branches change the same line differently" }
    wrong:
      - { pt: "Dois ramos criam arquivos com nomes diferentes", en: "Two branches add files with different names" }
      - { pt: "Dois commits são feitos com a mesma mensagem", en: "Two commits are made with the same message" }
      - {
          pt: "Duas pessoas clonam o repositório ao mesmo tempo",
          en: "Two people clone the repository at the same time",
        }
    why:
      {
        pt: "A ferramenta não tem como saber qual das duas edições deve valer. Alguém precisa entender as duas intenções, combiná-las e testar o resultado.",
        en: "The tool cannot know which of the two edits should win. Someone has to understand both intentions, combine them and test the result.",
      }

  - id: codificacao-corrida
    subject: codificacao
    difficulty: dificil
    text:
      {
        pt: "Duas threads leem um contador que vale 0, somam 1 e gravam o resultado, uma vez cada, sem trava. Cada leitura e cada gravação é atômica. Que valores finais são possíveis?",
        en: "Two threads each read a counter that starts at 0, add 1 and write it back, once, with no lock. Each read and each write is atomic. Which final values are possible?",
      }
    right: { pt: "1 ou 2", en: "1 or 2" }
    wrong:
      - { pt: "Só 2", en: "Only 2" }
      - { pt: "Só 1", en: "Only 1" }
      - { pt: "0, 1 ou 2", en: "0, 1 or 2" }
    why:
      {
        pt: "Se as duas lerem 0 antes de alguma gravar, ambas gravam 1 e um incremento se perde. Se uma ler depois da gravação da outra, o resultado é 2.",
        en: "If both read 0 before either writes, both write 1 and an increment is lost. If one reads after the other has written, the result is 2.",
      }

  - id: codificacao-deadlock
    subject: codificacao
    difficulty: dificil
    text:
      {
        pt: "Uma thread segura a trava A e espera a B; outra segura a B e espera a A. Qual regra evita esse impasse?",
        en: "One thread holds lock A and waits for B; another holds B and waits for A. Which rule prevents this deadlock?",
      }
    right: { pt: "Adquirir as travas sempre na mesma ordem", en: "Always acquire the locks in the same order" }
    wrong:
      - { pt: "Liberar as travas sempre na mesma ordem", en: "Always release the locks in the same order" }
      - { pt: "Dar prioridade mais alta a uma das threads", en: "Give one of the threads a higher priority" }
      - { pt: "Executar cada thread em um núcleo separado", en: "Run each thread on a separate processor core" }
    why:
      {
        pt: "O deadlock exige uma espera circular. Se todos pegam A antes de B, ninguém segura B enquanto espera A, e o ciclo não se forma.",
        en: "Deadlock needs a circular wait. If everyone takes A before B, nobody holds B while waiting for A, so the cycle cannot form.",
      }

  - id: codificacao-quicksort
    subject: codificacao
    difficulty: dificil
    text:
      {
        pt: "Um quicksort usa sempre o primeiro elemento como pivô e recebe n valores distintos, já ordenados. Como cresce seu tempo de execução?",
        en: "A quicksort always takes the first element as its pivot and is given n distinct values, already sorted. How does its running time grow?",
      }
    right: { pt: "Como n²", en: "As n²" }
    wrong:
      - { pt: "Como n log n", en: "As n log n" }
      - { pt: "Como n", en: "As n" }
      - { pt: "Como log n", en: "As log n" }
    why:
      {
        pt: "O pivô é sempre o menor valor, então cada partição elimina um só elemento. O trabalho soma n + (n - 1) + ... + 1, que é quadrático.",
        en: "The pivot is always the smallest value, so each partition removes just one element. The work adds up to n + (n - 1) + ... + 1, which is quadratic.",
      }

  - id: codificacao-amortizado
    subject: codificacao
    difficulty: dificil
    text:
      {
        pt: "Um vetor dinâmico dobra de capacidade sempre que enche. Qual é o custo amortizado de inserir um item no fim?",
        en: "A dynamic array doubles its capacity whenever it fills up. What is the amortized cost of appending one item?",
      }
    right: { pt: "Constante", en: "Constant" }
    wrong:
      - { pt: "Logarítmico", en: "Logarithmic" }
      - { pt: "Linear", en: "Linear" }
      - { pt: "Quadrático", en: "Quadratic" }
    why:
      {
        pt: "Algumas inserções copiam o vetor inteiro, mas são cada vez mais raras. Em n inserções há menos de 2n cópias, o que dá custo constante por item.",
        en: "Some appends copy the whole array, but they get ever rarer. Over n appends there are fewer than 2n copies, which is a constant cost per item.",
      }

  - id: codificacao-ordenacao-estavel
    subject: codificacao
    difficulty: dificil
    text:
      {
        pt: "O que significa dizer que um algoritmo de ordenação é estável?",
        en: "What does it mean for a sorting algorithm to be stable?",
      }
    right: { pt: "Itens de mesma chave mantêm a ordem relativa", en: "Items with equal keys keep their relative order" }
    wrong:
      - { pt: "O tempo é o mesmo no melhor e no pior caso", en: "Its best and worst cases take the same time" }
      - { pt: "A memória extra não cresce com a entrada", en: "Its extra memory does not grow with the input" }
      - { pt: "A lista original não é alterada", en: "The original list is left untouched" }
    why:
      {
        pt: "Se uma lista em ordem de nome é reordenada por turma de forma estável, os nomes continuam em ordem dentro de cada turma.",
        en: "If a list in name order is stably sorted by class, the names stay in order within each class.",
      }

  - id: codificacao-closure
    subject: codificacao
    difficulty: dificil
    text:
      {
        pt: "A função criar() define uma variável local n = 0 e devolve uma closure que incrementa e devolve n. Com a = criar() e b = criar(), o que dão as chamadas a(), a() e b()?",
        en: "The function make() sets a local variable n = 0 and returns a closure that increments and returns n. Given a = make() and b = make(), what do a(), a() and b() return?",
      }
    right: { pt: "1, 2 e 1", en: "1, 2 and 1" }
    wrong:
      - { pt: "1, 2 e 3", en: "1, 2 and 3" }
      - { pt: "1, 1 e 1", en: "1, 1 and 1" }
      - { pt: "1, 1 e 2", en: "1, 1 and 2" }
    why:
      {
        pt: "A closure mantém vivas as variáveis do escopo em que nasceu. Cada chamada de criar() produz um n novo, então a e b contam separadamente.",
        en: "A closure keeps alive the variables of the scope it was created in. Each call to make() creates a fresh n, so a and b count separately.",
      }

  - id: codificacao-estouro
    subject: codificacao
    difficulty: dificil
    text:
      {
        pt: "Um inteiro de 8 bits com sinal, em complemento de dois, vale 127. Se o estouro (overflow) é circular, sem gerar erro, quanto ele vale após somar 1?",
        en: "A signed 8-bit two's complement integer holds 127. If overflow wraps around with no error, what does it hold after adding 1?",
      }
    right: { pt: "-128", en: "-128" }
    wrong:
      - { pt: "-127", en: "-127" }
      - { pt: "128", en: "128" }
      - { pt: "0", en: "0" }
    why:
      {
        pt: "Esse tipo vai de -128 a 127. Somar 1 a 01111111 dá 10000000, que em complemento de dois representa -128.",
        en: "This type ranges from -128 to 127. Adding 1 to 01111111 gives 10000000, which in two's complement stands for -128.",
      }

  - id: codificacao-busca-em-largura
    subject: codificacao
    difficulty: dificil
    text:
      {
        pt: "Em um grafo sem pesos, qual destes métodos garante achar um caminho com o menor número de arestas entre dois vértices conectados?",
        en: "In an unweighted graph, which of these methods is guaranteed to find a path with the fewest edges between two connected vertices?",
      }
    right: { pt: "Busca em largura", en: "Breadth-first search" }
    wrong:
      - { pt: "Busca em profundidade", en: "Depth-first search" }
      - { pt: "Ordenação topológica", en: "Topological sorting" }
      - { pt: "Percurso em pós-ordem", en: "Post-order traversal" }
    why:
      {
        pt: "A busca em largura visita os vértices a uma aresta de distância, depois a duas, e assim por diante. Ao alcançar o destino, chegou por um caminho mínimo.",
        en: "Breadth-first search visits vertices one edge away, then two, and so on. When it first reaches the target, it has come by a shortest path.",
      }

  - id: codificacao-memoizacao
    subject: codificacao
    difficulty: dificil
    text:
      {
        pt: "A versão recursiva ingênua de Fibonacci faz um número exponencial de chamadas. Por que a memoização reduz esse número a linear?",
        en: "Naive recursive Fibonacci makes an exponential number of calls. Why does memoization bring that down to linear?",
      }
    right: { pt: "Cada termo passa a ser calculado uma só vez", en: "Each term is computed only once" }
    wrong:
      - { pt: "As chamadas são divididas entre vários núcleos", en: "The calls are spread over several cores" }
      - { pt: "Cada chamada reduz o problema pela metade", en: "Each call cuts the problem in half" }
      - { pt: "Os valores grandes passam a ser aproximados", en: "Large values are approximated" }
    why:
      {
        pt: "A versão ingênua recalcula os mesmos termos muitas vezes. Guardando cada resultado, só é preciso calcular uma vez cada termo até n.",
        en: "The naive version recomputes the same terms over and over. By storing each result, it needs to compute each term up to n only once.",
      }

  - id: codificacao-n-mais-um
    subject: codificacao
    difficulty: dificil
    text:
      {
        pt: "Uma página faz uma consulta para listar 100 pedidos e mais uma por pedido para obter o cliente. O que reduz o número de consultas?",
        en: "A page runs one query to list 100 orders, then one more per order to get its customer. What cuts the number of queries?",
      }
    right: { pt: "Buscar pedidos e clientes com uma junção", en: "Fetching orders and customers with a join" }
    wrong:
      - { pt: "Criar um índice na tabela de clientes", en: "Adding an index to the customers table" }
      - { pt: "Disparar as consultas de clientes em paralelo", en: "Running the customer queries in parallel" }
      - { pt: "Aumentar o número de conexões com o banco", en: "Opening more connections to the database" }
    why:
      {
        pt: "É o problema N + 1. Uma junção ou uma busca em lote troca 101 consultas por uma ou duas. As outras medidas mantêm as 101.",
        en: "This is the N + 1 problem. A join or a batched fetch replaces 101 queries with one or two. The other measures leave all 101 in place.",
      }

  - id: codificacao-hash-igualdade
    subject: codificacao
    difficulty: dificil
    text:
      {
        pt: "Para que objetos funcionem como chaves de uma tabela hash, que regra deve ligar a igualdade ao código hash?",
        en: "For objects to work as keys in a hash table, which rule must link equality and hash codes?",
      }
    right: { pt: "Objetos iguais devem ter o mesmo hash", en: "Equal objects must have the same hash" }
    wrong:
      - { pt: "Objetos de mesmo hash devem ser iguais", en: "Objects with the same hash must be equal" }
      - { pt: "Objetos diferentes devem ter hashes diferentes", en: "Unequal objects must have different hashes" }
      - { pt: "Objetos iguais devem ter hashes diferentes", en: "Equal objects must have different hashes" }
    why:
      {
        pt: "O hash indica onde procurar; se chaves iguais tiverem hashes diferentes, a busca falha. Já chaves diferentes podem ter o mesmo hash: é uma colisão.",
        en: "The hash says where to look; if equal keys hash differently, lookups fail. Unequal keys may share a hash, which is simply a collision.",
      }

  - id: codificacao-sql-nulo
    subject: codificacao
    difficulty: dificil
    text:
      {
        pt: "No SQL padrão, uma tabela tem três linhas, com 5, 7 e NULL na coluna nota. Quais delas a condição WHERE nota <> 5 seleciona?",
        en: "In standard SQL, a table has three rows, with 5, 7 and NULL in the score column. Which of them does WHERE score <> 5 select?",
      }
    right: { pt: "Só a linha com 7", en: "Only the row with 7" }
    wrong:
      - { pt: "As linhas com 7 e NULL", en: "The rows with 7 and NULL" }
      - { pt: "Só a linha com NULL", en: "Only the row with NULL" }
      - { pt: "Nenhuma linha", en: "No rows at all" }
    why:
      {
        pt: 'Comparar NULL com um valor dá "desconhecido", e o WHERE só mantém o que é verdadeiro. Para incluir essa linha, acrescente OR nota IS NULL.',
        en: 'Comparing NULL with a value gives "unknown", and WHERE keeps only what is true. To include that row, add OR score IS NULL.',
      }

  - id: codificacao-coletor-de-lixo
    subject: codificacao
    difficulty: dificil
    text:
      {
        pt: "Em uma linguagem com coletor de lixo por rastreamento (mark and sweep), qual destas situações causa vazamento de memória?",
        en: "In a language with a tracing (mark and sweep) garbage collector, which of these causes a memory leak?",
      }
    right:
      {
        pt: "Um mapa global que só acumula itens já sem uso",
        en: "A global map that keeps gaining entries no longer used",
      }
    wrong:
      - {
          pt: "Dois objetos inalcançáveis que apontam um para o outro",
          en: "Two unreachable objects that point to each other",
        }
      - { pt: "Uma lista local descartada no fim da função", en: "A local list dropped when its function returns" }
      - { pt: "Muitos textos temporários criados em um laço", en: "Many temporary strings created inside a loop" }
    why:
      {
        pt: "O coletor libera o que é inalcançável, inclusive ciclos. O que continua preso a uma variável global fica na memória, mesmo que nunca mais seja usado.",
        en: "The collector frees whatever is unreachable, cycles included. Anything still held by a global variable stays in memory, even if never used again.",
      }
