import type { Session } from "../services/kernel/game.ts";
import { workingSquare } from "../services/kernel/posts.ts";
import type { WorkParty } from "../services/kernel/work-party.ts";
import type { Gift } from "../services/work-party/giving.ts";
import { openingPost } from "../services/work-party/opening.ts";
import { isReadyToOpen, withParty } from "../services/work-party/progress.ts";
import type { Client } from "../store/database.ts";
import { insertWaitingPost } from "../store/posts.ts";
import { addGift, markFinished } from "../store/work-parties.ts";
import type { Caller } from "./caller.ts";

/** Of gifts made at the same time, only the commit knows which one finishes the building. */
async function writeGift(client: Client, { account, server }: Session, gift: Gift): Promise<WorkParty> {
  const party = await addGift(client, account.guildId, gift);
  if (!isReadyToOpen(party)) return party;
  const finished = { ...party, finishedAt: gift.at };
  await markFinished(client, account.guildId, finished);
  if (workingSquare(server.settings)) await insertWaitingPost(client, account.guildId, openingPost(party), gift.at);
  return finished;
}

/** Stores the gift that a rule returns in the rule's own commit. Resolves to its session, with the server as it then is. */
export async function keepGift(giver: Caller, rule: (session: Session) => Gift | undefined): Promise<Session> {
  const { servers, posts } = giver.bot.play;
  let given: { session: Session; gift: Gift | undefined } | undefined;
  let party: WorkParty | undefined;
  const session = await giver
    .transact(
      (draft) => {
        given = { session: draft, gift: rule(draft) };
        return draft;
      },
      async (client) => {
        if (given?.gift) party = await writeGift(client, given.session, given.gift);
      },
    )
    .catch((error) => {
      // Whether a failed commit landed is not always known, so the disk is asked again.
      if (given && party) servers.forget(given.session.account.guildId);
      throw error;
    });

  const { guildId } = session.account;
  const written = party;
  if (written) {
    servers.amend(guildId, (server) => ({ ...server, workParties: withParty(server.workParties ?? [], written) }));
    if (written.finishedAt === given?.gift?.at) posts.emit("waiting", guildId);
  }
  return { ...session, server: await servers.get(guildId) };
}
