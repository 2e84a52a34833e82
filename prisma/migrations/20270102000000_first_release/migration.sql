-- WITHOUT ROWID keeps a save's rows together in one b-tree, so a commit touches few pages.

CREATE TABLE "Account" (
  "guildId" TEXT NOT NULL,
  "userId" TEXT NOT NULL,
  "version" INTEGER NOT NULL,
  "activeSaveId" BIGINT,
  "parts" TEXT NOT NULL,
  PRIMARY KEY ("guildId", "userId")
) WITHOUT ROWID;

CREATE TABLE "Save" (
  "id" BIGINT NOT NULL PRIMARY KEY,
  "guildId" TEXT NOT NULL,
  "userId" TEXT NOT NULL,
  "shardKey" BIGINT NOT NULL,
  "world" TEXT NOT NULL,
  "seed" INTEGER NOT NULL,
  "version" INTEGER NOT NULL,
  "name" TEXT NOT NULL,
  "region" TEXT NOT NULL,
  "place" TEXT,
  "day" INTEGER NOT NULL CHECK ("day" >= 1),
  "minute" INTEGER NOT NULL CHECK ("minute" BETWEEN 360 AND 1620),
  "clockAt" BIGINT,
  "pace" REAL NOT NULL CHECK ("pace" > 0),
  "speed" REAL NOT NULL CHECK ("speed" > 0),
  "dueAt" BIGINT,
  "energy" INTEGER NOT NULL CHECK ("energy" BETWEEN 1 AND 100),
  "gold" INTEGER NOT NULL CHECK ("gold" BETWEEN 0 AND 999999999),
  "earned" BIGINT NOT NULL CHECK ("earned" >= 0),
  "random" TEXT NOT NULL,
  "recentInteractions" TEXT NOT NULL,
  "resetId" BIGINT,
  CONSTRAINT "Save_guildId_userId_fkey" FOREIGN KEY ("guildId", "userId") REFERENCES "Account" ("guildId", "userId") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;
CREATE INDEX "Save_guildId_userId_idx" ON "Save" ("guildId", "userId");
CREATE INDEX "Save_dueAt_idx" ON "Save" ("dueAt") WHERE "dueAt" IS NOT NULL;
CREATE INDEX "Save_resetId_idx" ON "Save" ("resetId") WHERE "resetId" IS NOT NULL;

CREATE TABLE "Skill" (
  "saveId" BIGINT NOT NULL,
  "skill" TEXT NOT NULL,
  "points" INTEGER NOT NULL CHECK ("points" >= 0),
  PRIMARY KEY ("saveId", "skill"),
  CONSTRAINT "Skill_saveId_fkey" FOREIGN KEY ("saveId") REFERENCES "Save" ("id") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;

CREATE TABLE "Holding" (
  "saveId" BIGINT NOT NULL,
  "item" TEXT NOT NULL,
  "count" INTEGER NOT NULL CHECK ("count" BETWEEN 1 AND 999999),
  PRIMARY KEY ("saveId", "item"),
  CONSTRAINT "Holding_saveId_fkey" FOREIGN KEY ("saveId") REFERENCES "Save" ("id") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;

CREATE TABLE "Planting" (
  "saveId" BIGINT NOT NULL,
  "plot" INTEGER NOT NULL CHECK ("plot" >= 0),
  "crop" TEXT NOT NULL,
  "plantedDay" INTEGER NOT NULL,
  "harvestDay" INTEGER NOT NULL CHECK ("harvestDay" > "plantedDay"),
  "wateredDay" INTEGER NOT NULL,
  "waterings" INTEGER NOT NULL CHECK ("waterings" >= 0),
  "fertiliser" INTEGER NOT NULL CHECK ("fertiliser" >= 0),
  PRIMARY KEY ("saveId", "plot"),
  CONSTRAINT "Planting_saveId_fkey" FOREIGN KEY ("saveId") REFERENCES "Save" ("id") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;

CREATE TABLE "Listing" (
  "saveId" BIGINT NOT NULL,
  "number" INTEGER NOT NULL,
  "guildId" TEXT NOT NULL,
  "world" TEXT NOT NULL,
  "item" TEXT NOT NULL,
  "count" INTEGER NOT NULL CHECK ("count" BETWEEN 1 AND 999999),
  "unitPrice" INTEGER NOT NULL CHECK ("unitPrice" >= 1),
  PRIMARY KEY ("saveId", "number"),
  CONSTRAINT "Listing_saveId_fkey" FOREIGN KEY ("saveId") REFERENCES "Save" ("id") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;
CREATE INDEX "Listing_guildId_world_item_unitPrice_idx" ON "Listing" ("guildId", "world", "item", "unitPrice");

CREATE TABLE "Score" (
  "saveId" BIGINT NOT NULL,
  "board" TEXT NOT NULL,
  "guildId" TEXT NOT NULL,
  "value" BIGINT NOT NULL,
  PRIMARY KEY ("saveId", "board"),
  CONSTRAINT "Score_saveId_fkey" FOREIGN KEY ("saveId") REFERENCES "Save" ("id") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;
CREATE INDEX "Score_guildId_board_value_idx" ON "Score" ("guildId", "board", "value");

CREATE TABLE "SavePart" (
  "saveId" BIGINT NOT NULL,
  "name" TEXT NOT NULL,
  "json" TEXT NOT NULL,
  PRIMARY KEY ("saveId", "name"),
  CONSTRAINT "SavePart_saveId_fkey" FOREIGN KEY ("saveId") REFERENCES "Save" ("id") ON DELETE CASCADE ON UPDATE CASCADE
) WITHOUT ROWID;

CREATE TABLE "Server" (
  "guildId" TEXT NOT NULL PRIMARY KEY,
  "settings" TEXT NOT NULL,
  "removedAt" BIGINT
);

CREATE TABLE "Pack" (
  "guildId" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "id" TEXT NOT NULL,
  "source" TEXT NOT NULL,
  "retired" TEXT,
  PRIMARY KEY ("guildId", "kind", "id")
);

CREATE TABLE "Reset" (
  "id" BIGINT NOT NULL PRIMARY KEY,
  "guildId" TEXT NOT NULL,
  "at" BIGINT NOT NULL,
  "scope" TEXT NOT NULL
);
CREATE INDEX "Reset_guildId_idx" ON "Reset" ("guildId");

CREATE TABLE "AuditEntry" (
  "id" BIGINT NOT NULL PRIMARY KEY,
  "guildId" TEXT NOT NULL,
  "at" BIGINT NOT NULL,
  "adminId" TEXT,
  "playerId" TEXT,
  "action" TEXT NOT NULL
);
CREATE INDEX "AuditEntry_guildId_id_idx" ON "AuditEntry" ("guildId", "id");

CREATE TABLE "Heartbeat" (
  "shardCount" INTEGER NOT NULL,
  "shardId" INTEGER NOT NULL,
  "at" BIGINT NOT NULL,
  PRIMARY KEY ("shardCount", "shardId")
);

-- For hosts to look at. The time is as of the save's last commit.
CREATE VIEW "player_status" AS
SELECT
  "id" AS "save_id",
  "guildId" AS "guild_id",
  "userId" AS "user_id",
  "name",
  "world",
  "region",
  "place",
  ("day" - 1) / 112 + 1 AS "year",
  CASE ("day" - 1) / 28 % 4 WHEN 0 THEN 'primavera' WHEN 1 THEN 'verao' WHEN 2 THEN 'outono' ELSE 'inverno' END AS "season",
  ("day" - 1) % 28 + 1 AS "day",
  printf('%02d:%02d', min("minute", 1560) / 60 % 24, min("minute", 1560) % 60) AS "time",
  "energy",
  "gold"
FROM "Save"
WHERE "resetId" IS NULL;

CREATE VIEW "player_inventory" AS
SELECT "id" AS "save_id", "guildId" AS "guild_id", "userId" AS "user_id", "name", "item", "count"
FROM "Save" JOIN "Holding" ON "saveId" = "id"
WHERE "resetId" IS NULL;
