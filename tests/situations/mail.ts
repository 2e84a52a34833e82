import { DAY_MS } from "../../src/services/kernel/game.ts";
import { keepPost } from "../../src/services/kernel/posts.ts";
import { VISITOR_KEY } from "../../src/services/kernel/stay.ts";
import { lettersOf } from "../../src/services/mail/letters.ts";
import { openLetter } from "../../src/services/mail/mail.ts";
import { noteSale } from "../../src/services/mail/sales.ts";
import { signGuestbook } from "../../src/services/neighbours/guestbook.ts";
import { arrange, type Players, type Situation } from "../support/situations.ts";
import { arrangeParty } from "../support/work-party.ts";

async function awaitLongestLetter({ play, user, friend }: Players): Promise<[]> {
  await arrangeParty(play, user.guildId ?? "", { helpers: 2750 });
  await arrange(play, user, (game) => {
    const lengths = lettersOf(game.world).map(({ text }) => text.pt.length);
    const before = lengths.indexOf(Math.max(...lengths));
    for (let back = before; back > 0; back--) openLetter({ ...game, now: game.now - back * DAY_MS });
    noteSale(game.save, { count: 120, gold: 14_500 });
    signGuestbook(game, friend.id);
    keepPost(game, { kind: "visitors", key: `${VISITOR_KEY}0`, data: { figure: "iara", crowd: 3 } });
  });
  return [];
}

export default [
  {
    name: "the longest letter, with much news",
    showsNames: true,
    commands: ["correio", "album"],
    within: /^(correio|album)/,
    prepare: awaitLongestLetter,
  },
] satisfies Situation[];
