import { joined, markup, md, mentionOf, type Param, type Phrase, phrase, timestamp } from "../../content/phrase.ts";
import { NIGHTFALL_HOUR, type Weather } from "../../content/vocabulary.ts";
import { dateOf } from "../../services/kernel/calendar.ts";
import { isChallenge } from "../../services/kernel/challenge.ts";
import { hourOf, isPastLastCall, passOutAt, timeShown } from "../../services/kernel/clock.ts";
import { MAX_ENERGY } from "../../services/kernel/energy.ts";
import type { Game } from "../../services/kernel/game.ts";
import { weatherOn } from "../../services/kernel/weather.ts";
import { runStatus } from "../challenge/pieces.ts";
import { compact, type Optional } from "../screen.ts";

const WEATHER_EMOJI: Record<Weather, string> = { sol: "☀️", nublado: "☁️", chuva: "🌧️", tempestade: "⛈️", geada: "🌨️" };

/** Empty only at nothing, and full only at the whole. */
export function bar(share: number, cells = 10): Param {
  const partly = Math.max(0, Math.min(cells - 1, Math.ceil(share * cells)));
  const filled = share >= 1 ? cells : partly;
  return markup("▰".repeat(filled) + "▱".repeat(cells - filled));
}

export function dotted(...parts: Optional<Param>[]): Param {
  return joined(" · ", compact(parts));
}

export function mention(userId: string): Param {
  return mentionOf("user", userId);
}

export function datePhrase(absoluteDay: number): Phrase {
  const { year, season, day } = dateOf(absoluteDay);
  return phrase("status.date", { season: phrase(`season.${season}`), day, year });
}

export function readyIn({ save }: Game, what: Param, day: number): Param {
  return phrase("farm.ready", { what, days: Math.max(1, day - save.day) });
}

export function weatherLine(weather: Weather): Param {
  return md`${WEATHER_EMOJI[weather]}\u00a0${phrase(`weather.${weather}`)}`;
}

function skyEmoji(game: Game): string {
  const weather = weatherOn(game);
  return weather === "sol" && hourOf(game.save) >= NIGHTFALL_HOUR ? "🌙" : WEATHER_EMOJI[weather];
}

function deadline(game: Game): Param {
  const instant = passOutAt(game);
  if (instant === null) return phrase("status.clockWaits");
  const time = timestamp(instant, "time");
  if (!isPastLastCall(game.save)) return phrase("status.sleepBy", { time });
  return phrase("status.passOutAt", { time, wait: timestamp(instant) });
}

/** The two lines that end every result. Each fits a phone's width, the second as small print. */
export function statusLines(game: Game): Param[] {
  const { save } = game;
  const sky = skyEmoji(game);
  return [
    md`⚡ ${bar(save.energy / MAX_ENERGY, 5)} **${save.energy}** · 🪙 **${save.gold}** · ${sky} **${timeShown(save)}**`,
    md`-# ${isChallenge(save) ? runStatus(game) : dotted(datePhrase(save.day), deadline(game))}`,
  ];
}

/** The status, set apart from the lines above it. */
export function statusFooter(game: Game): Param[] {
  return ["", ...statusLines(game)];
}
