import { z } from "zod";
import { definePart, type IfUnreadable, type PartHolder } from "./parts.ts";

export interface IdSet {
  has(holder: PartHolder, id: string): boolean;
  add(holder: PartHolder, ...ids: string[]): void;
  remove(holder: PartHolder, isUnwanted: (id: string) => boolean): void;
}

/** Declares a part that is a list of ids, each held once. */
export function defineIdSet(name: string, ifUnreadable?: IfUnreadable): IdSet {
  const part = definePart(name, z.array(z.string()), [], ifUnreadable);
  return {
    has: (holder, id) => part.read(holder).includes(id),
    add(holder, ...ids) {
      const held = part.read(holder);
      const fresh = ids.filter((id) => !held.includes(id));
      if (fresh.length > 0) part.write(holder, [...held, ...fresh]);
    },
    remove(holder, isUnwanted) {
      const kept = part.read(holder).filter((id) => !isUnwanted(id));
      part.write(holder, kept);
    },
  };
}
