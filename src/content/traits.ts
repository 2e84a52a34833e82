// What a player may choose of their farmer's look. Saves store these ids.
import { HAIRSTYLES, type Look } from "./looks.ts";

export const TRAITS = ["skin", "hair", "hairColour", "build", "face"] as const;
export type Trait = (typeof TRAITS)[number];

export const TRAIT_CHOICES = {
  skin: ["skin0", "skin1", "skin2", "skin3", "skin4", "skin5"],
  hair: HAIRSTYLES,
  hairColour: ["night2", "brown2", "orange2", "yellow3", "snow4", "pink3", "blue3"],
  build: ["slim", "average", "broad"],
  face: ["plain", "lashes", "freckles", "glasses", "earrings", "moustache", "beard"],
} as const satisfies { [Key in Trait]: readonly (Key extends keyof Look ? Look[Key] : string)[] };
