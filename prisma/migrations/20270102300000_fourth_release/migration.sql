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
