standings:
  empty: Nobody is on this board yet. Be the first!
  rank: No. {rank, number}
  mine: You are **No. {rank, number}** of {players} · {value}
  mineOrLower: You are **No. {rank, number} or lower** of {players} · {value}
  absent: "You are not on this board yet. Players on it: {players}."

command:
  mercado:
    name: market
    description: Buy from other players, or put goods up for sale
    comprar:
      name: buy
      description: An item to look for
    vender:
      name: sell
      description: An item to put up for sale
    quantidade:
      name: quantity
      description: How many
    preco:
      name: price
      description: "Gold for each: what you ask, or the most you would pay to buy right away"
  trocar:
    name: trade
    description: Trade items and gold with another player
    jogador:
      name: player
      description: Your trading partner
    dar:
      name: give
      description: An item you give
    quantidade:
      name: quantity
      description: How many you give
    ouro:
      name: gold
      description: Gold you give
    pedir:
      name: ask
      description: An item you ask for
    pedir-quantidade:
      name: ask-quantity
      description: How many you ask for
    pedir-ouro:
      name: ask-gold
      description: Gold you ask for
  visitar:
    name: visit
    description: See another player's farm
    jogador:
      name: player
      description: Whose farm
  ranking:
    name: ranking
    description: See who did best in the same number of game days
    marco:
      name: mark
      description: The point at which farms are compared
    medida:
      name: measure
      description: Earnings or skills

refusal:
  serverOnly: That takes neighbors, and in a DM you farm alone. Use it in a server.
  tradingOff: An admin has turned trading off on this server. You can still take your listed goods back with `/market`.
  withYourself: You cannot trade with yourself or between your own campaigns. Pick somebody else.
  noNeighbour: That person is not playing on this server. Pick somebody who has a farm here.
  otherWorld: "{name} lives in another world, {world}, which does not trade with yours in this server."
  notTradable: "{item} cannot change hands. Tools, seeds, mementos and things with no price stay with their owner."
  notEstablished: You can list goods, or give anything in a trade, once this campaign has sold {need, number} gold at shops. It has sold {have, number}. You can already buy at the market, and accept gifts.
  tooManyListings: You already have {max, number} listings, and that is the limit. Take one back in `/market` first.
  listingGone: That listing has been sold or taken back. Nothing moved.
  listingShort: That listing is down to {left}. Take fewer.
  sellerFull: "{name}’s purse has no room for that much gold. Take fewer, or buy from somebody else."
  noSuchOffer: The cheapest listings do not add up to {count, number} of {item} at {gold, number} gold or less. Leave the price out to see the offers.
  buyOrSell: Fill in either “buy” or “sell”, not both.
  tradeWithWhom: Fill in “player” too, to say who the trade is with.
  tradeClosed: "That trade is no longer open: it was completed or dropped, one of you switched campaigns, or {minutes, number} real minutes went by. Use `/trade` for a new one."
  tradeTooLong: A trade holds at most {max, number} kinds of item. Leave one out, or make two trades.
  partnerCannot: "{name} does not have all of that, or has no room for what you give. Nothing moves until you change the terms."
  tooManyCalls: You can send {max, number} offers every {minutes, number} real minutes. Wait a little, then confirm again.

event:
  listed: You put up {goods} at **{gold, number}** gold each. The market holds the goods until they sell.
  withdrew: You took back {goods}.
  boughtListed: You bought {goods} from {name} for **{gold, number}** gold.
  tradeDropped: You dropped the trade with {name}. Nothing moved.

market:
  shortcut: Market
  title: "🏪 Market · {world}"
  prompt: Buy…
  empty: The stalls are empty. Put something up for sale!
  from: from {gold, number} gold
  held: shop price {gold, number} · {count, number} in the bag
  onlyMine: Nobody else is selling anything here. Your own goods are under **My listings**.
  lot: "{goods} at {gold, number} each"
  noOffers: Nobody else is selling this now.
  offerPrompt: Pick an offer…
  howManyToBuy: "{name} is selling {lot}. How many do you want?"
  buy: Buy {count, number} for {gold, number}
  sell: Put up for sale
  sellPrompt: What to sell…
  nothingToSell: You have nothing to sell here. Gather, fish, mine or harvest first.
  howManyToList: How many do you want to sell?
  whatPrice: What price for each? The shop's price is **{gold, number}** gold.
  otherPrice: Other
  priceLabel: Gold for each
  mine: My listings
  mineTitle: Your listings ({count, number} of {max, number})
  noneOfMine: You have nothing on sale.
  withdrawPrompt: Take back…
  sold: "🏪 {name} bought {goods} from you at the market, for **{gold, number}** gold."
  sales: "🏪 You sold {goods} at the market to {buyers}, for **{gold, number}** gold."
  others: others

news:
  reminder: "🔁 A reminder, in case you missed it. This has already been counted:"

trade:
  shortcut: Trade
  intro: Pick a player. Nothing moves until both of you confirm the same terms.
  whoPrompt: Trade with…
  title: "🤝 Trade with {name}"
  drafting: Only you can see this draft. When you confirm, I'll send it and ping {partner} in this channel.
  waiting: You have confirmed. Now it is up to {partner}.
  yourTurn: "{partner} has confirmed. Confirm to close the deal, or change the terms."
  changed: The terms changed since that message, so nothing was done. Read them again.
  expires: The offer expires {wait}.
  give: You give
  get: You get
  nothing: nothing
  givePrompt: Give an item…
  otherItem: Another item…
  askItem: Ask for an item
  askPrompt: Ask for…
  setByYou: set by you
  setBy: set by {name}
  giveGold: Give gold
  askGold: Ask for gold
  goldLabel: How much (0 for none)
  howManyToGive: How many will you give {name}?
  howManyToAsk: How many do you want from {name}?
  leaveOut: Leave it out
  confirm: Confirm
  drop: Drop the trade
  call: "🤝 **{name}** ({player}) has a trade for you."
  open: See the offer
  done: "🤝 Deal with {name}! You gave {gave}, and got {got}."
  declined: "{name} turned your trade down."
  withdrawn: "{name} took back the trade that they offered you."
  reopened: "{name} is changing the terms of your trade, so the earlier offer no longer stands."

visit:
  shortcut: Visit
  intro: Drop by and see how the neighbors' fields are doing.
  prompt: Visit…

ranking:
  shortcut: Rankings
  mark:
    semana: First week
    estacao: First season
    ano: First year
    bienio: Second year
  measure:
    ganhos: Earnings
    habilidades: Skills
  rule:
    ganhos: Shop sales less purchases up to the end of day {day, number}.
    habilidades: Skill points at the end of day {day, number}.
  unhelped: Only campaigns that had received nothing by trade, market or admin.
  all: All campaigns, with or without help.
  youAreHelped: This campaign has had help, so its scores since then are under **Show all**.
  showAll: Show all
  showUnhelped: Unhelped only
  soFar: This campaign has {value} so far, and {days, plural, one {is counted tonight} other {# days to go}}.
