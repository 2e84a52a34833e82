import { installUpload } from "../../src/ui/admin/flows/uploads.ts";
import { defineAction } from "../../src/ui/command.ts";
import { hiddenNumber, required } from "../../src/ui/options.ts";

export default defineAction({
  name: "admin-contagem",
  admin: true,
  options: { desde: required(hiddenNumber), oferta: required(hiddenNumber) },
  run: (call, { desde, oferta }) => installUpload(call, oferta, desde === 0 ? 0 : 1),
});
