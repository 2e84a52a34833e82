-- A week's goal keeps its target, and stays met, whatever becomes of the campaigns that helped.
CREATE TABLE "Goal" (
  "guildId" TEXT COLLATE "C" NOT NULL,
  "board" TEXT COLLATE "C" NOT NULL,
  "target" INTEGER NOT NULL,
  "peak" BIGINT NOT NULL,
  PRIMARY KEY ("guildId", "board")
);
INSERT INTO "Goal"
SELECT week."guildId", week."board", 45 * (COALESCE(earlier."count", 1) + 1), week."sum"
FROM "Tally" week LEFT JOIN "Tally" earlier
  ON earlier."guildId" = week."guildId"
  AND earlier."board" = 'meta:' || (CAST(substring(week."board" FROM '^meta:([0-9]+)$') AS INTEGER) - 1)
WHERE week."board" LIKE 'meta:%';

-- Notices of sales and trades held the other player's name, which would outlive that player's erasure.
UPDATE "SavePart" SET "json" = regexp_replace(
  "json",
  '("key":"(?:market\.sold|trade\.done|trade\.declined)","params":\{"name":)"(?:[^"\\]|\\.)*"',
  '\1{"pt":"Alguém","en":"Somebody"}',
  'g'
)
WHERE "name" = 'notices' AND ("json" LIKE '%"market.sold"%' OR "json" LIKE '%"trade.d%');
