import { stampAlbum } from "../../src/services/album/album.ts";
import { MS_PER_DAY } from "../../src/services/kernel/game.ts";
import { noteSale } from "../../src/services/mail/sales.ts";
import { signGuestbook } from "../../src/services/neighbours/guestbook.ts";
import { arrange, type Situation } from "../support/situations.ts";

export default [
  {
    name: "a letter with news, and an album begun",
    showsNames: true,
    commands: ["correio", "album"],
    within: /^(correio|album)/,
    async prepare({ play, user, friend }) {
      await arrange(play, user, (game) => {
        noteSale(game.save, { count: 120, gold: 14_500 });
        signGuestbook(game, friend.id);
        for (let back = 5; back > 0; back--) stampAlbum({ ...game, now: game.now - back * MS_PER_DAY }, "mail");
      });
      return [];
    },
  },
] satisfies Situation[];
