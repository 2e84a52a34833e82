import { md, mentionOf, type Param, phrase } from "../../content/phrase.ts";
import { action } from "../action.ts";
import type { Call } from "../call.ts";
import { commandText } from "../command.ts";
import { button, CAMPAIGNS, panelOrStart } from "../common/buttons.ts";
import { pageOf } from "../common/paging.ts";
import type { Screen } from "../screen.ts";

const TOPIC_EMOJI = {
  jogar: "🧭",
  relogio: "🕕",
  energia: "⚡",
  plantio: "🌱",
  caverna: "⚔️",
  museu: "🏛️",
  progresso: "⭐",
  vila: "🏘️",
  juntos: "🤝",
  vizinhos: "🌼",
  correio: "📬",
  desafio: "🏁",
  comandos: "⌨️",
  dados: "🔐",
  sobre: "🌳",
};
type Topic = keyof typeof TOPIC_EMOJI;
export const HELP_TOPICS = Object.keys(TOPIC_EMOJI) as Topic[];

const COMMANDS_A_PAGE = 8;

/** Built from the commands' definitions, so that it is never out of date. */
function commandLines({ bot, language }: Call): Param[] {
  return bot.registry.all
    .filter((command) => command.slash && !command.admin)
    .map(({ name }) => ({
      shown: commandText(language, name, "name"),
      description: commandText(language, name, "description"),
    }))
    .sort((a, b) => (a.shown < b.shown ? -1 : 1))
    .map(({ shown, description }) => md`${mentionOf("command", shown)} ${description}`);
}

export function helpTopicScreen(call: Call, topic: Topic, wantedPage: number | undefined): Screen {
  const commands = topic === "comandos" ? commandLines(call) : [];
  const page = pageOf(commands, COMMANDS_A_PAGE, wantedPage, action("ajuda", { tema: topic }));
  const choices = HELP_TOPICS.map((id) => ({
    emoji: TOPIC_EMOJI[id],
    label: phrase(`help.${id}.title`),
    action: action("ajuda", { tema: id }),
  }));
  return {
    title: md`${TOPIC_EMOJI[topic]} ${phrase(`help.${topic}.title`)}`,
    lines: [phrase(`help.${topic}.text`), ...page.shown],
    rows: [
      [...page.buttons, topic === "dados" && button("📤", phrase("help.export"), action("exportar"))],
      { placeholder: phrase("help.prompt"), choices },
      [panelOrStart(call.latest), button("⚙️", phrase("preferences.title"), action("preferencias")), CAMPAIGNS],
    ],
  };
}
