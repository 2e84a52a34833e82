// The rows for what a rule left in its outbox. They are part of the batch, so a thousand answers share a statement.
import type { Outgoing } from "../services/kernel/outbox.ts";
import type { PlayerKey } from "../services/kernel/save.ts";
import type { Statement } from "./statements.ts";
import type { ColumnValue } from "./tables.ts";

const insertPost: Statement = {
  verb: "insert",
  guarded: false,
  table: {
    name: "Post",
    key: { guildId: "TEXT", key: "TEXT" },
    columns: {
      firstKey: "TEXT",
      kind: "TEXT",
      at: "BIGINT",
      userId: "TEXT",
      data: "TEXT",
      language: "TEXT",
      waitsFor: "TEXT",
    },
  },
};

const deleteWaitingPosts: Statement = {
  verb: "delete",
  guarded: false,
  table: { name: "Post", key: { guildId: "TEXT", userId: "TEXT", waitsFor: "TEXT" }, columns: {} },
};

const insertAnswer: Statement = {
  verb: "insert",
  guarded: false,
  table: {
    name: "PostAnswer",
    key: { guildId: "TEXT", key: "TEXT", userId: "TEXT" },
    columns: { choice: "INTEGER", at: "BIGINT" },
  },
};

export const OUTBOX_STATEMENTS: readonly Statement[] = [insertPost, deleteWaitingPosts, insertAnswer];

export function outgoingRows({ guildId, userId }: PlayerKey, outgoing: Outgoing): [Statement, ColumnValue[]][] {
  switch (outgoing.does) {
    case "send":
    case "keep": {
      const { does, key, kind, at, userId: about = null, data = null, language = null } = outgoing;
      const waitsFor = does === "send" ? "send" : null;
      return [[insertPost, [guildId, key, key, kind, Math.floor(at), about, JSON.stringify(data), language, waitsFor]]];
    }
    case "answer":
      return [[insertAnswer, [guildId, outgoing.key, userId, outgoing.choice, Math.floor(outgoing.at)]]];
    case "withdraw":
      return [[deleteWaitingPosts, [guildId, userId, "send"]]];
    case "redraw":
      return [];
  }
}
