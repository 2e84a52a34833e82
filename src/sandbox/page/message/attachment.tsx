import type { APIAttachment } from "discord-api-types/payloads/v10";
import type { VNode } from "preact";
import { Icon } from "../icon.tsx";
import { useSession } from "../session.ts";
import { Link } from "./link.tsx";

/** The path of one of the sandbox's own files, which works whether the page was opened by name or by address. */
function ownPath(url: string): string | undefined {
  return /^http:\/\/127\.0\.0\.1:\d+(\/attachments\/.*)$/.exec(url)?.[1];
}

/** A picture on another host is offered as a link, never loaded. */
export function Picture({ url, alt = "", kind }: { url: string; alt?: string | null; kind: string }): VNode {
  const path = ownPath(url);
  if (path) return <img class={kind} src={path} alt={alt ?? ""} />;
  return (
    <Link class={kind} url={url}>
      <Icon name="link" />
    </Link>
  );
}

export function Attachment({ attachment }: { attachment: APIAttachment }): VNode {
  const { locale } = useSession();
  const { url, filename, description, size, content_type: type = "" } = attachment;
  if (/^image\/(png|jpeg|gif|webp)/.test(type))
    return <Picture kind="picture" url={url} alt={description ?? filename} />;
  return (
    <div class="file">
      <Icon name="file" />
      <p>
        <a href={ownPath(url)} download={filename}>
          {filename}
        </a>
        <small>{(size / 1024).toLocaleString(locale, { maximumFractionDigits: 2 })} KB</small>
      </p>
      {type.startsWith("audio/") && (
        // biome-ignore lint/a11y/useMediaCaption: Discord's attachments have a description but no captions
        <audio controls preload="metadata" src={ownPath(url)} aria-label={description ?? filename} />
      )}
    </div>
  );
}
