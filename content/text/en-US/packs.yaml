packs:
  section:
    regions: Regions
    places: Places
    items: Items
    crops: Crops
    recipes: Recipes
    monsters: Monsters
    villagers: Villagers
    upgrades: Upgrades
    animals: Animals
    professions: Professions
    quests: Quests
    bundles: Bundles
    basketYears: Years of baskets
    trees: Trees
    festivals: Festivals
    nights: Night events
    notes: Notes
    encounters: Cave encounters
    achievements: Achievements
  overwrites: "⚠️ This **overwrites** the built-in world {world} (`{id}`) on this server. To add a new world beside it instead, give the pack an `id:` of its own."
  template:
    withBase: "{own} is the pack to edit. {file} is the whole world that it extends, where you can look up every other id."
  file:
    wrongExtension: “{file}” is not a YAML or JSON file.
    tooBig: The file is over the limit of 1 MB.
    notText: This is not plain text, or it is damaged, or it is UTF-16 with no byte-order mark.
    empty: The file is empty, or has only comments.
    tooDeep: The file is nested more than {limit, number} levels deep.
    tooManyValues: The file has more than {limit, number} keys and values, counting all that aliases repeat.
    tooManyLines: The file has more than {limit, number} lines.
    tooManyBackslashes: The file has more than {limit, number} backslashes.
    tooManyAliases: The file has more than {limit, number} aliases.
    syntax: "This cannot be read: {text}"
    runTogether: “{text}” is read as one word.
    noAnchor: An asterisk starts an alias, and no anchor above is called “{name}”.
    badMerge: Only a group of fields can be merged in.
    repeatedKey: This is written twice in the same place.
    blank: There is nothing after the colon.
    dottedNumber: In {written}, the dot could mark thousands or decimals.
    moreProblems: There are more problems. Fix these and send the file again.
  kind:
    text: text
    number: a number
    wholeNumber: a whole number
    yesOrNo: true or false
    list: a list
    fields: a group of fields
    written: “{text}”
  field:
    missing: The field “{field}” is missing.
    unknown: There is no field “{field}” here.
    wrongType: This should be {expected}, not {found}.
    notAllowed: This cannot be {found}.
    badId: “{written}” cannot be an id. Ids start with a letter, and have up to 32 lower-case letters without accents, digits and hyphens.
    badEmoji: This should be a single emoji, not {found}.
    emptyText: The text is empty.
    tooLong: The text is longer than {limit, number} characters.
    tooMany: The list can have at most {limit, plural, one {# value} other {# values}}.
    tooFew: The list needs at least {limit, plural, one {# value} other {# values}}.
    tooHigh: The highest value allowed is {limit, number}.
    tooLow: The lowest value allowed is {limit, number}.
    notAbove: The value must be above {limit, number}.
  unknown:
    item: There is no item “{id}”.
    region: There is no region “{id}”.
    site: There is no region or place “{id}”.
    monster: There is no monster “{id}”.
    villager: There is no villager “{id}”.
    upgrade: There is no upgrade “{id}”.
    quest: There is no quest “{id}”.
    bundle: There is no bundle “{id}”.
  world:
    hoursOnWaking: "This is decided once a day, on waking, so hours mean nothing here."
    bundleTooShort: "The bundle lists {listed, plural, =0 {no items} one {only # item} other {only # items}}, so nobody could complete it."
    festivalsClash: "“{other}” is held on the same day, and a day has room for one festival."
    noGoal: "An achievement needs “counts” or “when”."
    newerFormat: The pack is in format {format, number}, and this bot reads up to format {known, number}.
    noBase: The pack extends no world, and has no regions or places of its own.
    tooManyEntries: The world has {entries, number} entries, and the limit is {limit, number}.
    nothingToRemove: The world being extended has no “{id}” here to remove.
    wrongSection: This is under “{section}”, but its fields are those of “{home}”.
    nameForId: “{written}” is the name of an entry, and its id goes here.
    sameId: The id “{id}” is also used by {other}.
    sameName: "Players could not tell “{name}” from {other}: they share a name or id, in Portuguese or in English."
    untypableName: A name must be one line that players can see and type.
    reservedId: The id “{id}” is reserved.
    noFarm: Every world needs the region “{id}”, where crops grow.
    noCabin: Every world needs the place “{id}”, of kind cabin, in the region “{region}”.
    noShop: Every world needs a place of kind shop.
    noTool: Every world needs the item “{id}”, of kind tool.
    tooManyRegions: Only {limit, number} regions fit on the screen.
    tooManyPlaces: Only {limit, number} places fit in “{region}”.
    seedNameWithoutCrop: This needs {marker} where the name of the crop goes.
    noWeather: A season needs at least one kind of weather.
    levelsOutOfOrder: Each level must take more points than the one before.
    wrongKind: “{field}” is only for kind {kinds}.
    notOfKind: “{id}” would have to be an item of kind {kind}.
    toolIndoors: Beaches always take the rod, and caves the pickaxe.
    toolUsedUp: “{id}” is a tool, and tools are never sold, eaten or used up.
    noIngredients: A recipe needs at least one ingredient.
    hoursOutOfOrder: The first hour must come before the second.
    floorTooDeep: "Nobody can get to this floor: there {floors, plural, one {is only #} other {are only #}}."
    weatherNeverComes: In the climate of this world, this weather never comes in these seasons.
    circularUpgrade: "“{id}” can never be bought: the upgrades that it waits for lead back to it."
    noSource: Players have no way to come across “{id}”.
    blocked: This needs “{need}”, which players cannot get.
    noRoom: No upgrade within reach has the perk “{home}”, so this animal has nowhere to live.
    multiplies: "These recipes multiply items for free: {cycle}."
    chainTooLong: This ends a chain of more than {limit, number} recipes made at once.
    resaleProfit: "Free gold: “{id}” costs {cost, number} and sells for {sale, number}{bonus, plural, =0 {} other { with perks of #%}}."
    craftingProfit: "Free gold: “{id}” is made at once from bought ingredients for {cost, number}, and sells for {sale, number}{bonus, plural, =0 {} other { with perks of #%}}."
  fix:
    saveAsUtf8: Open it in a text editor and use Save As with the encoding UTF-8.
    saveAsYaml: Save it as plain text, with a name that ends in .yaml or .json.
    dropFence: Delete this line of backticks, which came along from a chat message.
    dropComment: Delete this line. JSON has no comments, and in YAML they start with a hash sign.
    useSpaces: Indent with spaces, not tabs, here and in the rest of the file.
    closeQuote: Close the quotes that this line opens.
    closeBracket: Close the bracket or brace that this line opens.
    dashAndSpace: Start each item of a list with a hyphen and a space.
    spaceAfterColon: Put a space after the colon.
    addColon: "A field needs a colon after its name. Keep a text on one line, and start a comment with #."
    moveToSection: Move it to just below the line “{home}:”. If the file has no such line, add it above this one, at the margin.
    quoteOrAlign: If the text has a colon, put it in quotes. Otherwise, check the indentation here and on the next line. The fields of one entry start in the same column.
    quote: Put the text in quotes.
    doubleBackslash: Write each backslash twice.
    oneDocument: "Delete this line of dashes: a file holds one document."
    checkPunctuation: Here and just above, check the indentation, the space after each colon, and that quotes and brackets are closed.
    joinRepeated: Join the two into one, or rename one.
    fillBlank: "Give a value (in quotes if it starts with #), or delete the line. Write '{}' for an entry with no fields, and null to remove one."
    plainNumber: Write it with no quotes or thousands separator, like 1500 or 2.5.
    brackets: "Put it in square brackets: [{text}]"
    writeFields: "Write one “field: value” a line, indented, with a space after the colon and no dash before it."
    pasteEmoji: Paste the emoji itself, like 🌽. Names between colons and server emoji do not work.
    colour: Write a colour in quotes, like "#3a7d44".
    didYouMean: Did you mean “{word}”?
    oneOf: "Use one of: {options}."
    addField: Add a line with “{field}:” and its value.
    removeField: Remove this field.
    changeKind: Change the kind, or remove this field.
    define: Add it under “{section}”, or remove this mention of it.
    rename: Rename one of them.
    retype: Type it again, with no tab, line break or invisible character, which pasted text can bring along.
    otherId: Choose another id.
    nameWorld: Give the new world a name of its own, in each language.
    extend: "Add the line “extends: campo” or “extends: serra” at the top."
    updateBot: Ask whoever hosts the bot to update it.
    hours: "Hours run from 6 to 26: from 22:00 until 02:00 is [22, 26]."
    giveSource: Put it in some finds, stock or drops, or give it a recipe. If only admins hand it out, give it kind trophy.
    giveLair: Add it to the monsters of a cave.
    breakCycle: Make one of them yield less, or give it a machine so that it takes a night.
    dearerStock: Charge at least {sale, number} for it, or lower the price of the item.
    cheaperProduct: Lower its price, make the ingredients cost at least {sale, number} for each one made, or give the recipe a machine.
refusal:
  tooMuchRetired: Campaigns in **{world}** still hold over 1 MB of entries that earlier updates removed, which is the limit. Put those entries back in the pack, or send it as a new world with another id.
