import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { after, test } from "node:test";
import { inflateSync } from "node:zlib";
import { folder, openSocket, share, smallPark, until, visitor, wendscape } from "./support.js";

smallPark("park");
wendscape("add park.wend marker --at 20,20 --tag plan=confidential");
const host = await share("park.wend --record walks");
const { origin, port, pathname } = new URL(host.link);
after(() => host.stop());

async function fetched(path) {
  const [response] = await once(
    get(origin, { path, rejectUnauthorized: false, agent: false }),
    "response",
  );
  return { status: response.statusCode, body: await buffer(response) };
}

async function manifestOf(guest) {
  const { manifest } = await until(() => guest.latest.scene);
  return inflateSync((await fetched(pathname + manifest)).body).toString();
}

test("the link is on loopback, and has 128 bits that are new each time", async () => {
  assert.match(host.link, /^https:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  const other = await share("park.wend");
  assert.notEqual(new URL(other.link).pathname, pathname);
  assert.equal(await other.stop(), 0);
});

test("a port that is taken, or an address that is none, is refused by name", () => {
  assert.throws(
    () => wendscape(`share park.wend --port ${port}`),
    /choose another address or port/,
  );
  assert.throws(
    () => wendscape("share park.wend --listen kitchen"),
    /kitchen is not an IP address/,
  );
});

test("nothing is served without the secret, and no file with it", async () => {
  const guest = await visitor(host.link, "Ada");
  assert.doesNotMatch(await manifestOf(guest), /confidential|park\.wend/);
  assert.equal((await fetched(pathname)).status, 200);
  assert.equal((await fetched(pathname.slice(0, -1))).status, 302);
  const wrong = `/${"0".repeat(32)}/`;
  const { manifest } = guest.latest.scene;
  for (const path of [
    "/",
    wrong,
    wrong + manifest,
    `/${manifest}`,
    `${pathname}park.wend`,
    `${pathname}../park.wend`,
    pathname.slice(0, -2),
  ]) {
    assert.equal((await fetched(path)).status, 404, path);
  }
  assert.match((await once(openSocket(origin + wrong), "error"))[0].message, /404/);
  guest.socket.close();
});

test("a bad message closes that connection alone, and a silent client holds nobody up", async () => {
  const silent = connect(port, "127.0.0.1");
  const deaf = await visitor(host.link, "Deaf");
  deaf.socket.pause();
  const [watcher, walker] = [
    await visitor(host.link, "Watcher"),
    await visitor(host.link, "Walker"),
  ];
  const faults = [
    ({ socket }) => socket.send("{"),
    ({ socket }) => socket.send(Buffer.from("{}")),
    ({ socket }) => socket.send(" ".repeat(2000)),
    ({ standAt }) => standAt(1e30, 0),
    ({ standAt }) => Array.from({ length: 3000 }, () => standAt(1, 1)),
  ];
  for (const [i, fault] of faults.entries()) {
    const rogue = await visitor(host.link, "Rogue");
    fault(rogue);
    await until(() => rogue.socket.readyState === rogue.socket.CLOSED);
    walker.standAt(10 + i, 5);
    await until(() => watcher.latest.poses?.figures.some(({ head }) => head[0] === 10 + i));
  }
  silent.destroy();
  for (const { socket } of [deaf, watcher, walker]) socket.terminate();
});

test("a walk is recorded under a safe name, once the visitor has been told", async () => {
  const guest = await visitor(host.link, "../=Zoë/\n1");
  await until(() => guest.latest.roster?.isRecording);
  guest.standAt(12.5, 34);
  const name = await until(() =>
    readdirSync(join(folder, "walks")).find((file) => file.endsWith("-_Zoë_1.csv")),
  );
  const text = await until(() => readFileSync(join(folder, "walks", name), "utf8"));
  assert.match(text, /^seconds,x,y,z,yaw_degrees,.*\n0\.000,12\.500,1\.600,34\.000,/);
  guest.socket.close();
});

test("an edit sends only what it changes, and a broken file changes nothing", async () => {
  const guest = await visitor(host.link, "Ada");
  const blobsOf = (text) => new Set(text.match(/[0-9a-f]{40}/g));
  const bytesOf = async (names) =>
    (await Promise.all([...names].map((name) => fetched(pathname + name)))).reduce(
      (sum, { body }) => sum + body.length,
      0,
    );
  const before = blobsOf(await manifestOf(guest));
  const first = guest.latest.scene.manifest;
  const whole = readFileSync(join(folder, "park.wend"));
  writeFileSync(join(folder, "park.wend"), whole.subarray(0, 100));
  assert.equal((await fetched(pathname + first)).status, 200);
  writeFileSync(join(folder, "park.wend"), whole);

  wendscape("set park.wend Knot --wall-height 3");
  await until(() => guest.latest.scene.manifest !== first);
  const fresh = [...blobsOf(await manifestOf(guest))].filter((name) => !before.has(name));
  assert.ok(fresh.length > 0);
  assert.ok((await bytesOf(fresh)) < 0.1 * (await bytesOf(before)));
  guest.socket.close();
});
