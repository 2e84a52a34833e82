// The fixed places where a piece of decoration can stand.

export const SPOTS_OF = {
  farm: ["garden", "yard", "field", "roof", "hill", "sky"],
  cabin: ["wall", "mantel", "corner", "lounge", "floor", "ceiling"],
} as const;
export type HomeArea = keyof typeof SPOTS_OF;

export const SPOTS = [...SPOTS_OF.farm, ...SPOTS_OF.cabin] as const;
export type Spot = (typeof SPOTS)[number];

export function areaOf(spot: Spot): HomeArea {
  return SPOTS_OF.farm.some((outdoors) => outdoors === spot) ? "farm" : "cabin";
}
