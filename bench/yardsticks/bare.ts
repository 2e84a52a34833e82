// The least that a bot on discord.js and Prisma loads. Its commands are those that an earlier run has registered.
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { Client, Events, GatewayIntentBits, MessageFlags, OAuth2Scopes } from "discord.js";
import { PrismaClient } from "../../src/generated/prisma/client.ts";

const { DATABASE_URL, DISCORD_API_URL, DISCORD_TOKEN } = process.env;
const prisma = new PrismaClient({ adapter: new PrismaBetterSqlite3({ url: DATABASE_URL ?? "" }) });
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: DISCORD_API_URL ?? "" } });

client.on(Events.InteractionCreate, async (interaction) => {
  const account = await prisma.account.findFirst({ where: { userId: interaction.user.id } });
  if (interaction.isRepliable())
    await interaction.reply({ content: account ? "Hello again." : "Hello.", flags: MessageFlags.Ephemeral });
});
client.once(Events.ClientReady, () => console.log(client.generateInvite({ scopes: [OAuth2Scopes.Bot] })));
await client.login(DISCORD_TOKEN);
