resets:
  grown: "⚠️ Entraram mais campanhas desde a pergunta, então nada foi resetado. Agora está assim."
  reset: "🧹 Um admin resetou {campaigns, plural, =0 {sua tentativa do desafio} one {uma campanha sua} other {# campanhas suas}} {when}. Os admins têm {days, number} dias para desfazer um reset."
  undo: "↩️ Um admin desfez um reset {when}: {campaigns, plural, =0 {sua tentativa do desafio voltou como estava. Veja em `/desafio`} one {sua campanha voltou como estava. Veja em `/campanha`} other {# campanhas suas voltaram como estavam. Veja em `/campanha`}}."
