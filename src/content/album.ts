// The album is the same in every world, since it belongs to a user and not to a campaign.
import { z } from "zod";
import { compiledPack } from "./built-in.ts";
import { Lookup } from "./lookup.ts";
import { emoji, name, section, sprite } from "./schema/fields.ts";
import { HUES } from "./sprites.ts";

export const KEEPSAKES_A_PAGE = 8;

const keepsake = z.strictObject({ name, emoji, sprite: sprite.unwrap() });
const page = z.strictObject({
  name,
  emoji,
  cover: z.enum(HUES),
  keepsakes: section(keepsake)
    .transform((entries) => Lookup.of(entries).all)
    .refine((entries) => entries.length === KEEPSAKES_A_PAGE, `A page has ${KEEPSAKES_A_PAGE} keepsakes`),
});

export type AlbumPage = z.output<typeof page> & { readonly id: string };
export type Keepsake = AlbumPage["keepsakes"][number];

let pages: readonly AlbumPage[] | undefined;

/** Read on first use, so that the bot's start does not wait for it. */
export function albumPages(): readonly AlbumPage[] {
  pages ??= Lookup.of(section(page).parse(compiledPack("album").pages)).all;
  return pages;
}
