import type { VNode } from "preact";

const PATHS = {
  check: "M5 12.5l4.5 4.5L19 7.5",
  chevron: "M6 9.5l6 6 6-6",
  close: "M6 6l12 12M18 6L6 18",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  file: "M6 2.5h8l5 5v14H6zM14 2.5v5h5M9.5 13h6M9.5 17h6",
  link: "M10 5H5v14h14v-5M14 4h6v6M20 4l-9 9",
  send: "M4 4l17 8-17 8 3-8zM7 12h6",
  slash: "M15.5 5l-7 14",
  warning: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7.5v5.5M12 16.5v.01",
};

export function Icon({ name }: { name: keyof typeof PATHS }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function Dots(): VNode {
  return (
    <span class="dots" aria-hidden="true">
      <i />
      <i />
      <i />
    </span>
  );
}
