command:
  aventura:
    name: adventure
    description: Be a hero in the lands of Baron Odlareg

refusal:
  adventure:
    noHero: You have no hero right now. Start one from the adventure's menu.
    hasHero: You already have a hero. Go on with them, or retire them from the adventure's menu.
    inBattle: Not in the middle of a battle. Win it or flee first.
    noBattle: You are not in a battle. Look for one from your camp.
    noPoints: You have no points to spend. Each level brings more.
    notLearned: You have not learned {skill}. Your hero sheet lists your skills.
    mastered: You have mastered {skill}. Train another skill.
    noSessions: You have trained all that your level allows. Win battles to gain another.
    gatesShut: The castle has five locks, and you are {bosses, plural, one {# key} other {# keys}} short. Each region's boss holds one.
    levelTooLow: "{what} needs level {level, number}. Win more battles first."
    tooDear: "{goods} costs {price, number} crowns, and you have {coins, number}. Battles pay more."
    beltFull: Your belt holds only {max, number} of {potion}. Drink one first.
    alreadyOwned: You already own {gear}. Equip it from your hero sheet.
    notOwned: You have no {goods}. The shop sells it.
    unhurt: You are not hurt, so there is no need to rest.
    noSuchChoice: That choice is not open. See where the story stands.
    onlyTheBoss: Only the Baron lives here. Face him, or pick another region on the map.
    noBoss: No boss is waiting for you here. Your camp shows what comes next.
    storyFirst: The story is waiting for your choice. Make it, and then fight.
    notReady: "{skill} is ready in {turns, plural, one {# turn} other {# turns}}. Use another skill."
    wasted: "{potion} would do nothing now. Keep it for later."

event:
  adventure:
    born: "🌄 **{hero}** steps out the tavern's back door."
    raised: "⬆️ {attribute} is now **{value, number}**."
    levelUp: "🎉 **Level {level, number}!** Full life, {points, number} points to spend and more training."
    learned: "📖 New skill: **{skill}**."
    regionOpen: "🗺️ The road is open to **{region}**."
    trained: The practice dummy has had better days. **{skill}** now has {stars, plural, one {# star} other {# stars}}.
    retired: "🪑 **{hero}** takes a chair on the porch, and a place in the hall."
    arrived: "🥾 You make camp: **{region}**."
    found: "🎁 You get **{potion}**."
    soldSpare: "🎁 You get {potion}, but your belt is full: a peddler pays **{coins, number}** crowns for it."
    bought: You bought **{goods}**.
    equipped: You equip **{gear}**.
    unequipped: You put away **{gear}**.
    rested: "🛏️ Soup, a hammock and full life, {coins, plural, =0 {on the house} one {for # crown} other {for # crowns}}."
    persuaded: "🗣️ **Your words hit home.**"
    unpersuaded: "🗣️ **Your words fall flat.**"
    gotCoins: "💰 You get **{coins, number}** crowns."
    gotPoints: "⬆️ You get **{points, plural, one {# point} other {# points}}** to spend."
    shaken: "💔 This boss will fight with **{percent, number}%** less life and damage."
    hit: "{who} uses {skill}: **{damage, number}** damage."
    blocked: "{who} uses {skill} and hits a guard: only **{damage, number}** damage."
    missed: "{who} uses {skill} and **misses**. Lucky you! 🍀"
    used: "{who} uses {skill}."
    healed: "💚 {who} recovers **{life, number}** life."
    riposted: "↩️ {who} hits back: **{damage, number}** damage."
    poisoned: "☠️ {who} loses **{damage, number}** life to poison."
    interrupted: "💫 {who} sees stars and forgets all about {skill}."
    taxed: "🧾 You are charged **{coins, plural, one {# crown} other {# crowns}}**."
    cornered: "‼️ **{who} loses patience, and changes tactics!**"
    drank: "{who} drinks {potion}."
    fled: "🏃 {who} remembers an urgent appointment, and gets away."
    caught: "🏃 {who} tries to run, and is cut off."
    won: "🏆 **{enemy} gives up!** You gain **{experience, number}** XP and **{coins, number}** crowns."
    bossOpen: "❗ Word gets around. **{boss}** is waiting for you."
    freed: "🗝️ The key of **{region}** is yours. {bosses, plural, =0 {That makes five: the castle awaits.} other {# more to go.}}"

adventure:
  shortcut: Adventure
  title: "🏰 The Lands of Baron Odlareg"
  intro: Behind the tavern lies a realm where everything is taxed and even the rain is under lock and key. Five regions, five henchmen and one Baron stand between it and peace. A hero has a single life; your farm risks nothing, and its clock waits for you.
  atPeace: "🕊️ The realm is at peace, thanks to **{hero}**. At the tavern they are always glad to hear the tale again, with someone new in it."
  button:
    start: Start
    resume: Continue
    help: How to play
    about: About
    hall: Hall of heroes
    ending: Read the ending
    retire: Retire
    keepHero: Keep playing
    retireForGood: Retire for good
    menu: Menu
    camp: Camp
    seek: Seek a battle
    boss: Face {boss}
    map: Map
    train: Train
    shop: Shop
    sheet: Hero sheet
    story: Story
    spend: Spend {points, plural, one {# point} other {# points}}
    rest: Rest ({coins, plural, =0 {free} one {# crown} other {# crowns}})
    travel: "Onward: {region}"
    flee: Flee ({odds, number}%)
    newHero: New hero
  help:
    goal:
      question: What do I have to do?
      answer: Win {victories, number} battles in a region to draw out its boss. Each boss holds a key, and the five keys open the Baron's castle.
    battle:
      question: How does a battle work?
      answer: "Each turn you use a skill, drink a potion or try to flee. Then the enemy does what it announced. Read that line: guard against big blows or stun them away, and do not waste your best skill on a raised guard."
    effects:
      question: What do the effects do?
    stronger:
      question: How do I get stronger?
      answer: Levels bring points, skills and training. Crowns buy potions, weapons and armor. Wounds stay after a battle, so rest before the next.
    death:
      question: What if I die?
      answer: Your hero and all their progress are gone, and their name goes to the hall. Your farm loses nothing.
    farm:
      question: What does my farm get?
      answer: "Gold for each boss, and a rare seed and a trophy for the Baron, worth up to {gold, number} gold a day. You can leave at any time, even mid-battle: `/adventure` picks up where you were."
  about:
    why: "Nothing on a farm can really go wrong, and that is its charm. This game is for the evenings when you want something that can: one life, an enemy who tells you what is coming, and nobody to blame but the goose."
    credits: "**Credits.** Part of Vale do Ipê, free software under the MIT license. Its story and characters are original and model-written. Sprites come from Microsoft's Fluent Emoji (MIT), and the lettering is Jersey 10 (SIL Open Font License)."
  hall:
    empty: The frames are up, and all of them are empty. Somebody has to go first.
    won: "👑 Brought peace to the realm"
    fell: "🪦 Fell to {enemy}"
    lost: "🪦 Fell in battle"
    retired: "🪑 Retired in one piece"
    turns: "{turns, plural, one {# turn} other {# turns}}"
  retire: Retire **{hero}**? All their progress ends here, and you can start a new hero. This cannot be undone.
  create:
    title: Who answers the call?
    intro: Pick a class. Then name your hero and spend {points, number} more points.
    name: Name
    description: A short description
  level: level {level, number}
  crowns: "{coins, plural, one {# crown} other {# crowns}}"
  attribute:
    forca: Strength
    vida: Life
    carisma: Charisma
    sorte: Luck
  gives:
    forca: "+{percent, number}% damage, weapon included"
    vida: "{life, number} hit points; defense {defence, number}, armor included"
    carisma: persuades; {escape, number}% to flee; {discount, number}% off prices
    sorte: weaker enemies, who miss {evasion, number}% of blows; +{loot, number}% crowns
  sheet:
    attributes: Attributes
    points: "**{points, plural, one {# point} other {# points}} to spend**"
    skills: Skills
    carried: Equipment
    equip: Equip or put away…
    equipped: equipped
    bare:
      weapon: No weapon
      armour: No armor
  gear:
    weapon: "+{percent, number}% damage"
    armour: "+{defence, number} defense"
  potion:
    heal: heals {life, number} and cures poison
    might: "+{percent, number}% damage for one battle"
  skill:
    base: base damage {damage, number}
    damage: "~{damage, number} damage"
    recoil: you take **~{damage, number}** in return
    spares: "🛡️ saves you **~{damage, number}** life"
    heal: heals {life, number}
    healShare: heals {percent, number}%
    cooldown: "{turns, number}-turn wait"
  effect:
    poison: poisons
    stun: stuns
    weaken: weakens
    guard: guards
    riposte: hits back
    fury: builds fury
    pierce: pierces
    drain: drains
    finish: finishes
    tax: taxes
  explained:
    poison: takes life for 3 turns
    stun: an enemy loses its move; a hero has only the plain attack
    weaken: "35% less damage for 3 turns"
    guard: stops 70% of the next blow, and its effects
    riposte: returns 60% of the next blow
    fury: "50% more damage for 3 turns"
    pierce: ignores guard and defense
    drain: heals half of the damage done
    finish: double damage on a target at 35% life or less
    tax: takes 10% of your crowns
  status:
    poison: "☠️ poison"
    stun: "💫 stunned"
    weaken: "🥀 weakened"
    guard: "🛡️ guard up"
    riposte: "🌵 will hit back"
    fury: "🔥 fury"
  rank:
    weak: having an off day
    shaken: badly shaken
    strong: in top form
  battle:
    drink: Drink a potion…
    stats: Strength {strength, number} · defense {defence, number}
    help: Help
    damages: "Damage: {damages}"
    next: "Enemy's next move:"
    deadly: "💀 **That could be the end of you.**"
    alt: "{hero} faces {enemy}. Behind them: {region}."
  camp:
    more: Map, story and menu…
    progress: "⚔️ **{victories, number}/{needed, number}** victories to draw out {boss}"
    bossWaits: "❗ **{boss}** is waiting for you"
    freed: "🗝️ You have this region's key"
    locked: "🔒 Needs level {level, number}"
    gates: "🔒 Needs all five keys"
    needLevel: "The road ahead needs level {level, number}: win a few more battles."
    topLevel: top level
    hurt: "🩹 **Rest before you fight again:** your hero has only one life."
  map:
    title: The Baron's Lands
    freed: Everybody's Lands
    prompt: Travel to…
    alt: "A map of the Baron's lands. You are here: {region}."
  train:
    title: "🎯 Training"
    intro: A straw dummy, no risk and no charge. Each star makes a skill {percent, number}% stronger, and the third takes a turn off its wait.
    left: "{sessions, plural, =0 {No sessions left: each new level brings one.} one {**# session** left.} other {**# sessions** left.}}"
  shop:
    title: "🛒 The Peddler's Cart"
    intro: "“All duty-free, as long as you never saw me.” Your Charisma takes {discount, number}% off."
    potions: Potions
    gear: Weapons and armor
    best: "✅ You have the best there is."
    prompt: Buy a weapon or armor…
  story:
    title: "📖 The story so far"
    chapter: "Chapter {number, number}: {chapter}"
    prompt: Read a chapter again…
    more: The next chapter opens when a boss comes out.
    odds: "{odds, number}% chance with your Charisma"
    gift: "Reward: {gifts}"
    shakes: a boss {percent, number}% weaker
    points: "{points, plural, one {# attribute point} other {# attribute points}}"
  end:
    peace: "🕊️ The realm is at peace"
    death: "🪦 Here ends the tale of {hero}"
    alt: Rain falls on all the lands that were the Baron's.
    mourning: At the tavern, Dona Zefa hangs another portrait and keeps the soup warm for whoever comes next. Your farm has lost nothing.
