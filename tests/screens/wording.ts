// What no answer may say.
import { messages } from "../../src/generated/messages.ts";

const MISSING_TEXT = /undefined|NaN|\[object|\{\w+[,}]/;

function wordsOf(answer) {
  if (Array.isArray(answer)) return answer.map(({ name }) => name).join("\n");
  const { text, buttons, menus, files, modal } = answer;
  const choices = menus.flatMap(({ placeholder, options }) => [
    placeholder,
    ...options.flatMap(({ label, description }) => [label, description]),
  ]);
  const form = modal ? [modal.title, ...modal.components.map(({ label }) => label)] : [];
  return [
    text,
    ...buttons.map(({ label }) => label),
    ...choices,
    ...form,
    ...files.map(({ description }) => description),
  ].join("\n");
}

/** Returns a check of a reply or a list of suggestions, for a dead button, a raw id or missing text. */
export function wordingFaults(language, contentIds) {
  const failures = Object.entries(messages[language]).flatMap(([key, text]) =>
    key.startsWith("failure.") || ["refusal.unknownCommand", "refusal.notYours"].includes(key) ? [text] : [],
  );
  // Ids of one or two words, such as "batata-doce", are also what things are called.
  const ids = [...contentIds].filter((id) => /-.*-.*-|^(semente|minerio|barra)-/.test(id));
  const rawId = new RegExp(`(?<![\\w-])(${ids.join("|")})(?![\\w-])`);

  return (answer) => {
    const words = wordsOf(answer);
    const said = [
      ...failures.filter((text) => words.includes(text)),
      words.match(MISSING_TEXT)?.[0],
      words.match(rawId)?.[0],
    ];
    const undescribed = (answer.files ?? []).filter(({ name, description }) => name.endsWith(".png") && !description);
    return [
      ...said.filter(Boolean).map((text) => `says "${text}"`),
      ...undescribed.map(({ name }) => `${name} has no description`),
    ];
  };
}
