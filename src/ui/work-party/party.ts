import { landmarkLevel, landmarkOf } from "../../content/landmarks.ts";
import { md, type Param, phrase, timestamp } from "../../content/phrase.ts";
import type { Game } from "../../services/kernel/game.ts";
import { stack, stacks } from "../../services/kernel/inventory.ts";
import { partiesGivingPerks, perkEndsAt } from "../../services/kernel/landmarks.ts";
import { thisDay, weekNumbered } from "../../services/kernel/real-dates.ts";
import type { WorkParty } from "../../services/kernel/work-party.ts";
import { hashOfLoad, type Load, loadOf, mayJoinFeast, suggestedLoad } from "../../services/work-party/giving.ts";
import { pointsFor, spareGoods } from "../../services/work-party/goods.ts";
import { partyNow, progressOf } from "../../services/work-party/progress.ts";
import { DAILY_POINTS, pointsToday, REWARD_GOLD, rewardsOwed } from "../../services/work-party/share.ts";
import { action } from "../action.ts";
import { button, homeRow, START } from "../common/buttons.ts";
import { describePerks } from "../common/perks.ts";
import { bar, dotted } from "../common/status.ts";
import type { Suggestion } from "../options.ts";
import { type Choice, eventsOr, MAX_CHOICES, type Optional, type Screen } from "../screen.ts";
import { projectName } from "./news.ts";
import { buildingStage, partyPicture } from "./pictures.ts";

export const SEE_PARTY = button("🧱", phrase("workParty.post.button"), action("meta-ver"));
const SHOW = button("📣", phrase("workParty.show"), action("meta-mostrar"));

export function partyGoods(game: Game): Suggestion[] {
  return spareGoods(game).map(({ item, count }) => ({
    entry: item,
    note: phrase("workParty.note", { points: pointsFor(game.world, item), count }),
  }));
}

export function worksLine(project: number): Param {
  return md`*${landmarkOf(project).works[landmarkLevel(project) - 1] ?? phrase("workParty.repaint")}*`;
}

function partyTitle({ project }: WorkParty): Param {
  return phrase("workParty.title", { emoji: landmarkOf(project).emoji, project: projectName(project) });
}

function progressLines(party: WorkParty): Optional<Param>[] {
  const { points, target, needs } = progressOf(party);
  const helpers = phrase("workParty.helpers", { helpers: party.helpers });
  if (party.finishedAt !== null) return [dotted(phrase("workParty.finished"), helpers)];
  const missing = needs
    .filter(({ given, wanted }) => given < wanted)
    .map(({ pile, given, wanted }) => phrase(`workParty.pile.${pile}`, { points: wanted - given }));
  return [
    dotted(md`${bar(points / target)} **${points}** / ${target}`, helpers),
    phrase("workParty.missing", { missing }),
  ];
}

function nextStep(game: Game, party: WorkParty, load: Load, canPick: boolean): Optional<Param> {
  const isFinished = party.finishedAt !== null;
  if (isFinished && !mayJoinFeast(game, party)) return undefined;
  if (pointsToday(game) >= DAILY_POINTS)
    return phrase("workParty.shareDone", { when: timestamp(thisDay(game).endsAt) });
  if (load.points === 0) return phrase(canPick ? "workParty.onlyByHand" : "workParty.nothingToBring");
  const goods = stacks(game, load.items);
  if (isFinished) return phrase("workParty.feast", { goods, gold: REWARD_GOLD });
  return phrase("workParty.load", { goods });
}

function smallPrint(game: Game, party: WorkParty): Param[] {
  const when = timestamp(weekNumbered(party.week).endsAt);
  const perks = partiesGivingPerks(game).map((each) =>
    phrase("workParty.perk", {
      perks: describePerks(landmarkOf(each.project).perks),
      when: timestamp(perkEndsAt(each)),
    }),
  );
  if (party.finishedAt !== null)
    return [...perks, phrase("workParty.next", { project: projectName(party.project + 1), when })];
  const prize = phrase("workParty.prize", {
    max: DAILY_POINTS,
    gold: REWARD_GOLD,
    perks: describePerks(landmarkOf(party.project).perks),
    when,
  });
  // The terms make room for whatever has just happened.
  return game.events.length > 0 ? [] : [prize, ...perks];
}

function choicesOf(game: Game): Choice[] {
  const choices: Choice[] = [];
  for (const spare of spareGoods(game)) {
    const { item } = spare;
    const { items, points } = loadOf(game, [spare]);
    const quantidade = items[item.id];
    if (!quantidade) continue;
    choices.push({
      emoji: item.emoji,
      label: stack(game, item.id, quantidade),
      note: phrase("workParty.adds", { points }),
      action: action("meta", { item, quantidade }),
    });
    if (choices.length === MAX_CHOICES) break;
  }
  return choices;
}

export function partyScreen(game: Game): Screen {
  const party = partyNow(game);
  const load = suggestedLoad(game);
  const choices = choicesOf(game);
  const claims = rewardsOwed(game).map((week) => {
    const label = phrase(week === party.week ? "workParty.claim" : "workParty.claimLast", { gold: REWARD_GOLD });
    return button("🎁", label, action("meta", { resgatar: week }), "success");
  });
  const giveLoad = action("meta", { carga: hashOfLoad(load) });
  const give = button("🧱", phrase("workParty.give", { points: load.points }), giveLoad, "primary");
  return {
    title: partyTitle(party),
    tone: party.finishedAt === null ? undefined : "good",
    lines: [
      ...eventsOr(game, [worksLine(party.project)]),
      ...progressLines(party),
      nextStep(game, party, load, choices.length > 0),
      ...smallPrint(game, party).map((line) => md`-# ${line}`),
    ],
    picture: partyPicture(party.project, buildingStage(party), game),
    rows: [
      [{ ...give, disabled: load.points === 0 }, ...(claims.length > 0 ? claims : [party.helpers > 0 && SHOW])],
      { placeholder: phrase("workParty.prompt"), choices },
      homeRow(game),
    ],
  };
}

/** How the week stands, as a player shows it to their channel. It needs no square. */
export function rallyScreen(game: Game): Screen {
  const party = partyNow(game);
  return {
    title: partyTitle(party),
    audience: "channel",
    lines: [worksLine(party.project), ...progressLines(party)],
    picture: partyPicture(party.project, buildingStage(party), game),
    rows: [[SEE_PARTY]],
  };
}

/** For a member with no farm, who pressed the public button. */
export function invitationScreen(): Screen {
  return { tone: "good", lines: [phrase("feats.invitation")], rows: [[START]] };
}
