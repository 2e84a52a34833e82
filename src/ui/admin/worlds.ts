import { builtInId } from "../../content/packs/resolve.ts";
import { md, type Phrase, phrase } from "../../content/phrase.ts";
import type { World } from "../../content/world.ts";
import type { Census } from "../../services/admin/census.ts";
import { ownQuestions, uploadedSource } from "../../services/admin/worlds.ts";
import { countIn } from "../../services/kernel/parts.ts";
import { installedWorlds, isRemoved, isUnopened, type Server } from "../../services/kernel/server.ts";
import { action } from "../action.ts";
import { button, confirmRow } from "../common/buttons.ts";
import { dotted } from "../common/status.ts";
import type { Choice, Screen } from "../screen.ts";
import { ADMIN_MENU, BANK_TEMPLATE, TEMPLATE, WORLDS } from "./buttons.ts";
import { countsPhrase } from "./resets.ts";

function originOf(server: Server, { id }: World): Phrase {
  if (isUnopened(server, id)) return phrase("admin.worlds.unopened");
  if (builtInId(id)) return phrase(uploadedSource(server, id) ? "admin.worlds.edited" : "admin.worlds.builtIn");
  return phrase(isRemoved(server, id) ? "admin.worlds.removed" : "admin.worlds.own");
}

function changeOf(world: World): Choice {
  return builtInId(world.id)
    ? button("♻️", phrase("admin.worlds.restore", { world }), action("admin semear", { mundo: world }))
    : button("🗑️", phrase("admin.worlds.remove", { world }), action("admin-remover", { mundo: world }));
}

export function worldsScreen(server: Server, { byWorld }: Census): Screen {
  const questions = ownQuestions(server);
  const resets = server.worlds.all
    .filter(({ id }) => countIn(byWorld, id) > 0)
    .map((world) => button("🧹", phrase("admin.worlds.reset", { world }), action("admin resetar", { mundo: world })));
  const restoreBank = questions > 0 && button("♻️", phrase("admin.bank.restore"), action("admin-perguntas"));
  const listed = server.worlds.all.map((world) =>
    dotted(
      md`**${world}** (${world.id})`,
      originOf(server, world),
      phrase("admin.campaigns", { campaigns: countIn(byWorld, world.id) }),
      ...(server.settings.closedWorlds.includes(world.id) ? [phrase("admin.worlds.closed")] : []),
    ),
  );
  return {
    title: phrase("admin.worlds.title"),
    lines: [...listed, phrase("admin.bank.inUse", { questions }), "", phrase("admin.worlds.hint")],
    rows: [
      { placeholder: phrase("admin.worlds.prompt"), choices: installedWorlds(server).map(changeOf) },
      { placeholder: phrase("admin.worlds.resetPrompt"), choices: resets },
      [ADMIN_MENU, TEMPLATE, BANK_TEMPLATE, restoreBank],
    ],
  };
}

export function worldRemovalScreen(world: World, { census, offer }: { census: Census; offer: number }): Screen {
  return {
    tone: "danger",
    title: phrase("admin.remove.title", { world }),
    lines: [phrase("admin.remove.preview", { counts: countsPhrase(census) })],
    rows: [confirmRow(phrase("admin.remove.confirm"), action("admin-remover", { mundo: world }), offer)],
  };
}

export function worldRemovedScreen(world: World): Screen {
  return { tone: "good", lines: [phrase("admin.remove.done", { world })], rows: [[ADMIN_MENU, WORLDS]] };
}

export function bankRestorationScreen({ questions, offer }: { questions: number; offer: number }): Screen {
  return {
    tone: "danger",
    lines: [phrase("admin.bank.restorePreview", { questions })],
    rows: [confirmRow(phrase("admin.bank.restore"), action("admin-perguntas"), offer)],
  };
}

/** With no `questions` of the server's own, it is the built-in bank. */
export function bankInUseScreen(questions: number): Screen {
  return { tone: "good", lines: [phrase("admin.bank.inUse", { questions })], rows: [[ADMIN_MENU, WORLDS]] };
}
