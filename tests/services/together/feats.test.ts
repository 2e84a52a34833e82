import { expect, test } from "vitest";
import { CHALLENGE_WORLD } from "../../../src/content/challenge/twists.ts";
import { createTranslator } from "../../../src/content/translator.ts";
import { startCampaign } from "../../../src/services/account/campaigns.ts";
import { recordDepth } from "../../../src/services/cave/depth-record.ts";
import {
  achieve,
  applauseFor,
  cardOfEnding,
  featsOf,
  hearApplause,
  setPostsFeats,
  shareFeat,
} from "../../../src/services/feats/feats.ts";
import { namedFeats } from "../../../src/services/feats/posted.ts";
import { contenderOf, contendForRecord, settleRecord } from "../../../src/services/feats/records.ts";
import { duelOf, hook, playFish } from "../../../src/services/fishing/duel.ts";
import { legendsOf } from "../../../src/services/fishing/legends.ts";
import { stepDown } from "../../../src/services/kernel/depth.ts";
import { raiseScore } from "../../../src/services/together/scores.ts";
import { featLine, featPicture } from "../../../src/ui/feats/card.ts";
import { player } from "../../support/player.ts";

const ENDING = { kind: "arena", id: "arena" };
const DAY = 86_400;

const inSquare = (options = {}) => player({ settings: { square: "1" }, ...options });
const posted = ({ session }) => (session.account.outbox ?? []).filter(({ does }) => does === "send");
const kinds = ({ save }) => featsOf(save).map(({ kind }) => kind);

function land(ana, fish, isLegend) {
  ana.do(hook, fish, ana.world.places.require("praia"), isLegend);
  while (duelOf(ana.game)) ana.do(playFish, duelOf(ana.game).clue.answer);
}

/** Whether this score on a board makes a feat, against the rivals' best. */
function scores(ana, value, rivalsBest, board = "a", kind = "depthRecord") {
  const before = posted(ana).length;
  ana.do(contendForRecord, board, value, { kind });
  ana.do(raiseScore, board, value);
  ana.do(settleRecord, board, rivalsBest);
  expect(contenderOf(ana.save)).toBeUndefined();
  return posted(ana).length > before;
}

test("a legend that is landed is a feat, with its weight", () => {
  const ana = inSquare({ at: "praia" });
  const [{ fish }] = legendsOf(ana.world);
  land(ana, fish, true);
  const amount = ana.save.scores.get(`fish:${fish.id}`);
  expect(posted(ana)).toMatchObject([{ userId: "1", data: { kind: "legend", name: fish.name, amount } }]);
  expect(ana.readNotices()).toMatchObject([{ kind: "feat", isPosted: true }]);
});

test("a feat is posted once for a user, though each of their campaigns keeps a card", () => {
  const ana = inSquare();
  for (const _ of [1, 2]) ana.do(achieve, ENDING);
  expect(kinds(ana)).toEqual(["arena"]);
  // A reset takes the campaigns, and leaves the account.
  ana.session.account.saves = [];
  startCampaign(ana.session, {
    name: "Bia",
    world: ana.session.server.worlds.require("campo"),
    region: player().world.regions.require("fazenda"),
  });
  ana.do(achieve, ENDING);
  expect([kinds(ana), posted(ana).length]).toEqual([["arena"], 1]);
});

test("with no square, or after opting out, a feat is a card to share and no post", () => {
  const [ana, bia] = [player(), inSquare()];
  bia.do(setPostsFeats, false);
  for (const each of [ana, bia]) {
    each.do(achieve, ENDING);
    expect([posted(each), each.refusal(shareFeat, 1, "share:1", "en")]).toEqual([[], undefined]);
    expect(each.readNotices()).toMatchObject([{ kind: "feat", isPosted: false }]);
  }
});

test("there are no feats in a challenge run, or where they are switched off", () => {
  const { game } = inSquare();
  const run = { ...game, save: { ...game.save, world: `${CHALLENGE_WORLD}chuva` } };
  const off = player({ settings: { square: "1", switchedOff: ["feats"] } }).game;
  for (const each of [run, off]) {
    achieve(each, ENDING);
    contendForRecord(each, "a", 9, { kind: "depthRecord" });
    expect([featsOf(each.save), contenderOf(each.save), each.account.outbox]).toEqual([[], undefined, undefined]);
  }
});

