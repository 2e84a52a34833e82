command:
  aventura:
    name: aventura
    description: Viva uma aventura nas terras do Barão Odlareg

refusal:
  adventure:
    noHero: Você está sem personagem. Crie um no menu da aventura.
    hasHero: Você já tem personagem. Continue a jornada, ou toque em Aposentar no menu da aventura.
    inBattle: No meio da batalha não dá. Vença ou fuja primeiro.
    noBattle: Você não está em batalha. Procure uma no acampamento.
    noPoints: Você não tem pontos para distribuir. Cada nível traz mais.
    notLearned: Você não aprendeu {skill}. A ficha mostra as suas habilidades.
    mastered: Você já domina {skill}. Treine outra habilidade.
    noSessions: Você já treinou tudo o que o seu nível permite. Vença batalhas para subir.
    gatesShut: "O castelo tem cinco fechaduras, e ainda {bosses, plural, one {falta # chave} other {faltam # chaves}}. Cada chefe de região guarda uma."
    levelTooLow: "{what} exige nível {level, number}. Vença mais batalhas antes."
    tooDear: "{goods} custa {price, number} patacas, e você tem {coins, number}. Batalhas rendem mais."
    beltFull: No cinto só cabem {max, number} de {potion}. Beba uma antes.
    alreadyOwned: Você já tem {gear}. Equipe pela ficha.
    notOwned: Você não tem {goods}. Está à venda no armazém.
    unhurt: A sua vida está cheia; não precisa descansar.
    noSuchChoice: Essa escolha não está aberta. Veja em que ponto a história está.
    onlyTheBoss: Aqui só mora o Barão. Enfrente-o, ou escolha outra região no mapa.
    noBoss: Nenhum chefe espera você aqui. O acampamento mostra o próximo passo.
    storyFirst: A história espera a sua escolha. Decida, e depois lute.
    notReady: "{skill} volta em {turns, plural, one {# turno} other {# turnos}}. Use outra habilidade."
    wasted: "{potion} não faria efeito agora. Guarde para depois."

