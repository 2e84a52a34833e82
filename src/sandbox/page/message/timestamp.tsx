import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSession } from "../session.ts";

const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const SECONDS_IN = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** `<t:seconds:format>`, in the reader's language and time zone. */
export function Timestamp({ seconds, format = "f" }: { seconds: number; format?: string }): VNode {
  const { locale } = useSession();
  const date = new Date(seconds * 1000);
  return (
    <time title={date.toLocaleString(locale, FORMATS.F)}>
      {format === "R" ? <Relative key={seconds} seconds={seconds} /> : date.toLocaleString(locale, FORMATS[format])}
    </time>
  );
}

function Relative({ seconds }: { seconds: number }): VNode {
  const { locale } = useSession();
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const ahead = seconds - now / 1000;
  if (!Number.isFinite(ahead)) return <span />;
  const [unit, size] = SECONDS_IN.find(([, length]) => Math.abs(ahead) >= length) ?? ["second", 1];
  // Not announced: a live log would read a countdown aloud every second.
  return <span aria-live="off">{new Intl.RelativeTimeFormat(locale).format(Math.round(ahead / size), unit)}</span>;
}
