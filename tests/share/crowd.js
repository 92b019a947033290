// node tests/share/crowd.js PROJECT [SECONDS]: a benchmark of `wendscape share` with 64 simulated
// visitors in headsets. It reads the host's time and memory from Linux's /proc.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { share, visitor } from "./support.js";

const seconds = Number(process.argv[3] ?? 300);
const host = await share(resolve(process.argv[2]));
const processorSeconds = () =>
  readFileSync(`/proc/${host.pid}/stat`, "utf8")
    .split(" ")
    .slice(13, 15)
    .reduce((sum, ticks) => sum + ticks / 100, 0);
const mebibytes = () =>
  (readFileSync(`/proc/${host.pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1] / 1024).toFixed(1);

// A visitor walks east and west along a line of their own, so a pose is known by its x.
const steps = 400;
const sentAt = new Map();
const delays = new Uint32Array(1001);
let sent = 0;

function noteArrival({ figures = [] }, own) {
  const now = performance.now();
  for (const { number, head } of figures) {
    const then = number === own ? undefined : sentAt.get(number)?.[Math.round(8 * head[0])];
    if (then) delays[Math.min(Math.ceil(now - then), 1000)]++;
  }
}

const guests = [];
for (let i = 1; i <= 64; i++)
  guests.push(await visitor(host.link, `Visitor ${i}`, (message) => noteArrival(message, i)));
await sleep(500);

const timers = guests.map(({ standAt, latest }) => {
  const { number } = latest.welcome;
  const times = new Float64Array(steps);
  const began = performance.now() + (number * 1000) / 15 / 64;
  let count = 0;
  sentAt.set(number, times);
  return setInterval(() => {
    if (performance.now() < began + (count * 1000) / 15) return;
    const step = Math.abs((count++ % (2 * steps - 2)) - steps + 1);
    const hand = [step / 8, 1.1, number, 0, 0, 0, 1];
    times[step] = performance.now();
    standAt(step / 8, number, [hand, hand]);
    sent++;
  }, 2);
});

const before = processorSeconds();
const memory = [mebibytes()];
for (let fifth = 0; fifth < 5; fifth++) {
  await sleep(200 * seconds);
  memory.push(mebibytes());
}
const cores = (processorSeconds() - before) / seconds;
timers.forEach(clearInterval);
await sleep(500);
await host.stop();

// A pose that never arrived counts as late.
const due = 63 * sent;
const within = (milliseconds) =>
  delays.subarray(0, milliseconds + 1).reduce((sum, count) => sum + count, 0) / due;
console.log(
  `${sent} poses sent, and ${(100 * within(50)).toFixed(3)}% reached the others within 50 ms`,
);
console.log(
  `99 in 100 within ${delays.findIndex((_, milliseconds) => within(milliseconds) >= 0.99)} ms`,
);
console.log(`${cores.toFixed(3)} of a core, and MiB at each fifth: ${memory.join(", ")}`);
