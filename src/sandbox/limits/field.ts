import { ApiError } from "./api-error.ts";

/** Discord counts code points, not UTF-16 units. */
export function lengthOf(text: string): number {
  let length = text.length;
  for (let index = 0; index < text.length; index++) {
    if ((text.charCodeAt(index) & 0xfc00) === 0xdc00) length--;
  }
  return length;
}

/** One place in a request's JSON. A failed check throws error 50035, with the path to that place. */
export class Field {
  readonly value: unknown;
  readonly #key: string | number;
  readonly #parent: Field | undefined;

  constructor(value: unknown, key: string | number = "", parent?: Field) {
    this.value = value;
    this.#key = key;
    this.#parent = parent;
  }

  get isGiven(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  at(key: string | number): Field {
    if (this.isGiven && typeof this.value !== "object") this.refuse("MODEL_TYPE_CONVERT", "Must be an object.");
    return new Field((this.value as Record<string | number, unknown> | undefined)?.[key], key, this);
  }

  /** The field, unless it is absent or null: `body.optional("title")?.text(0, 256)`. */
  optional(key: string): Field | undefined {
    const field = this.at(key);
    return field.isGiven ? field : undefined;
  }

  text(min: number, max: number): string {
    const text = this.#required();
    if (typeof text !== "string") return this.refuse("STRING_TYPE_CONVERT", "Must be a string.");
    if (text.length < min || text.length > max) this.#checkLength(lengthOf(text), min, max);
    return text;
  }

  number(min: number, max: number): number {
    const number = this.#required();
    if (typeof number !== "number") return this.refuse("NUMBER_TYPE_COERCE", "Must be a number.");
    if (number < min) this.refuse("NUMBER_TYPE_MIN", `Must be greater than or equal to ${min}.`);
    if (number > max) this.refuse("NUMBER_TYPE_MAX", `Must be less than or equal to ${max}.`);
    return number;
  }

  integer(min = -Number.MAX_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER): number {
    const number = this.number(min, max);
    return Number.isInteger(number) ? number : this.refuse("NUMBER_TYPE_COERCE", "Must be an integer.");
  }

  oneOf<T>(choices: readonly T[]): T {
    const value = this.#required() as T;
    return choices.includes(value) ? value : this.refuse("BASE_TYPE_CHOICES", `Must be one of ${choices.join(", ")}.`);
  }

  list(min: number, max: number): Field[] {
    const items = this.#required();
    if (!Array.isArray(items)) return this.refuse("LIST_TYPE_CONVERT", "Must be a list.");
    this.#checkLength(items.length, min, max);
    return items.map((item, index) => new Field(item, index, this));
  }

  url(max: number, schemes: readonly string[]): void {
    const url = this.text(1, max);
    if (!URL.canParse(url) || !schemes.some((scheme) => url.startsWith(`${scheme}://`))) {
      this.refuse("URL_TYPE_INVALID_URL", `Must be a URL with one of the schemes ${schemes.join(", ")}.`);
    }
  }

  /** Adds the value to `seen`, and refuses it if it was there already. */
  unique(seen: Set<unknown>, code: string): void {
    if (seen.has(this.value)) this.refuse(code, `${JSON.stringify(this.value)} is used more than once.`);
    seen.add(this.value);
  }

  refuse(code: string, message: string): never {
    const path = this.#path();
    const errors = path.reduceRight<object>((inner, key) => ({ [key]: inner }), { _errors: [{ code, message }] });
    throw new ApiError(400, 50035, "Invalid Form Body", { text: `${path.join(".")} [${code}] ${message}`, errors });
  }

  #path(): (string | number)[] {
    return this.#parent ? [...this.#parent.#path(), this.#key] : [];
  }

  #required(): unknown {
    return this.isGiven ? this.value : this.refuse("BASE_TYPE_REQUIRED", "This field is required.");
  }

  #checkLength(length: number, min: number, max: number): void {
    if (length >= min && length <= max) return;
    if (min === 0) this.refuse("BASE_TYPE_MAX_LENGTH", `Must be ${max} or fewer in length, not ${length}.`);
    this.refuse("BASE_TYPE_BAD_LENGTH", `Must be between ${min} and ${max} in length, not ${length}.`);
  }
}
