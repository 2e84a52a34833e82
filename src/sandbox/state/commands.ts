import { EventEmitter } from "node:events";
import { type APIApplicationCommand, ApplicationCommandType } from "discord-api-types/v10";
import { checkCommands } from "../limits/commands.ts";
import type { Field } from "../limits/field.ts";
import { APPLICATION_ID } from "./directory.ts";
import { snowflake } from "./snowflake.ts";

/** The application's global commands. */
export class Commands extends EventEmitter<{ change: [] }> {
  all: readonly APIApplicationCommand[] = [];

  find(name: string | undefined, type: number = ApplicationCommandType.ChatInput): APIApplicationCommand | undefined {
    return this.all.find((command) => command.name === name && command.type === type);
  }

  /** A command that keeps its name keeps its id. */
  replace(body: Field): readonly APIApplicationCommand[] {
    this.all = checkCommands(body).map((definition) => ({
      default_member_permissions: null,
      type: ApplicationCommandType.ChatInput,
      ...definition,
      description: definition.description ?? "",
      id: this.find(definition.name, definition.type)?.id ?? snowflake(),
      application_id: APPLICATION_ID,
      version: snowflake(),
    }));
    this.emit("change");
    return this.all;
  }
}