test("a card is not shared twice by a double tap, and can be later", () => {
  const ana = player();
  ana.do(achieve, ENDING);
  ana.do(shareFeat, 1, "share:1", "en");
  expect(ana.refusal(shareFeat, 1, "share:2", "en")).toBe("justShared");
  ana.wait(600);
  expect(ana.refusal(shareFeat, 1, "share:3", "en")).toBeUndefined();
});

test("an ending that was reached before gets one card to share, and no post", () => {
  const ana = inSquare();
  expect([ana.do(cardOfEnding, "story"), ana.do(cardOfEnding, "story")]).toEqual([1, 1]);
  expect([kinds(ana), posted(ana), ana.readNotices()]).toEqual([["story"], [], []]);
});

test("a record is a feat only if it takes the lead from somebody", () => {
  const ana = inSquare();
  const outcomes = [scores(ana, 20, undefined), scores(ana, 25, 15), scores(ana, 30, 30), scores(ana, 31, 30)];
  expect(outcomes).toEqual([false, false, false, true]);
});

test("a player has one record a day, and one a week on a board", () => {
  const ana = inSquare();
  expect([scores(ana, 20, 10), scores(ana, 20, 10, "b")]).toEqual([true, false]);
  ana.wait(DAY);
  expect([scores(ana, 40, 30), scores(ana, 40, 30, "b")]).toEqual([false, true]);
  ana.wait(6 * DAY);
  expect([scores(ana, 60, 50), kinds(ana).length]).toEqual([true, 2]);
});

test("the square hears of one of a player's fish records a week, and the others are cards", () => {
  const ana = inSquare();
  const outcomes = [0, 1, 6].map((days) => {
    ana.wait(days * DAY);
    return scores(ana, 20, 10, `fish:${days}`, "fishRecord");
  });
  expect([outcomes, kinds(ana).length]).toEqual([[true, false, true], 3]);
});

test("only a whopper, or a floor below the tenth, contends for a record", () => {
  const weights = Array.from({ length: 12 }, (_, seed) => {
    const ana = inSquare({ at: "praia", seed, levels: { pesca: 4 } });
    const tuna = ana.item("atum");
    land(ana, tuna, false);
    return [ana.save.scores.get("fish:atum") >= tuna.kg * 4000, contenderOf(ana.save) !== undefined].join();
  });
  expect(new Set(weights)).toEqual(new Set(["true,true", "false,false"]));

  const bia = inSquare();
  for (let floor = 2; floor <= 11; floor++) {
    bia.do(stepDown, bia.world.places.require("caverna"));
    bia.do(recordDepth);
    expect(contenderOf(bia.save)?.value).toBe(floor === 11 ? 11 : undefined);
  }
});

test("applause that is heard twice or out of order is told once", () => {
  const ana = inSquare();
  ana.do(achieve, ENDING);
  ana.readNotices();
  for (const count of [2, 2, 1, 5]) ana.do(hearApplause, [posted(ana)[0].data], "key", count);
  expect(ana.readNotices().map(({ items }) => items.people)).toEqual([2, 3]);
  expect(applauseFor(featsOf(ana.save)[0])).toBe(5);
});

test("a joined post names the rarest feats, and each player before anybody's second", () => {
  const post = (saveId, kind) => ({ userId: String(saveId), data: { saveId, kind, id: "", number: 1, day: 1 } });
  const posts = [
    post(1, "fishRecord"),
    post(2, "legend"),
    post(2, "story"),
    post(2, "arena"),
    post(3, "caveBoss"),
    { data: 7 },
  ];
  expect(namedFeats(posts).map(({ feat }) => feat.kind)).toEqual(["story", "caveBoss", "fishRecord", "arena"]);
});

test("a cave's boss is neither named nor shown", () => {
  const t = createTranslator("en");
  const feat = {
    kind: "caveBoss",
    id: "boitata",
    name: { pt: "Caverna", en: "Cave" },
    sprite: "fire-serpent",
    amount: 10,
  };
  expect(t.show(featLine(feat, player().game))).toContain("what waits on floor 10");
  expect(featPicture(feat, undefined).scene(t)).toMatchObject({ veiled: true, caption: "Cave · the boss of floor 10" });
});
