import { builtInId } from "../../content/packs/resolve.ts";
import { restoredSource } from "../../content/packs/stored-pack.ts";
import { md, type Phrase, phrase } from "../../content/phrase.ts";
import type { World } from "../../content/world.ts";
import type { Census } from "../../services/admin/census.ts";
import { ownQuestions } from "../../services/admin/worlds.ts";
import { countIn } from "../../services/kernel/parts.ts";
import { installedWorlds, isRemoved, isUnopened, type Server, storedPack } from "../../services/kernel/server.ts";
import { action } from "../action.ts";
import { button } from "../common/buttons.ts";
import { dotted } from "../common/status.ts";
import type { Choice, Row, Screen } from "../screen.ts";
import { ADMIN_MENU, BANK_TEMPLATE, confirmRow, TEMPLATE, WORLDS } from "./buttons.ts";
import { countsPhrase } from "./resets.ts";

function originOf(server: Server, { id }: World): Phrase {
  if (isUnopened(server, id)) return phrase("admin.worlds.unopened");
  const builtIn = builtInId(id);
  if (!builtIn) return phrase(isRemoved(server, id) ? "admin.worlds.removed" : "admin.worlds.own");
  const source = storedPack(server, "world", id)?.source;
  return phrase(source && source !== restoredSource(builtIn) ? "admin.worlds.edited" : "admin.worlds.builtIn");
}

function changeOf(world: World): Choice {
  return builtInId(world.id)
    ? { emoji: "♻️", label: phrase("admin.worlds.restore", { world }), action: action("admin semear", { mundo: world }) }
    : {
        emoji: "🗑️",
        label: phrase("admin.worlds.remove", { world }),
        action: action("admin-remover", { mundo: world }),
      };
}

export function worldsScreen(server: Server, { byWorld }: Census): Screen {
  const questions = ownQuestions(server);
  const inhabited = server.worlds.all.filter(({ id }) => countIn(byWorld, id) > 0);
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
      {
        placeholder: phrase("admin.worlds.resetPrompt"),
        choices: inhabited.map((world) => ({
          emoji: "🧹",
          label: phrase("admin.worlds.reset", { world }),
          action: action("admin resetar", { mundo: world }),
        })),
      },
      [
        ADMIN_MENU,
        TEMPLATE,
        BANK_TEMPLATE,
        questions > 0 && button("♻️", phrase("admin.bank.restore"), action("admin-perguntas")),
      ],
    ],
  };
}

export function restoreRow({ id }: World, offer: number): Row {
  return confirmRow(phrase("admin.seed.restore"), action("admin semear", { mundo: id }), offer);
}

export function worldRemovalScreen(world: World, census: Census, offer: number): Screen {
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

export function bankRestorationScreen(server: Server, offer: number): Screen {
  return {
    tone: "danger",
    lines: [phrase("admin.bank.restorePreview", { questions: ownQuestions(server) })],
    rows: [confirmRow(phrase("admin.bank.restore"), action("admin-perguntas"), offer)],
  };
}

export function bankRestoredScreen(): Screen {
  return { tone: "good", lines: [phrase("admin.bank.inUse", { questions: 0 })], rows: [[ADMIN_MENU, WORLDS]] };
}
