import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** It draws in software, and asks nothing of the network for itself. */
export function launchChromium() {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(isProgram);
  if (!executablePath) throw new Error("There is no chromium on the path.");
  return chromium.launch({
    executablePath,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
}

/** A frame may take a second, so waits are counted in them. */
export function frames(page, count) {
  return page.evaluate(async (left) => {
    const { info } = window.viewer.renderer;
    const last = info.render.frame + left;
    while (info.render.frame < last) await new Promise((resolve) => setTimeout(resolve, 5));
  }, count);
}
