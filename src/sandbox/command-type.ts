/** Discord's numbers for the kinds of command that the sandbox knows. A user command is on a user's context menu. */
export const CommandType = { slash: 1, user: 2 } as const;
