import { bankTemplate } from "../../src/content/arena/bank-template.ts";
import { builtInId } from "../../src/content/packs/resolve.ts";
import { restoredSource } from "../../src/content/packs/stored-pack.ts";
import { builtInPackSource, starterPack } from "../../src/content/packs/templates.ts";
import { md, type Param, phrase } from "../../src/content/phrase.ts";
import { TRANSLATORS } from "../../src/content/translators.ts";
import type { World } from "../../src/content/world.ts";
import { refuse } from "../../src/services/kernel/refusal.ts";
import { installedWorlds, type Server, storedPack } from "../../src/services/kernel/server.ts";
import { action } from "../../src/ui/action.ts";
import { ADMIN_MENU, BANK_TEMPLATE, TEMPLATE } from "../../src/ui/admin/buttons.ts";
import { serverWorld } from "../../src/ui/admin/options.ts";
import { defineCommand } from "../../src/ui/command.ts";
import { flag } from "../../src/ui/options.ts";
import type { Attachment, Screen } from "../../src/ui/screen.ts";

/** An uploaded world comes back as it was written, comments and all, and with the world whose ids it builds on. */
function worldScreen(server: Server, world: World): Screen {
  const [id, base] = [world.id, builtInId(world.base)];
  const intro = phrase("admin.template.world", { world });
  const [source = "", builtIn] = [storedPack(server, "world", id)?.source, builtInId(id)];
  const isAsShipped = builtIn && ["", restoredSource(builtIn)].includes(source);
  const data = isAsShipped ? builtInPackSource(builtIn) : source;
  const own = { name: `${id}.${data.trimStart().startsWith("{") ? "json" : "yaml"}`, data };
  const original = !isAsShipped && base && builtInPackSource(base);
  if (!original) return templateScreen(server, intro, [own]);
  const file = `${base}-original.yaml`;
  const both = md`${intro} ${phrase("packs.template.withBase", { own: own.name, file })}`;
  return templateScreen(server, both, [own, { name: file, data: original }]);
}

function templateScreen(server: Server, intro: Param, files: Attachment[]): Screen {
  const choices = installedWorlds(server).map((world) => ({
    label: world,
    emoji: world.emoji,
    action: action("admin modelo", { mundo: world }),
  }));
  return {
    lines: [intro, md`-# ${phrase("admin.template.next")}`],
    files,
    rows: [{ placeholder: phrase("admin.template.prompt"), choices }, [TEMPLATE, BANK_TEMPLATE, ADMIN_MENU]],
  };
}

export default defineCommand({
  name: "admin modelo",
  admin: true,
  options: { mundo: serverWorld, perguntas: flag },
  async run({ bot, player, language }, { mundo, perguntas }) {
    if (mundo && perguntas) refuse("worldOrQuestions");
    const server = await bot.play.servers.get(player.guildId);
    if (mundo) return worldScreen(server, mundo);
    const t = TRANSLATORS[language].plain;
    return perguntas
      ? templateScreen(server, phrase("admin.template.bank"), [
          {
            name: t("admin.template.bankFile"),
            data: bankTemplate(language),
          },
        ])
      : templateScreen(server, phrase("admin.template.starter"), [
          {
            name: t("admin.template.starterFile"),
            data: starterPack(language),
          },
        ]);
  },
});
