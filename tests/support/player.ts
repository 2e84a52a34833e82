// A player for the tests of rules: no database, no Discord, and a clock that moves only when told to.

import { builtInWorlds } from "../../src/content/built-in.ts";
import { createTranslator } from "../../src/content/translator.ts";
import { SKILLS } from "../../src/content/vocabulary.ts";
import { startCampaign } from "../../src/services/account/campaigns.ts";
import { requireGame, TYPED } from "../../src/services/kernel/game.ts";
import { clearNotices, unseenNotices } from "../../src/services/kernel/notices.ts";
import { derivedDice } from "../../src/services/kernel/random.ts";
import { newAccount } from "../../src/services/kernel/save.ts";
import { DEFAULT_SERVER_SETTINGS } from "../../src/services/kernel/server.ts";
import { standAt } from "../../src/services/kernel/whereabouts.ts";
import { catchUp } from "../../src/services/night/catch-up.ts";
import { runRule } from "../../src/services/night/run-rule.ts";

export const START_OF_TIME = Date.UTC(2027, 0, 4, 12);

const english = createTranslator("en");

/**
 * `has` adds items, `at` is a region or a place, `levels` sets skills, `settings` are the server's, and any other
 * field is set on the save: `player({ day: 28, energy: 10, has: { pao: 2 }, at: "loja" })`.
 */
export function player({
  world: worldId = "campo",
  worlds = builtInWorlds(),
  userId = "1",
  seed = 1,
  gameSpeed = 1,
  settings = {},
  has = {},
  levels = {},
  at = "fazenda",
  ...fields
} = {}) {
  let origins = 0;
  let session = {
    account: newAccount({ guildId: "10", userId }),
    server: { settings: { ...DEFAULT_SERVER_SETTINGS, ...settings }, worlds, packs: [] },
    trigger: TYPED,
    now: START_OF_TIME,
    driftMs: 0,
    gameSpeed,
    events: [],
    newOrigin: () => ({ id: Number(userId) * 100 + ++origins, seed, ...derivedDice(seed, "test", origins) }),
  };
  const world = worlds.require(worldId);
  const game = startCampaign(session, { name: "Ana", world, region: world.regions.require("fazenda") });
  standAt(game, world.sites.require(at));
  game.save.inventory = new Map([...game.save.inventory, ...Object.entries(has)]);
  game.save.skills = new Map(SKILLS.map((skill) => [skill, world.skills[skill].levels[(levels[skill] ?? 0) - 1] ?? 0]));
  Object.assign(game.save, fields);

  function run(trigger, rule, args) {
    const outcome = runRule([{ ...session, trigger: { ...TYPED, ...trigger } }], (draft) =>
      rule(requireGame(draft), ...args),
    );
    session = { ...outcome.sessions[0], trigger: TYPED };
    return outcome;
  }

  function succeeding(outcome) {
    if (outcome.refusal) throw new Error(`Refused: ${english.show(outcome.refusal.reason)}`);
    return outcome.result;
  }

  return {
    get session() {
      return session;
    },
    set session(next) {
      session = next;
    },
    get game() {
      return requireGame(session);
    },
    get save() {
      return this.game.save;
    },
    get world() {
      return this.game.world;
    },
    /** What the last rule recorded, in English. */
    get told() {
      return session.events.map(english.show).join("\n");
    },
    item: (id) => world.items.require(id),
    count(id) {
      return this.save.inventory.get(id) ?? 0;
    },
    /** Runs `rule(game, ...args)` as a typed command, and fails if it is refused. */
    do: (rule, ...args) => succeeding(run({}, rule, args)),
    /** The same, from a button that may walk. */
    tap: (rule, ...args) => succeeding(run({ tapped: true, mayWalk: true }, rule, args)),
    /** The name of the refusal that a typed command meets, or undefined if it goes through. */
    refusal: (rule, ...args) => run({}, rule, args).refusal?.reason.key.replace("refusal.", ""),
    tapRefusal: (rule, ...args) => run({ tapped: true }, rule, args).refusal?.reason.key.replace("refusal.", ""),
    wait(seconds) {
      session = { ...session, now: session.now + seconds * 1000 };
      catchUp(session);
    },
    /** The notices that the next reply would show; they count as seen afterwards. */
    readNotices() {
      const notices = unseenNotices(this.game);
      clearNotices(this.save, Number.POSITIVE_INFINITY);
      return notices;
    },
  };
}
