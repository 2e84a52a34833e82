// How long things are kept. docs/privacy.md promises these to players.
export const UNDO_DAYS = 7;
export const LOG_DAYS = 90;
/** For a public post and its answers. The message itself stays in Discord. */
export const POST_DAYS = 30;
export const REMOVED_SERVER_DAYS = 30;
/** How long an uploaded file waits for its confirmation. */
export const UPLOAD_HOURS = 24;
