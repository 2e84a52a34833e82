import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { download, isDiscordAddress } from "../../src/discord/download.ts";

async function serve(answer) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    answer(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const fetchFile = (apiOrigin = origin, timeLimitMs = 60_000) =>
    download({ url: `${origin}/file`, size: 5, filename: "file" }, `${apiOrigin}/api`, timeLimitMs);
  return { origin, asked, fetchFile };
}

test.each([
  ["https://cdn.discordapp.com/ephemeral-attachments/1/2/a.yaml?ex=1", true],
  ["https://media.discordapp.net/attachments/1/2/a.yaml", true],
  ["https://proxy.example/attachments/a.yaml", true],
  ["http://cdn.discordapp.com/a.yaml", false],
  ["https://cdn.discordapp.com.example/a.yaml", false],
  ["https://cdn.discordapp.com@other.example/a.yaml", false],
  ["https://proxy.example:8443/a.yaml", false],
  ["not an address", false],
])("%s is Discord's: %s", (url, expected) => {
  expect(isDiscordAddress(url, "https://proxy.example/api")).toBe(expected);
});

test("a file is fetched from the API's origin, and no other is asked", async () => {
  const [api, other] = [await serve((response) => response.end("hello")), await serve((response) => response.end())];
  expect(String(await api.fetchFile())).toBe("hello");
  await expect(other.fetchFile(api.origin)).rejects.toThrow("foreignFile");
  expect(other.asked).toEqual([]);
});

test("a redirect is not followed", async () => {
  const other = await serve((response) => response.end());
  const api = await serve((response) => response.writeHead(302, { location: other.origin }).end());
  await expect(api.fetchFile()).rejects.toThrow("downloadFailed");
  expect(other.asked).toEqual([]);
});

test("a file larger than it claimed, one that stalls and one that is missing are refused", async () => {
  const endless = await serve((response) => response.write(Buffer.alloc(2 ** 21)));
  const stalled = await serve((response) => response.write("a"));
  const missing = await serve((response) => response.writeHead(404).end("gone"));
  await expect(endless.fetchFile()).rejects.toThrow("fileTooBig");
  await expect(stalled.fetchFile(stalled.origin, 50)).rejects.toThrow("downloadFailed");
  await expect(missing.fetchFile()).rejects.toThrow("downloadFailed");
});
