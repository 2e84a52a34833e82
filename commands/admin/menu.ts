import { adminMenuScreen } from "../../src/ui/admin/menu.ts";
import { defineAction } from "../../src/ui/command.ts";

export default defineAction({ name: "admin-menu", admin: true, run: adminMenuScreen });
