import { EventEmitter } from "node:events";
import type { APIApplicationCommand } from "discord.js";
import { checkCommands } from "../limits/commands.ts";
import type { Field } from "../limits/field.ts";
import { APPLICATION_ID } from "./directory.ts";
import { snowflake } from "./snowflake.ts";

/** The application's global slash commands. */
export class Commands extends EventEmitter<{ change: [] }> {
  all: readonly APIApplicationCommand[] = [];

  find(name: string | undefined): APIApplicationCommand | undefined {
    return this.all.find((command) => command.name === name);
  }

  /** A command that keeps its name keeps its id. */
  replace(body: Field): readonly APIApplicationCommand[] {
    this.all = checkCommands(body).map((definition) => ({
      default_member_permissions: null,
      ...definition,
      type: 1,
      id: this.find(definition.name)?.id ?? snowflake(),
      application_id: APPLICATION_ID,
      version: snowflake(),
    }));
    this.emit("change");
    return this.all;
  }
}
