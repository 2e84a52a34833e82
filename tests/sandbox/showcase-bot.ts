import { createCanvas } from "@napi-rs/canvas";
import { button, command, option, row } from "./toy-bot.ts";

const FRUITS = ["Açaí", "Banana", "Caju"];
const pt = (name, description) => ({
  name_localizations: { "pt-BR": name },
  description_localizations: { "pt-BR": description },
});

export const showcaseCommands = [
  command("panel", [], pt("painel", "Mostra o painel")),
  command("pick", [
    option(3, "fruit", { required: true, autocomplete: true, ...pt("fruta", "O que colher") }),
    option(4, "count", { min_value: 1 }),
    option(5, "ripe"),
    option(6, "for"),
  ]),
  command("say", [option(3, "text", { required: true })]),
  command("slow"),
  command("broken"),
  command("admin", [option(1, "upload", { options: [option(11, "file", { required: true })] })], {
    default_member_permissions: "32",
  }),
];

function picture() {
  const canvas = createCanvas(640, 240);
  const context = canvas.getContext("2d");
  context.fillStyle = "#6ab04c";
  context.fillRect(0, 0, 640, 240);
  return { attachment: canvas.toBuffer("image/png"), name: "field.png", description: "A green field" };
}

function panel(count) {
  const description = "## Day one\n**Bold**, `code` and <t:0:D>\n- first\n- second\n-# small print\n> quoted";
  const fields = ["Count", "Gold", "Energy"].map((name) => ({ name, value: `⭐ ${count}`, inline: true }));
  const options = FRUITS.map((label) => ({
    label,
    value: label,
    description: `Fresh ${label}`,
    emoji: { name: "🍌" },
  }));
  const image = { url: "attachment://field.png" };
  return {
    embeds: [{ title: `Clicks: ${count}`, color: 0xf2c230, description, fields, image, footer: { text: "A footer" } }],
    files: [picture()],
    components: [
      row(
        ...(count > 0 ? [button("Back", { style: 4 })] : []),
        button("Again", { custom_id: `again:${count + 1}`, style: 3, emoji: { name: "🔁" } }),
        button("Rename"),
        button("Locked", { style: 2, disabled: true }),
        { type: 2, style: 5, label: "Docs", url: "https://example.com/" },
      ),
      row({ type: 3, custom_id: "one", placeholder: "One fruit", options }),
      row({ type: 3, custom_id: "many", placeholder: "Many fruits", options, max_values: 3 }),
    ],
  };
}

/** Uses everything that the page can show. `/slow` thinks until `release` resolves. */
export function showcase(release = Promise.resolve()) {
  const name = {
    type: 18,
    label: "Name",
    description: "Any name",
    component: { type: 4, style: 1, custom_id: "name" },
  };
  return async (i) => {
    if (i.isAutocomplete()) {
      const found = FRUITS.filter((fruit) => fruit.toLowerCase().includes(i.options.getFocused()));
      return i.respond(found.map((fruit) => ({ name: `${fruit} (fresh)`, value: fruit.toLowerCase() })));
    }
    if (i.isModalSubmit()) return i.update({ content: `Named ${i.fields.getTextInputValue("name")}` });
    if (i.isStringSelectMenu()) return i.update({ content: `Chose ${i.values.join(" and ")}` });
    if (i.customId === "Rename") return i.showModal({ custom_id: "rename", title: "Rename", components: [name] });
    if (i.isButton()) return i.update(panel(Number(i.customId.split(":")[1] ?? 0)));
    switch (i.commandName) {
      case "panel":
        return i.reply(panel(0));
      case "pick":
        return i.reply({ content: `${i.locale} ${i.options.data.map((o) => o.user?.username ?? o.value)}`, flags: 64 });
      case "say":
        return i.reply({ embeds: [{ description: i.options.getString("text").replaceAll("\\n", "\n") }] });
      case "broken":
        return i.reply("x".repeat(2001));
      case "admin": {
        const { url, name } = i.options.getAttachment("file");
        return i.reply({ files: [{ name, attachment: Buffer.from(await (await fetch(url)).arrayBuffer()) }] });
      }
      default:
        await i.deferReply();
        await release;
        await i.editReply("Thought it over");
        await i.followUp("One more thing");
        await i.user.send("A private word");
    }
  };
}
