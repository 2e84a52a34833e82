export:
  done: "📤 Here is everything held on **{name}** and on you, on this server."

command:
  exportar:
    name: export
    description: Download all your data as JSON
