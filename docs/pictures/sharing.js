// node sharing.js: makes sharing.jpg, of the park example with some simulated visitors.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { frames, launchChromium } from "../../tests/share/browser.js";
import { folder, share, visitor } from "../../tests/share/support.js";

const host = await share(join(import.meta.dirname, "../../resources/examples/mountain-park.wend"));
const browser = await launchChromium();
const page = await browser.newPage({
  viewport: { width: 800, height: 500 },
  ignoreHTTPSErrors: true,
});
page.setDefaultTimeout(300_000);
await page.goto(host.link);
await page.fill("#name", "Guest 1");
await page.keyboard.press("Enter");
await page.waitForSelector("footer");
await page.screenshot({ path: join(folder, "air.png") });

for (const [name, x, z, turn] of [
  ["Guest 2", 173.2, 522.6, 0.9],
  ["Guest 3", 172.6, 525.4, 0.5],
]) {
  const { socket } = await visitor(host.link, name);
  const pose = (dx, y, dz) => [x + dx, y, z + dz, 0, Math.sin(turn), 0, Math.cos(turn)];
  socket.send(
    JSON.stringify({
      type: "pose",
      head: pose(0, 14.9, 0),
      feet: 13.26,
      hands: [pose(-0.2, 14.3, 0.3), pose(-0.2, 14.9, -0.4)],
    }),
  );
}
await page.evaluate(() => window.viewer.walkFrom({ at: [169.5, 13.3, 524.6], yaw: 80 }));
await frames(page, 2);
await page.screenshot({ path: join(folder, "foot.png") });
await browser.close();
await host.stop();
execFileSync(
  "montage",
  [
    "-font",
    "DejaVu-Sans",
    "air.png",
    "foot.png",
    "-geometry",
    "560x350+2+2",
    "-quality",
    "80",
    join(import.meta.dirname, "sharing.jpg"),
  ],
  { cwd: folder },
);
