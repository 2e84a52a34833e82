-- Release 0.4.0.

-- What the bot says in a server's square, and who pressed its buttons.
CREATE TABLE "Post" (
  "guildId" TEXT NOT NULL,
  "key" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "at" BIGINT NOT NULL,
  "userId" TEXT,
  "data" TEXT NOT NULL,
  "language" TEXT,
  "waitsFor" TEXT,
  "firstKey" TEXT NOT NULL,
  "sentAt" BIGINT,
  "channelId" TEXT,
  "messageId" TEXT,
  PRIMARY KEY ("guildId", "key")
) WITHOUT ROWID;
CREATE INDEX "Post_guildId_kind_at_idx" ON "Post" ("guildId", "kind", "at");
CREATE INDEX "Post_guildId_firstKey_idx" ON "Post" ("guildId", "firstKey");
CREATE INDEX "Post_guildId_userId_idx" ON "Post" ("guildId", "userId");
CREATE INDEX "Post_guildId_waitsFor_idx" ON "Post" ("guildId", "waitsFor") WHERE "waitsFor" IS NOT NULL;
CREATE INDEX "Post_at_idx" ON "Post" ("at");
CREATE TABLE "PostAnswer" (
  "guildId" TEXT NOT NULL,
  "key" TEXT NOT NULL,
  "userId" TEXT NOT NULL,
  "choice" INTEGER NOT NULL,
  "at" BIGINT NOT NULL,
  PRIMARY KEY ("guildId", "key", "userId")
) WITHOUT ROWID;
CREATE INDEX "PostAnswer_guildId_userId_idx" ON "PostAnswer" ("guildId", "userId");
CREATE INDEX "PostAnswer_at_idx" ON "PostAnswer" ("at");

-- Scores and listings are filed by world and era, so that a reset of a server or a world hides them without touching them.
ALTER TABLE "Reset" ADD COLUMN "hides" TEXT;
ALTER TABLE "Save" ADD COLUMN "era" BIGINT NOT NULL DEFAULT 0;
ALTER TABLE "Listing" ADD COLUMN "era" BIGINT NOT NULL DEFAULT 0;
DROP INDEX "Listing_guildId_world_item_unitPrice_idx";
CREATE INDEX "Listing_guildId_world_era_item_unitPrice_idx" ON "Listing" ("guildId", "world", "era", "item", "unitPrice");

ALTER TABLE "Score" RENAME TO "old_Score";
CREATE TABLE "Score" (
  "saveId" BIGINT NOT NULL,
  "board" TEXT NOT NULL,
  "guildId" TEXT NOT NULL,
  "value" BIGINT NOT NULL,
  "userId" TEXT,
  "world" TEXT NOT NULL,
  "era" BIGINT NOT NULL DEFAULT 0,
  PRIMARY KEY ("saveId", "board"),
  CONSTRAINT "Score_saveId_fkey" FOREIGN KEY ("saveId") REFERENCES "Save" ("id") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;
INSERT INTO "Score" SELECT "old_Score".*, "world", 0 FROM "old_Score" CROSS JOIN "Save" WHERE "id" = "saveId";
DROP TABLE "old_Score";
CREATE INDEX "Score_guildId_board_world_era_value_userId_idx" ON "Score" ("guildId", "board", "world", "era", "value", "userId") WHERE "userId" IS NOT NULL;

DROP TABLE "Tally";
CREATE TABLE "Tally" (
  "guildId" TEXT NOT NULL,
  "board" TEXT NOT NULL,
  "world" TEXT NOT NULL,
  "era" BIGINT NOT NULL,
  "sum" BIGINT NOT NULL,
  "count" INTEGER NOT NULL,
  PRIMARY KEY ("guildId", "board", "world", "era")
) WITHOUT ROWID;
INSERT INTO "Tally"
SELECT "guildId", "board", "world", "era", SUM("value"), COUNT(*) FROM "Score" WHERE "userId" IS NOT NULL GROUP BY 1, 2, 3, 4;

CREATE TRIGGER "Score_insert" AFTER INSERT ON "Score" WHEN NEW."userId" IS NOT NULL BEGIN
  INSERT INTO "Tally" VALUES (NEW."guildId", NEW."board", NEW."world", NEW."era", NEW."value", 1)
  ON CONFLICT DO UPDATE SET "sum" = "sum" + NEW."value", "count" = "count" + 1;
END;

CREATE TRIGGER "Score_delete" AFTER DELETE ON "Score" WHEN OLD."userId" IS NOT NULL BEGIN
  UPDATE "Tally" SET "sum" = "sum" - OLD."value", "count" = "count" - 1
  WHERE ("guildId", "board", "world", "era") = (OLD."guildId", OLD."board", OLD."world", OLD."era");
  DELETE FROM "Tally"
  WHERE ("guildId", "board", "world", "era", "count") = (OLD."guildId", OLD."board", OLD."world", OLD."era", 0);
END;

CREATE TRIGGER "Score_update" AFTER UPDATE ON "Score" BEGIN
  INSERT INTO "Tally" SELECT NEW."guildId", NEW."board", NEW."world", NEW."era", NEW."value", 1 WHERE NEW."userId" IS NOT NULL
  ON CONFLICT DO UPDATE SET "sum" = "sum" + NEW."value", "count" = "count" + 1;
  UPDATE "Tally" SET "sum" = "sum" - OLD."value", "count" = "count" - 1
  WHERE ("guildId", "board", "world", "era") = (OLD."guildId", OLD."board", OLD."world", OLD."era") AND OLD."userId" IS NOT NULL;
  DELETE FROM "Tally"
  WHERE ("guildId", "board", "world", "era", "count") = (OLD."guildId", OLD."board", OLD."world", OLD."era", 0);
END;

-- Who asked to be reminded of their mail, by when. The reminder itself is in the account's parts.
CREATE TABLE "Reminder" (
  "guildId" TEXT NOT NULL,
  "userId" TEXT NOT NULL,
  "shardKey" BIGINT NOT NULL,
  "dueAt" BIGINT NOT NULL,
  PRIMARY KEY ("guildId", "userId"),
  CONSTRAINT "Reminder_guildId_userId_fkey" FOREIGN KEY ("guildId", "userId") REFERENCES "Account" ("guildId", "userId") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;
CREATE INDEX "Reminder_dueAt_idx" ON "Reminder" ("dueAt");

-- The weekly goal becomes a work party, whose rows name nobody and outlast the campaigns that gave.
CREATE TABLE "WorkParty" (
  "guildId" TEXT NOT NULL,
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
) WITHOUT ROWID;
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
