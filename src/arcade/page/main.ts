// The page's flow: menu, play, pause and the end.
import "./style.css";
import { endingOf, type RunEnding } from "../../services/arcade/simulation.ts";
import { detectControls } from "./controls.ts";
import { Match } from "./match.ts";
import { element, isCardFresh, showCard, showStanding, words } from "./panels.ts";
import { ask } from "./server.ts";
import { Sound } from "./sound.ts";
import { CanvasView } from "./view.ts";

const TUNE_DELAY_MS = 3000;

type Phase = "menu" | "playing" | "paused" | RunEnding;

const field = element<HTMLCanvasElement>("field");
const view = new CanvasView(field);
const controls = detectControls(() => view.unitsPerScreenPixel);
const sound = new Sound();

let phase: Phase = "menu";
let match = new Match(0, controls);
let isPractice = false;
let lastFrameAt = 0;
let tuneTimer: number | undefined;

function enter(next: Phase): void {
  phase = next;
  document.body.dataset.phase = next;
  controls.release();
}

async function open(): Promise<void> {
  showCard("");
  const opened = await ask("open");
  if (!opened.answer) return showCard(opened.message, opened.mayRetry ? "retry" : "practice");
  match = new Match(opened.answer.seed, controls);
  showCard("", "play");
}

async function submit(): Promise<void> {
  showCard(words("checking"));
  const scored = await ask("score", { mode: controls.mode, log: match.log });
  if (!scored.answer) return showCard(scored.message, scored.mayRetry ? "retry" : "practice");
  element("total").textContent = `${scored.answer.score}`;
  showCard(words("saved"), "practice");
}

function play(): void {
  sound.wake();
  showStanding(match.run);
  enter("playing");
}

function practise(): void {
  // A finger that is still tapping must not skip the result.
  if (phase !== "menu" && isCardFresh()) return;
  clearTimeout(tuneTimer);
  isPractice = true;
  match = new Match(Date.now(), controls);
  play();
}

function pause(): void {
  if (phase !== "playing") return;
  enter("paused");
  showCard("", "resume");
}

function togglePause(): void {
  if (phase === "paused") play();
  else pause();
}

function finish(ending: RunEnding): void {
  enter(ending);
  tuneTimer = window.setTimeout(() => sound.tune(ending), TUNE_DELAY_MS);
  if (isPractice) showCard(words("practiced"), "practice");
  else void submit();
}

function playFrame(now: number): void {
  const happenings = match.pass(now - lastFrameAt);
  for (const happening of happenings) {
    match.feedback.add(happening, now);
    sound.effect(happening);
  }
  if (happenings.length > 0) showStanding(match.run);
  field.dataset.tick = `${match.run.tick}`;
  const ending = endingOf(match.run);
  if (ending) finish(ending);
}

function frame(now: number): void {
  if (phase === "playing") playFrame(now);
  lastFrameAt = now;
  view.draw(match, now);
  requestAnimationFrame(frame);
}

function toggleSound(): void {
  sound.on = !sound.on;
  element("sound").setAttribute("aria-pressed", `${sound.on}`);
}

const BUTTONS = {
  play,
  resume: play,
  practice: practise,
  retry: () => (phase === "menu" ? open() : submit()),
  pause: togglePause,
  sound: toggleSound,
};
for (const [id, press] of Object.entries(BUTTONS)) element(id).addEventListener("click", press);

addEventListener("keydown", (event) => {
  if (!event.repeat && (event.code === "KeyP" || event.code === "Escape")) togglePause();
  // The fire key must not also press whichever button was clicked last.
  if (phase === "playing" && event.code === "Space") (document.activeElement as HTMLElement | null)?.blur();
});
addEventListener("contextmenu", (event) => phase === "playing" && event.preventDefault());
addEventListener("blur", pause);
document.addEventListener("visibilitychange", pause);
// A new link differs only in its fragment, so opening it in this tab would not load the page again.
addEventListener("hashchange", () => location.reload());

document.body.dataset.mode = controls.mode;
requestAnimationFrame(frame);
void open();
