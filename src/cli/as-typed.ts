const ADVICE = /\bvale-do-ipe (?=doctor|backup|restore|check|transfer|--help|\[COMMAND)/g;

/** A clone has no `vale-do-ipe` on its path, so advice to run it is put as whoever used `npm start` can type it. */
export function asTyped(text: string): string {
  const { npm_lifecycle_event: script, npm_package_name: owner } = process.env;
  return script === "start" && owner === "vale-do-ipe" ? text.replace(ADVICE, "npm start -- ") : text;
}
