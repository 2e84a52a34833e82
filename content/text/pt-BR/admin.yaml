admin:
  campaigns: "{campaigns, plural, =0 {0 campanhas} one {# campanha} other {# campanhas}}"
  counts: "{campaigns, plural, =0 {nenhuma campanha} other {**{campaigns, plural, =0 {0 campanhas} one {# campanha} other {# campanhas}}** de **{players, plural, one {# pessoa} other {# pessoas}}**}}"
  restAttached: A lista completa está no arquivo anexo.
  gave: "🎁 Você deu {goods} para {player}. **{name}** agora tem {now, number}."
  took: "🧺 Você tirou {goods} de {player}. **{name}** agora tem {now, number}."
  barred: Pessoa bloqueada. As campanhas ficam guardadas, e a pessoa ainda pode exportar ou apagar os próprios dados.
  readmitted: "✅ Bloqueio retirado. A pessoa já pode jogar de novo."
  button:
    menu: Admin
    worlds: Mundos
    template: Pacote de exemplo
    resets: Resets recentes
    view: Ver a ficha
    give: Dar
    take: Tirar
    reset: Resetar…
    resetServer: Resetar o servidor…
    bar: Bloquear
    readmit: Liberar
    log: Registro
    config: Configurações
    stats: Estatísticas
  menu:
    title: "🛠️ Administração"
    intro: Tudo aqui vale só para este servidor. O que apaga ou substitui alguma coisa pede confirmação antes.
    pickPlayer: Ver a ficha de alguém…
  form:
    item: Nome de um item, ou ouro
    amount: Quantidade
  view:
    title: "👤 Ficha"
    campaigns: "{player} {count, plural, =0 {não tem campanha} one {tem # campanha} other {tem # campanhas}} aqui."
    isBarred: "🚫 Esta pessoa está **bloqueada** no jogo deste servidor."
    earned: "{gold, number} de ouro ganho"
    holdings: "{plantings, plural, =0 {0 plantios} one {# plantio} other {# plantios}} · {listings, plural, =0 {0 anúncios} one {# anúncio} other {# anúncios}}"
  scope:
    server: todas as campanhas do servidor
    world: as campanhas em {world}
    player: as campanhas de uma pessoa
    user: as campanhas de {player}
  reset:
    title: "🧹 Resetar?"
    preview: "Isto apaga {scope}: {counts}."
    worldStays: O mundo continua instalado, e as campanhas de outros mundos ficam como estão.
    undoable: Dá para voltar atrás com `/admin desfazer` por {days, number} dias.
    confirm: Resetar {campaigns, plural, =0 {0 campanhas} one {# campanha} other {# campanhas}}
    done: "🧹 Reset feito. Apaguei **{campaigns, plural, =0 {0 campanhas} one {# campanha} other {# campanhas}}**."
  undo:
    title: "↩️ Resets recentes"
    intro: Um reset pode ser desfeito por {days, number} dias. As campanhas voltam para as vagas livres, e nada é sobrescrito.
    none: Não há reset para desfazer. Cada um pode ser desfeito por {days, number} dias.
    left: "{campaigns, plural, =0 {0 campanhas} one {# campanha} other {# campanhas}} · o prazo acaba {when}"
    leftMany: Mais de {campaigns, number} campanhas · o prazo acaba {when}
    button: Desfazer
    numbered: Desfazer o {number, number}
    done: "↩️ Trouxe de volta **{campaigns, plural, =0 {0 campanhas} one {# campanha} other {# campanhas}}**."
    skipped: "Pulei **{campaigns, plural, =0 {0 campanhas} one {# campanha} other {# campanhas}}** por falta de vaga. Quando a pessoa apagar uma campanha, desfaça este reset de novo:"
  worlds:
    title: "🌎 Os mundos deste servidor"
    builtIn: original
    edited: alterado por um pacote
    own: enviado
    removed: removido, guardado enquanto tiver campanhas
    closed: fechado
    hint: Para criar ou mudar um, edite o pacote de exemplo e envie com `/admin semear arquivo:`.
    prompt: Restaurar ou remover um mundo…
    restore: Restaurar {world}
    remove: Remover {world}
    resetPrompt: Resetar as campanhas de um mundo…
    reset: Resetar {world}
  seed:
    addTitle: Adicionar {world}?
    updateTitle: Atualizar {world}?
    restoreTitle: Restaurar {world}?
    install: Instalar
    restore: Restaurar
    done: "✅ Mundo instalado: **{world}**. Todas as campanhas foram mantidas."
  changes:
    affects: "Isto afeta: {counts}. Nenhuma campanha é apagada."
    retired: Quem tem algo que foi removido fica com o que tem, e quem está num lugar removido é levado para fora dele.
    base: "Em comparação com **{base}**:"
    none: Nada no mundo fica diferente.
    fields: "✏️ Alterações no próprio mundo: {fields}"
    added: "🟢 {count, plural, one {# novidade} other {# novidades}}: {names}"
    changed: "🟡 {count, plural, one {# alteração} other {# alterações}}: {names}"
    removed: "🔴 {count, plural, one {# remoção} other {# remoções}}: {names}"
    more: mais {more, number}
    inUse: Removido, mas em uso (por quantas campanhas)
    standing: "{entry}: {count, number} no local"
    held: "{entry}: na mochila de {held, number}"
    grown: "{entry}: na mochila de {held, number}, como semente em {seeds, number}, na terra de {sown, number}"
  remove:
    title: Remover {world}?
    preview: "Ninguém mais poderá começar uma campanha nele. Hoje: {counts}. Quem já está lá continua jogando e não perde nada. Quando ficar vazio ele é apagado; se quiser uma cópia, baixe antes com `/admin modelo`."
    confirm: Remover o mundo
    done: "🗑️ Mundo removido: **{world}**. Para trazê-lo de volta, envie o arquivo de novo."
  bank:
    title: "🎓 Instalar este banco de perguntas?"
    preview: "A arena passa a usar **{questions, plural, one {# pergunta} other {# perguntas}}** deste arquivo no lugar {replaced, plural, =0 {das originais} other {do banco enviado antes, que tem #}}."
    inUse: "🎓 A arena usa {questions, plural, =0 {as perguntas originais} one {# pergunta deste servidor} other {# perguntas deste servidor}}."
    restore: Usar as perguntas originais
    restorePreview: Isto apaga o banco deste servidor, com **{questions, plural, =0 {0 perguntas} one {# pergunta} other {# perguntas}}**, e a arena volta ao original. Todas as campanhas são mantidas.
  problems:
    title: "{count, plural, one {# problema} other {# problemas}} em {file}"
    intro: Nada foi alterado. Corrija o arquivo e envie de novo.
    line: Linha {line}
    fileName: problemas
  template:
    starter: "📄 Aqui está um pacote de mundo pequeno, com comentários que explicam cada linha. Ele já funciona como está."
    world: "📄 Aqui está **{world}**, como está instalado neste servidor."
    bank: "🎓 Aqui está a planilha de perguntas da arena: uma por linha. Ao salvar, mantenha o formato CSV."
    next: Edite e envie com `/admin semear arquivo:`. Você vê o que muda antes de confirmar.
    prompt: Baixar um mundo inteiro…
    bankButton: Planilha de perguntas
    starterFile: meu-mundo.yaml
    bankFile: perguntas.csv
  stats:
    title: "📊 O servidor em números"
    size: "👥 No servidor: {counts}."
    running: "⏱️ No meio de um dia agora: **{running, number}**"
    gold: "🪙 Ouro em mãos: **{gold, number}** · ganho na loja: **{earned, number}**"
    days: "🌅 Dias de jogo vividos: **{days, number}**"
    furthest: "🏁 Campanha mais adiantada: {date}"
    resets: "↩️ Resets que ainda podem ser desfeitos: **{resets, number}**"
  config:
    title: "⚙️ Configurações"
    saved: Acabei de salvar
    hint: Um ritmo novo vale a partir da próxima manhã de cada pessoa. Um mundo fechado mantém quem já joga nele.
    channels: "📍 Canais: {count, plural, =0 {**todos**} other {{channels}}}"
    pace: "⏱️ Ritmo: **{pace, number}×**"
    days: "🌅 Dias de jogo por dia real: **{days, plural, =0 {sem limite} other {#}}**"
    on: "✅ {what}: **sim**"
    off: "⛔ {what}: **não**"
    open: "🔓 {world}: **aberto**"
    closed: "🔒 {world}: **fechado**"
    trading: Trocas
    aventura: Aventura
    arena: Arena
    fliperama: Fliperama
    pacePrompt: Mudar o ritmo…
    paceChoice: "{pace, number}×"
    daysPrompt: Limitar os dias de jogo por dia real…
    daysChoice: "{days, plural, =0 {Sem limite} one {# dia} other {# dias}}"
    worldPrompt: Abrir ou fechar um mundo…
    openWorld: Abrir {world}
    closeWorld: Fechar {world}
    onlyHere: Só neste canal
    addHere: Incluir este canal
    dropHere: Tirar este canal
    everywhere: Em todos os canais
  log:
    title: "📜 Registro da administração"
    empty: Nada foi registrado.
    kept: Cada registro fica guardado por {days, number} dias.
    newer: Mais novos
    older: Mais antigos
    somebody: Alguém
    gave: deu {goods}
    took: tirou {goods}
    barred: bloqueou uma pessoa
    readmitted: liberou uma pessoa
    reset: resetou {scope}
    undid: trouxe de volta {scope}
    configured: definiu {changes}
    installed: instalou {world}
    restored: restaurou {world}
    removed: removeu {world}
    installedBank: instalou um banco de perguntas
    restoredBank: restaurou as perguntas originais

event:
  adminGave: "🎁 A administração deu {goods} para você."
  adminTook: "🧺 A administração tirou {goods} de você."

refusal:
  playerHasNoSave: Essa pessoa não tem campanha neste servidor. Ela pode criar uma com `/comecar`.
  notInTheirWorld: Essa pessoa está em {world}, onde não existe {item}. Escolha outro item.
  tooMuchToGive: "{item}: a pessoa tem {have, number}, e o máximo é {max, number}. Nada foi dado; ainda há espaço para {room, number}."
  tooMuchToTake: "{item}: você pediu {count, number}, e a pessoa tem {have, number}. Nada foi tirado; peça no máximo o que ela tem."
  playerOrWorld: Informe um jogador ou um mundo, não os dois. Sem nenhum, o reset vale para o servidor inteiro.
  worldOrFile: Informe um mundo para restaurar ou um arquivo para instalar, não os dois.
  worldOrQuestions: Peça um mundo ou as perguntas, não os dois.
  nothingToReset: Há 0 campanhas aí, então não há o que resetar. Veja onde há gente jogando com `/admin estatisticas`.
  resetGone: Esse reset já foi desfeito ou tem mais de {days, number} dias. Veja os que restam com `/admin desfazer`.
  notBuiltIn: "{world} não vem com o jogo, então não há original para restaurar. Envie um arquivo novo, ou remova o mundo pela lista de `/admin semear`."
  cannotRemoveBuiltIn: "{world} vem com o jogo e não pode ser removido. Você pode fechá-lo em `/admin config`."
  alreadyRemoved: "Esse mundo já foi removido: {world}. Para trazê-lo de volta, envie o arquivo de novo."
  worldNameTaken: Este servidor já tem um mundo chamado {world}, de id “{id}”. Use esse id para atualizá-lo, ou dê outro nome ao seu.
  tooManyWorlds: Um servidor pode ter {max, number} mundos próprios. Antes, remova um pela lista de `/admin semear`.
  tooManyKeptWorlds: Um servidor guarda até {max, number} mundos próprios, contando os removidos, que só somem quando ficam sem campanhas. Atualize um deles, ou resete um removido e espere acabar o prazo de desfazer.
  tooManyChannels: A lista comporta {max, number} canais. Tire um antes, ou indique uma categoria, que vale por todos os canais dela.
  tooManyUploads: Um servidor pode enviar {max, number} arquivos por hora. Tente de novo em {minutes, plural, one {# minuto} other {# minutos}}.
  fileTooBig: "O arquivo passa do limite de 1 MB. Envie um menor: um pacote que estende um mundo só precisa do que muda."
  foreignFile: Esse arquivo não está num endereço do Discord, então não o baixei. Anexe-o ao próprio comando.
  downloadFailed: Não consegui baixar o arquivo do Discord. Nada mudou; envie de novo.
  uploadExpired: Um arquivo espera {hours, number} horas pela confirmação, e este já foi descartado. Envie de novo.
  contentChanged: Alguém alterou isto depois da sua prévia, então nada foi feito. Use o comando de novo para ver o que mudaria agora.

command:
  admin:
    name: admin
    description: Administre o jogo neste servidor
  admin dar:
    name: dar
    description: Dê um item ou ouro a alguém
    jogador:
      name: jogador
      description: Quem recebe
    item:
      name: item
      description: Um item, ou ouro
    quantidade:
      name: quantidade
      description: Quanto
  admin tirar:
    name: tirar
    description: Tire um item ou ouro de alguém
    jogador:
      name: jogador
      description: De quem tirar
    item:
      name: item
      description: Um item, ou ouro
    quantidade:
      name: quantidade
      description: Quanto
  admin semear:
    name: semear
    description: Veja os mundos, restaure um ou instale um arquivo
    mundo:
      name: mundo
      description: Um mundo original para restaurar
    arquivo:
      name: arquivo
      description: Um mundo (YAML ou JSON) ou um banco de perguntas (CSV)
  admin resetar:
    name: resetar
    description: Apague as campanhas de alguém, de um mundo ou do servidor inteiro
    jogador:
      name: jogador
      description: Só as campanhas desta pessoa
    mundo:
      name: mundo
      description: Só as campanhas deste mundo
  admin modelo:
    name: modelo
    description: Baixe um pacote de exemplo, ou um mundo para editar
    mundo:
      name: mundo
      description: Um mundo instalado para baixar
    perguntas:
      name: perguntas
      description: Baixar a planilha de perguntas da arena
  admin desfazer:
    name: desfazer
    description: Desfaça um reset recente
  admin ver:
    name: ver
    description: Veja as campanhas de alguém
    jogador:
      name: jogador
      description: Quem você quer ver
  admin bloquear:
    name: bloquear
    description: Bloqueie alguém no jogo, ou libere de novo
    jogador:
      name: jogador
      description: Quem bloquear ou liberar
    bloqueado:
      name: bloqueado
      description: Verdadeiro bloqueia, falso libera; sem isto, alterna
  admin estatisticas:
    name: estatisticas
    description: Veja o servidor em números
  admin config:
    name: config
    description: Veja ou mude as configurações do jogo
    canal:
      name: canal
      description: Põe um canal na lista do jogo, ou tira dela
    mundo:
      name: mundo
      description: Fecha um mundo a novas campanhas, ou abre de novo
    ritmo:
      name: ritmo
      description: A velocidade do dia, de 0,1 a 4; vale a partir da próxima manhã
    dias:
      name: dias
      description: Dias de jogo por dia real; 0 para não limitar
    trocas:
      name: trocas
      description: Se as trocas entre jogadores ficam ligadas
    aventura:
      name: aventura
      description: Se a aventura fica ligada
    arena:
      name: arena
      description: Se a arena fica ligada
    fliperama:
      name: fliperama
      description: Se o fliperama fica ligado
    praca:
      name: praca
      description: O único canal em que o bot posta façanhas e visitantes
    idioma:
      name: idioma
      description: O idioma dos posts da praça
    recurso:
      name: recurso
      description: Desligue um recurso coletivo, ou ligue de novo
  admin registro:
    name: registro
    description: Veja o que cada admin fez
    jogador:
      name: jogador
      description: Só o que envolve esta pessoa
