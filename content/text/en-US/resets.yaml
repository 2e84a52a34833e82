resets:
  grown: "⚠️ More campaigns have come in since you were asked, so nothing was reset. This is how it stands now."
  reset: "🧹 An admin reset {campaigns, plural, =0 {a challenge run} one {a campaign} other {# campaigns}} of yours {when}. Admins can undo a reset for {days, number} days."
  undo: "↩️ An admin undid a reset {when}: {campaigns, plural, =0 {your challenge run is back as it was. See `/challenge`} one {your campaign is back as it was. See `/campaign`} other {# campaigns of yours are back as they were. See `/campaign`}}."
