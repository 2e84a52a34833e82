// The settings of what players do together: the square, and a switch for each shared feature.
import { md, mentionOf, type Phrase, phrase } from "../../content/phrase.ts";
import { describeFeatures, describeSquare } from "../../services/admin/settings.ts";
import { type Server, type SquareFault, SWITCHES, type Switch } from "../../services/kernel/server.ts";
import { isOn } from "../../services/kernel/switches.ts";
import { action } from "../action.ts";
import { backTo, button } from "../common/buttons.ts";
import type { Button, Choice, Screen } from "../screen.ts";
import { TOGETHER } from "./buttons.ts";
import { setting, toggle } from "./settings.ts";

function switchChoice(server: Server, name: Switch): Choice {
  const what = phrase(`switch.${name}`);
  return isOn({ server }, name)
    ? button("⛔", phrase("square.config.turnOff", { what }), setting({ recurso: name, ligado: false }))
    : button("✅", phrase("square.config.turnOn", { what }), setting({ recurso: name, ligado: true }));
}

function retryButton(channelId: string): Button {
  return button("🔁", phrase("square.config.retry"), setting({ praca: channelId }), "primary");
}

export function togetherScreen(server: Server, channelId: string, changes: readonly Phrase[]): Screen {
  const { square, squareFault, postLanguage, trading } = server.settings;
  const otherLanguage = postLanguage === "en" ? "pt" : "en";
  return {
    title: phrase("square.config.title"),
    tone: changes.length > 0 ? "good" : undefined,
    lines: [
      describeSquare(server.settings),
      ...describeFeatures(server.settings).slice(postLanguage ? 0 : 1),
      !squareFault && md`-# ${phrase("square.config.hint")}`,
    ],
    rows: [
      {
        placeholder: phrase("square.config.switchPrompt"),
        choices: SWITCHES.map((name) => switchChoice(server, name)),
      },
      [
        square !== null && squareFault && retryButton(square),
        square !== channelId && button("⛲", phrase("square.config.here"), setting({ praca: channelId })),
        square !== null && button("🔇", phrase("square.config.unset"), setting({ semPraca: true })),
      ],
      [
        backTo(action("admin config")),
        toggle(phrase("admin.config.trading"), "trocas", trading, { juntos: true }),
        square !== null && button("🗣️", phrase(`square.config.in.${otherLanguage}`), setting({ idioma: otherLanguage })),
      ],
    ],
  };
}

/** The channel was not made the square, and nothing else was changed. */
export function unusableChannelScreen(channelId: string, fault: SquareFault): Screen {
  const channel = mentionOf("channel", channelId);
  return {
    title: phrase("square.unusable.title"),
    tone: "warning",
    lines: [phrase(`square.unusable.${fault}`, { channel }), fault !== "gone" && phrase("square.unusable.how")],
    rows: [[backTo(TOGETHER.action), fault !== "gone" && retryButton(channelId)]],
  };
}

/** Every reply to an admin tells of a lost square, until it is set again or unset. */
export function withSquareFault(screen: Screen, { settings: { square, squareFault } }: Server): Screen {
  if (square === null || !squareFault) return screen;
  return {
    ...screen,
    lines: [phrase("square.lost", { fault: squareFault, channel: mentionOf("channel", square) }), ...screen.lines],
  };
}
