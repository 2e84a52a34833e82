// Moving and firing, as one strategy for keys and another for touch.
import { type FieldPoint, PLAYER } from "../../services/arcade/field.ts";
import { HOLD, type Input } from "../../services/arcade/input.ts";
import { withinZone } from "../../services/arcade/simulation.ts";
import type { PageMode } from "../protocol.ts";

export interface Controls {
  readonly mode: PageMode;
  /** What the player holds for the next tick. */
  read(player: FieldPoint): Input;
  /** Lets go of everything: a key that comes up while the tab is away is never reported. */
  release(): void;
}

/** By position, so that WASD is in the same place on every keyboard layout. */
const KEYS: Record<string, Input> = {
  ArrowLeft: HOLD.left,
  KeyA: HOLD.left,
  ArrowRight: HOLD.right,
  KeyD: HOLD.right,
  ArrowUp: HOLD.up,
  KeyW: HOLD.up,
  ArrowDown: HOLD.down,
  KeyS: HOLD.down,
  Space: HOLD.fire,
};

function keys(): Controls {
  const held = new Set<string>();
  // A tap may begin and end between two ticks, and must still count.
  const tapped = new Set<string>();
  addEventListener("keydown", ({ code }) => {
    held.add(code);
    tapped.add(code);
  });
  addEventListener("keyup", ({ code }) => held.delete(code));
  return {
    mode: "pc",
    read() {
      const input = [...held, ...tapped].reduce((all, code) => all | (KEYS[code] ?? 0), 0);
      tapped.clear();
      return input;
    },
    release() {
      held.clear();
      tapped.clear();
    },
  };
}

function toward(distance: number, back: Input, forth: Input): Input {
  if (Math.abs(distance) <= PLAYER.speed / 2) return 0;
  return distance < 0 ? back : forth;
}

/** The player follows a finger's movement rather than its position, so that the finger need not cover the field. */
function touch(unitsPerScreenPixel: () => number): Controls {
  const fingers = new Map<number, FieldPoint>();
  let dragged: FieldPoint = { x: 0, y: 0 };
  let target: FieldPoint | undefined;
  let tapped = false;
  addEventListener("pointerdown", ({ pointerId, clientX: x, clientY: y }) => {
    fingers.set(pointerId, { x, y });
    tapped = true;
  });
  addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const from = fingers.get(pointerId);
    if (!from) return;
    fingers.set(pointerId, { x, y });
    dragged = { x: dragged.x + x - from.x, y: dragged.y + y - from.y };
  });
  for (const end of ["pointerup", "pointercancel"] as const) {
    addEventListener(end, ({ pointerId }) => fingers.delete(pointerId));
  }
  return {
    mode: "mobile",
    read(player) {
      const { x, y } = target ?? player;
      const scale = unitsPerScreenPixel();
      target = withinZone({ x: x + dragged.x * scale, y: y + dragged.y * scale });
      const fire = fingers.size > 0 || tapped ? HOLD.fire : 0;
      dragged = { x: 0, y: 0 };
      tapped = false;
      return (
        toward(target.x - player.x, HOLD.left, HOLD.right) | toward(target.y - player.y, HOLD.up, HOLD.down) | fire
      );
    },
    release() {
      fingers.clear();
      dragged = { x: 0, y: 0 };
      target = undefined;
      tapped = false;
    },
  };
}

export function detectControls(unitsPerScreenPixel: () => number): Controls {
  return matchMedia("(pointer: coarse)").matches ? touch(unitsPerScreenPixel) : keys();
}
