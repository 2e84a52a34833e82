// A stored part that no longer passes its schema must not lock its player out, nor be thrown away.
import type { z } from "zod";
import { StoredPart } from "../services/parts.ts";
import { withEntry } from "../services/revision.ts";
import type { Account, PlayerKey } from "../services/save.ts";

export interface PartOwner extends PlayerKey {
  /** Undefined for a part of the account. */
  readonly saveId?: number;
}

export class DamagedPart extends Error {
  readonly part: LoadedPart;

  constructor(part: LoadedPart, cause?: unknown) {
    super(`The stored part "${part.name}" is damaged`, { cause });
    this.part = part;
  }
}

/** A part that knows where it came from, so that a failure to read it says what to mend. */
export class LoadedPart extends StoredPart {
  readonly owner: PartOwner;
  readonly name: string;
  readonly json: string;

  constructor(owner: PartOwner, name: string, json: string) {
    super(json);
    this.owner = owner;
    this.name = name;
    this.json = json;
  }

  override read(schema: z.ZodType): unknown {
    try {
      return super.read(schema);
    } catch (error) {
      throw error instanceof DamagedPart ? error : new DamagedPart(this, error);
    }
  }

  override toJSON(): unknown {
    try {
      return super.toJSON();
    } catch {
      // The parser's own message quotes the text, which may be a player's.
      throw new DamagedPart(this);
    }
  }
}

/** Keeps the part's text under another name, if the draft still holds it, so that its feature starts afresh. */
export function setAside(draft: Account, { owner, name, json }: LoadedPart, now: number): void {
  const holder = owner.saveId === undefined ? draft : draft.saves.find(({ id }) => id === owner.saveId);
  const held = holder?.parts.get(name);
  if (!holder || !(held instanceof LoadedPart) || held.json !== json) return;
  holder.parts = withEntry(withEntry(holder.parts, name, undefined), `damaged.${name}.${now}`, json);
}
