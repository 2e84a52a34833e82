// The album is the same in every world, since it belongs to a user and not to a campaign.
import { z } from "zod";
import { compiledPack } from "./built-in.ts";
import { lazy } from "./memo.ts";
import { emoji, lookupOf, name, sprite } from "./schema/fields.ts";
import { HUES } from "./sprites.ts";

export const KEEPSAKES_A_PAGE = 8;

const keepsake = z.strictObject({ name, emoji, sprite: sprite.unwrap() });
const page = z.strictObject({
  name,
  emoji,
  cover: z.enum(HUES),
  keepsakes: lookupOf(keepsake)
    .transform(({ all }) => all)
    .refine((entries) => entries.length === KEEPSAKES_A_PAGE, `A page has ${KEEPSAKES_A_PAGE} keepsakes`),
});

export type AlbumPage = z.output<typeof page> & { readonly id: string };
export type Keepsake = AlbumPage["keepsakes"][number];

export const albumPages = lazy((): readonly AlbumPage[] => lookupOf(page).parse(compiledPack("album").pages).all);
