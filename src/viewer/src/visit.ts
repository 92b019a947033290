import { Connection, type Farewell, type HostMessage, rememberedPass } from "./connection";
import type { BlobName } from "./manifest";
import { askForName, page, show, showPeople } from "./page";
import type { Viewer } from "./viewer";

const posesASecond = 15;

const farewells: Record<Farewell, string> = {
  stopped: "The host has stopped sharing. You can still walk here.",
  "sent-away": "The host has sent you away.",
  replaced: "You are now visiting in another tab.",
  full: "There is no room for more visitors. Load the page again later.",
};

/** A stay at a host: it follows the scene, and keeps the visitor and the others in sight of each other. */
export class Visit {
  private viewer: Viewer | null = null;
  private number = -1;
  private wanted: BlobName | null = null;
  private shown: BlobName | null = null;
  private isLoading = false;
  private isOver = false;
  /** What arrives before there is a viewer waits here, with only the latest of each kind. */
  private readonly waiting = new Map<string, HostMessage>();

  /** `present` loads a scene and shows it. */
  constructor(private readonly present: (manifest: BlobName) => Promise<Viewer>) {}

  async begin(): Promise<void> {
    show(page.status, "");
    const pass = rememberedPass() ?? { name: await askForName(), token: "" };
    show(page.status, "Connecting…");
    const connection = new Connection(
      pass,
      (message) => this.receive(message),
      () =>
        this.carryOnAlone(
          "The host cannot be reached. You can still walk here while we try again.",
        ),
    );
    setInterval(() => {
      const { viewer } = this;
      if (viewer) connection.sendPose(viewer.figure, () => viewer.walker.takeEvent());
    }, 1000 / posesASecond);
  }

  private receive(message: HostMessage): void {
    switch (message.type) {
      case "welcome":
        this.number = message.number;
        show(page.status, this.viewer ? "" : "Loading…");
        // A page that stayed open knows better than the host where its visitor is.
        if (!this.viewer) this.forwardToViewer(message);
        break;
      case "scene":
        this.wanted = message.manifest;
        void this.catchUp();
        break;
      case "farewell":
        this.isOver = true;
        this.carryOnAlone(farewells[message.reason]);
        break;
      case "roster":
        showPeople(message.people, this.number);
        page.recording.hidden = !message.isRecording;
        this.forwardToViewer(message);
        break;
      default:
        this.forwardToViewer(message);
    }
  }

  private forwardToViewer(message: HostMessage): void {
    const { viewer } = this;
    if (!viewer) {
      if (message.type !== "poses") this.waiting.set(message.type, message);
    } else if (message.type === "roster") {
      viewer.figures.setPeople(message.people.filter(({ number }) => number !== this.number));
    } else if (message.type === "poses") {
      for (const figure of message.figures) viewer.figures.setPose(figure.number, figure);
    } else if (message.type === "summons") {
      viewer.walkFrom(message.place, message.countdown);
      viewer.walker.makeRoom(this.number);
      if (message.countdown === 0) viewer.announce("The host has called everyone here");
    } else if (message.type === "welcome") {
      message.place ? viewer.walkFrom(message.place) : viewer.walker.makeRoom(this.number);
    }
  }

  private carryOnAlone(reason: string): void {
    if (page.status.textContent !== reason) this.viewer?.announce(reason);
    show(page.status, reason);
    showPeople([], this.number);
    page.recording.hidden = true;
    this.waiting.delete("roster");
    this.viewer?.figures.setPeople([]);
  }

  private async catchUp(): Promise<void> {
    const { wanted } = this;
    if (this.isLoading || this.isOver || wanted === null || wanted === this.shown) return;
    this.isLoading = true;
    try {
      const isFirst = this.viewer === null;
      this.viewer = await this.present(wanted);
      this.shown = wanted;
      if (isFirst && !this.isOver) show(page.status, "");
      for (const message of this.waiting.values()) this.forwardToViewer(message);
      this.waiting.clear();
    } catch (error) {
      if (!this.viewer && !this.isOver) show(page.status, `It is not loaded yet. ${error}`);
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
    this.isLoading = false;
    void this.catchUp();
  }
}
