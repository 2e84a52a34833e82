// States that no crawl reaches from a new save: they take a wound, a long game, another player's move or a file.
import { ButtonStyle } from "discord.js";
import { type HeroClass, realm } from "../../src/content/adventure/realm.ts";
import { arenaContent } from "../../src/content/arena/built-in.ts";
import type { Play } from "../../src/play/play.ts";
import type { Reply, SandboxUser } from "../../src/sandbox/sandbox.ts";
import { challengeBoss } from "../../src/services/adventure/encounters.ts";
import { enterHall, HALL_SIZE } from "../../src/services/adventure/hall.ts";
import { createHero, MAX_HERO_DESCRIPTION, MAX_HERO_NAME } from "../../src/services/adventure/hero.ts";
import { isFinal } from "../../src/services/adventure/regions.ts";
import { changeHero, type HeroDraft, requireHero } from "../../src/services/adventure/state.ts";
import { MAX_POTIONS } from "../../src/services/adventure/supplies.ts";
import { QUIZ_LENGTH } from "../../src/services/arena/bonus.ts";
import { enter } from "../../src/services/arena/encounters.ts";
import { MAX_ARENA_NAME, MAX_JOURNEYS, startJourney } from "../../src/services/arena/journeys.ts";
import { type Feature, surroundings } from "../../src/services/arena/map.ts";
import { playJourney } from "../../src/services/arena/state.ts";
import { type Game, requireGame } from "../../src/services/kernel/game.ts";
import { receive } from "../../src/services/kernel/inventory.ts";
import { SALES_TO_GIVE } from "../../src/services/together/tradable.ts";
import type { Command } from "../../src/ui/command.ts";

export interface Players {
  readonly play: Play;
  /** Each has a campaign just begun, in the same server and world. */
  readonly user: SandboxUser;
  readonly friend: SandboxUser;
}

export interface Situation {
  readonly name: string;
  /** The user must be an admin. Their server's content changes, so it should be one of their own. */
  readonly admin?: true;
  /** It shows names that players choose, so it is walked again with the longest. */
  readonly showsNames?: true;
  /** The names of the slash commands to start from. */
  readonly commands: readonly string[];
  readonly within: RegExp;
  /** Resolves to the messages that wait for the user's press, if there are any. */
  prepare(players: Players): Promise<readonly Reply[]>;
}

/** Brings the situation about, and returns what `crawl` needs to walk it. */
export async function stage(
  { commands, within, prepare }: Situation,
  players: Players,
  all: readonly Command[],
): Promise<Players & { commands: Command[]; within: RegExp; waiting: readonly Reply[] }> {
  const waiting = await prepare(players);
  return { ...players, within, waiting, commands: all.filter(({ name }) => commands.includes(name)) };
}

/** A name of this length, as wide and as full of markdown as one can be. */
export function longestName(length: number): string {
  return "*W_".repeat(length).slice(0, length);
}

export const LONGEST_NAME = longestName(32);

/** The longest for a farmer who has the longest name, and otherwise the ordinary one. */
export function nameFor({ save }: Game, maxLength: number, ordinary: string): string {
  return save.name === LONGEST_NAME ? longestName(maxLength) : ordinary;
}

export async function arrange(play: Play, user: SandboxUser, rule: (game: Game) => void): Promise<void> {
  const key = { guildId: user.guildId ?? "", userId: user.id };
  const { refusal } = await play.run([key], (session) => rule(requireGame(session)));
  if (refusal) throw refusal;
}

export function after(rule: (game: Game) => void): Situation["prepare"] {
  return ({ play, user }) => arrange(play, user, rule).then(() => []);
}

/** A hero of the top level, with all that the shop sells, who has freed this many regions and opened the next boss. */
function veteranHero(freed: number, changes: Partial<HeroDraft> = {}): (game: Game) => void {
  return (game) => {
    const { classes, regions, levels, gear, potions, chapters, prologue } = realm();
    const visited = regions.all.slice(0, freed + 1);
    const beaten = visited.flatMap(({ enemies, boss }, index) => (index < freed ? [...enemies, boss] : enemies));
    const told = [prologue, ...visited.map(({ chapter }) => chapter)].map((id) => chapters.require(id));
    createHero(
      game,
      classes.all[0] as HeroClass,
      nameFor(game, MAX_HERO_NAME, "Iracema"),
      nameFor(game, MAX_HERO_DESCRIPTION, "Veio da serra atrás do irmão."),
    );
    changeHero(game, (hero) =>
      Object.assign(hero, {
        experience: levels.at(-1),
        coins: 9999,
        owned: gear.all.map(({ id }) => id),
        equipped: Object.fromEntries(gear.all.map(({ id, slot }) => [slot, id])),
        potions: Object.fromEntries(potions.all.map(({ id }) => [id, MAX_POTIONS])),
        region: visited.at(-1)?.id,
        victories: Object.fromEntries(beaten.map((id) => [id, 1])),
        story: Object.fromEntries(told.map(({ id, choices }) => [id, { choice: choices.all[0]?.id, succeeded: true }])),
        ...changes,
      }),
    );
  };
}

function oneBlowFromPeace(game: Game): void {
  veteranHero(realm().regions.all.findIndex(isFinal))(game);
  challengeBoss(game);
  changeHero(game, ({ battle }) => battle && Object.assign(battle, { life: 1 }));
}

function fillHall(game: Game): void {
  for (let count = 1; count <= HALL_SIZE; count++) {
    oneBlowFromPeace(game);
    enterHall(game, requireHero(game), count === HALL_SIZE ? "won" : "fell");
  }
}

