/** Of one attachment, whether the bot or a user sends it. */
export const MAX_FILE_BYTES = 10 * 1024 * 1024;
