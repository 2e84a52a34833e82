// Where the crawls start: saves of each age, and every rarer situation.
import type { Play } from "../../../src/play/play.ts";
import type { Sandbox, SandboxUser } from "../../../src/sandbox/sandbox.ts";
import { derivedDice } from "../../../src/services/kernel/random.ts";
import type { Command } from "../../../src/ui/command.ts";
import type { Crawl } from "../crawl.ts";
import { makeLateGame, makeMidGame } from "../late-game.ts";
import { installCrowdedPack } from "../saves.ts";
import { after, arrange, LONGEST_NAME, loadSituations, type Situation, stage } from "../situations.ts";

export interface Tour extends Situation {
  /** Names and content are at their largest, so the screens are held to Discord's limits but not to a height. */
  readonly extreme?: true;
}

/** Side games do not depend on the farm, so they are not walked again at each of its ages. */
const BUT_SIDE_GAMES = /^(?!aventura|arena|fliperama|desafio)/;
/** A run's twist follows the real date, so runs have situations of their own. */
const BUT_RUNS = /^(?!desafio)/;

export async function loadTours(all: readonly Command[]): Promise<Tour[]> {
  const situations = await loadSituations();
  const player = { commands: "all", within: BUT_RUNS } as const;
  const farmer = { ...player, within: BUT_SIDE_GAMES };
  const forAdmins = all.filter((command) => command.admin).map(({ name }) => name);
  const admin = { admin: true, commands: forAdmins, within: /^admin|^cancelar/ } as const;
  const crowded: Situation["prepare"] = async (players) => {
    await installCrowdedPack(players.play, players.user.guildId ?? "");
    return after(makeLateGame)(players);
  };
  return [
    { name: "a new save", ...player, prepare: async () => [] },
    { name: "a mid-game save", ...farmer, prepare: after(makeMidGame) },
    { name: "a late save", ...farmer, prepare: after(makeLateGame) },
    { name: "an admin", ...admin, prepare: after(makeMidGame) },
    ...situations,
    { name: "the largest save", ...player, prepare: crowded, extreme: true },
    { name: "an admin of the largest save", ...admin, prepare: crowded, extreme: true },
    ...situations
      .filter(({ showsNames }) => showsNames)
      .map((situation): Tour => ({ ...situation, name: `${situation.name}, with the longest names`, extreme: true })),
  ];
}

export interface Grounds {
  readonly sandbox: Sandbox;
  readonly play: Play;
  readonly commands: readonly Command[];
  readonly locale: string;
}

/** A clock that stands still, so that what a crawl reaches depends on neither the date nor the machine's speed. */
export const stoppedClock = (): number => Date.UTC(2027, 0, 2, 12);

/** A crawl's saves are thrown away, and waiting for the disk would take a quarter of its time. */
export async function skipDiskWaits({ database }: Play): Promise<void> {
  await database.read((client) => client.$queryRawUnsafe("PRAGMA synchronous = OFF"));
}

/** Makes two players in a server of their own, and brings the tour's situation about. */
export async function setOut(
  tour: Tour,
  { sandbox, play, commands, locale }: Grounds,
): Promise<Omit<Crawl, "onAttempt">> {
  const guildId = sandbox.addGuild();
  async function farmer(ordinaryName: string, admin = false): Promise<SandboxUser> {
    const name = tour.extreme ? LONGEST_NAME : ordinaryName;
    const user = sandbox.user({ name, guildId, locale, admin });
    await user.command("comecar", { nome: name, mundo: "campo", regiao: "fazenda" });
    // The same rolls on every run, so that the same screens are reached.
    await arrange(play, user, ({ save }) => Object.assign(save, { seed: 1, ...derivedDice(1, "walk", 0) }));
    return user;
  }
  const user = await farmer("Mariana", tour.admin);
  const friend = await farmer("Bernardo");
  await arrange(play, friend, ({ save }) => {
    save.listings = new Map([[1, { item: "sardinha", count: 9, unitPrice: 12 }]]);
  });
  return stage(tour, { play, user, friend }, commands);
}
