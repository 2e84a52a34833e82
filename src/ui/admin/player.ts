import { md, phrase } from "../../content/phrase.ts";
import { SKILLS } from "../../content/vocabulary.ts";
import { barred } from "../../services/account/admission.ts";
import { activeCampaign } from "../../services/kernel/challenge.ts";
import { timeShown } from "../../services/kernel/clock.ts";
import type { Game, Session } from "../../services/kernel/game.ts";
import { describeGoods } from "../../services/kernel/inventory.ts";
import { levelIn } from "../../services/kernel/skills.ts";
import { siteOf } from "../../services/kernel/whereabouts.ts";
import { action } from "../action.ts";
import { reportLines } from "../arena/marks.ts";
import { button } from "../common/buttons.ts";
import { datePhrase, dotted, mention } from "../common/status.ts";
import type { Field, Optional, Screen } from "../screen.ts";
import { ADMIN_MENU } from "./buttons.ts";

function activeFields(game: Game): Optional<Field>[] {
  const { save, world } = game;
  const holdings = phrase("admin.view.holdings", { plantings: save.plantings.size, listings: save.listings.size });
  return [
    {
      name: dotted(save.name, world, phrase("campaigns.active")),
      lines: [
        dotted(datePhrase(save.day), timeShown(save), siteOf(game)),
        md`⚡ **${save.energy}** · 🪙 **${save.gold}**`,
        dotted(...SKILLS.map((skill) => md`${phrase(`skill.${skill}`)}\u00a0${levelIn(game, skill)}`)),
        dotted(phrase("admin.view.earned", { gold: save.earned }), holdings),
      ],
    },
    { name: phrase("button.inventory"), lines: describeGoods(game, { items: Object.fromEntries(save.inventory) }) },
  ];
}

export function playerScreen(session: Session, { hasBarChanged = false } = {}): Screen {
  const { userId: jogador, saves } = session.account;
  const game = activeCampaign(session);
  const isBarred = barred.read(session.account);
  const bar = action("admin bloquear", { jogador, bloqueado: !isBarred });
  const paused = saves.filter((save) => save !== game?.save);
  return {
    title: phrase("admin.view.title"),
    lines: [
      hasBarChanged && phrase(isBarred ? "admin.barred" : "admin.readmitted"),
      phrase("admin.view.campaigns", { player: mention(jogador), count: saves.length }),
      isBarred && phrase("admin.view.isBarred"),
    ],
    fields: [
      { name: phrase("arena.title"), lines: reportLines(session) },
      ...(game ? activeFields(game) : []),
      ...paused.map((save) => ({
        name: dotted(save.name, session.server.worlds.require(save.world), phrase("campaigns.paused")),
        lines: [dotted(datePhrase(save.day), md`🪙 ${save.gold}`)],
      })),
    ],
    rows: [
      game && [
        button("🎁", phrase("admin.button.give"), action("admin-quanto", { jogador, dar: true })),
        button("🧺", phrase("admin.button.take"), action("admin-quanto", { jogador, dar: false })),
        button("🧹", phrase("admin.button.reset"), action("admin resetar", { jogador })),
      ],
      [
        ADMIN_MENU,
        isBarred ? button("✅", phrase("admin.button.readmit"), bar) : button("🚫", phrase("admin.button.bar"), bar),
        button("📜", phrase("admin.button.log"), action("admin registro", { jogador })),
      ],
    ],
  };
}
