import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** Starts the Chromium named by CHROMIUM_PATH, or else the one on PATH. */
export function launchBrowser(): Promise<Browser> {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Chromium was not found. Install it, or set CHROMIUM_PATH.");
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath, args });
}

/** Opens the sandbox's page, in Portuguese unless `options.locale` says otherwise. */
export async function openChannel(
  browser: Browser,
  url: string,
  options: BrowserContextOptions = {},
): Promise<ChannelPage> {
  const channel = new ChannelPage(await browser.newPage({ locale: "pt-BR", ...options }));
  await channel.page.goto(url);
  await channel.page.locator("[name=search]").waitFor();
  return channel;
}

type Value = string | number | boolean | { name: string; bytes: Buffer };

/** The sandbox's page, worked by mouse. Each action waits for the bot's answer, and returns the last message's text. */
export class ChannelPage {
  readonly page: Page;
  /** Uncaught errors and console errors, which include whatever the content policy blocked. */
  readonly problems: string[] = [];

  constructor(page: Page) {
    this.page = page;
    page.on("pageerror", (error) => this.problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.problems.push(message.text()));
  }

  get messages(): Locator {
    return this.page.locator("article");
  }

  get lastMessage(): Locator {
    return this.messages.last();
  }

  /** The text of the last message, once nothing is in flight. */
  async read(): Promise<string> {
    await this.page.locator("main[data-busy=false]").waitFor();
    return (await this.messages.count()) > 0 ? this.lastMessage.locator(".body").innerText() : "";
  }

  buttons(message = this.lastMessage): Promise<string[]> {
    return message.locator(".row .button .label").allInnerTexts();
  }

  /** By base names, as in the driver. A value that the option suggests is picked from its list. */
  async command(name: string, options: Record<string, Value> = {}): Promise<string> {
    await this.page.locator("[name=commands]").click();
    await this.page.locator(`[role=option][value="${name}"]`).click();
    const form = this.page.locator("form.composer");
    for (const [option, value] of Object.entries(options))
      await this.#fill(form.locator(`input[name="${option}"]`), value);
    if (await form.isVisible()) {
      await form.locator("[type=submit]").click();
      await form.waitFor({ state: "detached" });
    }
    return this.read();
  }

  /** A string is a button's whole label. */
  async click(label: string | RegExp, message = this.lastMessage): Promise<string> {
    const face = this.page.getByText(label, { exact: true });
    await message.locator(".row button.button:not([aria-disabled=true])").filter({ has: face }).first().click();
    return this.read();
  }

  /** Picks the option with that value or label, in whichever of the message's menus has it. */
  async select(option: string | RegExp, message = this.lastMessage): Promise<string> {
    for (const menu of await message.locator("[role=combobox]:not([aria-disabled=true])").all()) {
      await menu.click();
      const entry = this.#entry(option);
      if (await entry.isVisible()) {
        await entry.click();
        await this.page.keyboard.press("Tab");
        return this.read();
      }
      await this.page.keyboard.press("Escape");
    }
    throw new Error(`No menu offers ${option}. The message says: ${await message.innerText()}`);
  }

  /** Fills the open modal's text fields, by custom id, and sends it. */
  async submit(fields: Record<string, string>): Promise<string> {
    const dialog = this.page.locator("dialog");
    for (const [id, text] of Object.entries(fields))
      await dialog.locator(`[data-field="${id}"]`).getByRole("textbox").fill(text);
    await dialog.locator("[type=submit]").click();
    await dialog.waitFor({ state: "detached" });
    return this.read();
  }

  async playAs(name: "Ana" | "Bruno" | "Clara"): Promise<void> {
    const users = this.page.locator("select[name=user]");
    await users.selectOption(await users.locator("option", { hasText: name }).getAttribute("value"));
  }

  async setLanguage(locale: "pt-BR" | "en-US"): Promise<void> {
    await this.page.locator("select[name=language]").selectOption(locale);
  }

  async goTo(place: "server" | "dm"): Promise<void> {
    await this.page.locator(`nav [name=${place}]`).click();
  }

  async #fill(input: Locator, value: Value): Promise<void> {
    if (typeof value === "object") {
      return input.setInputFiles({ name: value.name, mimeType: "application/octet-stream", buffer: value.bytes });
    }
    await input.fill(String(value));
    await this.page.locator(".popup[aria-busy=false]").waitFor({ state: "attached" });
    const entry = this.#entry(String(value));
    if (await entry.isVisible()) await entry.click();
  }

  #entry(option: string | RegExp): Locator {
    const list = this.page.getByRole("listbox");
    const byLabel = list.getByRole("option").filter({ has: this.page.getByText(option, { exact: true }) });
    return (
      typeof option === "string" ? list.locator(`[value=${JSON.stringify(option)}]`).or(byLabel) : byLabel
    ).first();
  }
}
