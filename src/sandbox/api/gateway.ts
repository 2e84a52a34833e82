import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { type GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from "discord-api-types/v10";
import type { WebSocket } from "ws";
import {
  APPLICATION_ID,
  type Channel,
  channelPayload,
  type Directory,
  type Guild,
  guildPayload,
} from "../state/directory.ts";
import { shardOf } from "../state/snowflake.ts";
import type { RateLimits } from "./rate-limits.ts";

const HEARTBEAT_INTERVAL_MS = 41_250;
const REPLAYABLE_EVENTS = 1000;
const FRAMES_A_MINUTE = 120;
const CLOSES_THAT_END_A_SESSION = [1000, 1001];

/** Who gets an event when several connections claim its shard. */
export type ShardSharing = "oldest" | "newest" | "alternate";

interface Session {
  readonly id: string;
  readonly shard: number;
  readonly shardCount: number;
  readonly wantsGuilds: boolean;
  /** The latest frames; the last one is number `sequence`. */
  readonly sent: string[];
  sequence: number;
  socket: WebSocket | undefined;
}

interface Frame {
  op?: number;
  d?: { token?: string; intents?: number; shard?: [number, number]; session_id?: string; seq?: number } | null;
}

/** A frame for which Discord closes the connection. */
class FrameError extends Error {
  constructor(
    readonly closeCode: GatewayCloseCodes,
    reason: string,
  ) {
    super(reason);
  }
}

/** The bot's WebSocket sessions: identify, heartbeat, resume, and events routed by shard. */
export class Gateway extends EventEmitter<{ change: []; refusal: [code: number, reason: string] }> {
  readonly url: string;
  sharing: ShardSharing = "newest";
  heldDown = false;
  readonly #token: string;
  readonly #directory: Directory;
  readonly #limits: RateLimits;
  #sessions: Session[] = [];
  #turn = 0;

  constructor(url: string, token: string, directory: Directory, limits: RateLimits) {
    super();
    this.url = url;
    this.#token = token;
    this.#directory = directory;
    this.#limits = limits;
  }

  get connections(): number {
    return this.#sessions.filter(({ socket }) => socket).length;
  }

  get everyShardConnected(): boolean {
    const connected = this.#sessions.filter(({ socket }) => socket);
    return connected.some(({ shardCount }) => {
      const peers = connected.filter((other) => other.shardCount === shardCount);
      return new Set(peers.map(({ shard }) => shard)).size === shardCount;
    });
  }

  accept(socket: WebSocket): void {
    // ws closes the socket after an error, and the close is what matters here.
    socket.on("error", () => {});
    socket.on("close", (code) => this.#detach(socket, CLOSES_THAT_END_A_SESSION.includes(code)));
    const sentAt: number[] = [];
    socket.on("message", (data) => {
      const now = performance.now();
      const isFlood = sentAt.push(now) > FRAMES_A_MINUTE && now - (sentAt.shift() ?? 0) < 60_000;
      try {
        if (isFlood) throw new FrameError(4008, "Rate limited.");
        this.#receive(socket, JSON.parse(String(data)));
      } catch (error) {
        const refusal = error instanceof FrameError ? error : new FrameError(4002, "Error while decoding payload.");
        this.emit("refusal", refusal.closeCode, refusal.message);
        socket.close(refusal.closeCode, refusal.message);
      }
    });
    socket.send(JSON.stringify({ op: GatewayOpcodes.Hello, d: { heartbeat_interval: HEARTBEAT_INTERVAL_MS } }));
  }

  /** Sends an event to the guild's shard, or keeps it for a resume. False when no session has that shard. */
  dispatch(guildId: string | null, name: string, data: object): boolean {
    const claimants = this.#claimants(guildId);
    const connected = claimants.filter(({ socket }) => socket);
    const candidates = connected.length ? connected : claimants;
    const index = { oldest: 0, newest: -1, alternate: this.#turn++ % candidates.length }[this.sharing];
    const session = candidates.at(index);
    if (session) send(session, name, data);
    return session !== undefined;
  }

  /** Tells the bot that it joined a guild, left it, or lost it to an outage. */
  announce(guild: Guild): void {
    for (const session of this.#claimants(guild.id)) announce(session, guild);
  }

  announceChannel(channel: Channel): void {
    if (channel.guild?.bot !== "member") return;
    const event = channel.kind === "thread" ? "THREAD_CREATE" : "CHANNEL_CREATE";
    for (const session of this.#claimants(channel.guild.id)) {
      if (session.wantsGuilds) send(session, event, channelPayload(channel));
    }
  }

  drop(resumable: boolean, shard: number | undefined): void {
    for (const session of this.#sessions.filter((each) => shard === undefined || each.shard === shard)) {
      session.socket?.terminate();
      session.socket = undefined;
      if (!resumable) this.#forget((other) => other === session);
    }
    this.emit("change");
  }

  /** The connections stay open, and nothing more passes over them either way. */
  silence(): void {
    for (const session of this.#sessions) {
      session.socket?.pause();
      session.socket = undefined;
    }
    this.emit("change");
  }

  #receive(socket: WebSocket, { op, d }: Frame): void {
    const identified = this.#sessions.some((session) => session.socket === socket);
    if (op === GatewayOpcodes.Identify || op === GatewayOpcodes.Resume) {
      if (identified) throw new FrameError(4005, "Already authenticated.");
      if (d?.token?.replace(/^Bot /, "") !== this.#token) throw new FrameError(4004, "Authentication failed.");
      if (op === GatewayOpcodes.Resume) this.#resume(socket, d.session_id, d.seq ?? 0);
      else this.#identify(socket, d.shard ?? [0, 1], d.intents);
    } else if (op === GatewayOpcodes.Heartbeat) socket.send(JSON.stringify({ op: GatewayOpcodes.HeartbeatAck }));
    else if (!identified) throw new FrameError(4003, "Not authenticated.");
  }

  #identify(socket: WebSocket, [shard, shardCount]: [number, number], intents: number | undefined): void {
    if (!Number.isInteger(shard) || !Number.isInteger(shardCount) || shard < 0 || shard >= shardCount) {
      throw new FrameError(4010, "Invalid shard.");
    }
    if (intents === undefined) throw new FrameError(4013, "Invalid intent(s).");
    if (!this.#limits.admitLogin()) {
      throw new FrameError(4004, "The day's logins are spent, for which Discord resets the token.");
    }
    // A bot that was killed leaves its session behind; the one that replaces it will never resume that.
    this.#forget((old) => !old.socket && (old.shard === shard || old.shardCount !== shardCount));
    const wantsGuilds = (intents & GatewayIntentBits.Guilds) !== 0;
    const session: Session = { id: randomUUID(), shard, shardCount, wantsGuilds, sent: [], sequence: 0, socket };
    this.#sessions.push(session);
    const guilds = [...this.#directory.guilds.values()].filter(
      ({ id, bot }) => (bot === "member" || bot === "unavailable") && shardOf(id, shardCount) === shard,
    );
    send(session, "READY", {
      v: 10,
      user: this.#directory.bot,
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: [shard, shardCount],
      application: { id: APPLICATION_ID, flags: 0 },
    });
    for (const guild of guilds) announce(session, guild);
    this.emit("change");
  }

  #resume(socket: WebSocket, sessionId: string | undefined, lastSeen: number): void {
    const session = this.#sessions.find(({ id }) => id === sessionId);
    if (!session || session.sequence - lastSeen > session.sent.length) {
      socket.send(JSON.stringify({ op: GatewayOpcodes.InvalidSession, d: false }));
      return;
    }
    session.socket?.terminate();
    session.socket = socket;
    for (const frame of session.sent.slice(session.sent.length - (session.sequence - lastSeen))) socket.send(frame);
    send(session, "RESUMED", {});
    this.emit("change");
  }

  #detach(socket: WebSocket, endsSession: boolean): void {
    const session = this.#sessions.find((each) => each.socket === socket);
    if (!session) return;
    session.socket = undefined;
    if (endsSession) this.#forget((other) => other === session);
    this.emit("change");
  }

  #forget(isOver: (session: Session) => boolean): void {
    this.#sessions = this.#sessions.filter((session) => !isOver(session));
  }

  #claimants(guildId: string | null): Session[] {
    return this.#sessions.filter(({ shard, shardCount }) => shardOf(guildId, shardCount) === shard);
  }
}

function announce(session: Session, guild: Guild): void {
  if (!session.wantsGuilds || guild.bot === "commandsOnly") return;
  if (guild.bot === "member") send(session, "GUILD_CREATE", guildPayload(guild));
  else send(session, "GUILD_DELETE", { id: guild.id, unavailable: guild.bot === "unavailable" || undefined });
}

function send(session: Session, name: string, data: object): void {
  const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: name, s: ++session.sequence, d: data });
  if (session.sent.push(frame) > 2 * REPLAYABLE_EVENTS) session.sent.splice(0, REPLAYABLE_EVENTS);
  session.socket?.send(frame);
}
