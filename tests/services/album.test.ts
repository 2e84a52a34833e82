import { expect, test } from "vitest";
import { erase } from "../../src/services/account/erasure.ts";
import { keepsakesOwned, monthPage, stampAlbum } from "../../src/services/album/album.ts";
import { StoredPart } from "../../src/services/kernel/parts.ts";
import { player } from "../support/player.ts";

const copies = (ana) => monthPage(ana.session).keepsakes.map((keepsake) => keepsake.copies);

function onDay(ana, year, month, day) {
  ana.session = { ...ana.session, now: Date.UTC(year, month - 1, day, 12) };
  return ana;
}

function takePart(ana, year, month, days) {
  for (let day = 1; day <= days; day++) onDay(ana, year, month, day).do(stampAlbum, "visitor");
}

test("a day earns one keepsake, however much is done in it", () => {
  const ana = player();
  ana.do(stampAlbum, "mail");
  expect(ana.told).toMatch(/In the envelope: .*Leather suitcase.*1\/8/);
  for (const source of ["mail", "visitor", "workParty", "challenge"]) ana.do(stampAlbum, source);
  expect([keepsakesOwned(ana.session).length, ana.told]).toEqual([1, ""]);
});

test("six months have six pages, and one that comes round again goes on from where it stopped", () => {
  const ana = player();
  takePart(ana, 2027, 1, 5);
  for (let month = 2; month <= 6; month++) takePart(ana, 2027, month, 20);
  expect(keepsakesOwned(ana.session).length).toBe(45);
  expect(keepsakesOwned(ana.session)[0].id).toBe("agua-de-coco");
  takePart(ana, 2027, 7, 20);
  expect([keepsakesOwned(ana.session).length, copies(ana)]).toEqual([48, [2, 2, 2, 2, 2, 1, 1, 1]]);
});

test("it outlasts every campaign, and an erasure empties it without renewing the day", () => {
  const ana = player();
  ana.do(stampAlbum, "mail");
  ana.session.account.saves = [];
  expect(keepsakesOwned(ana.session).length).toBe(1);
  erase(ana.session);
  stampAlbum(ana.session, "mail");
  expect(keepsakesOwned(ana.session).length).toBe(0);
});

test("an album that is off or unreadable earns nothing and stops nothing", () => {
  const [off, damaged] = [player({ settings: { switchedOff: ["album"] } }), player()];
  damaged.session.account.parts = new Map([["album", new StoredPart("7")]]);
  for (const ana of [off, damaged]) {
    const { parts } = ana.session.account;
    ana.do(stampAlbum, "visitor");
    stampAlbum(ana.session, "visitor");
    expect([ana.session.account.parts, ana.told]).toEqual([parts, ""]);
  }
});
