// A file a language, so that the two run side by side.
import { test } from "vitest";
import { checkEveryScreen } from "./every-screen.ts";

test("every screen works and fits a phone in Portuguese", () => checkEveryScreen("pt"));
