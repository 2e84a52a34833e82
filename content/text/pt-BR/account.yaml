start:
  title: "🌳 Vale do Ipê"
  askName: Um pedaço de terra, uma cabana e um ano inteiro pela frente. Como você se chama?
  anotherCampaign: Você já tem {count, plural, one {uma campanha} other {# campanhas}} aqui. Esta será uma nova; o que você já tem fica pausado e guardado.
  useName: Pode me chamar de {name}
  typeName: Digitar um nome
  formTitle: Seu nome no vale
  formLabel: Nome
  askWorld: Boas-vindas, **{name}**. Em que mundo você vai morar?
  noWorlds: "Que pena, **{name}**: todos os mundos estão fechados a novas campanhas. Peça à administração para abrir um."
  askRegion: "{world}, boa escolha. Onde começa a sua primeira manhã? Andar não custa nada, então depois você vai aonde quiser."
  choose: Escolher…
  confirm: "**{name}**, sua vida no vale começa aqui: {region} ({world})."
  kit: Sua mochila
  begin: Começar
  welcome: "🌳 Boas-vindas ao Vale do Ipê!"
  clockHint: Seu relógio começa a andar na primeira ação, e toda manhã espera por você. Siga o botão 🎯 para dar os primeiros passos.
  dmHint: Se quiser, aviso por mensagem direta quando a hora de dormir chegar e você estiver longe.

campaigns:
  title: "📚 Suas campanhas ({count, number} de {max, number})"
  intro: Uma fica ativa; as outras ficam pausadas e não perdem nada.
  active: ativa
  paused: pausada
  play: "{name}"
  manage: Renomear ou apagar…
  rename: Renomear
  delete: Apagar
  new: Nova campanha
  confirmDelete: Apagar a campanha **{name}**? Não dá para desfazer.
  deleteForGood: Apagar de vez

preferences:
  title: Preferências
  language: "🌐 Idioma: **{language}**"
  languages:
    auto: O mesmo do Discord
    pt: Português
    en: English
  isPrivate: "🔒 As respostas são **privadas**: só você vê o seu jogo."
  isPublic: "📣 As respostas são **públicas**: o canal vê o seu jogo, mas não aperta os seus botões."
  hasDms: "🔔 Os avisos de hora de dormir por mensagem direta estão **ligados**."
  hasNoDms: "🔕 Os avisos de hora de dormir por mensagem direta estão **desligados**."
  makePublic: Jogar em público
  makePrivate: Jogar em privado
  dmsOn: Avisar por DM
  dmsOff: Sem DMs
