// Finds the rows that differ between an account as it was stored and as a rule left it.

import { changedKeys } from "../services/kernel/maps.ts";
import { type Account, allSaves, NOTHING, type Save } from "../services/kernel/save.ts";
import type { Statement } from "./statements.ts";
import {
  ACCOUNT,
  accountRow,
  CHILD_TABLES,
  type ColumnValue,
  NEW_SAVE,
  newSaveRow,
  SAVE,
  saveRow,
  type Table,
} from "./tables.ts";

export type RowChange = readonly [Statement, ColumnValue[]];

const guarded = (verb: Statement["verb"], table: Table): Statement => ({ verb, table, guarded: true });

const insertAccount = guarded("insert", ACCOUNT);
const updateAccount = guarded("update", ACCOUNT);
const deleteSave = guarded("delete", { ...SAVE, key: { ...SAVE.key, version: "INTEGER" } });
const insertSave = guarded("insert", NEW_SAVE);
const updateSave = guarded("update", SAVE);
// A save's version guards its children too.
const children = CHILD_TABLES.map((table) => ({
  table,
  put: { verb: "upsert", table, guarded: false } satisfies Statement,
  remove: { verb: "delete", table, guarded: false } satisfies Statement,
}));

/** In the order that they run: parents first. */
export const ACCOUNT_STATEMENTS: readonly Statement[] = [
  insertAccount,
  updateAccount,
  deleteSave,
  insertSave,
  updateSave,
  ...children.flatMap(({ put, remove }) => [put, remove]),
];

/** How many interaction ids a save remembers, against a second delivery after a restart. */
const REMEMBERED_INTERACTIONS = 8;

function isUntouched(before: Save, after: Save): boolean {
  for (const field in after) if (after[field as keyof Save] !== before[field as keyof Save]) return false;
  return true;
}

function addChildChanges(changes: RowChange[], account: Account, before: Save | undefined, after: Save): void {
  for (const { table, put, remove } of children) {
    const old: ReadonlyMap<string | number, unknown> = before ? table.entries(before) : NOTHING;
    const now = table.entries(after);
    if (old === now) continue;
    for (const key of changedKeys(old, now)) {
      const value = now.get(key);
      changes.push(
        value === undefined ? [remove, [after.id, key]] : [put, [after.id, key, ...table.cells(value, after, account)]],
      );
    }
  }
}

/** Returns the rows to write, and stamps what changed in `after` with its next version and the interaction's id. */
export function stampChanges(before: Account, after: Account, interactionId?: string): RowChange[] {
  const changes: RowChange[] = [];
  const [savesBefore, savesAfter] = [allSaves(before), allSaves(after)];
  let sameCampaigns = savesBefore.length === savesAfter.length;
  for (const save of savesAfter) {
    const stored = savesBefore.find(({ id }) => id === save.id);
    if (stored && isUntouched(stored, save)) continue;
    save.version += 1;
    if (interactionId)
      save.recentInteractions = [...save.recentInteractions.slice(1 - REMEMBERED_INTERACTIONS), interactionId];
    changes.push(stored ? [updateSave, saveRow(save)] : [insertSave, newSaveRow(after, save)]);
    addChildChanges(changes, after, stored, save);
    sameCampaigns &&= stored !== undefined;
  }
  if (!sameCampaigns) {
    const deleted = savesBefore.filter(({ id }) => !savesAfter.some((save) => save.id === id));
    for (const { id, version } of deleted) changes.push([deleteSave, [id, version]]);
  }
  // The account's version also guards the number of its campaigns.
  if (!sameCampaigns || before.parts !== after.parts || before.activeSaveId !== after.activeSaveId) {
    after.version += 1;
    changes.push([before.version === 0 ? insertAccount : updateAccount, accountRow(after)]);
  }
  return changes;
}
