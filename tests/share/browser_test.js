import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { frames, launchChromium } from "./browser.js";
import { folder, share, smallPark, until, visitor, wendscape } from "./support.js";

smallPark("park");
wendscape("export park.wend --as web -o park.html");
const file = pathToFileURL(join(folder, "park.html")).href;
const [maze] = JSON.parse(readFileSync(join(folder, "park.json"))).mazes;
const browser = await launchChromium();
after(() => browser.close());

/** Any error in the page, such as a shader's, fails the test. */
async function newPage(t, options = {}) {
  const page = await browser.newPage({
    viewport: { width: 280, height: 280 },
    deviceScaleFactor: 0.3,
    ignoreHTTPSErrors: true,
    ...options,
  });
  const errors = [];
  page.setDefaultTimeout(180_000);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on(
    "console",
    (message) =>
      /THREE|Content Security/.test(message.text()) &&
      message.type() === "error" &&
      errors.push(message.text()),
  );
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  return page;
}

const feetOf = (page) => page.evaluate(() => window.viewer.walker.feet.toArray());
const apart = (one, other) => Math.hypot(one[0] - other[0], one[2] - other[2]);
const press = (page, button) =>
  page.locator(button).and(page.locator(":visible")).dispatchEvent("click");

async function enter(page, link, name) {
  await page.goto(link);
  await page.fill("#name", name);
  await page.keyboard.press("Enter");
  await page.waitForSelector("footer");
}

test("the page makes no request, and is walked by keys to the goal and by touch", async (t) => {
  const page = await newPage(t, { hasTouch: true });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(file);
  await press(page, "#walk");

  await page.evaluate((route) => {
    const { walker } = window.viewer;
    const steer = () => {
      const { x, z } = walker.feet;
      if (Math.hypot(route[0][0] - x, route[0][2] - z) < 0.6) route.shift();
      if (route.length === 0) return;
      walker.yaw = Math.atan2(x - route[0][0], z - route[0][2]);
      requestAnimationFrame(steer);
    };
    steer();
  }, maze.route);
  await page.keyboard.down("w");
  await page.waitForSelector("#banner:has-text('You reached the goal of Knot in')");
  await page.keyboard.up("w");

  // Straight on from the start, there is a wall before the far side of the maze.
  await page.selectOption("#starts", { label: "Knot" });
  const start = await feetOf(page);
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: 40, y: 130 }],
  });
  await touch.send("Input.dispatchTouchEvent", {
    type: "touchMove",
    touchPoints: [{ x: 40, y: 70 }],
  });
  await until(async () => apart(await feetOf(page), start) > 2);
  await until(async () => {
    const before = await feetOf(page);
    await frames(page, 3);
    return apart(before, await feetOf(page)) < 0.001;
  });
  const stopped = await feetOf(page);
  assert.ok(Math.abs(stopped[0] - 60) < 4 && Math.abs(stopped[2] - 60) < 4, `${stopped}`);
  assert.deepEqual(requests, [file]);
});

