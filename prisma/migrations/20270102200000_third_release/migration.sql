-- A week's goal keeps its target, and stays met, whatever becomes of the campaigns that helped.
CREATE TABLE "Goal" (
  "guildId" TEXT NOT NULL,
  "board" TEXT NOT NULL,
  "target" INTEGER NOT NULL,
  "peak" BIGINT NOT NULL,
  PRIMARY KEY ("guildId", "board")
) WITHOUT ROWID;
INSERT INTO "Goal"
SELECT week."guildId", week."board", 45 * (COALESCE(earlier."count", 1) + 1), week."sum"
FROM "Tally" week LEFT JOIN "Tally" earlier
  ON earlier."guildId" = week."guildId" AND earlier."board" = 'meta:' || (CAST(substr(week."board", 6) AS INTEGER) - 1)
WHERE week."board" LIKE 'meta:%';

-- Notices of sales and trades held the other player's name, which would outlive that player's erasure.
UPDATE "SavePart" SET "json" = json_set("json", '$.waiting', (
  SELECT json_group_array(CASE
    WHEN value ->> '$.news[0].key' IN ('market.sold', 'trade.done', 'trade.declined')
    THEN json_set(value, '$.news[0].params.name', json('{"pt":"Alguém","en":"Somebody"}'))
    ELSE json(value) END)
  FROM json_each("SavePart"."json", '$.waiting')
))
WHERE "name" = 'notices' AND json_valid("json") AND ("json" LIKE '%"market.sold"%' OR "json" LIKE '%"trade.d%');
