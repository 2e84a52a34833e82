import { once } from "node:events";
import { Client, GatewayIntentBits } from "discord.js";
import { onTestFinished } from "vitest";
import { startSandbox } from "../../src/sandbox/sandbox.ts";

export const option = (type, name, extra = {}) => ({ type, name, description: name, ...extra });
export const command = (name, options = [], extra = {}) => ({ name, description: name, options, ...extra });
export const row = (...components) => ({ type: 1, components });
export const button = (label, extra = {}) => ({ type: 2, style: 1, label, custom_id: label, ...extra });

/** A real discord.js client that gives every interaction to `handle`, and collects what that throws in `errors`. */
export async function connectBot(sandbox, handle, commands = [command("go")], clientOptions = {}) {
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: sandbox.apiUrl }, ...clientOptions });
  const errors = [];
  client.on("interactionCreate", async (interaction) => {
    try {
      await handle(interaction);
    } catch (error) {
      errors.push(error);
    }
  });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, "clientReady"), client.login(sandbox.token)]);
  await client.application.commands.set(commands);
  await sandbox.botReady();
  return { client, errors };
}

export async function openSandbox(options = {}) {
  const sandbox = await startSandbox({ responseWindowMs: 30_000, ...options });
  onTestFinished(() => sandbox.close());
  return sandbox;
}

export async function withBot(handle, commands = undefined, options = {}) {
  const sandbox = await openSandbox(options);
  return { sandbox, ana: sandbox.user({ name: "Ana" }), ...(await connectBot(sandbox, handle, commands)) };
}