test("an emulated headset turns by snaps, teleports, and cannot jump a wall", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(`${readFileSync(join(import.meta.dirname, "node_modules/iwer/build/iwer.min.js"))}
    window.device = new IWER.XRDevice(IWER.metaQuest3, { stereoEnabled: true });
    device.installRuntime({ forceInstall: true });`);
  await page.goto(file);
  await press(page, "#headset");
  await page.waitForFunction(() => window.viewer.renderer.xr.isPresenting, null, { polling: 50 });
  await frames(page, 4);
  assert.equal(await page.evaluate(() => window.viewer.renderer.xr.getCamera().cameras.length), 2);
  const flick = async (side, x, y) => {
    for (const axes of [
      [x, y],
      [0, 0],
    ]) {
      await page.evaluate(
        ([hand, lean]) => window.device.controllers[hand].updateAxes("thumbstick", ...lean),
        [side, axes],
      );
      await frames(page, 2);
    }
  };
  const yawOf = () => page.evaluate(() => window.viewer.walker.yaw);
  const [start, yaw] = [await feetOf(page), await yawOf()];
  await flick("right", 1, 0);
  assert.ok(Math.abs(Math.sin(yaw - (await yawOf())) - 0.5) < 0.01);
  await flick("right", -1, 0);
  assert.ok(apart(await feetOf(page), start) < 0.05);

  const aim = (pitch) =>
    page.evaluate((half) => {
      const { position, quaternion } = window.device.controllers.right;
      position.set(0, 1.3, -0.2);
      quaternion.set(Math.sin(half), 0, 0, Math.cos(half));
    }, pitch / 2);
  const lob = 0.65;
  await aim(lob);
  await flick("right", 0, -1);
  assert.ok(apart(await feetOf(page), start) < 0.05);
  await aim(-0.4);
  await flick("right", 0, -1);
  const landed = await feetOf(page);
  assert.ok(apart(landed, start) > 1.5);
  const { head, hands } = await page.evaluate(() => window.viewer.figure);
  assert.ok(apart(head, landed) < 0.05 && apart(hands[1], landed) < 0.5);
  await flick("left", 0, 1);
  const glided = await feetOf(page);
  assert.ok(apart(glided, start) < apart(landed, start));

  // The same throw, back over open ground, is a jump.
  await aim(Math.PI - lob);
  await flick("right", 0, -1);
  assert.ok(apart(await feetOf(page), glided) > 9);
});

test("visitors see each other, get an edit, come back, and walk on when the host stops", async (t) => {
  const host = await share("park.wend");
  t.after(() => host.stop());
  const [ada, bo] = [await newPage(t), await newPage(t)];
  await ada.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(address) {
        super(address);
        window.socket = this;
      }
    };
  });
  await enter(ada, host.link, "Ada");
  await enter(bo, host.link, "<img src=x>Bo");
  await ada.waitForSelector("#people bdi:text('<img src=x>Bo')");
  assert.equal(await ada.locator("img").count(), 0);

  await press(bo, "#walk");
  await press(ada, "#walk");
  const start = await feetOf(bo);
  assert.ok(apart(start, await feetOf(ada)) > 0.6);
  await bo.keyboard.down("w");
  await until(async () => apart(await feetOf(bo), start) > 1.5);
  await bo.keyboard.up("w");
  await frames(bo, 2);
  const figureSeenBy = (page) =>
    page.evaluate(() => {
      const { heads } = window.viewer.figures;
      return heads.count === 1 && [...heads.instanceMatrix.array.slice(12, 15)];
    });
  for (const [seer, seen] of [
    [ada, bo],
    [bo, ada],
  ]) {
    await until(
      async () => apart((await figureSeenBy(seer)) || [0, 0, 0], await feetOf(seen)) < 0.05,
    );
  }

  const stood = await feetOf(bo);
  await bo.reload();
  await bo.waitForSelector("footer");
  await until(async () => apart(await feetOf(bo), stood) < 0.05);
  await bo.close();

  const watcher = await visitor(host.link, "Watcher");
  const numberOfAda = () =>
    watcher.latest.roster?.people.find(({ name }) => name === "Ada")?.number;
  const number = await until(numberOfAda);
  await ada.evaluate(() => window.socket.close());
  await until(() => !numberOfAda());
  assert.equal(await until(numberOfAda), number);

  // The maze moves so that the middle of its south wall comes down on Ada.
  const here = await feetOf(ada);
  wendscape(`set park.wend Knot --at ${here[0]},${here[2] - 3.75}`);
  await until(async () => apart(await feetOf(ada), here) > 0.4);
  assert.ok(apart(await feetOf(ada), here) < 1.5);
  assert.ok(
    await ada.evaluate(() => {
      const { collision, feet } = window.viewer.walker;
      return (
        !collision.isInsideWall(feet) && collision.roomAt(feet.clone().setY(feet.y + 1), 1) > 0.28
      );
    }),
  );

  const stranger = await newPage(t);
  const refusal = await stranger.goto(host.link.replace(/.\/$/, "x/"));
  assert.equal(refusal.status(), 404);
  assert.match(await stranger.textContent("body"), /This link is not right/);

  await host.stop();
  await ada.waitForSelector("#status:has-text('The host has stopped sharing')");
  const left = await feetOf(ada);
  await ada.keyboard.down("s");
  await until(async () => apart(await feetOf(ada), left) > 0.3);
});
