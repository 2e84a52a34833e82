import type { Reply } from "../../src/sandbox/sandbox.ts";
import { confirm, longestName, type Players, type Situation } from "../support/situations.ts";

async function uploadWorldAndBank({ user }: Players): Promise<Reply[]> {
  const files = {
    "world.json": JSON.stringify({ id: "sitio", name: longestName(40), extends: "campo" }),
    "bank.csv": "question,right,wrong,wrong,wrong\nWhat is 2 + 2?,4,3,5,22\n",
  };
  for (const [name, source] of Object.entries(files)) {
    const preview = await user.command("admin semear", { arquivo: { name, bytes: Buffer.from(source) } });
    await confirm(user, preview);
  }
  return [];
}

/** Its key could count the alternatives from 0 or from 1, so the preview asks. */
async function uploadNumberedKey({ user }: Players): Promise<Reply[]> {
  const bytes = Buffer.from("question,A,B,C,D,key\nWhich is a fish?,Ipê,Pacu,Tatu,Sabiá,1\n");
  const preview = await user.command("admin semear", { arquivo: { name: "bank.csv", bytes } });
  return [preview];
}

export default [
  {
    name: "an admin who is asked how an answer key counts",
    admin: true,
    commands: [],
    within: /^admin-contagem/,
    prepare: uploadNumberedKey,
  },
  {
    name: "an admin with an uploaded world and question bank",
    admin: true,
    commands: ["admin semear"],
    within: /^(admin-remover|admin-perguntas|cancelar)/,
    prepare: uploadWorldAndBank,
  },
] satisfies Situation[];
