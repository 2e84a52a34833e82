// A reply's buttons and menus as a thumb meets them: where each stands, and what it does.
import { ButtonStyle, ComponentType } from "discord.js";
import type { BareKey } from "../../../src/content/phrase.ts";
import { messages } from "../../../src/generated/messages.ts";
import { rowsOf } from "../../../src/sandbox/components.ts";
import type { Reply } from "../../../src/sandbox/sandbox.ts";
import { decodeAction } from "../../../src/ui/action.ts";

export interface Control {
  readonly kind: "button" | "menu";
  readonly label: string;
  readonly customId: string;
  /** Empty for a link, and for a menu whose choices carry the commands. */
  readonly command: string;
  /** The command with its arguments, of the control itself or of each of its choices. */
  readonly actions: readonly string[];
  readonly style: ButtonStyle | undefined;
  readonly isGuarded: boolean;
}

export type Rows = readonly (readonly Control[])[];

export function isLabelled({ label }: Control, key: BareKey): boolean {
  return Object.values(messages).some((catalogue) => catalogue[key] === label);
}

export const isWayOut = (control: Control): boolean =>
  isLabelled(control, "button.back") || isLabelled(control, "button.panel");

export const hasNotice = ({ message }: Reply): boolean => (message?.embeds.length ?? 0) > 1;

function actionOf(customId: string): string {
  const { command, args } = decodeAction(customId);
  return [command, ...Object.entries(args).map(([name, value]) => `${name}=${value}`)].join(" ");
}

const rowsRead = new WeakMap<Reply, Rows>();

/** Every rule asks for them, so a reply's are read once. */
export function allRows(reply: Reply): Rows {
  const rows = rowsRead.get(reply) ?? readRows(reply);
  rowsRead.set(reply, rows);
  return rows;
}

function readRows({ message }: Reply): Rows {
  return (message ? rowsOf(message) : []).map((row) =>
    row.map((component) => {
      const isButton = component.type === ComponentType.Button;
      const customId = "custom_id" in component ? component.custom_id : "";
      const { command, drawnAt } = decodeAction(customId);
      const ids = "options" in component ? component.options.map(({ value }) => value) : [customId];
      return {
        kind: isButton ? "button" : "menu",
        label: (isButton ? component.label : component.placeholder) ?? "",
        customId,
        command: "options" in component ? "" : command,
        actions: ids.filter(Boolean).map(actionOf),
        style: isButton ? component.style : undefined,
        isGuarded: drawnAt !== undefined,
      };
    }),
  );
}

/** What a notice can offer. Its row comes last, and has no way out. */
const NOTICE_COMMANDS = /^(dormir|desmaiar|comer|feito-mostrar|status)$/;

/** Without the row of a notice's buttons. */
export function ownRows(reply: Reply): Rows {
  const rows = allRows(reply);
  const isNotices = rows.at(-1)?.every((control) => NOTICE_COMMANDS.test(control.command) && !isWayOut(control));
  return hasNotice(reply) && isNotices ? rows.slice(0, -1) : rows;
}

export const isRed = ({ style }: Control): boolean => style === ButtonStyle.Danger;
