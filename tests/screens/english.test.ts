import { test } from "vitest";
import { checkEveryScreen } from "./every-screen.ts";

test("every screen works and fits a phone in English", () => checkEveryScreen("en"));
