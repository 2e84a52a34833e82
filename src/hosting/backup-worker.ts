// A thread that makes one scheduled backup. SQLite's calls never yield, so on the bot's thread they would hold up play.
import { workerData } from "node:worker_threads";
import { backUp } from "../store/sqlite/backups.ts";

const { database, at } = workerData as { database: string; at: number };
backUp(database, "scheduled", at);
