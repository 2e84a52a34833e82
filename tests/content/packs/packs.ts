import { stringify } from "yaml";
import { readPack } from "../../../src/content/packs/read-pack.ts";
import { createTranslator } from "../../../src/content/translator.ts";

const english = createTranslator("en");

export function read(pack, fileName = "pack.yaml") {
  if (pack instanceof Uint8Array) return readPack(fileName, pack);
  return readPack(
    fileName,
    Buffer.from(typeof pack === "string" ? pack : stringify(pack, { aliasDuplicateObjects: false })),
  );
}

/** What an English-speaking admin is told, one string a problem. */
export function problems(pack, fileName?) {
  const reading = read(pack, fileName);
  if (reading.ok) return [];
  return reading.problems.map(({ line, path, message, suggestion }) =>
    [`${line ?? "-"}`, path, english.show(message), suggestion && english.show(suggestion)].filter(Boolean).join(" | "),
  );
}

export function accepted(pack, fileName?) {
  const reading = read(pack, fileName);
  if (!reading.ok) throw new Error(problems(pack, fileName).join("\n"));
  return reading;
}

const tool = (name) => ({ name, kind: "tool" });

/** The least that makes a world, so that these tests do not move with the game's balance. */
export const TINY = {
  id: "ilha",
  name: "Ilha",
  description: "Pequena.",
  kit: { gold: 500, plots: 12, items: { enxada: 1, vara: 1, picareta: 1, espada: 1 } },
  regions: { fazenda: { name: "Fazenda", description: "Sua.", finds: { madeira: {} } } },
  places: {
    cabana: { name: "Cabana", description: "Sua.", region: "fazenda", kind: "cabin" },
    loja: { name: "Loja", description: "Aberta.", region: "fazenda", kind: "shop", stock: { pao: { price: 40 } } },
  },
  items: {
    enxada: tool("Enxada"),
    vara: tool("Vara"),
    picareta: tool("Picareta"),
    espada: tool("Espada"),
    madeira: { name: "Madeira", price: 2 },
    pao: { name: "Pão", kind: "artisan", price: 20, energy: 20 },
  },
};

export const ONE_CROP = `extends: campo
crops:
  quiabo:
    name: Quiabo-chifre
    seasons: [verao]
    days: 5
    seedPrice: 20
    price: 45
`;
