import { expect, test } from "vitest";
import { payloadOf } from "../../src/discord/payload.ts";

test("a message's files arrive byte for byte, under their names and types", async () => {
  const message = { content: "Ipê\r\n--🌼" };
  const files = [
    { name: "farm.png", data: Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)) },
    { name: "lições.csv", data: "\ufeffpergunta\r\n--ação\n" },
    { name: "empty.txt", data: "" },
  ];
  const { body, headers } = payloadOf(message, files);
  const [json, ...parts] = await new Response(body, { headers }).formData();

  expect(json).toEqual(["payload_json", JSON.stringify(message)]);
  expect(parts.map(([key, { name, type }]) => [key, name, type])).toEqual([
    ["files[0]", "farm.png", "image/png"],
    ["files[1]", "lições.csv", "text/csv"],
    ["files[2]", "empty.txt", "text/plain"],
  ]);
  const received = await Promise.all(parts.map(async ([, file]) => Buffer.from(await file.arrayBuffer())));
  expect(received).toEqual(files.map(({ data }) => Buffer.from(data)));
});
