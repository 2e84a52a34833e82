import type { APIEmbed, APIEmbedField, APIInteractionResponseCallbackData } from "discord.js";
import type { Logger } from "pino";
import type { Language } from "../content/language.ts";
import type { Param } from "../content/phrase.ts";
import type { Translator } from "../content/translator.ts";
import { TRANSLATORS } from "../content/translators.ts";
import { NoCanvasError, type Painter } from "../pictures/painter.ts";
import { ANYBODY, encodeAction, encodeHolder, MAX_CUSTOM_ID } from "../ui/action.ts";
import { clip, fitLines } from "../ui/fit.ts";
import type { Registry } from "../ui/registry.ts";
import { type Attachment, compact, type Form, type Optional, type Picture, type Screen } from "../ui/screen.ts";
import type { SlipGuard } from "../ui/slips.ts";
import { type Encode, renderForm, renderRows } from "./components.ts";
import type { Audience } from "./names.ts";
import type { EmojiOf } from "./sprite-emojis.ts";
import { type EmbedTranslators, type Lookups, NO_LOOKUPS, Wording } from "./wording.ts";

const TONES = { plain: 0xf2c230, good: 0x57a64a, warning: 0xe8833a, danger: 0xd9463e };
const LIMITS = { message: 6000, description: 4096, field: 1024, title: 256, fields: 25, alt: 1024 };
/** Notices stand above a screen, and must leave it most of the message. */
const MAX_NOTICE_LENGTH = 2000;
const SMALLEST_FIELD = 120;

export interface Reader extends Audience {
  readonly language: Language;
  readonly userId: string;
  readonly saveId: number | undefined;
}

export interface Message {
  readonly body: APIInteractionResponseCallbackData;
  readonly files: readonly Attachment[];
}

interface Budget {
  left: number;
  /** Whether something was left out for want of room. */
  ranOut: boolean;
}

function renderEmbed({ title, lines, fields, tone }: Screen, t: EmbedTranslators, budget: Budget): APIEmbed {
  const spend = (text: string): string => {
    budget.left -= text.length;
    return text;
  };
  const block = (parts: readonly Optional<Param>[], limit: number): string => {
    const shown = compact(parts).map(t.body.show);
    const whole = shown.join("\n");
    const room = Math.min(limit, budget.left);
    if (whole.length <= room) return spend(whole);
    budget.ranOut = true;
    return spend(fitLines(shown, room, t.body));
  };

  const embed: APIEmbed = { color: TONES[tone ?? "plain"] };
  if (title) embed.title = spend(clip(t.heading.show(title), LIMITS.title));
  embed.description = block(lines, LIMITS.description) || undefined;
  if (!fields) return embed;
  embed.fields = compact(fields)
    .slice(0, LIMITS.fields)
    .flatMap(({ name, lines: fieldLines, inline }): APIEmbedField[] => {
      if (compact(fieldLines).length === 0) return [];
      const heading = clip(t.heading.show(name), LIMITS.title);
      if (budget.left < heading.length + SMALLEST_FIELD) {
        budget.ranOut = true;
        return [];
      }
      return [{ name: spend(heading), value: block(fieldLines, LIMITS.field), inline }];
    });
  return embed;
}

/** Where sprites and clickable commands would crowd out a line, the message goes without them. */
function renderEmbeds(screen: Screen, notices: Screen | undefined, t: EmbedTranslators): [APIEmbed[], APIEmbed] {
  const budget = { left: MAX_NOTICE_LENGTH, ranOut: false };
  const above = notices ? [renderEmbed(notices, t, budget)] : [];
  budget.left += LIMITS.message - MAX_NOTICE_LENGTH;
  const embed = renderEmbed(screen, t, budget);
  return budget.ranOut && t.shorter ? renderEmbeds(screen, notices, t.shorter) : [above, embed];
}

/** Makes Discord messages of screens, in a reader's language and within Discord's limits. */
export class Renderer {
  readonly #registry: Registry;
  readonly #painter: Painter;
  readonly #slips: SlipGuard;
  readonly #log: Logger;
  readonly #wording: Wording;
  readonly #emojiOf: EmojiOf;
  #hasCanvas = true;

  constructor(registry: Registry, painter: Painter, slips: SlipGuard, log: Logger, lookups: Lookups = NO_LOOKUPS) {
    this.#wording = new Wording(lookups);
    this.#emojiOf = lookups.emojiOf;
    this.#slips = slips;
    this.#registry = registry;
    this.#painter = painter;
    this.#log = log;
  }

  form(form: Form, reader: Reader): ReturnType<typeof renderForm> {
    return renderForm(form, TRANSLATORS[reader.language].plain, this.#encoder(reader));
  }

  /** `notices` goes on top, and its buttons last, so that the screen's own keep their places. */
  async message(screen: Screen, reader: Reader, notices?: Screen): Promise<Message> {
    const { plain } = TRANSLATORS[reader.language];
    const [above, embed] = await this.#wording.write(reader, (t) => renderEmbeds(screen, notices, t));

    const rows = compact([screen, notices]).flatMap(({ rows = [] }) =>
      compact(typeof rows === "function" ? rows(this.#registry.shortcuts) : rows),
    );
    const files = [...(screen.files ?? [])];
    const wanted = screen.picture || undefined;
    const picture = wanted && (await this.#paint(wanted, plain));
    if (picture) {
      files.push(picture);
      // On a phone, a notice of several lines takes the picture's room.
      const isSmall = wanted.small || (notices?.lines.length ?? 0) > 1;
      embed[isSmall ? "thumbnail" : "image"] = { url: `attachment://${picture.name}` };
    }
    const body: APIInteractionResponseCallbackData = {
      content: screen.ping ? `<@${screen.ping}>` : "",
      embeds: [...above, embed],
      components: renderRows(
        rows,
        plain,
        this.#encoder(screen.buttonsFor ? { userId: screen.buttonsFor, saveId: undefined } : reader),
        this.#emojiOf,
        (what) => this.#log.error({ title: embed.title, text: embed.description }, `A screen has too many ${what}`),
      ),
      // Always listed, so that an update drops the picture of the screen before.
      attachments: files.map(({ name, description }, id) => ({ id: String(id), filename: name, description })),
      allowed_mentions: screen.ping ? { users: [screen.ping] } : { parse: [] },
    };
    return { body, files };
  }

  async #paint({ scene, alt }: Picture, t: Translator): Promise<Attachment | undefined> {
    if (!this.#hasCanvas) return undefined;
    try {
      const drawn = scene(t);
      const data = await this.#painter.paint(drawn);
      return { name: `${drawn.kind}.png`, data, description: clip(t.show(alt), LIMITS.alt) };
    } catch (err) {
      if (err instanceof NoCanvasError) this.#hasCanvas = false;
      this.#log.warn({ err }, "A screen went without its picture");
      return undefined;
    }
  }

  #encoder({ userId, saveId }: Pick<Reader, "userId" | "saveId">): Encode {
    const user = encodeHolder({ userId });
    const campaign = saveId === undefined ? user : encodeHolder({ saveId });
    const drawnAt = this.#slips.stamp();
    return (action, isRed) => {
      const command = this.#registry.require(action);
      const own = command.needsSave ? campaign : user;
      const id = encodeAction(
        command.forAnybody ? ANYBODY : own,
        action,
        isRed || command.guarded ? drawnAt : undefined,
      );
      if (id.length > MAX_CUSTOM_ID) throw new Error(`A button for "${command.name}" carries too much`);
      return id;
    };
  }
}
