-- Release 0.4.0.

-- What the bot says in a server's square, and who pressed its buttons.
CREATE TABLE "Post" (
  "guildId" TEXT COLLATE "C" NOT NULL,
  "key" TEXT COLLATE "C" NOT NULL,
  "kind" TEXT COLLATE "C" NOT NULL,
  "at" BIGINT NOT NULL,
  "userId" TEXT COLLATE "C",
  "data" TEXT COLLATE "C" NOT NULL,
  "language" TEXT COLLATE "C",
  "waitsFor" TEXT COLLATE "C",
  "firstKey" TEXT COLLATE "C" NOT NULL,
  "sentAt" BIGINT,
  "channelId" TEXT COLLATE "C",
  "messageId" TEXT COLLATE "C",
  PRIMARY KEY ("guildId", "key")
);
CREATE INDEX "Post_guildId_kind_at_idx" ON "Post" ("guildId", "kind", "at");
CREATE INDEX "Post_guildId_firstKey_idx" ON "Post" ("guildId", "firstKey");
CREATE INDEX "Post_guildId_userId_idx" ON "Post" ("guildId", "userId");
CREATE INDEX "Post_guildId_waitsFor_idx" ON "Post" ("guildId", "waitsFor") WHERE "waitsFor" IS NOT NULL;
CREATE INDEX "Post_at_idx" ON "Post" ("at");
CREATE TABLE "PostAnswer" (
  "guildId" TEXT COLLATE "C" NOT NULL,
  "key" TEXT COLLATE "C" NOT NULL,
  "userId" TEXT COLLATE "C" NOT NULL,
  "choice" INTEGER NOT NULL,
  "at" BIGINT NOT NULL,
  PRIMARY KEY ("guildId", "key", "userId")
);
CREATE INDEX "PostAnswer_guildId_userId_idx" ON "PostAnswer" ("guildId", "userId");
CREATE INDEX "PostAnswer_at_idx" ON "PostAnswer" ("at");

-- Scores and listings are filed by world and era, so that a reset of a server or a world hides them without touching them.
ALTER TABLE "Reset" ADD COLUMN "hides" TEXT COLLATE "C";
ALTER TABLE "Save" ADD COLUMN "era" BIGINT NOT NULL DEFAULT 0;
ALTER TABLE "Listing" ADD COLUMN "era" BIGINT NOT NULL DEFAULT 0;
DROP INDEX "Listing_guildId_world_item_unitPrice_idx";
CREATE INDEX "Listing_guildId_world_era_item_unitPrice_idx" ON "Listing" ("guildId", "world", "era", "item", "unitPrice");

DROP TRIGGER "Score_change" ON "Score";
DROP INDEX "Score_guildId_board_value_userId_idx";
ALTER TABLE "Score" ADD COLUMN "world" TEXT COLLATE "C", ADD COLUMN "era" BIGINT NOT NULL DEFAULT 0;
UPDATE "Score" SET "world" = "Save"."world" FROM "Save" WHERE "id" = "saveId";
ALTER TABLE "Score" ALTER COLUMN "world" SET NOT NULL;
CREATE INDEX "Score_guildId_board_world_era_value_userId_idx" ON "Score" ("guildId", "board", "world", "era", "value", "userId") WHERE "userId" IS NOT NULL;
ANALYZE "Score";

DROP TABLE "Tally";
CREATE TABLE "Tally" (
  "guildId" TEXT COLLATE "C" NOT NULL,
  "board" TEXT COLLATE "C" NOT NULL,
  "world" TEXT COLLATE "C" NOT NULL,
  "era" BIGINT NOT NULL,
  "sum" BIGINT NOT NULL,
  "count" INTEGER NOT NULL,
  PRIMARY KEY ("guildId", "board", "world", "era")
) WITH (fillfactor = 50);
INSERT INTO "Tally"
SELECT "guildId", "board", "world", "era", SUM("value"), COUNT(*) FROM "Score" WHERE "userId" IS NOT NULL GROUP BY 1, 2, 3, 4;

