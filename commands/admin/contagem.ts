import { defineAction } from "../../src/discord/command.ts";
import { carried, required } from "../../src/discord/options.ts";
import { installUpload } from "../../src/discord/uploads.ts";

export default defineAction({
  name: "admin-contagem",
  admin: true,
  options: { desde: required(carried), oferta: required(carried) },
  run: (call, { desde, oferta }) => installUpload(call, oferta, desde === 0 ? 0 : 1),
});
