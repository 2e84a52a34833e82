export:
  everywhere: Every server ({servers, number})
  doneEverywhere: "📤 Here is everything held on you, in this DM and on {servers, plural, one {# server} other {# servers}}."
  done: "📤 Here is everything held on you on this server, starting with the campaign **{name}**."
  doneWithoutSave: "📤 Here is everything held on you, on this server."
  leftovers: A little is still held on you here, such as preferences or a campaign that an admin reset. You can download it, or delete it with `/erase`.
  download: Download what is held

erase:
  everywhere: Every server ({servers, number})…
  titleEverywhere: "🗑️ Erase your data in this DM and on {servers, plural, one {# server} other {# servers}}?"
  doneEverywhere: "🗑️ Your data is erased, here and on every server. The valley is here if you ever want to come back."
  grown: "⚠️ You have a campaign that you did not have when I asked, so nothing was erased. This is how it stands now."
  title: "🗑️ Erase your data on this server?"
  preview: |
    This deletes for good, and nobody can undo it:
    - **{campaigns, plural, one {# campaign} other {# campaigns}}**, and your preferences
    - {copies, plural, one {# copy} other {# copies}} kept from admins' resets
    - your id in {entries, plural, one {# entry} other {# entries}} of the admin log
    To keep a copy, use `/export` first.
  kept: Erasing does not lift a bar or renew today's limits. In your DM with me, `/erase` also offers every server, even one that you have left.
  confirm: Erase it for good
  done: "🗑️ Your data on this server is erased. The valley is here if you ever want to come back."
  nothing: I hold nothing on you here, so there is nothing to erase.

command:
  exportar:
    name: export
    description: Download all your data as JSON
  apagar:
    name: erase
    description: Delete all your data here, for good
