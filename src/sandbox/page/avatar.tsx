import type { VNode } from "preact";
import { useSession } from "./session.ts";

const COLOURS = ["#c2410c", "#be185d", "#1a7f4b", "#4752c4"];

export function Avatar({ id, name }: { id: string; name: string }): VNode {
  const { bot } = useSession().setting;
  const isBot = id === bot.id;
  const background = isBot ? undefined : COLOURS[Number(id.slice(-2)) % COLOURS.length];
  return (
    <span class={isBot ? "avatar bot" : "avatar"} style={{ background }} aria-hidden="true">
      <span>{isBot ? bot.icon : [...name][0]}</span>
    </span>
  );
}
