command:
  museu:
    name: museu
    description: Veja o acervo do vale, doe peças e releia seus bilhetes
museum:
  shortcut: Museu
  title: "🏛️ Museu · {have, number}/{all, number}"
  intro: O professor Otávio já fez as prateleiras. Só falta tudo.
  count: "{have, number} de {all, number}"
  picture: As prateleiras do museu, com {have, number} de {all, number} peças expostas
  wing:
    history: O passado do vale
    secrets: Segredos
    minerals: Minerais
    fossils: Fósseis
    nature: Maravilhas naturais
  wingPrompt: Visitar uma ala…
  piecePrompt: Ler uma plaquinha…
  give: "{count, plural, =0 {Doar peças} one {Doar # peça} other {Doar # peças}}"
  inBag: "🎒 Para doar: {pieces}"
  kept: "📋 Fica para uma missão: {pieces}"
  donated: "✅ Já em exposição: {pieces}"
  nextReward: "🎁 Com {pieces, number}: {goods}"
  noHint: ninguém sabe onde
  inside: "dentro de: {geode}"
  buried: debaixo da terra
  byNote: siga um bilhete
  wanted: 🏛️ falta no museu
  onShow: 🏛️ em exposição
found:
  ticked: ✅ já achou
  count: "Você achou {have, number} de {all, number}"
digging:
  mound: 🪱 A terra está fofa aqui. Tem coisa enterrada!
  dig: Cavar
notes:
  shortcut: Bilhetes
  title: "📜 Bilhetes · {have, number}/{all, number} decifrados"
  prompt: Ler um bilhete…
  none: Nenhum bilhete ainda. Colete ao ar livre e cave onde a terra estiver fofa.
  solved: ✅ decifrado
  unsolved: ❔ por decifrar
  helpIn: "??? · uma dica {days, plural, one {amanhã} other {em # dias}}"
  where: Ir procurar em…
  when: Esperar lá e procurar às…
  search: Procurar
  searchNow: Procurar agora
  leadsHere: 📜 Este lugar, esta hora… um dos seus bilhetes falava disso.
event:
  dugUp: "✨ Você desenterra: **{item}**"
  dugUpNote: ✨ Você desenterra uma latinha com um bilhete.
  searchedInVain: "🔎 {site}: nada aqui bate com a charada."
  searchedOutOfHours: 🔎 O lugar é este! Mas a hora não.
  secretFound: "🗝️ Bem como dizia o bilhete: **{secret}**"
  museumComplete: 🎉 Não sobrou prateleira vazia. O vale tem sua história inteira de volta.
refusal:
  nothingToDonate: Você não tem sobrando nenhuma peça que falte ao museu.