event:
  adventure:
    born: "🌄 **{hero}** sai pela porta dos fundos da estalagem."
    raised: "⬆️ {attribute} agora é **{value, number}**."
    levelUp: "🎉 **Nível {level, number}!** Vida cheia, {points, number} pontos para distribuir e mais treino."
    learned: "📖 Nova habilidade: **{skill}**."
    regionOpen: "🗺️ Caminho aberto: **{region}**."
    trained: O boneco de treino já teve dias melhores. **{skill}** agora tem {stars, plural, one {# estrela} other {# estrelas}}.
    retired: "🪑 **{hero}** ganha uma cadeira na varanda e um lugar na galeria."
    arrived: "🥾 Você monta acampamento: **{region}**."
    found: "🎁 Você ganha **{potion}**."
    soldSpare: "🎁 Você ganha {potion}, mas o cinto está cheio: um mascate paga **{coins, number}** patacas por ela."
    bought: Você comprou **{goods}**.
    equipped: Você equipa **{gear}**.
    unequipped: Você guarda **{gear}**.
    rested: "🛏️ Sopa, rede e vida cheia, {coins, plural, =0 {por conta da casa} one {por # pataca} other {por # patacas}}."
    persuaded: "🗣️ **A sua lábia funcionou.**"
    unpersuaded: "🗣️ **A sua conversa não colou.**"
    gotCoins: "💰 Você ganha **{coins, number}** patacas."
    gotPoints: "⬆️ Você ganha **{points, plural, one {# ponto} other {# pontos}}** para distribuir."
    shaken: "💔 Este chefe vai lutar com **{percent, number}%** a menos de vida e de dano."
    hit: "{who} usa {skill}: **{damage, number}** de dano."
    blocked: "{who} usa {skill} e bate na guarda: só **{damage, number}** de dano."
    missed: "{who} usa {skill} e **erra**. Que sorte! 🍀"
    used: "{who} usa {skill}."
    healed: "💚 {who} recupera **{life, number}** de vida."
    riposted: "↩️ {who} revida: **{damage, number}** de dano."
    poisoned: "☠️ {who} perde **{damage, number}** de vida com o veneno."
    interrupted: "💫 {who} vê estrelas e esquece de usar {skill}."
    taxed: "🧾 Cobraram de você **{coins, plural, one {# pataca} other {# patacas}}**."
    cornered: "‼️ **{who} perde a paciência e muda de tática!**"
    drank: "{who} bebe {potion}."
    fled: "🏃 {who} se lembra de um compromisso urgente e escapa."
    caught: "🏃 {who} tenta fugir, mas não acha a saída."
    won: "🏆 **{enemy} se rende!** Você ganha **{experience, number}** de XP e **{coins, number}** patacas."
    bossOpen: "❗ A notícia correu. **{boss}** espera por você."
    freed: "🗝️ Mais uma chave, e uma região livre: **{region}**. {bosses, plural, =0 {Com essa são cinco: o castelo espera.} one {Falta #.} other {Faltam #.}}"

adventure:
  shortcut: Aventura
  title: "🏰 As Terras do Barão Odlareg"
  intro: Atrás da estalagem existe um reino onde tudo paga imposto e até a chuva vive trancada. Cinco regiões, cinco capangas e um Barão separam esse reino da paz. Cada personagem tem uma vida só; a sua fazenda não corre risco, e o relógio dela espera.
  atPeace: "🕊️ O reino está em paz, graças a **{hero}**. Na estalagem, sempre pedem para ouvir a história de novo, com outro nome no papel principal."
  button:
    start: Começar
    resume: Continuar
    help: Como jogar
    about: Sobre
    hall: Galeria de heróis
    ending: Reler o final
    retire: Aposentar
    keepHero: Seguir jogando
    retireForGood: Aposentar de vez
    menu: Menu
    camp: Acampamento
    seek: Procurar batalha
    boss: Enfrentar {boss}
    map: Mapa
    train: Treinar
    shop: Armazém
    sheet: Ficha
    story: História
    spend: Distribuir {points, plural, one {# ponto} other {# pontos}}
    rest: Descansar ({coins, plural, =0 {grátis} one {# pataca} other {# patacas}})
    travel: "Viajar: {region}"
    flee: Fugir ({odds, number}%)
    newHero: Novo personagem
  help:
    goal:
      question: O que eu tenho que fazer?
      answer: Vença {victories, number} batalhas em uma região para o chefe dela aparecer. Cada chefe guarda uma chave, e as cinco abrem o castelo do Barão.
    battle:
      question: Como funciona a batalha?
      answer: "A cada turno você usa uma habilidade, bebe uma poção ou tenta fugir. Depois o inimigo faz o que anunciou. Leia o aviso: defenda ou atordoe antes dos golpes grandes, e não gaste a sua melhor habilidade contra uma guarda erguida."
    effects:
      question: O que fazem os efeitos?
    stronger:
      question: Como eu fico mais forte?
      answer: Níveis trazem pontos, habilidades e treino. Patacas compram poções, armas e armaduras. Os ferimentos ficam depois da batalha, então descanse antes da próxima.
    death:
      question: E se eu morrer?
      answer: O personagem e todo o progresso dele se vão, e o nome entra na galeria. A sua fazenda não perde nada.
    farm:
      question: O que a minha fazenda ganha?
      answer: "Ouro por chefe vencido, e uma semente rara e um troféu pelo Barão, até o valor de {gold, number} de ouro por dia. Pode sair quando quiser, até no meio da batalha: `/aventura` retoma de onde você parou."
  about:
    why: "Na fazenda nada dá errado de verdade, e essa é a graça dela. Este jogo existe para as noites em que você quer algo que possa dar: uma vida só, um inimigo que avisa o que vem aí e ninguém para culpar além do ganso."
    credits: "**Créditos.** Parte do Vale do Ipê, software livre sob a licença MIT. A história e os personagens são originais, escritos por um modelo de linguagem. As figuras vêm do Fluent Emoji, da Microsoft (MIT), e a fonte é a Jersey 10 (SIL Open Font License)."
  hall:
    empty: As molduras já estão na parede, todas vazias. Alguém tem de estrear.
    won: "👑 Trouxe a paz ao reino"
    fell: "🪦 Tombou diante de {enemy}"
    lost: "🪦 Tombou em batalha"
    retired: "🪑 Pendurou as botas a tempo"
    turns: "{turns, plural, =0 {# turnos} one {# turno} other {# turnos}}"
  retire: Aposentar **{hero}**? Todo o progresso termina aqui, e você pode criar outro personagem. Não dá para desfazer.
  create:
    title: Quem atende ao chamado?
    intro: Escolha uma classe. Depois você dá um nome ao personagem e distribui mais {points, number} pontos.
    name: Nome
    description: Uma descrição curta
  level: nível {level, number}
  crowns: "{coins, plural, =0 {# patacas} one {# pataca} other {# patacas}}"
  attribute:
    forca: Força
    vida: Vida
    carisma: Carisma
    sorte: Sorte
  gives:
    forca: "+{percent, number}% de dano, contando a arma"
    vida: "{life, number} pontos de vida; defesa {defence, number}, contando a armadura"
    carisma: convence; {escape, number}% de fuga; {discount, number}% de desconto
    sorte: inimigos mais fracos, que erram {evasion, number}% dos golpes; +{loot, number}% de patacas
  sheet:
    attributes: Atributos
    points: "**{points, plural, one {# ponto} other {# pontos}} para distribuir**"
    skills: Habilidades
    carried: Equipamento
    equip: Equipar ou guardar…
    equipped: em uso
    bare:
      weapon: Sem arma
      armour: Sem armadura
  gear:
    weapon: "+{percent, number}% de dano"
    armour: "+{defence, number} de defesa"
  potion:
    heal: cura {life, number} e tira o veneno
    might: "+{percent, number}% de dano por uma batalha"
  skill:
    base: dano base {damage, number}
    damage: "~{damage, number} de dano"
    recoil: você leva **~{damage, number}** de volta
    spares: "🛡️ poupa **~{damage, number}** da sua vida"
    heal: cura {life, number}
    healShare: cura {percent, number}%
    cooldown: espera de {turns, number} turnos
  effect:
    poison: envenena
    stun: atordoa
    weaken: enfraquece
    guard: defende
    riposte: revida
    fury: dá fúria
    pierce: perfura
    drain: drena
    finish: finaliza
    tax: cobra taxa
  explained:
    poison: tira vida por 3 turnos
    stun: o inimigo perde a jogada; você fica só com o ataque simples
    weaken: "35% menos dano por 3 turnos"
    guard: segura 70% do próximo golpe, e os efeitos dele
    riposte: devolve 60% do próximo golpe
    fury: "50% mais dano por 3 turnos"
    pierce: ignora guarda e defesa
    drain: cura metade do dano causado
    finish: dano dobrado em quem tem até 35% da vida
    tax: leva 10% das suas patacas
  status:
    poison: "☠️ veneno"
    stun: "💫 tontura"
    weaken: "🥀 fraqueza"
    guard: "🛡️ guarda erguida"
    riposte: "🌵 vai revidar"
    fury: "🔥 fúria"
  rank:
    weak: em dia ruim
    shaken: de moral abalado
    strong: em plena forma
  battle:
    drink: Beber uma poção…
    stats: Força {strength, number} · defesa {defence, number}
    help: Ajuda
    damages: "Dano: {damages}"
    next: "O inimigo prepara:"
    deadly: "💀 **Isso pode ser o seu fim.**"
    alt: "{hero} enfrenta {enemy}. Ao fundo: {region}."
  camp:
    more: Mapa, história e menu…
    progress: "⚔️ **{victories, number}/{needed, number}** vitórias para atrair {boss}"
    bossWaits: "❗ **{boss}** espera por você"
    freed: "🗝️ Você já tem a chave desta região"
    locked: "🔒 Exige nível {level, number}"
    gates: "🔒 Exige as cinco chaves"
    needLevel: "O caminho adiante exige nível {level, number}: vença mais algumas batalhas."
    topLevel: nível máximo
    hurt: "🩹 **Descanse antes de lutar de novo:** a vida é uma só."
  map:
    title: Terras do Barão
    freed: As terras de todo mundo
    prompt: Viajar para…
    alt: "Mapa das terras do Barão. Você está aqui: {region}."
  train:
    title: "🎯 Treino"
    intro: Um boneco de palha, sem risco e sem custo. Cada estrela deixa a habilidade {percent, number}% mais forte, e a terceira tira um turno da espera.
    left: "{sessions, plural, =0 {Acabaram os treinos: cada novo nível traz um.} one {Resta **# treino**.} other {Restam **# treinos**.}}"
  shop:
    title: "🛒 Armazém do Mascate"
    intro: "“Tudo sem imposto, desde que você nunca tenha me visto.” O seu Carisma dá {discount, number}% de desconto."
    potions: Poções
    gear: Armas e armaduras
    best: "✅ Você já tem o que há de melhor."
    prompt: Comprar arma ou armadura…
  story:
    title: "📖 A história até aqui"
    chapter: "Capítulo {number, number}: {chapter}"
    prompt: Reler um capítulo…
    more: O próximo capítulo começa quando um chefe aparecer.
    odds: "{odds, number}% de chance com o seu Carisma"
    gift: "Prêmio: {gifts}"
    shakes: chefe {percent, number}% mais fraco
    points: "{points, plural, one {# ponto de atributo} other {# pontos de atributo}}"
  end:
    peace: "🕊️ O reino está em paz"
    death: "🪦 Aqui termina a história de {hero}"
    alt: A chuva cai sobre todas as terras que eram do Barão.
    mourning: Na estalagem, Dona Zefa pendura mais um retrato e deixa a sopa no fogo para quem vier depois. A sua fazenda não perdeu nada.
