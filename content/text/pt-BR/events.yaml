event:
  started: "**{name}** chega com algumas ferramentas e um bolso cheio de sementes. Seu novo lar: {world}."
  switched: Agora você joga como **{name}**.
  renamed: A campanha agora se chama **{name}**.
  campaignDeleted: A campanha **{name}** foi apagada.
  found: "Você {skill, select, pesca {pescou} mineracao {minerou} other {coletou}} **{found}** com {tool}. (−{energy, number}\u00a0⚡,\u00a0+{points, number}\u00a0{skill, select, pesca {Pesca} mineracao {Mineração} other {Coleta}})"
  kitTool: "🧰 Agora toda fazenda daqui vem com {tool}, e a sua não ficou de fora."
  rareFind: "✨ Que sorte: **{found}**!"
  stopped: "Fez {done, number} de {wanted, number}: {why}."
  levelUp: "⭐ **{skill}** subiu para o nível **{level, number}**!"
  unlocked: "Este nível libera: {unlocked}."
  novelties: "🆕 Disponível a partir de hoje: {novelties}."
  newInShop: "🆕 Chegou na loja: {novelties}."
  newRecipes: "🆕 Agora você sabe fazer {novelties}."
  newUpgrades: "🆕 Novidade em Melhorias: {novelties}."
  planted: "Você plantou **{planted}** com {tool}. {days, plural, =0 {A estação acaba antes da colheita} one {A colheita vem em # dia} other {A colheita vem em # dias}}. (−{energy, number}\u00a0⚡,\u00a0+{points, number}\u00a0Cultivo)"
  watered: "💧 Você regou {plots, plural, one {# canteiro} other {# canteiros}}. Cada dia de rega aumenta a chance de colher mais. (−{energy, number}\u00a0⚡)"
  fertilised: "Você espalhou **{used}**: +{percent, number}% de chance de colher um a mais em cada canteiro."
  crafted: Você fez **{made}** com {used}.
  loaded: "Você abasteceu {machine} com {used}. Sai **{made}** {nights, plural, one {amanhã} other {em # dias}}."
  machinesDone: "⚙️ Suas máquinas fizeram {made}."
  ate: "Você se serviu de **{food}**. (+{energy, number}\u00a0⚡)"
  ateBadly: "Você comeu **{food}** e se arrependeu. (−{energy, number}\u00a0⚡)"
  bought: Você comprou **{bought}** por {gold, number} de ouro.
  sold: Você vendeu **{sold}** por {gold, number} de ouro.
  soldProduce: "💰 Você vendeu {count, plural, one {# item} other {# itens}} por **{gold, number} de ouro**."
  said: "**{villager}:** “{line}”"
  nodded: "**{villager}** acena para você."
  struck: "Golpe certeiro com {sword}: {monster} perde {damage, number}."
  struckBack: "Você erra, e {monster} revida. (−{energy, number}\u00a0⚡)"
  defended: "Você se defende e enxerga uma brecha: +{opening, number}% no próximo golpe. (−{energy, number}\u00a0⚡)"
  defeated: "🏆 Você derrotou {monster} e recolheu **{loot}**. (+1 Combate)"
  fled: Você escapou. Quando voltar, o monstro já terá se recuperado.
  foundWayDown: "🪜 Você achou a descida para o andar {floor, number}: mais riquezas e golpes mais duros."
  descended: "🪜 Você desce para o andar **{floor, number}**."
  upgraded: "⬆️ Agora você tem **{upgrade}**. {description}"
  boughtAnimal: Você comprou **{animal}** por {gold, number} de ouro. Tenha {feed} na mochila para as noites.
  animalProduce: "🧺 Seus animais deram {produce}."
  hungry: Faltou {feed} para {animal}, e quem ficou com fome não produziu.
  putOn: Você vestiu **{item}**.
  tookOff: "{item} voltou para a mochila."
  professionChosen: "🎓 Sua nova profissão: **{profession}**. {description}"
  guideFinished: "🎁 Plantou, colheu e vendeu: agora você é da roça. A vila dá as boas-vindas com **{gold, number} de ouro**."
  guideSkipped: O guia foi guardado. A `/ajuda` está sempre à mão.
  prize: "🎁 Para a sua fazenda: **{prize}**."
  prizesSpent: Este jogo já pagou à sua fazenda tudo o que paga em um dia. Volta a pagar depois da meia-noite UTC.

why:
  tired: bateu o cansaço
  full: a pilha está cheia
  noSeeds: as sementes acabaram
  noPlots: não há canteiro livre
  noIngredients: os ingredientes acabaram
  noMachines: não há máquina livre
bareHands: as próprias mãos

notice:
  bedtime: "🌙 **É meia-noite: hora de ir para a cama.** Dá para continuar até as 02:00."
  lastCall: "⏰ **São 02:00: última chance de dormir.** Se fizer outra coisa, ou nada, você desmaia {wait} e acorda com {energy, number} de energia."
  tired: "🥱 **O cansaço está chegando.** Durma ou coma alguma coisa."
  exhausted: "😵 **Suas forças acabaram: última chance.** Durma ou coma. Se trabalhar ou lutar mais, você desmaia e acorda com {energy, number} de energia."

morning:
  title: "🌅 Bom dia! {date}"
  forced: "💫 Você desmaiou e acorda na cabana com apenas **{energy, number}** de energia."
  newSeason: "Começa uma nova estação: **{season}**. A loja tem sementes novas."
  withered: "🥀 A virada da estação levou: {lost}."
  harvest: "🧺 Você colheu **{harvested}**."
  quiet: Você dormiu bem e acorda com toda a energia.
  caption: Um novo dia no vale
  captionHarvest: Dia de colheita!
  captionForced: Você desmaiou...
