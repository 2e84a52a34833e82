import type { Hairstyle, Look, Mood } from "../../content/looks.ts";
import type { Bitmap } from "../pixels/bitmap.ts";
import { spriteArt } from "../pixels/sprites.ts";
import type { Person } from "../scene.ts";

const FALLS_BEHIND: readonly Hairstyle[] = ["long", "bob", "bun", "curly"];

/** A look as a sprite, made of the shapes in `content/sprites/portraits.yaml`. */
function portraitSprite(look: Look, mood: Mood): string {
  const { hair, hairColour, skin } = look;
  const parts = [
    FALLS_BEHIND.includes(hair) && `behind-${hair} ${hairColour}`,
    `build-${look.build} ${look.shirt}`,
    look.outfit !== "plain" && `outfit-${look.outfit} ${look.outfitColour}`,
    `head ${skin}`,
    `mood-${mood} ${hairColour}`,
    hair !== "bald" && `hair-${hair} ${hairColour}`,
    ...look.features.map((feature) => `${feature} ${hairColour} ${skin}`),
    look.hat && `hat-${look.hat} ${look.hatColour}`,
  ];
  return parts.flatMap((part) => (part ? [`portrait-${part}`] : [])).join(" ");
}

/** Head and shoulders, within a square of `size`. */
export function portrait(person: Person, mood: Mood, size: number): Bitmap {
  return spriteArt(typeof person === "string" ? person : portraitSprite(person, mood), size);
}
