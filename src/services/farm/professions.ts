import type { Profession } from "../../content/world.ts";
import { type Game, record } from "../kernel/game.ts";
import { assets } from "../kernel/perks.ts";
import { refuse } from "../kernel/refusal.ts";
import { levelIn } from "../kernel/skills.ts";

export function professionsHeld({ save, world }: Game): Profession[] {
  return assets.read(save).professions.flatMap((id) => world.professions.get(id) ?? []);
}

/** One is chosen for each skill at level 5, and one more at 10. */
export function professionsOnOffer(game: Game): Profession[] {
  const held = professionsHeld(game);
  return game.world.professions.all.filter(
    ({ skill, level }) =>
      levelIn(game, skill) >= level && !held.some((other) => other.skill === skill && other.level === level),
  );
}

export function chooseProfession(game: Game, profession: Profession): void {
  if (!professionsOnOffer(game).includes(profession)) refuse("stale");
  assets.edit(game.save, ({ professions }) => professions.push(profession.id));
  record(game, "professionChosen", { profession, description: profession.description });
}
