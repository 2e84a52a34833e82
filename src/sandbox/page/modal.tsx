import {
  type APIModalInteractionResponseCallbackComponent,
  ComponentType,
  TextInputStyle,
} from "discord-api-types/payloads/v10";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { defaultValues, inputOf, type ModalInput } from "../components.ts";
import type { OpenModal } from "../web/protocol.ts";
import { Avatar } from "./avatar.tsx";
import { Dots } from "./icon.tsx";
import { Failure } from "./message/frame.tsx";
import { Markdown } from "./message/markdown.tsx";
import { Select } from "./select.tsx";
import { useSession } from "./session.ts";

type Value = string | string[];

export function Modal({ modal: { id, form }, onClose }: { modal: OpenModal; onClose(): void }): VNode {
  const { setting, words, act } = useSession();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [values, setValues] = useState<Record<string, Value>>({});
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  useLayoutEffect(() => dialog.current?.showModal(), []);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    const outcome = await act({ kind: "submit", modalId: id, values });
    setBusy(false);
    setError(outcome.error);
    if (!outcome.error) dialog.current?.close();
  }

  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <form onSubmit={submit}>
        <header>
          <Avatar {...setting.bot} />
          <h2 id={titleId}>{form.title}</h2>
        </header>
        {form.components.map((part, index) => (
          <Part key={index} part={part} values={values} onChange={(change) => setValues({ ...values, ...change })} />
        ))}
        {error && <Failure title={words.failed} detail={error} />}
        <footer>
          <button type="button" class="button secondary" onClick={() => dialog.current?.close()}>
            {words.cancel}
          </button>
          <button type="submit" class="button primary" aria-busy={busy}>
            <span>{words.submit}</span>
            {busy && <Dots />}
          </button>
        </footer>
      </form>
    </dialog>
  );
}

interface PartProps {
  part: APIModalInteractionResponseCallbackComponent;
  values: Record<string, Value>;
  onChange(change: Record<string, Value>): void;
}

function Part({ part, values, onChange }: PartProps): VNode {
  const id = useId();
  const input = inputOf(part);
  if (!input) return <Markdown text={"content" in part ? part.content : ""} />;
  const { label, description } =
    part.type === ComponentType.Label ? part : { label: "label" in input && input.label, description: "" };
  return (
    <div class="modal-field" data-field={input.custom_id}>
      <label for={id} class={input.required === false ? undefined : "required"}>
        {label}
      </label>
      {description && <small>{description}</small>}
      <Input
        id={id}
        input={input}
        value={values[input.custom_id]}
        onChange={(value) => onChange({ [input.custom_id]: value })}
      />
    </div>
  );
}

interface InputProps {
  id: string;
  input: ModalInput;
  value: Value | undefined;
  onChange(value: Value): void;
}

function Input({ id, input, value, onChange }: InputProps): VNode {
  if (input.type === ComponentType.StringSelect) {
    return <Select id={id} menu={input} values={[value ?? defaultValues(input)].flat()} onChange={onChange} />;
  }
  const shared = {
    id,
    value: String(value ?? input.value ?? ""),
    placeholder: input.placeholder,
    required: input.required ?? true,
    minLength: input.min_length,
    maxLength: input.max_length ?? 4000,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return input.style === TextInputStyle.Paragraph ? (
    <textarea rows={5} {...shared} />
  ) : (
    <input autocomplete="off" {...shared} />
  );
}
