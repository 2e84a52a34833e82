/** Something that the host must put right. Its message is the one line that they see: the cause, and the fix. */
export class StartupError extends Error {}
