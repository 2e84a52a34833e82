import { md, type Param, phrase } from "../../content/phrase.ts";
import type { Standings } from "../../play/queries/boards.ts";
import { dotted } from "./status.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

/** A board as lines of a screen: its leaders, then where the reader stands. */
export function standingsLines({ top, mine, total, orMore }: Standings, show: (value: number) => Param): Param[] {
  if (top.length === 0) return [phrase("standings.empty")];
  const players = orMore ? md`${total}+` : md`${total}`;
  return [
    ...top.map(({ rank, name, value }) =>
      dotted(md`${MEDALS[rank - 1] ?? phrase("standings.rank", { rank })} **${name}**`, show(value)),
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
