import type { LocalizationMap } from "discord-api-types/payloads/v10";
import type { Invocation } from "../invocations.ts";
import type { Locale } from "../web/protocol.ts";

interface Named {
  readonly name: string;
  readonly name_localizations?: LocalizationMap | null;
  readonly description?: string;
  readonly description_localizations?: LocalizationMap | null;
}

export function nameIn(locale: Locale, named: Named): string {
  return translate(locale, named.name_localizations) ?? named.name;
}

export function descriptionIn(locale: Locale, named: Named | undefined): string {
  return translate(locale, named?.description_localizations) ?? named?.description ?? "";
}

export function fullNameIn(locale: Locale, { steps }: Invocation): string {
  return steps.map((step) => nameIn(locale, step)).join(" ");
}

/** For searching: no case, no accents. */
export function fold(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function translate(locale: Locale, map: LocalizationMap | null | undefined): string | null | undefined {
  return map?.[locale] ?? (locale === "en-US" ? map?.["en-GB"] : undefined);
}
