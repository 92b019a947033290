import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const program = process.env.WENDSCAPE ?? join(import.meta.dirname, "../../build/release/wendscape");

export const folder = mkdtempSync(join(tmpdir(), "wendscape-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function wendscape(words) {
  return execFileSync(program, words.split(" "), { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

/** Makes a small park with one maze, called Knot, and writes its features beside it. */
export function smallPark(name) {
  wendscape(`new ${name}.wend --preset flat --size 120 --resolution 65 --seed 1 --forest 0`);
  wendscape(`add ${name}.wend grid --cells 3x3 --seed 2 --name Knot --at 60,60`);
  wendscape(`export ${name}.wend --as features -o ${name}.json`);
}

/** Runs `wendscape share` until it is stopped. */
export async function share(words) {
  const child = spawn(program, ["share", ...words.split(" ")], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => child.kill());
  const exited = once(child, "exit");
  const [link] = await Promise.race([
    once(createInterface({ input: child.stdout }), "line"),
    exited,
  ]);
  if (typeof link !== "string") throw new Error(`It ended with status ${link}.`);
  const stop = async () => {
    child.kill("SIGINT");
    return (await exited)[0];
  };
  return { link, pid: child.pid, stop };
}

export async function until(condition) {
  for (let tries = 0; tries < 3000; tries++) {
    const value = await condition();
    if (value) return value;
    await sleep(20);
  }
  throw new Error(`This never came true: ${condition}`);
}

export function openSocket(link) {
  return new WebSocket(`${link.replace("https", "wss")}socket`, { rejectUnauthorized: false });
}

/** A visitor with no page, who keeps the latest message of each type. */
export async function visitor(link, name, onMessage = () => {}) {
  const socket = openSocket(link);
  const latest = {};
  socket.on("error", () => {});
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    latest[message.type] = message;
    onMessage(message);
  });
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "join", name }));
  await until(() => latest.welcome);
  const standAt = (x, z, hands = [null, null]) =>
    socket.send(JSON.stringify({ type: "pose", head: [x, 1.6, z, 0, 0, 0, 1], feet: 0, hands }));
  return { socket, latest, standAt };
}
