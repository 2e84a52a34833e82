# What a server's work parties put up, in this order and then round again. Each id has a drawing in src/pictures/art/landmarks.
# `works` names what each round does to it: the building itself, then two improvements. Later rounds paint it anew.
landmarks:
  - id: coreto
    name: { pt: Coreto, en: Bandstand }
    emoji: 🎺
    livelihoods: [farming, gathering, mining]
    perks: { luck: 5 }
    works:
      - {
          pt: Um coreto para a banda voltar a tocar aos domingos.,
          en: "A bandstand, so that the band can play on Sundays again.",
        }
      - { pt: Um gradil rendado e lampiões para as serestas., en: Lacy railings and lanterns for the serenades. }
      - {
          pt: Uma cúpula nova e instrumentos para a banda inteira.,
          en: "A new cupola, and instruments for the whole band.",
        }
  - id: ponte
    name: { pt: Ponte, en: Bridge }
    emoji: 🌉
    livelihoods: [gathering, fishing, mining]
    perks: { yield-pesca: 5 }
    works:
      - {
          pt: Uma ponte de pedra. Chega de atravessar de sapato na mão.,
          en: A stone bridge. No more wading across with shoes in hand.,
        }
      - {
          pt: Postes e floreiras para quem volta tarde da pescaria.,
          en: Lamps and flower boxes for those who fish until late.,
        }
      - {
          pt: Um telhadinho no meio e uma canoa amarrada embaixo.,
          en: "A little roof halfway across, and a canoe tied up below.",
        }
  - id: moinho
    name: { pt: Moinho d'água, en: Water mill }
    emoji: 🌽
    livelihoods: [farming, gathering, fishing]
    perks: { yield-cultivo: 5 }
    works:
      - { pt: Um moinho d'água para ter fubá fresco toda semana., en: "A water mill, for fresh cornmeal every week." }
      - { pt: Um andar a mais para guardar os sacos de fubá., en: Another floor to store the sacks of cornmeal. }
      - { pt: Um forno para as broas saírem ali mesmo., en: "An oven, so that the corn bread is baked on the spot." }
  - id: capela
    name: { pt: Capela, en: Chapel }
    emoji: ⛪
    livelihoods: [farming, fishing, mining]
    perks: { defence: 1 }
    works:
      - { pt: Uma capela caiada no alto do morro., en: A whitewashed chapel at the top of the hill. }
      - { pt: Uma torre com sino para chamar para a quermesse., en: A bell tower to call everybody to the fair. }
      - { pt: A segunda torre e azulejos na fachada., en: "The second tower, and painted tiles on the front." }
  - id: poco
    name: { pt: Poço, en: Well }
    emoji: 🪣
    livelihoods: [farming, gathering, mining]
    perks: { meals: 5 }
    works:
      - {
          pt: Um poço de água fresca para o café e para a prosa.,
          en: "A well of cool water, for coffee and for gossip.",
        }
      - { pt: Um tanque para as lavadeiras e vasos de flor., en: "A trough for the washing, and pots of flowers." }
      - { pt: Um cata-vento para puxar a água sozinho., en: A wind pump to draw the water by itself. }
  - id: biblioteca
    name: { pt: Biblioteca, en: Library }
    emoji: 📚
    livelihoods: [gathering, fishing, mining]
    perks: { yield-coleta: 5 }
    works:
      - {
          pt: Uma biblioteca para os livros que hoje moram em caixotes.,
          en: A library for the books that now live in crates.,
        }
      - { pt: Um sobrado com sacada para ler na fresca., en: "An upper floor, with a balcony to read in the breeze." }
      - { pt: Um mirante com luneta e um varal de cordéis., en: "A lookout with a telescope, and chapbooks on a line." }
  - id: mercado
    name: { pt: Mercado municipal, en: Market hall }
    emoji: 🍍
    livelihoods: [farming, gathering, fishing]
    perks: { appetite: 5 }
    works:
      - {
          pt: Um mercado coberto para a feira não correr da chuva.,
          en: "A covered market, so that the stalls need not run from the rain.",
        }
      - {
          pt: Toldos listrados e uma claraboia sobre as bancas.,
          en: "Striped awnings, and a skylight over the stalls.",
        }
      - {
          pt: Um vitral na fachada e um carrinho de caldo de cana.,
          en: "Stained glass on the front, and a cart of cane juice.",
        }
  - id: estacao
    name: { pt: Estação, en: Station }
    emoji: 🚂
    livelihoods: [farming, fishing, mining]
    perks: { yield-mineracao: 5 }
    works:
      - {
          pt: Uma estação para o trem voltar a parar no vale.,
          en: "A station, so that the train will stop in the valley again.",
        }
      - { pt: A torre do relógio e um sinal para os trilhos., en: "The clock tower, and a signal for the line." }
      - { pt: A velha maria-fumaça de volta aos trilhos., en: The old steam engine back on the rails. }
