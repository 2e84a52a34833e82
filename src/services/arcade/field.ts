// The measures of the game. Lengths are whole quarter pixels and times are whole ticks, so no machine rounds differently.

export const UNITS_PER_PIXEL = 4;
export const TICKS_PER_SECOND = 60;

const px = (pixels: number): number => pixels * UNITS_PER_PIXEL;
const seconds = (count: number): number => count * TICKS_PER_SECOND;

export interface FieldPoint {
  x: number;
  y: number;
}

/** Y grows downward. */
export const FIELD = { width: px(288), height: px(212) };

/** Where the middle of the player can be. */
export const ZONE = { left: px(14), right: px(274), top: px(134), bottom: px(194) };

export const BARS = {
  inner: { left: px(44), right: px(244) },
  outer: { left: px(8), right: px(280) },
};

export const PLAYER = {
  start: { x: px(144), y: px(184) },
  lives: 3,
  speed: px(2.5),
  /** How near a shot must come to hit. */
  reach: { x: px(6), y: px(9) },
  safeTicks: seconds(3),
  blinkTicks: 5,
  reloadTicks: 10,
  shotSpeed: px(5),
};

export const SWARM = {
  /** The middle of the top left locust. */
  start: { x: px(84), y: px(22) },
  columns: 6,
  rows: 3,
  spacing: { x: px(24), y: px(21) },
  locustLife: 3,
  reach: { x: px(10), y: px(8) },
  calmSpeed: px(0.5),
  angrySpeed: px(1),
  shieldEveryTicks: seconds(7),
  shieldTicks: seconds(2),
  reloadTicks: 20,
  shotSpeed: px(1.5),
};

export const SWARM_SIZE = SWARM.columns * SWARM.rows;

export const POINTS = { kill: 100, hit: 10, heartLost: -150, miss: -1 };

/** A run that lasts this long is lost, which bounds the log that the server replays. */
export const MAX_TICKS = seconds(300);
