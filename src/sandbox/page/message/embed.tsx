import type { APIEmbed, APIEmbedField } from "discord-api-types/payloads/v10";
import type { VNode } from "preact";
import { useSession } from "../session.ts";
import { Picture } from "./attachment.tsx";
import { Link } from "./link.tsx";
import { Markdown } from "./markdown.tsx";

export function Embed({ embed }: { embed: APIEmbed }): VNode {
  const { locale } = useSession();
  const { color, author, title, description, fields = [], image, thumbnail, footer, timestamp } = embed;
  const time = timestamp && new Date(timestamp).toLocaleString(locale, { dateStyle: "short", timeStyle: "short" });
  const borderLeftColor = color ? `#${color.toString(16).padStart(6, "0")}` : undefined;
  return (
    <div class={image ? "embed with-image" : "embed"} style={{ borderLeftColor }}>
      <div class="embed-top">
        <div class="embed-text">
          {author && (
            <p class="embed-author">
              {author.icon_url && <Picture kind="embed-icon" url={author.icon_url} />}
              <Link url={author.url}>{author.name}</Link>
            </p>
          )}
          {title && (
            <Link class="embed-title" url={embed.url}>
              <Markdown text={title} inline />
            </Link>
          )}
          {description && <Markdown text={description} />}
          {fieldRows(fields, thumbnail ? 2 : 3).map((row, rowIndex) => (
            <dl class="embed-fields" key={rowIndex}>
              {row.map(({ name, value }, index) => (
                <div key={index}>
                  <dt>
                    <Markdown text={name} inline />
                  </dt>
                  <dd>
                    <Markdown text={value} />
                  </dd>
                </div>
              ))}
            </dl>
          ))}
        </div>
        {thumbnail && <Picture kind="thumbnail" url={thumbnail.url} alt={thumbnail.description} />}
      </div>
      {image && <Picture kind="picture" url={image.url} alt={image.description} />}
      {(footer || time) && (
        <p class="embed-footer">
          {footer?.icon_url && <Picture kind="embed-icon" url={footer.icon_url} />}
          {[footer?.text, time].filter(Boolean).join(" • ")}
        </p>
      )}
    </div>
  );
}

/** Neighbouring inline fields share a row; any other field has its own. */
function fieldRows(fields: APIEmbedField[], perRow: number): APIEmbedField[][] {
  const rows: APIEmbedField[][] = [];
  for (const field of fields) {
    const row = rows.at(-1);
    if (field.inline && row?.[0]?.inline && row.length < perRow) row.push(field);
    else rows.push([field]);
  }
  return rows;
}
