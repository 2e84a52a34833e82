-- A board is read from its index alone, which leaves out the saves that are reset.
ALTER TABLE "Score" ADD COLUMN "userId" TEXT COLLATE "C";
DROP INDEX "Score_guildId_board_value_idx";
UPDATE "Score" SET "userId" = "Save"."userId" FROM "Save" WHERE "id" = "saveId" AND "resetId" IS NULL;
CREATE INDEX "Score_guildId_board_value_userId_idx" ON "Score" ("guildId", "board", "value", "userId") WHERE "userId" IS NOT NULL;
ANALYZE "Score";

CREATE TABLE "Tally" (
  "guildId" TEXT COLLATE "C" NOT NULL,
  "board" TEXT COLLATE "C" NOT NULL,
  "sum" BIGINT NOT NULL,
  "count" INTEGER NOT NULL,
  PRIMARY KEY ("guildId", "board")
) WITH (fillfactor = 50);
INSERT INTO "Tally"
SELECT "guildId", "board", SUM("value"), COUNT(*) FROM "Score" WHERE "userId" IS NOT NULL GROUP BY "guildId", "board";

-- A trigger keeps the tallies, so that no way of changing a score can miss them, not even a cascade.
CREATE FUNCTION "keep_tally"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NEW."userId" IS NOT NULL THEN
    INSERT INTO "Tally" VALUES (NEW."guildId", NEW."board", NEW."value", 1)
    ON CONFLICT ("guildId", "board") DO UPDATE SET "sum" = "Tally"."sum" + NEW."value", "count" = "Tally"."count" + 1;
  END IF;
  IF OLD."userId" IS NOT NULL THEN
    UPDATE "Tally" SET "sum" = "sum" - OLD."value", "count" = "count" - 1
    WHERE "guildId" = OLD."guildId" AND "board" = OLD."board";
    DELETE FROM "Tally" WHERE "guildId" = OLD."guildId" AND "board" = OLD."board" AND "count" = 0;
  END IF;
  RETURN NULL;
END
$$ SET search_path FROM CURRENT;
CREATE TRIGGER "Score_change" AFTER INSERT OR UPDATE OR DELETE ON "Score" FOR EACH ROW EXECUTE FUNCTION "keep_tally"();

CREATE INDEX "AuditEntry_guildId_adminId_id_idx" ON "AuditEntry" ("guildId", "adminId", "id");
CREATE INDEX "AuditEntry_guildId_playerId_id_idx" ON "AuditEntry" ("guildId", "playerId", "id");

ALTER TABLE "Pack" ADD COLUMN "parsed" TEXT;
