-- A board is read from its index alone, which leaves out the saves that are reset.
ALTER TABLE "Score" ADD COLUMN "userId" TEXT;
DROP INDEX "Score_guildId_board_value_idx";
UPDATE "Score" SET "userId" = (SELECT "userId" FROM "Save" WHERE "id" = "saveId" AND "resetId" IS NULL);
CREATE INDEX "Score_guildId_board_value_userId_idx" ON "Score" ("guildId", "board", "value", "userId") WHERE "userId" IS NOT NULL;

CREATE TABLE "Tally" (
  "guildId" TEXT NOT NULL,
  "board" TEXT NOT NULL,
  "sum" BIGINT NOT NULL,
  "count" INTEGER NOT NULL,
  PRIMARY KEY ("guildId", "board")
) WITHOUT ROWID;
INSERT INTO "Tally"
SELECT "guildId", "board", SUM("value"), COUNT(*) FROM "Score" WHERE "userId" IS NOT NULL GROUP BY "guildId", "board";

-- Triggers keep the tallies, so that no way of changing a score can miss them, not even a cascade.
CREATE TRIGGER "Score_insert" AFTER INSERT ON "Score" WHEN NEW."userId" IS NOT NULL BEGIN
  INSERT INTO "Tally" VALUES (NEW."guildId", NEW."board", NEW."value", 1)
  ON CONFLICT DO UPDATE SET "sum" = "sum" + NEW."value", "count" = "count" + 1;
END;

CREATE TRIGGER "Score_delete" AFTER DELETE ON "Score" WHEN OLD."userId" IS NOT NULL BEGIN
  UPDATE "Tally" SET "sum" = "sum" - OLD."value", "count" = "count" - 1
  WHERE "guildId" = OLD."guildId" AND "board" = OLD."board";
  DELETE FROM "Tally" WHERE "guildId" = OLD."guildId" AND "board" = OLD."board" AND "count" = 0;
END;

CREATE TRIGGER "Score_update" AFTER UPDATE ON "Score" BEGIN
  INSERT INTO "Tally" SELECT NEW."guildId", NEW."board", NEW."value", 1 WHERE NEW."userId" IS NOT NULL
  ON CONFLICT DO UPDATE SET "sum" = "sum" + NEW."value", "count" = "count" + 1;
  UPDATE "Tally" SET "sum" = "sum" - OLD."value", "count" = "count" - 1
  WHERE "guildId" = OLD."guildId" AND "board" = OLD."board" AND OLD."userId" IS NOT NULL;
  DELETE FROM "Tally" WHERE "guildId" = OLD."guildId" AND "board" = OLD."board" AND "count" = 0;
END;

CREATE INDEX "AuditEntry_guildId_adminId_id_idx" ON "AuditEntry" ("guildId", "adminId", "id");
CREATE INDEX "AuditEntry_guildId_playerId_id_idx" ON "AuditEntry" ("guildId", "playerId", "id");

ALTER TABLE "Pack" ADD COLUMN "parsed" TEXT;
