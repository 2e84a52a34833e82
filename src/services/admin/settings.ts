import type { Language } from "../../content/language.ts";
import type { Entry } from "../../content/lookup.ts";
import { mentionOf, type Param, type Phrase, phrase } from "../../content/phrase.ts";
import { SIDE_GAMES, type SideGame } from "../../content/vocabulary.ts";
import { refuse } from "../kernel/refusal.ts";
import { type ServerSettings, SWITCHES, type Switch } from "../kernel/server.ts";

export const MAX_CHANNELS = 25;
export const MAX_DAYS_PER_REAL_DAY = 1000;

/** What an admin asked for; whatever is left out stays as it is. */
export interface Wishes extends Partial<Record<SideGame, boolean>> {
  /** `turnOn` says whether the channel, world or feature goes on or off. Without it, each is toggled. */
  readonly channel?: string;
  readonly world?: Entry;
  readonly feature?: Switch;
  readonly turnOn?: boolean;
  /** Null unsets it. Setting it says that the bot can post there. */
  readonly square?: string | null;
  readonly postLanguage?: Language;
  readonly everyChannel?: boolean;
  readonly pace?: number;
  /** 0 lifts the limit. */
  readonly daysPerRealDay?: number;
  readonly trading?: boolean;
}

function withMember<T>(list: readonly T[], member: T, isIn: boolean): T[] {
  return isIn ? [...new Set([...list, member])] : list.filter((other) => other !== member);
}

export function applyWishes(settings: ServerSettings, wishes: Wishes): ServerSettings {
  const { channel, world, turnOn, everyChannel, pace = settings.pace, trading = settings.trading } = wishes;
  const { feature, square = settings.square, postLanguage = settings.postLanguage } = wishes;
  let { channels, closedWorlds, switchedOff } = settings;
  if (feature) switchedOff = withMember(switchedOff, feature, !(turnOn ?? switchedOff.includes(feature)));
  if (everyChannel) channels = [];
  if (channel) channels = withMember(channels, channel, turnOn ?? !channels.includes(channel));
  if (channels.length > MAX_CHANNELS) refuse("tooManyChannels", { max: MAX_CHANNELS });
  if (world) closedWorlds = withMember(closedWorlds, world.id, !(turnOn ?? closedWorlds.includes(world.id)));
  return {
    ...settings,
    channels,
    closedWorlds,
    switchedOff,
    square,
    squareFault: wishes.square === undefined ? settings.squareFault : null,
    postLanguage,
    pace,
    trading,
    daysPerRealDay: (wishes.daysPerRealDay ?? settings.daysPerRealDay) || null,
    closedSideGames: SIDE_GAMES.filter((game) => !(wishes[game] ?? !settings.closedSideGames.includes(game))),
  };
}

function switched(what: Param, isOn: boolean): Phrase {
  return phrase(isOn ? "admin.config.on" : "admin.config.off", { what });
}

export function describeSquare({ square, squareFault }: ServerSettings): Phrase {
  if (square === null) return phrase("square.config.none");
  return phrase(squareFault ? "square.config.stopped" : "square.config.channel", {
    channel: mentionOf("channel", square),
  });
}

/** The posts' language, and then each shared feature: one line each, in a fixed order. */
export function describeFeatures({ postLanguage, trading, switchedOff }: ServerSettings): Phrase[] {
  return [
    phrase("square.config.language", { language: postLanguage ?? "none" }),
    switched(phrase("admin.config.trading"), trading),
    ...SWITCHES.map((name) => switched(phrase(`switch.${name}`), !switchedOff.includes(name))),
  ];
}

/** One line for each of the main settings, in a fixed order. */
export function describeSettings(settings: ServerSettings, worlds: readonly Entry[]): Phrase[] {
  const { channels, closedWorlds, pace, daysPerRealDay, closedSideGames } = settings;
  return [
    phrase("admin.config.channels", {
      count: channels.length,
      channels: channels.map((id) => mentionOf("channel", id)),
    }),
    phrase("admin.config.pace", { pace }),
    phrase("admin.config.days", { days: daysPerRealDay ?? 0 }),
    describeSquare(settings),
    ...SIDE_GAMES.map((game) => switched(phrase(`admin.config.${game}`), !closedSideGames.includes(game))),
    ...worlds.map(({ id, name }) =>
      phrase(closedWorlds.includes(id) ? "admin.config.closed" : "admin.config.open", { world: name }),
    ),
  ];
}

/** The lines that read differently after a change. */
export function describeDifference(before: ServerSettings, after: ServerSettings, worlds: readonly Entry[]): Phrase[] {
  const describe = (settings: ServerSettings): Phrase[] => [
    ...describeSettings(settings, worlds),
    ...describeFeatures(settings),
  ];
  const earlier = describe(before).map((line) => JSON.stringify(line));
  return describe(after).filter((line, index) => JSON.stringify(line) !== earlier[index]);
}
