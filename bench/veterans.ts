// A server in which everything is under way, and players who have had a hand in all of it.
import type { Play } from "../src/play/play.ts";
import { leaveRun, startRun } from "../src/services/challenge/runs.ts";
import { benchCount, sowBench } from "../src/services/farm/greenhouse.ts";
import { plantTree } from "../src/services/farm/orchard.ts";
import { achieve, FEAT_KINDS } from "../src/services/feats/feats.ts";
import { placePiece } from "../src/services/home/decoration.ts";
import { adopt, announceStrays, strays } from "../src/services/home/pets.ts";
import { markArrived } from "../src/services/kernel/arrivals.ts";
import { DAY_MS, type Game, TYPED } from "../src/services/kernel/game.ts";
import { clearNotices } from "../src/services/kernel/notices.ts";
import { assets } from "../src/services/kernel/perks.ts";
import { keepPost } from "../src/services/kernel/posts.ts";
import { thisWeek } from "../src/services/kernel/real-dates.ts";
import { VISITOR_KEY } from "../src/services/kernel/stay.ts";
import { goHome } from "../src/services/kernel/whereabouts.ts";
import { openLetter } from "../src/services/mail/mail.ts";
import { donate } from "../src/services/museum/donations.ts";
import { NOTES, signGuestbook } from "../src/services/neighbours/guestbook.ts";
import { answerVisitor } from "../src/services/visitors/answers.ts";
import { countShare } from "../src/services/work-party/share.ts";
import { makeLateGame } from "../tests/support/late-game.ts";
import { userIdOf } from "../tests/support/saves.ts";
import { arrangeParty } from "../tests/support/work-party.ts";

const VISIT = `${VISITOR_KEY}1`;
const DAYS_OF_LETTERS = 40;

/** A visitor is here, last week's building gives its perk, and this week's has room for every player's share. */
export async function livenUp(play: Play, guildId: string, players: number): Promise<void> {
  const now = play.now();
  await arrangeParty(play, guildId, { week: thisWeek({ now }).index - 1, finishedAt: now });
  await arrangeParty(play, guildId, { target: players * 100 });
  const data = { figure: "saci", crowd: players };
  await play.run([{ guildId, userId: userIdOf(0) }], (session) =>
    keepPost(session, { kind: "visitors", key: VISIT, data }),
  );
}

function furnishFarm(game: Game): void {
  const { save, world } = game;
  const walker: Game = { ...game, trigger: { ...TYPED, mayWalk: true } };
  assets.edit(save, (owned) => {
    owned.upgrades = [...new Set([...owned.upgrades, "estufa", "estufa-grande"])];
  });
  for (const arrival of ["orchard", "pedlar", "completion"] as const) markArrived(game, arrival);
  for (const tree of world.trees.all.slice(1)) plantTree(walker, tree);
  for (let bench = 1; bench <= benchCount(game); bench++) sowBench(walker, bench, world.crops.require("morango"));
  for (const piece of world.items.all) if (piece.spot) placePiece(game, piece);
  announceStrays(game);
  for (const stray of strays(game).slice(0, 1)) adopt(game, stray);
  donate(walker);
  goHome(game);
}

function joinIn(game: Game): void {
  for (let back = DAYS_OF_LETTERS; back >= 0; back--) openLetter({ ...game, now: game.now - back * DAY_MS });
  for (const kind of FEAT_KINDS) achieve(game, { kind, id: kind });
  for (const [index, note] of NOTES.entries()) signGuestbook(game, userIdOf(index), note);
  countShare(game, thisWeek(game).index, 10);
  answerVisitor(game, VISIT, 0);
  startRun(game, "");
  leaveRun(game);
}

/** The late-game save, with every feature in use and a fresh day ahead. Call `livenUp` first. */
export function makeVeteran(game: Game): void {
  makeLateGame(game);
  const { energy, minute } = game.save;
  furnishFarm(game);
  joinIn(game);
  Object.assign(game.save, { energy, minute, clockAt: null });
  clearNotices(game.save, Number.POSITIVE_INFINITY);
}