CREATE OR REPLACE FUNCTION "keep_tally"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NEW."userId" IS NOT NULL THEN
    INSERT INTO "Tally" VALUES (NEW."guildId", NEW."board", NEW."world", NEW."era", NEW."value", 1)
    ON CONFLICT ("guildId", "board", "world", "era")
    DO UPDATE SET "sum" = "Tally"."sum" + NEW."value", "count" = "Tally"."count" + 1;
  END IF;
  IF OLD."userId" IS NOT NULL THEN
    UPDATE "Tally" SET "sum" = "sum" - OLD."value", "count" = "count" - 1
    WHERE ("guildId", "board", "world", "era") = (OLD."guildId", OLD."board", OLD."world", OLD."era");
    DELETE FROM "Tally"
    WHERE ("guildId", "board", "world", "era", "count") = (OLD."guildId", OLD."board", OLD."world", OLD."era", 0);
  END IF;
  RETURN NULL;
END
$$ SET search_path FROM CURRENT;
CREATE TRIGGER "Score_change" AFTER INSERT OR UPDATE OR DELETE ON "Score" FOR EACH ROW EXECUTE FUNCTION "keep_tally"();

-- Who asked to be reminded of their mail, by when. The reminder itself is in the account's parts.
CREATE TABLE "Reminder" (
  "guildId" TEXT COLLATE "C" NOT NULL,
  "userId" TEXT COLLATE "C" NOT NULL,
  "shardKey" BIGINT NOT NULL,
  "dueAt" BIGINT NOT NULL,
  PRIMARY KEY ("guildId", "userId"),
  CONSTRAINT "Reminder_guildId_userId_fkey" FOREIGN KEY ("guildId", "userId") REFERENCES "Account" ("guildId", "userId") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Reminder_dueAt_idx" ON "Reminder" ("dueAt");

-- The weekly goal becomes a work party, whose rows name nobody and outlast the campaigns that gave.
CREATE TABLE "WorkParty" (
  "guildId" TEXT COLLATE "C" NOT NULL,
  "week" INTEGER NOT NULL,
  "project" INTEGER NOT NULL,
  "target" INTEGER NOT NULL,
  "carried" INTEGER NOT NULL,
  "farming" INTEGER NOT NULL,
  "gathering" INTEGER NOT NULL,
  "fishing" INTEGER NOT NULL,
  "mining" INTEGER NOT NULL,
  "anything" INTEGER NOT NULL,
  "helpers" INTEGER NOT NULL,
  "earlyHelpers" INTEGER NOT NULL,
  "earlyUntil" BIGINT NOT NULL,
  "finishedAt" BIGINT,
  PRIMARY KEY ("guildId", "week")
);
-- A goal's points are carried into the first building. One that was met counts as finished on its Monday.
INSERT INTO "WorkParty"
SELECT "guildId", "week", 0, "target", CASE WHEN "peak" >= "target" OR "sum" >= "target" THEN "target" ELSE "sum" END,
  0, 0, 0, 0, 0, "count", 0, 0,
  CASE WHEN "peak" >= "target" OR "sum" >= "target" THEN (CAST("week" AS BIGINT) * 7 - 3) * 86400000 END
FROM (
  SELECT "Goal"."guildId", CAST(substr("Goal"."board", 6) AS INTEGER) AS "week", "target", "peak",
    COALESCE(SUM("sum"), 0) AS "sum", COALESCE(SUM("count"), 0) AS "count"
  FROM "Goal" LEFT JOIN "Tally" ON "Tally"."guildId" = "Goal"."guildId" AND "Tally"."board" = "Goal"."board"
  GROUP BY "Goal"."guildId", "Goal"."board", "target", "peak"
) AS goals;
DROP TABLE "Goal";
