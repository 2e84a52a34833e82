import { md, phrase } from "../src/content/phrase.ts";
import { action } from "../src/discord/action.ts";
import type { Call } from "../src/discord/call.ts";
import { defineCommand } from "../src/discord/command.ts";
import { carried } from "../src/discord/options.ts";
import type { Screen } from "../src/discord/screen.ts";
import { confirmRow } from "../src/discord/screens/admin/buttons.ts";
import { START } from "../src/discord/screens/buttons.ts";
import { countRecords, erasingRecords } from "../src/play/personal-data.ts";
import { erase } from "../src/services/account/erasure.ts";
import { openOffer, takeOffer } from "../src/services/account/offers.ts";

const QUESTION = "erase";

async function ask(call: Call): Promise<Screen> {
  const records = await countRecords(call.bot.play, call.player);
  return call.visit((visit) => {
    const { saves, parts } = visit.account;
    const counts = { campaigns: saves.length, ...records };
    if (saves.length + parts.size + counts.copies + counts.entries === 0) {
      return { audience: "private", lines: [phrase("erase.nothing")] };
    }
    return {
      audience: "private",
      tone: "danger",
      title: phrase("erase.title"),
      lines: [phrase("erase.preview", counts), md`-# ${phrase("erase.kept")}`],
      rows: [confirmRow(phrase("erase.confirm"), action("apagar"), openOffer(visit, QUESTION))],
    };
  });
}

export default defineCommand({
  name: "apagar",
  always: true,
  options: { oferta: carried },
  async run(call, { oferta }) {
    if (oferta === undefined) return ask(call);
    await call.visit((visit) => {
      takeOffer(visit, QUESTION, oferta);
      erase(visit);
    }, erasingRecords(call.player));
    call.bot.play.forget(call.player);
    return { audience: "private", tone: "good", lines: [phrase("erase.done")], rows: [[START]] };
  },
});
