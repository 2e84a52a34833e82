import { useEffect, useReducer } from "preact/hooks";
import type { ActRequest, Outcome, PageEvent, PageMessage, Setting } from "../web/protocol.ts";

const KEPT_MESSAGES = 500;

interface Shown {
  readonly setting?: Setting;
  /** Oldest first. */
  readonly messages: readonly PageMessage[];
  readonly connected: boolean;
}

/** What the sandbox shows now, kept up to date, and a way to act on it. */
export type Feed = Shown & { send(request: ActRequest): Promise<Outcome> };

export function useFeed(): Feed {
  const [shown, dispatch] = useReducer(apply, { messages: [], connected: false });
  useEffect(() => {
    const events = new EventSource("/page/events");
    events.onmessage = ({ data }) => dispatch(JSON.parse(data));
    events.onerror = () => dispatch("lost");
    return () => events.close();
  }, []);

  async function send(request: ActRequest): Promise<Outcome> {
    const init = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(request) };
    const outcome: Outcome = await fetch("/page/act", init)
      .then((response) => response.json())
      .catch((error: Error) => ({ error: error.message }));
    if (outcome.message) dispatch({ message: outcome.message });
    return outcome;
  }
  return { ...shown, send };
}

function apply(shown: Shown, event: PageEvent | "lost"): Shown {
  if (event === "lost") return { ...shown, connected: false };
  const { setting = shown.setting, history = shown.messages, message } = event;
  const byId = new Map(history.map((each) => [each.raw.id, each]));
  if (message && message.revision > (byId.get(message.raw.id)?.revision ?? 0)) byId.set(message.raw.id, message);
  const messages = [...byId.values()].sort((a, b) => Number(BigInt(a.raw.id) - BigInt(b.raw.id)));
  return { setting, messages: messages.slice(-KEPT_MESSAGES), connected: true };
}
