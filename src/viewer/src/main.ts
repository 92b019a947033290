import { Assets, blobFromHost, blobInPage } from "./assets";
import type { BlobName, Manifest } from "./manifest";
import { page, show } from "./page";
import { Scenery } from "./scenery";
import { textOf } from "./unpack";
import { Viewer } from "./viewer";
import { Visit } from "./visit";

declare global {
  interface Window {
    /** It is here for tests and for the browser's console. */
    viewer?: Viewer;
  }
}

const heldScene = document.querySelector<HTMLMetaElement>("meta[name=scene]")?.content;
const assets = new Assets(heldScene ? blobInPage : blobFromHost);

async function present(name: BlobName): Promise<Viewer> {
  const manifest: Manifest = JSON.parse(await textOf(assets, name));
  const scenery = await Scenery.load(assets, manifest);
  window.viewer?.replace(scenery);
  window.viewer ??= new Viewer(scenery);
  assets.sweep();
  return window.viewer;
}

const begun = heldScene
  ? present(heldScene).then(() => show(page.status, ""))
  : new Visit(present).begin();
begun.catch((error: unknown) => show(page.status, `This page cannot be shown. ${error}`));
