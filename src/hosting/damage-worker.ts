// A thread that reads the whole database once, and throws if it is damaged.
import { workerData } from "node:worker_threads";
import { findDamage } from "../store/sqlite/backups.ts";

const damage = findDamage(workerData as string);
if (damage) throw new Error(damage);
