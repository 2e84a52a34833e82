help:
  shortcut: Ajuda e ajustes
  prompt: Outro assunto…
  export: Exportar meus dados
  jogar:
    title: Como jogar
    text: |
      Você tem uma fazenda e um relógio só seus. Gaste a energia do dia, durma e acorde com a colheita.

      1. `/comecar` dá a você uma fazenda, e `/status` abre o **painel**. Dá para fazer tudo por ali, só tocando.
      2. **Plante** na fazenda. Colete, pesque, minere ou lute enquanto a roça cresce.
      3. **Durma** antes das 02:00. O que amadurecer vai direto para a mochila.
      4. **Venda** na loja e compre sementes e ferramentas melhores.

      Andar não custa nada, e as manhãs esperam por você: sair custa no máximo o dia em andamento.
  relogio:
    title: Relógio e sono
    text: |
      O dia começa às 06:00, com a sua primeira ação. Um segundo real é um minuto de jogo, a não ser que o servidor use outro ritmo. Só olhar nunca liga o relógio, `/pausar` faz ele parar e `/esperar` o adianta.

      **00:00** é hora de dormir. Às **02:00** o relógio para e você tem uma última hora de jogo para `/dormir`. Se perder o prazo ou tentar outra coisa, você desmaia e acorda com 50 de energia em vez de 100.

      `/dormir` funciona de qualquer lugar, a qualquer hora. Cada estação tem 28 dias.
  energia:
    title: Energia e comida
    text: |
      Coletar, plantar, pescar e minerar custam 5 de energia cada, e menos com ferramentas melhores. Fabricar, comprar, conversar e andar são de graça.

      Com **10**, o jogo oferece cama ou comida, e o trabalho repetido para sozinho. Com **5** é a última chance: se digitar mais um trabalho, você desmaia. Os botões nunca fazem isso com você.

      O pão da loja dá 20, e os pratos que você prepara dão mais. O **apetite** é de uns 100 por dia; depois disso, não cabe mais nada. Cuidado com os cogumelos.
  plantio:
    title: Plantio e estações
    text: |
      Cada semente tem suas estações e seus dias para crescer. A colheita vem sozinha quando você acorda, e algumas plantas produzem várias vezes.

      **A nova estação limpa todos os canteiros**, então fique de olho no último dia para plantar.

      Rega, chuva, aspersores e adubo aumentam a colheita; a falta deles nunca mata a planta. O `/almanaque` mostra o lucro por dia de cada cultivo.
  caverna:
    title: Cavernas e combate
    text: |
      Cada golpe certeiro tira 25 do monstro, então quatro vencem a luta; um chefe aguenta oito. Errar custa o dano do monstro, mas nunca o seu último ponto de energia.

      **Defenda-se** quando o monstro prepara um golpe 💢 ou se fecha 🧱; no resto, **golpeie**. Comer não gasta a vez, e fugir sempre dá certo.

      Minerar e lutar revelam a descida, que tem um guarda. Os andares ficam mais ricos e difíceis até o chefe, e abaixo dele não acabam. Geodos se abrem na ferraria.
  museu:
    title: Achados e museu
    text: |
      O trabalho traz surpresas: um peixe grande, um veio de minério, terra fofa. Cada uma espera no painel até você dormir, e não gasta energia.

      Cavando aparecem artefatos, e bilhetes com charadas que levam a um lugar e uma hora; `/esperar` adianta o relógio. Abrir geodos é de graça.

      O `/museu` aceita um exemplar de cada uma das 100 peças, e dá um prêmio de tantas em tantas. Ele diz onde procurar as que você ainda não achou.
  progresso:
    title: Habilidades e melhorias
    text: |
      Cinco `/habilidades` crescem com o trabalho. Cada um dos dez níveis libera algo, e os níveis 5 e 10 oferecem uma profissão.

      Em `/melhorar` você compra ferramentas melhores, mais canteiros, cozinha, galinheiro e celeiro. Os `/animais` comem feno da mochila e produzem toda noite. As máquinas que você faz em `/craftar` trabalham enquanto você dorme, e a roupa que você `/vestir` tem efeitos próprios.
  vila:
    title: A vila
    text: |
      Use `/conversar` todo dia e lembre de `/presentear`: a amizade rende conversa nova e presentes. As `/missoes` contam a história do vale, o mural tem pedidos novos todo dia, cada estação tem a sua `/festa`, e as `/conquistas` guardam os seus feitos. O `/calendario` mostra o que vem por aí.

      O vale tem mais três jogos, cada um com um pequeno prêmio diário para a fazenda: `/aventura`, `/arena` e `/fliperama`. Seu relógio espera enquanto você joga.
  juntos:
    title: Com o servidor
    text: |
      Compre e venda no `/mercado` do servidor, use `/trocar` com alguém ou vá `/visitar` uma fazenda. No mutirão da `/meta`, todo mundo ergue uma obra da vila por semana.

      De vez em quando, o trabalho no vale atrai o Saci ou outra **visita**. Responda em até um dia: quanto mais gente, melhor o presente de todos. Ela espera no seu painel e na **praça**, o canal que um admin escolhe para as notícias do vale.

      O `/ranking` compara as fazendas no mesmo dia de jogo, então o que conta é o talento, e não as horas.
  vizinhos:
    title: Vizinhos e feitos
    text: |
      Ao `/visitar`, regue ou afague os bichos de três fazendas por dia real, e deixe um recado. Os dois lados ganham, mesmo sem ninguém em casa.

      O seu `/perfil` é um cartão com a fazenda, um título à sua escolha e os melhores achados.

      Peixe lendário, recorde do servidor, chefe derrotado e final de jogo são feitos, com um cartão para mostrar e aplaudir. Eles também vão para a praça do servidor, a não ser que você desligue em `/preferencias`.
  correio:
    title: Correio e álbum
    text: |
      A cada dia real, o `/correio` traz uma carta da vila, com um agrado e as novidades. Não há sequência para perder. Se você pedir, o **Lembrete** avisa por DM.

      A carta, uma visita, o mutirão ou o desafio rende a figurinha do dia para o seu `/album`. Oito dias quaisquer enchem a página do mês, que vale para todas as suas campanhas.
  comandos:
    title: Comandos
    text: Deixe uma opção em branco para escolher em uma lista.
  dados:
    title: Seus dados
    text: |
      O bot guarda o seu id do Discord, o id deste servidor, as suas campanhas e as suas preferências. Ele não consegue ler mensagens.

      `/exportar` entrega tudo isso a você, e `/apagar` apaga de vez. Os dados de um servidor são apagados 30 dias depois que o bot sai dele. Para qualquer outra coisa, fale com quem hospeda o bot.
  sobre:
    title: Sobre
    text: |
      **Vale do Ipê** é um RPG de fazenda para o Discord, com o nome da árvore que pinta o interior de amarelo no fim do inverno. É software livre, sob a licença MIT, e qualquer pessoa pode hospedar.

      Os desenhos vêm do Fluent Emoji, da Microsoft (MIT). A fonte é a Jersey 10, do Soft Type Project (OFL).
