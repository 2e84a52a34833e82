import { md, type Phrase, phrase } from "../../content/phrase.ts";
import { SIDE_GAMES } from "../../content/vocabulary.ts";
import { describeSettings } from "../../services/admin/settings.ts";
import { installedWorlds, type Server } from "../../services/kernel/server.ts";
import { type Action, action } from "../action.ts";
import { backTo, button } from "../common/buttons.ts";
import type { Button, Screen } from "../screen.ts";
import { ADMIN_MENU, TOGETHER } from "./buttons.ts";

const PACES = [0.1, 0.25, 0.5, 1, 1.5, 2, 4];
const DAY_LIMITS = [0, 1, 2, 3, 5, 7, 14, 28];

/** Each carries the value to set rather than "the other one", so a second click changes nothing. */
export const setting = (args: Action["args"]): Action => action("admin config", args);

export function toggle(label: Phrase, option: string, isOn: boolean, more: Action["args"] = {}): Button {
  return button(isOn ? "✅" : "⛔", label, setting({ [option]: !isOn, ...more }));
}

function summaryOf(server: Server, changes: readonly Phrase[]): Screen {
  return {
    title: phrase("admin.config.title"),
    tone: changes.length > 0 ? "good" : undefined,
    lines: [...describeSettings(server.settings, installedWorlds(server)), md`-# ${phrase("admin.config.hint")}`],
    fields: [{ name: phrase("admin.config.saved"), lines: changes }],
  };
}

export function worldSettingsScreen(server: Server, changes: readonly Phrase[]): Screen {
  const choices = installedWorlds(server).map((world) => {
    const isClosed = server.settings.closedWorlds.includes(world.id);
    const label = phrase(isClosed ? "admin.config.openWorld" : "admin.config.closeWorld", { world });
    return { emoji: world.emoji, label, action: setting({ mundo: world, ligado: isClosed }) };
  });
  return {
    ...summaryOf(server, changes),
    rows: [{ placeholder: phrase("admin.config.worldPrompt"), choices }, [backTo(action("admin config"))]],
  };
}

export function settingsScreen(server: Server, channelId: string, changes: readonly Phrase[]): Screen {
  const { channels, closedSideGames } = server.settings;
  const isHere = channels.includes(channelId);
  const hereLabel = isHere ? "dropHere" : channels.length > 0 ? "addHere" : "onlyHere";
  const paces = PACES.map((pace) => ({
    label: phrase("admin.config.paceChoice", { pace }),
    action: setting({ ritmo: pace }),
  }));
  const dayLimits = DAY_LIMITS.map((days) => ({
    label: phrase("admin.config.daysChoice", { days }),
    action: setting({ dias: days }),
  }));
  return {
    ...summaryOf(server, changes),
    rows: [
      { placeholder: phrase("admin.config.pacePrompt"), choices: paces },
      { placeholder: phrase("admin.config.daysPrompt"), choices: dayLimits },
      [
        TOGETHER,
        ...SIDE_GAMES.map((game) => toggle(phrase(`admin.config.${game}`), game, !closedSideGames.includes(game))),
      ],
      [
        ADMIN_MENU,
        button("🌎", phrase("admin.button.worlds"), setting({ mundos: true })),
        button("📍", phrase(`admin.config.${hereLabel}`), setting({ canal: channelId, ligado: !isHere })),
        channels.length > 0 && button("🌐", phrase("admin.config.everywhere"), setting({ todos: true })),
      ],
    ],
  };
}
