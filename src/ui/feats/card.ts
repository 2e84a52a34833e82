// How a feat is told and drawn. Onlookers see it too, so it gives nothing of any story away.
import { md, type Param, type Phrase, phrase } from "../../content/phrase.ts";
import type { FeatScene } from "../../pictures/scene.ts";
import type { Feat, FeatKind } from "../../services/feats/feats.ts";
import { describeWeight } from "../../services/fishing/weights.ts";
import type { Game } from "../../services/kernel/game.ts";
import { farmerOf } from "../common/scenes.ts";
import type { Picture } from "../screen.ts";

interface CardStyle {
  readonly theme: FeatScene["theme"];
  readonly emoji: string;
  /** For a feat that brings no sprite of its own. */
  readonly sprite?: string;
}

const LOOKS: Record<FeatKind, CardStyle> = {
  valley: { theme: "ending", emoji: "👑", sprite: "crown" },
  story: { theme: "ending", emoji: "📖", sprite: "trophy yellow2 with sprout" },
  aventura: { theme: "ending", emoji: "🗺️", sprite: "trophy orange2 with sword" },
  arena: { theme: "ending", emoji: "🏆", sprite: "trophy yellow2 with heart" },
  fliperama: { theme: "ending", emoji: "🕹️", sprite: "trophy snow2 with joystick" },
  legend: { theme: "legend", emoji: "🎣" },
  caveBoss: { theme: "boss", emoji: "⚔️" },
  regionBoss: { theme: "boss", emoji: "🛡️" },
  depthRecord: { theme: "record", emoji: "🕳️", sprite: "pickaxe" },
  arcadeRecord: { theme: "record", emoji: "👾", sprite: "joystick" },
  fishRecord: { theme: "record", emoji: "🐟" },
};

export function featEmoji({ kind }: Feat): string {
  return LOOKS[kind].emoji;
}

function say(text: "did" | "caption", { kind, name, amount = 0 }: Feat, who: Param = ""): Phrase {
  return { key: `feats.${text}.${kind}`, params: { who, name: name ?? "", amount, weight: describeWeight(amount) } };
}

/** A few words, for a picture or a list. */
export function featCaption(feat: Feat): Phrase {
  return say("caption", feat);
}

export function featLine(feat: Feat, hero: Game | undefined): Param {
  return md`${featEmoji(feat)} ${say("did", feat, hero?.save.name ?? phrase("feats.somebody"))}`;
}

export function featPicture(feat: Feat, hero: Game | undefined): Picture {
  const { theme, emoji, sprite } = LOOKS[feat.kind];
  const heading = phrase(`feats.heading.${theme}`);
  const caption = featCaption(feat);
  return {
    alt: md`${heading} ${caption}`,
    scene: (t) => ({
      kind: "feat",
      theme,
      heading: t.show(heading),
      caption: t.show(caption),
      farmer: hero ? farmerOf(hero) : {},
      subject: feat.sprite ?? sprite ?? emoji,
      veiled: feat.kind === "caveBoss",
    }),
  };
}
