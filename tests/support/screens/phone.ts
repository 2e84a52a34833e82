// Draws replies on the sandbox's page at a phone's width, many at a time.
import type { Browser, Page } from "playwright-core";
import { packagePath } from "../../../src/package-root.ts";
import type { Reply } from "../../../src/sandbox/sandbox.ts";
import type { PageEvent } from "../../../src/sandbox/web/protocol.ts";

export const PHONE_WIDTH = 390;
const AT_A_TIME = 200;

/** Where a line wraps depends on the fonts, so every machine measures with Discord's fallback font and its emoji. */
const USE_FONTS = `
  ${[400, 500, 600, 700].map((weight) => `@import "/fonts/@fontsource/noto-sans/${weight}.css";`).join("")}
  @font-face { font-family: Twemoji; src: url("/fonts/twemoji-colr-font/twemoji.woff2"); size-adjust: 125% }
  body { font-family: "Noto Sans", Twemoji }
  .emoji { font-family: Twemoji }`;

/** Keeps hold of the page's stream of events, so that messages can be put into it. */
const EXPOSE_FEED = `window.EventSource = class extends EventSource {
  constructor(url) { super(url); window.feed = this; }
};`;

const measureAfter = (event: PageEvent): string => `(async () => {
  feed.dispatchEvent(new MessageEvent("message", { data: ${JSON.stringify(JSON.stringify(event))} }));
  await new Promise((resolve) => setTimeout(resolve));
  const loading = [...document.images].filter((image) => !image.complete);
  await Promise.all(loading.map((image) => new Promise((resolve) => { image.onload = image.onerror = resolve; })));
  document.body.offsetHeight; // Laying the text out starts the loading of its fonts.
  await document.fonts.ready;
  const broken = [...document.images].find((image) => image.naturalWidth === 0);
  if (broken) throw new Error("A picture did not load: " + broken.src);
  return [...document.querySelectorAll("article")].map((article) => article.offsetHeight);
})()`;

export class Phone {
  readonly #page: Page;
  #drawn = 0;

  private constructor(page: Page) {
    this.#page = page;
  }

  static async open(browser: Browser, pageUrl: string, locale: string): Promise<Phone> {
    const page = await browser.newPage({ locale, viewport: { width: PHONE_WIDTH, height: 1600 }, bypassCSP: true });
    await page.route("**/fonts/**", (route) =>
      route.fulfill({
        path: packagePath(
          "node_modules",
          route
            .request()
            .url()
            .replace(/.*\/fonts\//, ""),
        ),
      }),
    );
    await page.addInitScript(EXPOSE_FEED);
    await page.goto(pageUrl);
    await page.locator("[name=search]").waitFor();
    await page.addStyleTag({ content: USE_FONTS });
    return new Phone(page);
  }

  /** In pixels, from the line that says who used the command to the last row of buttons. */
  async heights(replies: readonly Reply[]): Promise<number[]> {
    const heights: number[] = [];
    while (heights.length < replies.length)
      heights.push(...(await this.#draw(replies.slice(heights.length, heights.length + AT_A_TIME))));
    return heights;
  }

  async screenshot(reply: Reply): Promise<Buffer> {
    await this.#draw([reply]);
    return this.#page.locator("article").screenshot();
  }

  async #draw(replies: readonly Reply[]): Promise<number[]> {
    const history = replies
      .flatMap(({ message }) => message ?? [])
      .map((message) => {
        // Edits of one message share its id, and the page would show only the last.
        const raw = { ...message, id: String(++this.#drawn) };
        return { raw, revision: 1, deleted: false, place: "server" as const, onlyFor: undefined };
      });
    const heights = await this.#page.evaluate<number[]>(measureAfter({ history }));
    if (heights.length !== replies.length)
      throw new Error(`The page drew ${heights.length} of ${replies.length} messages.`);
    return heights;
  }
}