function startTrainer(game: Game): void {
  const name = nameFor(game, MAX_ARENA_NAME, "Jandira");
  startJourney(game, {
    gender: "neutro",
    difficulty: "dificil",
    type: "tradicionalista",
    trainer: name,
    creature: name,
  });
}

/** A trainer with one of each item, who stands on the area's first tile of this kind. */
function trainerOn(kind: Feature["kind"]): (game: Game) => void {
  return (game) => {
    startTrainer(game);
    playJourney(game, (campaign) => {
      campaign.items = { cheat: 1, jump: 1, tip: 1, twice: 1 };
      const tiles = surroundings(campaign).filter(({ feature }) => feature.kind === kind);
      campaign.at = tiles.sort((a, b) => a.at.x - b.at.x)[0]?.at ?? campaign.at;
    });
  };
}

function onLastBonusQuestion(game: Game): void {
  trainerOn("bonus")(game);
  enter(game);
  playJourney(game, ({ encounter }) =>
    Object.assign(encounter ?? {}, { answers: QUIZ_LENGTH - 1, right: QUIZ_LENGTH - 1 }),
  );
}

function oneAnswerFromChampion(game: Game): void {
  const { areas, stages } = arenaContent();
  for (let count = 0; count < MAX_JOURNEYS; count++) startTrainer(game);
  playJourney(game, (campaign) => {
    Object.assign(campaign, { stagesWon: stages.length - 1, at: { area: areas.length - 1, x: 0, y: 0 } });
    const last = surroundings(campaign).find(
      ({ feature }) => feature.kind === "stage" && feature.stage === stages.at(-1),
    );
    campaign.at = last?.at ?? campaign.at;
    campaign.items.cheat = 1;
  });
  enter(game);
  playJourney(game, ({ encounter }) => Object.assign(encounter ?? {}, { life: 1, rivalLife: 1, isAttacking: true }));
}

async function exhaust({ user }: Players): Promise<Reply[]> {
  await user.command("coletar", { item: "madeira", vezes: 18 });
  await user.command("coletar", { item: "amora" });
  return [];
}

async function press(user: SandboxUser, reply: Reply, style: ButtonStyle): Promise<Reply> {
  const button = reply.buttons.find((each) => each.style === style);
  if (!button) throw new Error(`The button that goes on is missing from: ${reply.text}`);
  return user.click(reply, button);
}

/** Presses the red button under an admin's preview. */
export function confirm(admin: SandboxUser, preview: Reply): Promise<Reply> {
  return press(admin, preview, ButtonStyle.Danger);
}

function stockUp(game: Game): void {
  game.save.earned += SALES_TO_GIVE;
  for (const id of ["madeira", "pedra"]) receive(game, id, 50);
}

async function offerTrade({ play, user, friend }: Players): Promise<Reply[]> {
  for (const each of [user, friend]) await arrange(play, each, stockUp);
  const terms = await friend.command("trocar", { jogador: user.id, dar: "madeira", pedir: "pedra", ouro: 5 });
  return [await press(friend, terms, ButtonStyle.Success)];
}

async function listTwice({ play, user, friend }: Players): Promise<Reply[]> {
  await arrange(play, user, stockUp);
  await arrange(play, friend, ({ save }) => {
    save.listings = new Map([12, 15].map((unitPrice, index) => [index + 1, { item: "sardinha", count: 9, unitPrice }]));
  });
  return [];
}

async function uploadWorldAndBank({ user }: Players): Promise<Reply[]> {
  const files = {
    "world.json": JSON.stringify({ id: "sitio", name: longestName(40), extends: "campo" }),
    "bank.csv": "question,right,wrong,wrong,wrong\nWhat is 2 + 2?,4,3,5,22\n",
  };
  for (const [name, source] of Object.entries(files)) {
    const preview = await user.command("admin semear", { arquivo: { name, bytes: Buffer.from(source) } });
    await confirm(user, preview);
  }
  return [];
}

export const SITUATIONS: readonly Situation[] = [
  { name: "an exhausted farmer", commands: ["status"], within: /^(status|desmaiar|comer|coletar)/, prepare: exhaust },
  { name: "a trade offered by another player", commands: [], within: /^troca/, prepare: offerTrade },
  {
    name: "two offers of one item on the market",
    commands: ["mercado"],
    within: /^(mercado|anuncio)/,
    prepare: listTwice,
  },
  {
    name: "a wounded hero with gear, and a boss open",
    commands: ["aventura"],
    within: /^aventura/,
    prepare: after(veteranHero(1, { life: 1 })),
  },
  {
    name: "a hero one blow from peace",
    commands: ["aventura"],
    within: /^aventura-(skill|drink|flee)/,
    prepare: after(oneBlowFromPeace),
  },
  { name: "a finished story and a full hall", commands: ["aventura"], within: /^aventura$/, prepare: after(fillHall) },
  { name: "a trainer at the first stage", commands: ["arena"], within: /^arena/, prepare: after(trainerOn("stage")) },
  {
    name: "a trainer at a bonus quiz",
    commands: ["arena"],
    within: /^arena-(entrar|responder|seguir)/,
    prepare: after(trainerOn("bonus")),
  },
  {
    name: "a bonus quiz's last question",
    commands: ["arena"],
    within: /^arena-(responder|seguir)/,
    prepare: after(onLastBonusQuestion),
  },
  {
    name: "the arena's last battle, one answer from its end",
    commands: ["arena"],
    within: /^arena-(responder|usar|seguir|tela)/,
    prepare: after(oneAnswerFromChampion),
  },
  {
    name: "an admin with an uploaded world and question bank",
    admin: true,
    commands: ["admin semear"],
    within: /^(admin-remover|admin-perguntas|cancelar)/,
    prepare: uploadWorldAndBank,
  },
];
