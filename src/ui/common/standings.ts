import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Standings } from "../../play/queries/boards.ts";
import { dotted, mention } from "./status.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

/** A board as lines of a screen: its leaders, then where the reader stands. */
export function standingsLines({ top, mine, total, orMore }: Standings, show: (value: number) => Param): Param[] {
  if (top.length === 0) return [phrase("standings.empty")];
  const players = orMore ? md`${total}+` : md`${total}`;
  return [
    ...top.map(({ rank, userId, name, value }) =>
      dotted(md`${MEDALS[rank - 1] ?? phrase("standings.rank", { rank })} **${name}** ${mention(userId)}`, show(value)),
    ),
    "",
    mine
      ? phrase(mine.orLower ? "standings.mineOrLower" : "standings.mine", {
          rank: mine.rank,
          players,
          value: show(mine.value),
        })
      : phrase("standings.absent", { players }),
  ];
}
