// A world's first year as an SVG: gold and levels by day, with a line for each strategy.
import { DAYS_PER_SEASON } from "../../../src/content/vocabulary.ts";
import { DAYS_PER_YEAR } from "../../../src/services/kernel/calendar.ts";
import type { Strategy } from "./farmhand.ts";
import type { Evening } from "./play.ts";
import { byDay, levelOf, mean, type Survey } from "./survey.ts";

const [WIDTH, HEIGHT] = [920, 420];
const PANEL = { width: 370, height: 280, top: 60 };
/** Okabe and Ito's palette, which colour-blind readers can tell apart. */
const COLOURS = ["#009e73", "#0072b2", "#e69f00", "#d55e00", "#cc79a7", "#56b4e9", "#000000"];
const SEASON_NAMES = ["spring", "summer", "autumn", "winter"];

interface Panel {
  readonly title: string;
  readonly left: number;
  readonly step: number;
  figure(strategy: Strategy, evening: Evening): number;
}

const PANELS: readonly Panel[] = [
  { title: "Profit so far, in thousands of gold", left: 55, step: 500, figure: (_, { profit }) => profit / 1000 },
  { title: "Level: a specialist's own, else the mean of five", left: 520, step: 2, figure: levelOf },
];

function text(x: number, y: number, words: string | number, attributes = ""): string {
  return `<text x="${x}" y="${y}" ${attributes}>${words}</text>`;
}

function drawPanel({ cohorts }: Survey, { title, left, step, figure }: Panel): string[] {
  const series = cohorts.map((cohort) => byDay(cohort, (evening) => figure(cohort.strategy, evening)));
  const steps = Math.ceil(Math.max(...series.flat().map((values) => Math.max(...values))) / step);
  const bottom = PANEL.top + PANEL.height;
  const x = (day: number): number => Math.round(left + (day / DAYS_PER_YEAR) * PANEL.width);
  const y = (value: number): number => Math.round(10 * (bottom - (value / (steps * step)) * PANEL.height)) / 10;
  const points = (values: readonly number[]): string[] => values.map((value, day) => `${x(day + 1)},${y(value)}`);
  return [
    text(left, PANEL.top - 12, title),
    ...Array.from({ length: steps + 1 }, (_, line) => line * step).flatMap((value) => [
      `<path d="M${left} ${y(value)}h${PANEL.width}" stroke="#ddd"/>`,
      text(left - 6, y(value) + 4, value.toLocaleString("en-US"), 'text-anchor="end"'),
    ]),
    ...SEASON_NAMES.flatMap((season, index) => {
      const end = (index + 1) * DAYS_PER_SEASON;
      return [
        `<path d="M${x(end)} ${PANEL.top}v${PANEL.height}" stroke="#ddd"/>`,
        text(x(end), bottom + 18, end, 'text-anchor="middle"'),
        text(x(end - DAYS_PER_SEASON / 2), bottom + 18, season, 'text-anchor="middle" fill="#666"'),
      ];
    }),
    ...series.flatMap((days, index) => {
      const [highs, lows] = [days.map((values) => Math.max(...values)), days.map((values) => Math.min(...values))];
      const band = [...points(highs), ...points(lows).reverse()];
      return [
        `<polygon points="${band.join(" ")}" fill="${COLOURS[index]}" opacity="0.2"/>`,
        `<polyline points="${points(days.map(mean)).join(" ")}" fill="none" stroke="${COLOURS[index]}" stroke-width="2"/>`,
      ];
    }),
  ];
}

export function plotOf(survey: Survey): string {
  const { world, cohorts } = survey;
  const title = `${world.id}: the first year by day (mean and range of ${cohorts[0]?.runs.length} seeds)`;
  const legend = cohorts.flatMap(({ strategy }, index) => [
    `<path d="M${55 + index * 120} ${HEIGHT - 28}h22" stroke="${COLOURS[index]}" stroke-width="4"/>`,
    text(83 + index * 120, HEIGHT - 24, strategy.name),
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" font-family="sans-serif" font-size="13">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" fill="#fff"/>`,
    text(55, 24, title, 'font-size="16" font-weight="bold"'),
    ...PANELS.flatMap((panel) => drawPanel(survey, panel)),
    ...legend,
    "</svg>\n",
  ].join("\n");
}
