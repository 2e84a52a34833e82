export:
  done: "📤 Here is everything held on **{name}** and on you, on this server."
  doneWithoutSave: "📤 Here is everything held on you, on this server."
  leftovers: A little is still held on you here, such as preferences or a campaign that an admin reset. You can download it, or delete it with `/erase`.
  download: Download what is held

erase:
  title: "🗑️ Erase your data on this server?"
  preview: |
    This deletes for good, and nobody can undo it:
    - **{campaigns, plural, one {# campaign} other {# campaigns}}**, and your preferences
    - {copies, plural, one {# copy} other {# copies}} kept from admins' resets
    - your id in {entries, plural, one {# entry} other {# entries}} of the admin log
    To keep a copy, use `/export` first.
  kept: Erasing does not lift a bar or renew today's limits. Other servers, and your DM with me, each need their own `/erase`.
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
