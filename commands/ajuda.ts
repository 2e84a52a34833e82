import { markup, md, type Param, phrase } from "../src/content/phrase.ts";
import { action } from "../src/ui/action.ts";
import type { Call } from "../src/ui/call.ts";
import { commandText, defineCommand } from "../src/ui/command.ts";
import { button, PANEL, START } from "../src/ui/common/buttons.ts";
import { keyword } from "../src/ui/options.ts";

const TOPICS = {
  jogar: "🧭",
  relogio: "🕕",
  energia: "⚡",
  plantio: "🌱",
  caverna: "⚔️",
  progresso: "⭐",
  vila: "🏘️",
  juntos: "🤝",
  comandos: "⌨️",
  dados: "🔐",
  sobre: "🌳",
};
type Topic = keyof typeof TOPICS;
const TOPIC_IDS = Object.keys(TOPICS) as Topic[];

/** From the definitions, so that it cannot fall behind them. */
function commandList({ bot, language }: Call): Param[] {
  return bot.registry.all
    .filter((command) => command.slash && !command.admin)
    .map(({ name }) => ({
      shown: commandText(language, name, "name"),
      description: commandText(language, name, "description"),
    }))
    .sort((a, b) => (a.shown < b.shown ? -1 : 1))
    .map(({ shown, description }) => md`${markup(`\`/${shown}\``)} ${description}`);
}

export default defineCommand({
  name: "ajuda",
  always: true,
  options: { tema: keyword(TOPIC_IDS, (topic) => `help.${topic}.title`) },
  shortcut: { emoji: "❓", label: phrase("help.shortcut"), action: action("ajuda"), order: 90 },
  run(call, { tema }) {
    const topic = tema?.id ?? "jogar";
    const choices = TOPIC_IDS.map((id) => ({
      emoji: TOPICS[id],
      label: phrase(`help.${id}.title`),
      action: action("ajuda", { tema: id }),
    }));
    return {
      title: md`${TOPICS[topic]} ${phrase(`help.${topic}.title`)}`,
      lines: [phrase(`help.${topic}.text`), ...(topic === "comandos" ? commandList(call) : [])],
      rows: [
        { placeholder: phrase("help.prompt"), choices },
        [
          call.latest?.account.saves.length ? PANEL : START,
          button("⚙️", phrase("preferences.title"), action("preferencias")),
          button("📚", phrase("button.campaigns"), action("campanha")),
          topic === "dados" && button("📤", phrase("help.export"), action("exportar")),
        ],
      ],
    };
  },
});
