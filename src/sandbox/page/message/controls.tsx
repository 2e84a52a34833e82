import { type APIMessage, ComponentType } from "discord-api-types/payloads/v10";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type ButtonComponent, defaultValues, rowsOf } from "../../components.ts";
import { MenuPicks } from "../../menu-picks.ts";
import { Emoji } from "../emoji.tsx";
import { Dots, Icon } from "../icon.tsx";
import { Select } from "../select.tsx";
import { useSession } from "../session.ts";
import { Failure } from "./frame.tsx";
import { Link } from "./link.tsx";

const BUTTON_STYLES = ["", "primary", "secondary", "success", "danger", "secondary"];

/** A message's rows of buttons and menus. */
export function Controls({ raw }: { raw: APIMessage }): VNode {
  const { act, words } = useSession();
  const [pending, setPending] = useState<string>();
  const [picks] = useState(() => new MenuPicks());
  const [error, setError] = useState<string>();
  picks.draw(raw);

  async function send(customId: string, values?: string[]): Promise<void> {
    if (pending) return;
    if (values) picks.set(customId, values);
    setPending(customId);
    setError(undefined);
    const target = { messageId: raw.id, customId };
    const outcome = await act(values ? { kind: "select", ...target, values } : { kind: "click", ...target });
    setPending(undefined);
    setError(outcome.error);
  }

  // Keyed by position, so that an edit keeps the elements, and with them the focus.
  return (
    <>
      {rowsOf(raw).map((row, rowIndex) => (
        <div class="row" key={rowIndex}>
          {row.map((control, index) => {
            const busy = "custom_id" in control && control.custom_id === pending;
            return control.type === ComponentType.Button ? (
              <Button key={index} button={control} busy={busy} onPress={send} />
            ) : (
              <Select
                key={index}
                menu={control}
                busy={busy}
                values={picks.get(control.custom_id) ?? defaultValues(control)}
                onChange={(values) => send(control.custom_id, values)}
              />
            );
          })}
        </div>
      ))}
      {error && <Failure title={words.failed} detail={error} />}
    </>
  );
}

interface ButtonProps {
  button: ButtonComponent;
  busy: boolean;
  onPress(id: string): void;
}

function Button({ button, busy, onPress }: ButtonProps): VNode {
  const style = `button ${BUTTON_STYLES[button.style]}`;
  const face = (
    <>
      {button.emoji && <Emoji {...button.emoji} />}
      {button.label && <span class="label">{button.label}</span>}
    </>
  );
  if ("url" in button) {
    return (
      <Link class={style} url={button.disabled ? undefined : button.url}>
        {face}
        <Icon name="link" />
      </Link>
    );
  }
  // `aria-disabled`, since a button that became `disabled` would drop the focus.
  return (
    <button
      type="button"
      class={style}
      aria-disabled={button.disabled}
      aria-busy={busy}
      onClick={() => button.disabled || onPress(button.custom_id)}
    >
      {face}
      {busy && <Dots />}
    </button>
  );
}
