import { phrase } from "../../content/phrase.ts";
import { START } from "../common/buttons.ts";
import type { Screen } from "../screen.ts";

/** For a member with no farm, who pressed a public button that needs one. */
export function invitationScreen(): Screen {
  return { tone: "good", lines: [phrase("feats.invitation")], rows: [[START]] };
}
