// The parts of the page that are HTML: the bar above the field, and the card over it. Their words come with the page.
import { SLIP_MS } from "../../content/vocabulary.ts";
import { PLAYER } from "../../services/arcade/field.ts";
import type { Run } from "../../services/arcade/simulation.ts";
import { isAngry, shareAlive } from "../../services/arcade/swarm.ts";
import { HEART, PAUSE_ICON, SOUND_ICON, toCanvas } from "./art.ts";

const PANEL_BUTTONS = ["play", "resume", "retry", "practice"] as const;
type PanelButton = (typeof PANEL_BUTTONS)[number];

export function element<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

const hearts = Array.from({ length: PLAYER.lives }, () => toCanvas(HEART));
element("hearts").append(...hearts);
element("sound").append(toCanvas(SOUND_ICON));
element("pause").append(toCanvas(PAUSE_ICON));
const heartsLabel = element("hearts").getAttribute("aria-label");

export function showStanding(run: Run): void {
  for (const [index, heart] of hearts.entries()) heart.classList.toggle("spent", index >= run.hearts);
  element("hearts").setAttribute("aria-label", `${heartsLabel}: ${run.hearts}`);
  element<HTMLProgressElement>("swarm").value = shareAlive(run.swarm);
  element("swarm").classList.toggle("angry", isAngry(run.swarm));
  for (const id of ["score", "total"]) element(id).textContent = `${run.score}`;
}

export function words(name: "checking" | "saved" | "offline" | "practiced"): string {
  return element("status").dataset[name] ?? "";
}

let cardShownAt = 0;

/** Whether the card is so new that a tap on it was meant for what stood there before. */
export function isCardFresh(): boolean {
  return performance.now() - cardShownAt < SLIP_MS;
}

/** The card holds at most one button. */
export function showCard(status: string, offer?: PanelButton): void {
  cardShownAt = performance.now();
  element("status").textContent = status;
  for (const id of PANEL_BUTTONS) element(id).hidden = id !== offer;
  // A player who is still hammering the fire key at the end must not press it by accident.
  if (offer === "play" || offer === "resume") element(offer).focus();
}
