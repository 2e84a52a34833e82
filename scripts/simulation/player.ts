import { builtInWorlds } from "../../src/content/built-in.ts";
import { FARM } from "../../src/content/vocabulary.ts";
import { startCampaign } from "../../src/services/account/campaigns.ts";
import { attempt } from "../../src/services/attempt.ts";
import { catchUp } from "../../src/services/farm/catch-up.ts";
import { type Game, requireGame, TYPED, type Visit } from "../../src/services/game.ts";
import { derivedDice } from "../../src/services/random.ts";
import { newAccount } from "../../src/services/save.ts";
import { DEFAULT_SERVER_SETTINGS } from "../../src/services/server.ts";

/** A campaign played through the real rules, with no database and no Discord. The same seed replays the same game. */
export class SimulatedPlayer {
  #visit: Visit;

  constructor(seed: number, worldId = "campo") {
    const worlds = builtInWorlds();
    this.#visit = {
      account: newAccount({ guildId: "1", userId: "1" }),
      server: { settings: DEFAULT_SERVER_SETTINGS, worlds, packs: [] },
      manner: { ...TYPED, tapped: true, mayWalk: true },
      now: 0,
      driftMs: 0,
      gameSpeed: 1,
      events: [],
      newOrigin: () => ({ id: 1, seed, ...derivedDice(seed, "simulation", 0) }),
    };
    const world = worlds.require(worldId);
    startCampaign(this.#visit, { name: "Sim", world, region: world.regions.require(FARM) });
  }

  /** To look at; rules go through `try`. */
  get game(): Game {
    return requireGame(this.#visit);
  }

  /** Whether the rule went through. A refused one changes nothing. */
  try(rule: (game: Game) => unknown): boolean {
    const { visits, refusal } = attempt([this.#visit], (draft) => rule(requireGame(draft)));
    this.#visit = visits[0] ?? this.#visit;
    return refusal === undefined;
  }

  wait(seconds: number): void {
    this.#visit = { ...this.#visit, now: this.#visit.now + seconds * 1000 };
    catchUp(this.#visit);
  }
}
