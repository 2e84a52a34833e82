import { builtInWorlds } from "../../src/content/built-in.ts";
import { FARM } from "../../src/content/vocabulary.ts";
import { startCampaign } from "../../src/services/account/campaigns.ts";
import { type Game, requireGame, type Session, TYPED } from "../../src/services/kernel/game.ts";
import { derivedDice } from "../../src/services/kernel/random.ts";
import { newAccount } from "../../src/services/kernel/save.ts";
import { DEFAULT_SERVER_SETTINGS } from "../../src/services/kernel/server.ts";
import { catchUp } from "../../src/services/night/catch-up.ts";
import { runRule } from "../../src/services/night/run-rule.ts";

/** A campaign played through the real rules, with no database and no Discord. The same seed replays the same game. */
export class SimulatedPlayer {
  #session: Session;

  constructor(seed: number, worldId = "campo") {
    const worlds = builtInWorlds();
    this.#session = {
      account: newAccount({ guildId: "1", userId: "1" }),
      server: { settings: DEFAULT_SERVER_SETTINGS, worlds, packs: [] },
      trigger: { ...TYPED, tapped: true, mayWalk: true },
      now: 0,
      driftMs: 0,
      gameSpeed: 1,
      events: [],
      newOrigin: () => ({ id: 1, seed, ...derivedDice(seed, "simulation", 0) }),
    };
    const world = worlds.require(worldId);
    startCampaign(this.#session, { name: "Sim", world, region: world.regions.require(FARM) });
  }

  /** To look at; rules go through `try`. */
  get game(): Game {
    return requireGame(this.#session);
  }

  /** Whether the rule went through. A refused one changes nothing. */
  try(rule: (game: Game) => unknown): boolean {
    const { sessions, refusal } = runRule([this.#session], (draft) => rule(requireGame(draft)));
    this.#session = sessions[0] ?? this.#session;
    return refusal === undefined;
  }

  wait(seconds: number): void {
    this.#session = { ...this.#session, now: this.#session.now + seconds * 1000 };
    catchUp(this.#session);
  }
}
