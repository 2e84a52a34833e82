// npm run bench -- [measure …] [--quick] [--seconds N] [--crowd N] [--postgres URL]
import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { bulk } from "./measures/bulk.ts";
import { idleTick, lastChances } from "./measures/clocks.ts";
import { oneButton } from "./measures/crowd.ts";
import { everything, everythingOnPostgres } from "./measures/everything.ts";
import { memory } from "./measures/memory.ts";
import { firstUse, pictures, sideGames } from "./measures/screens.ts";
import { smallHost } from "./measures/small-host.ts";
import { cold, late, plain, postgres, varied } from "./measures/throughput.ts";
import { worstPacks } from "./measures/worst-packs.ts";
import { CROWD, type Finding, type Measure, Rig } from "./rig.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: "boolean" },
    seconds: { type: "string" },
    crowd: { type: "string" },
    postgres: { type: "string" },
  },
});

const crowd = Number(values.crowd ?? CROWD);

const MEASURES: Record<string, Measure> = {
  plain,
  varied,
  late,
  cold,
  tick: idleTick,
  sleepers: lastChances,
  memory,
  "small-host": smallHost,
  pictures,
  "first-use": firstUse,
  "side-games": sideGames,
  "one-button": oneButton,
  everything: everything(crowd),
  bulk: bulk(crowd),
  "worst-packs": worstPacks,
  ...(values.postgres
    ? { postgres: postgres(values.postgres), "everything-postgres": everythingOnPostgres(crowd, values.postgres) }
    : {}),
};

/** Those that need no crowd of 100,000. */
const QUICK = [
  "plain",
  "varied",
  "late",
  "pictures",
  "first-use",
  "side-games",
  "one-button",
  "small-host",
  "worst-packs",
];

const unknown = positionals.find((name) => !(name in MEASURES));
if (unknown) {
  console.error(
    `There is no measure "${unknown}". Choose among: ${Object.keys(MEASURES).join(", ")}; those on PostgreSQL need --postgres URL.`,
  );
  process.exit(2);
}

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB\n`,
);
console.log("| Measure | Result | Target |\n|---|---|---|");
const rig = await Rig.open(Number(values.seconds ?? (values.quick ? 6 : 10)));
const byDefault = values.quick ? QUICK : Object.keys(MEASURES);
try {
  for (const name of positionals.length > 0 ? positionals : byDefault) {
    const findings = await MEASURES[name]?.(rig).catch((error: unknown): Finding[] => {
      console.error(error);
      return [{ measure: name, result: "could not be measured", met: false }];
    });
    for (const { measure, result, target = "", met } of findings ?? []) {
      console.log(`| ${measure} | ${result} | ${target}${met === false ? " **missed**" : ""} |`);
      if (met === false) process.exitCode = 1;
    }
  }
} finally {
  await rig.close();
}
