switch:
  feats: Feats
  visitors: Visitors
  workParty: Work party
  neighbours: Neighbours
  marketBetweenWorlds: Trade between worlds
  challenge: Weekly challenge
  mail: Mail
  album: Album

refusal:
  switchedOff: "This server's admins have turned that off: {what}. The rest of the valley is open as ever."
