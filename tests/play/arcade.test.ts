import { expect, test } from "vitest";
import { TRANSLATORS } from "../../src/content/translators.ts";
import { newRun } from "../../src/services/arcade/simulation.ts";
import { stepScreen } from "../../src/ui/arcade/steps.ts";
import { labels, openValley } from "../support/valley.ts";

const MOVES = ["dash left", "step left", "stand still", "step right", "dash right"];

async function started(locale = "en-US") {
  const valley = await openValley();
  const ana = await valley.farmer({ locale });
  const reply = await ana.click(await ana.command("fliperama"), /turn by turn|por turnos/);
  return { valley, ana, reply };
}

const runOf = async (user) => (await user.save()).progress.arcade.stepped;

/** Plays by what the message says: the most hits among the moves that the alt text shows to be safe. */
function choose(reply, presses) {
  const { description } = reply.files[0];
  const safe = reply.buttons.slice(0, MOVES.length).filter((_, at) => !description.includes(MOVES[at]));
  const best = safe.toSorted((a, b) => b.label - a.label)[0] ?? reply.buttons[0];
  return best.label > 0 ? best : (safe[presses % safe.length] ?? best);
}

test("the stepped game is won in under 60 presses, and pays the farm and the table", async () => {
  const { ana, reply: first } = await started();
  const before = await ana.save();
  await ana.arrange(({ save }) => Object.assign(save, { seed: 1 }));
  let [reply, presses] = [first, 1];
  for (; presses < 59 && !labels(reply).includes("Play again"); presses++) {
    reply = await ana.click(reply, choose(reply, presses));
  }
  expect(reply.text).toContain("Winner !!");
  expect(reply.text).toMatch(/1× 🌱/);

  const { gold, inventory, scores, clockRunning } = await ana.save();
  const { score } = await runOf(ana);
  expect([scores["arcade:stepped"], inventory["trofeu-fliperama"], clockRunning]).toEqual([score, 1, false]);
  expect(gold).toBeGreaterThan(before.gold);
  expect((await ana.click(reply, "High scores")).text).toContain(`${score.toLocaleString("en-US")} pts`);
});

test("losing says so, and a new run can start", async () => {
  const { ana, reply: first } = await started("pt-BR");
  let reply = first;
  await ana.arrange(({ save }) => Object.assign(save, { seed: 1 }));
  while (!labels(reply).includes("Jogar de novo")) reply = await ana.click(reply, reply.buttons[2]);
  expect(reply.text).toContain("Loooooser !! :C");
  expect((await ana.click(reply, "Jogar de novo")).text).toContain("❤️❤️❤️");
});

test("a double press takes one step, and the run goes on after a restart", async () => {
  const { valley, ana, reply } = await started();
  await Promise.all([1, 2].map(() => ana.click(reply, reply.buttons[1])));
  const run = await runOf(ana);
  expect(run.tick).toBe(30);
  await valley.restart();
  const resumed = await ana.command("fliperama");
  expect(await runOf(ana)).toEqual(run);
  const menu = await ana.click(await ana.click(resumed, resumed.buttons[2]), "Menu");
  expect((await runOf(ana)).tick).toBe(60);
  await ana.click(menu, "Drop this run and start over");
  expect((await runOf(ana)).tick).toBe(0);
});

test("danger is pointed out until the swarm gets angry, and then only in the alt text", async () => {
  const { ana } = await started();
  const underFire = (living) =>
    ana.arrange((game) => {
      const run = newRun("stepped");
      run.swarm.lives.fill(0, living);
      run.enemyShots = [0, 100].map((across) => ({ x: run.player.x + across, y: run.player.y - 150 }));
      const { lines, picture } = stepScreen(game, run);
      const { plain } = TRANSLATORS.en;
      const crossed = picture.scene(plain).boxes.some(({ colour }) => colour === "#ff822d");
      return { crossed, warning: plain.show(lines[3]), alt: plain.show(picture.alt) };
    });
  const alt = expect.stringContaining("step right");
  expect(await underFire(10)).toEqual({ crossed: true, warning: expect.stringContaining("Move!"), alt });
  expect(await underFire(9)).toEqual({ crossed: false, warning: expect.stringContaining("No more warnings"), alt });
});
