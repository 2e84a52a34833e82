import { MEMBER_PERMISSIONS } from "../api/interactions.ts";
import { channelPayload, type Directory, type Guild, memberPayload, userPayload } from "../state/directory.ts";
import type { Files, Upload } from "../state/files.ts";

/** Builds an interaction's `resolved` part. Each method adds one thing and returns the id that refers to it. */
export class Resolved {
  payload: Record<string, Record<string, object>> | undefined;
  readonly #directory: Directory;
  readonly #files: Files;
  readonly #guild: Guild | undefined;

  constructor(directory: Directory, files: Files, guild: Guild | undefined) {
    this.#directory = directory;
    this.#files = files;
    this.#guild = guild;
  }

  user(id: string): string {
    const { bot } = this.#directory;
    if (this.#guild) this.#add("members", id, memberPayload(MEMBER_PERMISSIONS));
    return this.#add("users", id, id === bot.id ? bot : userPayload(this.#directory.person(id)));
  }

  channel(id: string): string {
    const channel = this.#directory.channel(id) ?? (this.#guild && this.#directory.guildChannel(this.#guild, id));
    if (!channel) throw new Error(`There is no channel ${id}.`);
    return this.#add("channels", id, { ...channelPayload(channel), permissions: MEMBER_PERMISSIONS });
  }

  attachment(upload: Upload): string {
    const attachment = this.#files.add(upload);
    return this.#add("attachments", attachment.id, { ...attachment, ephemeral: true });
  }

  #add(kind: string, id: string, entry: object): string {
    this.payload = { ...this.payload, [kind]: { ...this.payload?.[kind], [id]: entry } };
    return id;
  }
}
