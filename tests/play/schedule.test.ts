import { expect, onTestFinished, test, vi } from "vitest";
import { EVERY_SECOND, schedule } from "../../src/jobs/schedule.ts";

test.each([-3_600_000, 3_600_000])("a job goes on each second after the system clock jumps by %i ms", async (jump) => {
  vi.useFakeTimers({ now: Date.UTC(2027, 0, 1) });
  onTestFinished(() => vi.useRealTimers());
  const [job, log] = [vi.fn(async () => undefined), { debug: vi.fn() }];
  const running = schedule("test", EVERY_SECOND, log, job);
  await vi.advanceTimersByTimeAsync(1500);
  vi.setSystemTime(Date.now() + jump);
  await vi.advanceTimersByTimeAsync(3000);
  await running.stop();
  expect(job).toHaveBeenCalledTimes(4);
  // node-cron reports each second that it walks past.
  expect(log.debug).not.toHaveBeenCalled();
});
