import type { APIMessageComponentEmoji } from "discord-api-types/payloads/v10";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

/** A Unicode emoji, or with an `id` one of the application's. One that does not exist shows as its name. */
export function Emoji({ id, name }: APIMessageComponentEmoji): VNode {
  const [missingId, setMissingId] = useState<string>();
  if (!id) return <span class="emoji">{name}</span>;
  if (id === missingId) return <span>:{name}:</span>;
  return <img class="emoji" src={`/emojis/${id}.png`} alt={`:${name}:`} onError={() => setMissingId(id)} />;
}
