export const EPHEMERAL = 1 << 6;
/** The "thinking…" placeholder of a deferred reply. */
export const LOADING = 1 << 7;
export const COMPONENTS_V2 = 1 << 15;
