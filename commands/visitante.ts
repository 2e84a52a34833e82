import { phrase } from "../src/content/phrase.ts";
import { CHOICES_A_TALE } from "../src/content/visitors.ts";
import {
  answerVisitor,
  collectGifts,
  hasVisitors,
  isVisitorWaiting,
  requireStay,
} from "../src/services/visitors/answers.ts";
import { action } from "../src/ui/action.ts";
import { defineAction } from "../src/ui/command.ts";
import { integer, text } from "../src/ui/options.ts";
import { answeredScreen, visitorsScreen } from "../src/ui/visitors/reply.ts";

export default defineAction({
  name: "visitante",
  forAnybody: true,
  options: { post: text, escolha: integer(0, CHOICES_A_TALE - 1) },
  shortcut: {
    emoji: "🌪️",
    label: phrase("switch.visitors"),
    action: action("visitante"),
    order: 14,
    shown: hasVisitors,
    promoted: isVisitorWaiting,
  },
  async run(call, { post, escolha: choice }) {
    if (post === undefined || choice === undefined) {
      return call.transact((session) => visitorsScreen(session, collectGifts(session)));
    }
    const answer = await call.transact((session) => ({
      counted: answerVisitor(session, post, choice),
      events: session.events,
      onPost: call.request.clicked === "public",
    }));
    // A unit of its own, which sees this answer counted along with all that came beside it.
    return call.transact((session) =>
      answeredScreen(session, { ...answer, choice, stay: requireStay(session, post) }, collectGifts(session)),
    );
  },
});
