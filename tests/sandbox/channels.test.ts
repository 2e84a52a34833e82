import { expect, onTestFinished, test } from "vitest";
import { startSandbox } from "../../src/sandbox/sandbox.ts";

async function openChannel() {
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.close());
  const channelId = sandbox.addChannel();
  async function send(body, messageId) {
    const path = ["channels", channelId, "messages", messageId].filter(Boolean).join("/");
    const response = await fetch(`${sandbox.apiUrl}/v10/${path}`, {
      method: messageId ? "PATCH" : "POST",
      headers: { authorization: `Bot ${sandbox.token}`, "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    return { status: response.status, ...(await response.json()) };
  }
  return { faults: sandbox.faults, channelId, send };
}

test("each lost permission refuses what needs it, and nothing else", async () => {
  const { faults, channelId, send } = await openChannel();
  faults.deny(channelId, "EmbedLinks", "AttachFiles");
  expect(await send({ content: "a" })).toMatchObject({ status: 200 });
  expect(await send({ embeds: [{ title: "a" }] })).toMatchObject({ status: 403, code: 50013 });
  faults.deny(channelId, "ViewChannel");
  expect(await send({ content: "a" })).toMatchObject({ status: 403, code: 50001 });
  faults.deleteChannel(channelId);
  expect(await send({ content: "a" })).toMatchObject({ status: 404, code: 10003 });
});

test("an old message's nonce is forgotten, and its edits are capped", async () => {
  const { faults, send } = await openChannel();
  const body = { content: "a", nonce: "n", enforce_nonce: true };
  const { id } = await send(body);
  expect((await send(body)).id).toBe(id);
  faults.ageMessages(3_600_001);
  expect((await send(body)).id).not.toBe(id);
  for (const content of ["b", "c", "d"]) expect(await send({ content }, id)).toMatchObject({ status: 200 });
  expect(await send({ content: "e" }, id)).toMatchObject({ status: 429, code: 30046 });
});
