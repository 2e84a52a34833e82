// Discord's numbers. discord.js names them too, but the page cannot load it.

/** A user command is on a user's context menu. */
export const CommandType = { slash: 1, user: 2 } as const;

export const OptionType = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  mentionable: 9,
  number: 10,
  attachment: 11,
} as const;

/** Where a command is used. */
export const ContextType = { server: 0, dm: 1 } as const;

/** `loading` marks the "thinking…" placeholder of a deferred reply. */
export const MessageFlag = { ephemeral: 1 << 6, loading: 1 << 7, componentsV2: 1 << 15 } as const;

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
