// Players who gather and sleep, each on their own.
import assert from "node:assert/strict";
import type { Sandbox, SandboxUser } from "../../src/sandbox/sandbox.ts";
import { answerTo, type Crew, Worker } from "./worker.ts";

const PLAYERS = 48;
const GATHERS_A_DAY = 6;

async function gatherOrSleep(user: SandboxUser, step: number): Promise<void> {
  const isSleep = step % (GATHERS_A_DAY + 1) === GATHERS_A_DAY;
  const reply = await answerTo(isSleep ? user.command("dormir") : user.command("coletar", { item: "madeira" }));
  assert.match(reply.text, isSleep ? /Good morning/ : /You gathered/);
}

async function storedSteps(user: SandboxUser): Promise<number> {
  const { files } = await user.command("exportar");
  const { year, season, day, energy, skills, inventory } = JSON.parse(String(files[0]?.bytes));
  const sleeps = (year - 1) * 112 + ["primavera", "verao", "outono", "inverno"].indexOf(season) * 28 + day - 1;
  assert.equal(energy, 100 - 5 * (skills.coleta - sleeps * GATHERS_A_DAY), "an action was half applied");
  assert.ok((inventory.madeira ?? 0) >= skills.coleta, "an action was half applied");
  return skills.coleta + sleeps;
}

export async function hireFarmers(sandbox: Sandbox): Promise<Crew> {
  const farmers = Array.from({ length: PLAYERS }, () => {
    const user = sandbox.user({ locale: "en-US" });
    return { user, worker: new Worker("gathers and sleeps", (step) => gatherOrSleep(user, step)) };
  });
  await Promise.all(
    farmers.map(({ user }) => user.command("comecar", { nome: "Ana", mundo: "campo", regiao: "fazenda" })),
  );
  return {
    workers: farmers.map(({ worker }) => worker),
    async audit() {
      const landed = await Promise.all(farmers.map(async ({ user, worker }) => worker.settle(await storedSteps(user))));
      return landed.filter(Boolean).length;
    },
  };
}
