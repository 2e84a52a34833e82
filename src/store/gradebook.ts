import type { Bank } from "../content/arena/question.ts";
import { groupBy } from "../content/group-by.ts";
import { Gradebook } from "../services/arena/gradebook.ts";
import { MARKS_PART } from "../services/arena/marks.ts";
import { StoredPart } from "../services/kernel/parts.ts";
import type { Save } from "../services/kernel/save.ts";
import type { Database } from "./database.ts";
import { giveWay, rangesOf } from "./ranges.ts";

/** A range of players who never entered the arena says nothing of what the next one costs, so adding up gives way too. */
const STUDENTS_PER_STEP = 20;

function campaignFrom({ name, parts }: { name: string; parts: { json: string }[] }): Pick<Save, "name" | "parts"> {
  return { name, parts: new Map(parts.map(({ json }) => [MARKS_PART, new StoredPart(json)])) };
}

export async function readGradebook(database: Database, guildId: string, bank: Bank): Promise<Gradebook> {
  const gradebook = new Gradebook(bank);
  for await (const range of rangesOf(database, guildId)) {
    const saves = await database.read((client) =>
      client.save.findMany({
        where: { ...range, resetId: null },
        orderBy: { id: "asc" },
        select: { userId: true, name: true, parts: { where: { name: MARKS_PART }, select: { json: true } } },
      }),
    );
    const marked = saves.filter(({ parts }) => parts.length > 0);
    const students = groupBy(marked, ({ userId }) => userId);
    for (const [at, [userId, campaigns]] of [...students].entries()) {
      if (at > 0 && at % STUDENTS_PER_STEP === 0) await giveWay();
      gradebook.add(userId, campaigns.map(campaignFrom));
    }
  }
  return gradebook;
}
