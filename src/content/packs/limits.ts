/** For any YAML or JSON file that a user hands in. */
export const MAX_FILE_BYTES = 1024 * 1024;
export const MAX_LINES = 50_000;
/** Each bad escape costs the parser an Error, stack trace and all. */
export const MAX_BACKSLASHES = 50_000;
export const MAX_DEPTH = 16;
export const MAX_ALIASES = 100;
/** Keys and values together, with each alias counted as all that it stands for. */
export const MAX_VALUES = 50_000;
export const MAX_PROBLEMS = 100;

/** For a world, with what it extends. */
export const MAX_ENTRIES = 2300;
export const MAX_REGIONS = 12;
export const MAX_PLACES_PER_REGION = 12;
/** Recipes made at once, each from the product of the one before. */
export const MAX_RECIPE_CHAIN = 32;
/** As JSON, what earlier updates removed and players still hold. */
export const MAX_RETIRED_BYTES = 1024 * 1024;
