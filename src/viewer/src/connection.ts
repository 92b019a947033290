// The other end of this is src/share/lobby.cpp.

import type { BlobName, Place } from "./manifest";
import type { WalkEvent } from "./walker";

/** A position, and then a quaternion with its real part last. */
export type Pose = number[];

export interface Figure {
  head: Pose;
  feet: number;
  hands: (Pose | null)[];
}

export interface Person {
  number: number;
  name: string;
  colour: string;
  raceSeconds: number | null;
}

export type Farewell = "stopped" | "sent-away" | "replaced" | "full";

export type HostMessage =
  | { type: "welcome"; number: number; token: string; place: Place | null }
  | { type: "scene"; manifest: BlobName }
  | { type: "roster"; people: Person[]; isRecording: boolean }
  | { type: "poses"; figures: (Figure & { number: number })[] }
  | { type: "summons"; place: Place; countdown: number }
  | { type: "farewell"; reason: Farewell };

/** What a tab remembers of a link, so that it comes back as the same visitor when it is loaded again. */
interface Pass {
  name: string;
  token: string;
}

export function rememberedPass(): Pass | null {
  return JSON.parse(sessionStorage.getItem(location.pathname) ?? "null");
}

/** A WebSocket to the host, which is opened again whenever it drops, until the host says farewell. */
export class Connection {
  private socket: WebSocket | null = null;
  private isWelcome = false;
  private isOver = false;
  private failures = 0;

  constructor(
    private readonly pass: Pass,
    private readonly onMessage: (message: HostMessage) => void,
    private readonly onDrop: () => void,
  ) {
    this.open();
  }

  sendPose(figure: Figure, takeEvent: () => WalkEvent): void {
    if (
      this.isWelcome &&
      this.socket?.readyState === WebSocket.OPEN &&
      this.socket.bufferedAmount < 2000
    ) {
      this.socket.send(JSON.stringify({ type: "pose", ...figure, event: takeEvent() }));
    }
  }

  private open(): void {
    const socket = new WebSocket(`wss://${location.host}${location.pathname}socket`);
    this.socket = socket;
    socket.onopen = () => socket.send(JSON.stringify({ type: "join", ...this.pass }));
    socket.onmessage = ({ data }) => {
      const message: HostMessage = JSON.parse(data);
      if (message.type === "welcome") {
        this.isWelcome = true;
        this.failures = 0;
        this.pass.token = message.token;
        sessionStorage.setItem(location.pathname, JSON.stringify(this.pass));
      }
      this.isOver ||= message.type === "farewell";
      this.onMessage(message);
    };
    socket.onclose = () => {
      this.isWelcome = false;
      if (!this.isOver) {
        this.onDrop();
        setTimeout(() => this.open(), Math.min(300 * 2 ** this.failures++, 5000));
      }
    };
  }
}
