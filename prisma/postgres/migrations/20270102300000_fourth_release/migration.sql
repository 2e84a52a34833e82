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
