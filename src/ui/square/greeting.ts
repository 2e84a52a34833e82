import { md, phrase } from "../../content/phrase.ts";
import type { Screen } from "../screen.ts";

/** The first post in a square. It has an embed and a picture, so it takes every permission that a later one will. */
export function greetingPost(): Screen {
  return {
    title: phrase("square.greeting.title"),
    picture: {
      small: true,
      alt: phrase("square.greeting.title"),
      scene: () => ({ kind: "portrait", person: "saci-visitor", mood: "happy" }),
    },
    lines: [phrase("square.greeting.text"), md`-# ${phrase("square.greeting.promise")}`],
  };
}
