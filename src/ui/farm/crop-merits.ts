import { type Param, phrase } from "../../content/phrase.ts";
import type { Crop } from "../../content/world.ts";
import { meritsOf } from "../../services/farm/crop-merits.ts";
import { seasonOf } from "../../services/kernel/calendar.ts";
import type { Game } from "../../services/kernel/game.ts";
import { dotted } from "../common/status.ts";
import type { Optional } from "../screen.ts";

/** Why to plant it, against the other crops of this season, or of its own if it is out of season. */
export function meritsLine({ save, world }: Game, crop: Crop): Optional<Param> {
  const season = crop.seasons.find((each) => each === seasonOf(save.day)) ?? crop.seasons[0];
  const merits = season ? meritsOf(world, crop, season) : [];
  return merits.length > 0 && phrase("merits", { merits: dotted(...merits.map((merit) => phrase(`merit.${merit}`))) });
}
