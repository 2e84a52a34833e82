achievements:
  primeira-colheita:
    name: { pt: Primeira colheita, en: First Harvest }
    emoji: 🥕
    counts: { harvested: 1 }
    description: { pt: Colha o que você plantou., en: Harvest something that you planted. }
  paiol-cheio:
    name: { pt: Paiol cheio, en: Full Granary }
    emoji: 🌽
    counts: { harvested: 500 }
    description: { pt: Colha 500 produtos., en: Harvest 500 crops. }
  dedo-verde:
    name: { pt: Dedo verde, en: Green Thumb }
    emoji: 🌱
    counts: { cultivo: 10 }
    description: { pt: Chegue ao nível 10 de cultivo., en: Reach Farming level 10. }
  olho-de-mateiro:
    name: { pt: Olho de mateiro, en: Woodwise }
    emoji: 🍄
    counts: { coleta: 10 }
    description: { pt: Chegue ao nível 10 de coleta., en: Reach Foraging level 10. }
  maior-que-o-do-tiao:
    name: { pt: Maior que o do Tião, en: Bigger Than Tião's }
    emoji: 🎣
    counts: { pesca: 10 }
    description: { pt: Chegue ao nível 10 de pesca., en: Reach Fishing level 10. }
  veio-bom:
    name: { pt: Veio bom, en: Mother Lode }
    emoji: ⛏️
    counts: { mineracao: 10 }
    description: { pt: Chegue ao nível 10 de mineração., en: Reach Mining level 10. }
  sem-medo:
    name: { pt: Sem medo de assombração, en: Afraid of Nothing }
    emoji: ⚔️
    counts: { combate: 10 }
    description: { pt: Chegue ao nível 10 de combate., en: Reach Combat level 10. }
  pau-pra-toda-obra:
    name: { pt: Pau pra toda obra, en: Jack of All Trades }
    emoji: 🧰
    counts: { coleta: 5, cultivo: 5, pesca: 5, mineracao: 5, combate: 5 }
    description: { pt: Chegue ao nível 5 em todas as habilidades., en: Reach level 5 in every skill. }
  pe-de-meia:
    name: { pt: Pé-de-meia, en: Nest Egg }
    emoji: 🪙
    counts: { earned: 5000 }
    description: { pt: Ganhe 5.000 de ouro na loja., en: "Earn 5,000 gold at the shop." }
  bento-de-pe:
    name: { pt: O Bento levanta da cadeira, en: Bento Stands Up for You }
    emoji: 💰
    counts: { earned: 250000 }
    description: { pt: Ganhe 250.000 de ouro na loja., en: "Earn 250,000 gold at the shop." }
  freguesia:
    name: { pt: Freguesia certa, en: A Regular }
    emoji: 🛒
    counts: { sold: 1000 }
    description: { pt: Venda 1.000 itens., en: "Sell 1,000 items." }
  feito-a-mao:
    name: { pt: Feito à mão, en: Handmade }
    emoji: 🔨
    counts: { crafted: 50 }
    description: { pt: Fabrique 50 vezes., en: Craft 50 times. }
  casa-arrumada:
    name: { pt: Casa arrumada, en: Home Improvement }
    emoji: 🏡
    counts: { upgrades: 10 }
    description: { pt: Compre 10 melhorias., en: Buy 10 upgrades. }
  bicharada:
    name: { pt: Bicharada, en: Menagerie }
    emoji: 🐔
    counts: { animals: 6 }
    description: { pt: Crie 6 animais., en: Keep 6 animals. }
  espanta-bicho:
    name: { pt: Espanta-bicho, en: Pest Control }
    emoji: 🦇
    counts: { defeated: 25 }
    description: { pt: Derrote 25 monstros., en: Defeat 25 monsters. }
  fundo-do-poco:
    name: { pt: Fundo do poço, en: Rock Bottom }
    emoji: 🪜
    counts: { floor: 10 }
    description: { pt: Chegue ao décimo andar de uma caverna., en: Reach the tenth floor of a cave. }
  virou-lenda:
    name: { pt: Virou lenda, en: Stuff of Legend }
    emoji: 🐉
    counts: { bosses: 1 }
    description: { pt: Derrote um chefe., en: Defeat a boss. }
  lembrancinha:
    name: { pt: É só uma lembrancinha, en: Just a Little Something }
    emoji: 🎁
    counts: { gifts: 10 }
    description: { pt: Dê 10 presentes., en: Give 10 gifts. }
  unha-e-carne:
    name: { pt: Unha e carne, en: Thick as Thieves }
    emoji: 💗
    counts: { hearts: 10 }
    description: { pt: Chegue a 10 corações com alguém., en: Reach 10 hearts with somebody. }
  gente-da-casa:
    name: { pt: Gente da casa, en: One of Us }
    emoji: 🏘️
    counts: { friends: 8 }
    description: { pt: Tenha 4 corações com 8 pessoas., en: Have 4 hearts with 8 people. }
  quebra-galho:
    name: { pt: Quebra-galho, en: Odd Jobs }
    emoji: 📌
    counts: { requests: 20 }
    description: { pt: Atenda 20 pedidos do mural., en: Fill 20 requests from the notice board. }
  arroz-de-festa:
    name: { pt: Arroz de festa, en: Life of the Party }
    emoji: 🎉
    counts: { festivals: 4 }
    description: { pt: Participe de 4 festas., en: Take part in 4 festivals. }
  coisa-da-noite:
    name: { pt: Coisas da noite, en: Things That Go Bump }
    emoji: 🌠
    counts: { nights: 3 }
    description: { pt: Acorde com 3 surpresas da noite., en: Wake to 3 surprises in the night. }
  primeiro-cesto:
    name: { pt: A gente reparou, en: We Noticed }
    emoji: 🧺
    counts: { bundles: 1 }
    description: { pt: Complete um cesto., en: Complete a basket. }
  vale-do-ipe:
    name: { pt: Vale do Ipê, en: Ipê Valley }
    emoji: 🌼
    when: { quest: florada }
    description: { pt: Veja o Velho florir., en: See the Old One bloom. }
