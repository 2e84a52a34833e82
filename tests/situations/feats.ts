import { ButtonStyle } from "discord.js";
import { spriteOf } from "../../src/content/sprites.ts";
import type { Reply } from "../../src/sandbox/sandbox.ts";
import { achieve, FEAT_KINDS } from "../../src/services/feats/feats.ts";
import type { Game } from "../../src/services/kernel/game.ts";
import { arrange, type Players, press, type Situation } from "../support/situations.ts";

function doEverything(game: Game): void {
  const fish = game.world.items.require("atum");
  for (const kind of FEAT_KINDS) achieve(game, { kind, id: kind, name: fish.name, sprite: spriteOf(fish), amount: 12 });
}

async function earnFeats({ play, user }: Players): Promise<Reply[]> {
  await arrange(play, user, doEverything);
  await user.command("status");
  return [await user.command("perfil")];
}

async function seeFriendsFeat({ play, friend }: Players): Promise<Reply[]> {
  await arrange(play, friend, (game) => achieve(game, { kind: "arena", id: "arena" }));
  return [await press(friend, await friend.command("perfil"), ButtonStyle.Success)];
}

export default [
  { name: "a player's own feats", showsNames: true, commands: [], within: /^feito/, prepare: earnFeats },
  {
    name: "a feat that another player shared",
    showsNames: true,
    commands: [],
    within: /^(aplaudir|passar|participar)$/,
    prepare: seeFriendsFeat,
  },
] satisfies Situation[];
