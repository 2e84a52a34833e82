admin:
  campaigns: "{campaigns, plural, one {# campaign} other {# campaigns}}"
  counts: "{campaigns, plural, =0 {no campaigns} other {**{campaigns, plural, one {# campaign} other {# campaigns}}** of **{players, plural, one {# player} other {# players}}**}}"
  restAttached: The whole list is in the attached file.
  gave: "🎁 You gave {goods} to {player}. **{name}** now has {now, number}."
  took: "🧺 You took {goods} from {player}. **{name}** now has {now, number}."
  barred: Barred. Their campaigns are kept, and they can still export or erase their data.
  readmitted: "✅ Readmitted. They can play again."
  button:
    menu: Admin
    worlds: Worlds
    template: Starter pack
    resets: Recent resets
    view: View player
    give: Give
    take: Take
    reset: Reset…
    resetServer: Reset the server…
    bar: Bar
    readmit: Readmit
    log: Log
    config: Settings
    stats: Stats
  menu:
    title: "🛠️ Admin"
    intro: Everything here touches this server only. Whatever deletes or replaces something asks first.
    pickPlayer: View a player…
  form:
    item: An item's name, or gold
    amount: Amount
  view:
    title: "👤 Player"
    campaigns: "{player} has {count, plural, =0 {no campaign} one {# campaign} other {# campaigns}} here."
    isBarred: "🚫 **Barred** from the game on this server."
    earned: "{gold, number} gold earned"
    holdings: "{plantings, plural, one {# planting} other {# plantings}} · {listings, plural, one {# listing} other {# listings}}"
  scope:
    server: every campaign on the server
    world: the campaigns in {world}
    player: a player's campaigns
    user: the campaigns of {player}
  reset:
    title: "🧹 Reset?"
    preview: "This deletes {scope}: {counts}."
    worldStays: The world itself stays, and so do campaigns in other worlds.
    undoable: "`/admin undo` can bring them back for {days, number} days."
    confirm: Reset {campaigns, plural, one {# campaign} other {# campaigns}}
    done: "🧹 Reset done: **{campaigns, plural, one {# campaign} other {# campaigns}}** deleted."
  undo:
    title: "↩️ Recent resets"
    intro: A reset can be undone for {days, number} days. Campaigns return to free slots, and nothing is overwritten.
    none: There is no reset to undo. Each one can be undone for {days, number} days.
    left: "{campaigns, plural, one {# campaign} other {# campaigns}} · gone for good {when}"
    leftMany: Over {campaigns, number} campaigns · gone for good {when}
    button: Undo
    numbered: Undo {number, number}
    done: "↩️ **{campaigns, plural, one {# campaign} other {# campaigns}}** brought back."
    skipped: "**{campaigns, plural, one {# campaign} other {# campaigns}}** skipped for lack of a free slot. Once the player deletes a campaign, undo this reset again:"
  worlds:
    title: "🌎 This server's worlds"
    builtIn: built in
    edited: changed by a pack
    own: uploaded
    removed: removed, kept while it has campaigns
    closed: closed
    hint: To add or change one, edit the starter pack and send it with `/admin seed file:`.
    prompt: Restore or remove a world…
    restore: Restore {world}
    remove: Remove {world}
    resetPrompt: Reset a world's campaigns…
    reset: Reset {world}
  seed:
    addTitle: Add {world}?
    updateTitle: Update {world}?
    restoreTitle: Restore {world}?
    install: Install
    restore: Restore
    done: "✅ **{world}** is installed, and every save is kept."
  changes:
    affects: This affects {counts}. No save is deleted.
    retired: Players keep what they own of whatever is removed, and anybody in a removed place is moved out of it.
    base: "Compared with **{base}**:"
    none: Nothing in the world differs.
    fields: "✏️ Changed in the world itself: {fields}"
    added: "🟢 {count, number} added: {names}"
    changed: "🟡 {count, number} changed: {names}"
    removed: "🔴 {count, number} removed: {names}"
    more: "{more, number} more"
    inUse: Removed, but in use (by how many campaigns)
    standing: "{entry}: {count, number} standing there"
    held: "{entry}: held by {held, number}"
    grown: "{entry}: held by {held, number}, as seed by {seeds, number}, planted by {sown, number}"
  remove:
    title: Remove {world}?
    preview: Nobody will be able to start a campaign in it. It has {counts}; whoever is there plays on, and loses nothing. Once it is empty it is deleted, so download it first with `/admin template` if you want a copy.
    confirm: Remove the world
    done: "🗑️ **{world}** is removed. Sending its file again brings it back."
  bank:
    title: "🎓 Install this question bank?"
    preview: "The arena will use this file's **{questions, plural, one {# question} other {# questions}}** in place of {replaced, plural, =0 {the built-in ones} other {the # sent before}}."
    inUse: "🎓 The arena uses {questions, plural, =0 {the built-in questions} one {this server's # question} other {this server's # questions}}."
    restore: Use the built-in questions
    restorePreview: This deletes the server's own bank of **{questions, plural, one {# question} other {# questions}}**, and the arena goes back to the built-in one. Every save is kept.
  problems:
    title: "{count, plural, one {# problem} other {# problems}} in {file}"
    intro: Nothing was changed. Fix the file and send it again.
    line: Line {line}
    fileName: problems
  template:
    starter: "📄 Here is a small world pack, with comments that explain each line. It works as it is."
    world: "📄 Here is **{world}**, as it is installed on this server."
    bank: "🎓 Here is a spreadsheet for the arena's questions: one row each. Keep it as CSV when you save."
    next: Edit it, then send it with `/admin seed file:`. You see what it changes before anything does.
    prompt: Download a whole world…
    bankButton: Question spreadsheet
    starterFile: my-world.yaml
    bankFile: questions.csv
  stats:
    title: "📊 The server in numbers"
    size: "👥 The server has {counts}."
    running: "⏱️ In the middle of a day right now: **{running, number}**"
    gold: "🪙 Gold held: **{gold, number}** · earned at the shop: **{earned, number}**"
    days: "🌅 Game days played: **{days, number}**"
    furthest: "🏁 Furthest campaign: {date}"
    resets: "↩️ Resets that can still be undone: **{resets, number}**"
  config:
    title: "⚙️ Settings"
    saved: Just saved
    hint: A new pace applies from each player's next morning. A closed world keeps its players.
    channels: "📍 Channels: {count, plural, =0 {**all**} other {{channels}}}"
    pace: "⏱️ Pace: **{pace, number}×**"
    days: "🌅 Game days per real day: **{days, plural, =0 {no limit} other {#}}**"
    on: "✅ {what}: **on**"
    off: "⛔ {what}: **off**"
    open: "🔓 {world}: **open**"
    closed: "🔒 {world}: **closed**"
    trading: Trading
    aventura: Adventure
    arena: Arena
    fliperama: Arcade
    pacePrompt: Change the pace…
    paceChoice: "{pace, number}×"
    daysPrompt: Limit game days per real day…
    daysChoice: "{days, plural, =0 {No limit} one {# day} other {# days}}"
    worldPrompt: Open or close a world…
    openWorld: Open {world}
    closeWorld: Close {world}
    onlyHere: Only in this channel
    addHere: Add this channel
    dropHere: Drop this channel
    everywhere: In every channel
  log:
    title: "📜 Admin log"
    empty: Nothing has been logged.
    kept: Entries are kept for {days, number} days.
    newer: Newer
    older: Older
    somebody: Somebody
    gave: gave {goods}
    took: took {goods}
    barred: barred a player
    readmitted: readmitted a player
    reset: reset {scope}
    undid: brought back {scope}
    configured: set {changes}
    installed: installed {world}
    restored: restored {world}
    removed: removed {world}
    installedBank: installed a question bank
    restoredBank: restored the built-in questions

event:
  adminGave: "🎁 An admin gave you {goods}."
  adminTook: "🧺 An admin took {goods} from you."

refusal:
  playerHasNoSave: That player has no campaign on this server. They can begin one with `/start`.
  notInTheirWorld: That player is in {world}, which has no {item}. Pick another item.
  tooMuchToGive: "{item}: they have {have, number}, and can hold {max, number}. Nothing was given; there is room for {room, number}."
  tooMuchToTake: "{item}: you asked for {count, number}, and they have {have, number}. Nothing was taken; ask for no more than they have."
  playerOrWorld: Give either a player or a world, not both. With neither, the whole server is reset.
  worldOrFile: Give either a world to restore or a file to install, not both.
  worldOrQuestions: Ask for either a world or the questions, not both.
  nothingToReset: That covers 0 campaigns, so there is nothing to reset. `/admin stats` shows where people play.
  resetGone: That reset was already undone, or is more than {days, number} days old. `/admin undo` lists the ones that are left.
  notBuiltIn: "{world} is not a built-in world, so there is no original to restore. Send a new file for it, or remove it from the list in `/admin seed`."
  cannotRemoveBuiltIn: "{world} is built in, and cannot be removed. Close it with `/admin config` instead."
  alreadyRemoved: "{world} is already removed. Sending its file again brings it back."
  worldNameTaken: This server already has a world called {world}, with the id “{id}”. Use that id to update it, or give yours another name.
  tooManyWorlds: A server can have {max, number} worlds of its own. Remove one from the list in `/admin seed` first.
  tooManyKeptWorlds: A server can keep {max, number} worlds of its own, counting removed ones, which go only once they have no campaigns. Update one of them instead, or reset a removed one and wait until that can no longer be undone.
  tooManyChannels: The list holds {max, number} channels. Take one off first, or name a category, which covers all of its channels.
  tooManyUploads: A server can send {max, number} files an hour. Try again in {minutes, plural, one {# minute} other {# minutes}}.
  fileTooBig: "The file is over the limit of 1 MB. Send a smaller one: a pack that extends a world needs only what it changes."
  foreignFile: That file is not at an address of Discord's, so I did not fetch it. Attach it to the command itself.
  downloadFailed: I could not download the file from Discord. Nothing changed; send it again.
  uploadExpired: A file waits {hours, number} hours for its confirmation, and this one is gone. Send it again.
  contentChanged: Somebody changed this after your preview, so nothing was done. Run the command again to see what it would change now.

command:
  admin:
    name: admin
    description: Run the game on this server
  admin dar:
    name: give
    description: Give a player an item or gold
    jogador:
      name: player
      description: Who gets it
    item:
      name: item
      description: An item, or gold
    quantidade:
      name: amount
      description: How many
  admin tirar:
    name: take
    description: Take an item or gold from a player
    jogador:
      name: player
      description: Who loses it
    item:
      name: item
      description: An item, or gold
    quantidade:
      name: amount
      description: How many
  admin semear:
    name: seed
    description: List the worlds, restore one, or install a file
    mundo:
      name: world
      description: A built-in world to restore
    arquivo:
      name: file
      description: A world (YAML or JSON) or a question bank (CSV)
  admin resetar:
    name: reset
    description: Delete the campaigns of a player, a world or the whole server
    jogador:
      name: player
      description: Only this player's campaigns
    mundo:
      name: world
      description: Only the campaigns in this world
  admin modelo:
    name: template
    description: Download a starter pack, or a world to edit
    mundo:
      name: world
      description: An installed world to download
    perguntas:
      name: questions
      description: Download a spreadsheet for the arena's questions instead
  admin desfazer:
    name: undo
    description: Undo a recent reset
  admin ver:
    name: view
    description: See a player's campaigns
    jogador:
      name: player
      description: The player to look at
  admin bloquear:
    name: bar
    description: Bar a player from the game, or readmit one
    jogador:
      name: player
      description: The player to bar or readmit
    bloqueado:
      name: barred
      description: True bars, false readmits; left out, it switches
  admin estatisticas:
    name: stats
    description: See the server in numbers
  admin config:
    name: config
    description: See or change the game's settings
    canal:
      name: channel
      description: Add a channel to the game's list, or take it off
    mundo:
      name: world
      description: Close a world to new campaigns, or open it again
    ritmo:
      name: pace
      description: How fast a day passes, from 0.1 to 4; from the next morning on
    dias:
      name: days
      description: Game days per real day; 0 for no limit
    trocas:
      name: trading
      description: Whether players may trade
    aventura:
      name: adventure
      description: Whether the adventure is on
    arena:
      name: arena
      description: Whether the arena is on
    fliperama:
      name: arcade
      description: Whether the arcade is on
    praca:
      name: square
      description: The one channel where the bot posts feats and visitors
    idioma:
      name: language
      description: The language of the square's posts
    recurso:
      name: feature
      description: Turn a shared feature off, or on again
  admin registro:
    name: log
    description: See which admin did what
    jogador:
      name: player
      description: Only what concerns this person
