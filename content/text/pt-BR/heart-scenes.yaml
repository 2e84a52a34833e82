heartScene:
  invitation: "✨ {villager} quer um minutinho com você."
  waiting: ✨ quer prosear
  remembered: "{villager} vai se lembrar disso."
refusal:
  noScene: "{villager} não tem mais nada para contar por enquanto."
needs:
  before: "só antes de “{thing}”"
  chose: certa resposta a {villager}
  deeds: "{deed, select, harvested {colheitas} crafted {itens fabricados} sold {itens vendidos} defeated {monstros derrotados} gifts {presentes dados} requests {pedidos atendidos} festivals {festas} nights {surpresas noturnas} donated {peças doadas ao museu} fruit {frutas colhidas no pomar} cared {cafunés nos bichos} aventura {troféu da aventura} arena {troféu da arena} other {troféu do fliperama}}: {count, number}"
packs:
  world:
    answerCount: Uma cena precisa de 2 a {most, number} respostas.
    answerTwice: Outra cena deste morador já tem uma resposta chamada “{id}”.
    noSuchAnswer: Nenhuma cena de “{villager}” tem uma resposta chamada “{id}”.
