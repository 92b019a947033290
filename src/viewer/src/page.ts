// The words and the buttons that lie over the picture. A name is only ever set as text.

import type { Person } from "./connection";

function element<T extends HTMLElement>(selector: string, type: new () => T): T {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}.`);
  return found;
}

export const page = {
  canvas: element("#view", HTMLCanvasElement),
  status: element("#status", HTMLElement),
  recording: element("#recording", HTMLElement),
  people: element("#people", HTMLElement),
  clock: element("#clock", HTMLElement),
  banner: element("#banner", HTMLElement),
  footer: element("footer", HTMLElement),
  hint: element("#hint", HTMLElement),
  walk: element("#walk", HTMLButtonElement),
  fly: element("#fly", HTMLButtonElement),
  starts: element("#starts", HTMLSelectElement),
  headset: element("#headset", HTMLButtonElement),
  door: element("#door", HTMLFormElement),
  name: element("#name", HTMLInputElement),
};

export function show(where: HTMLElement, text: string): void {
  if (where.textContent !== text) where.textContent = text;
}

/** Returns minutes, seconds and tenths, such as "1:07.3". */
export function timeText(seconds: number): string {
  const tenths = Math.round(10 * seconds);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

export function showMode(isOnFoot: boolean): void {
  const hints = matchMedia("(pointer: coarse)").matches
    ? ["Drag to turn, and pinch to come closer", "Your left thumb walks, and your right one looks"]
    : [
        "Drag to turn, right-drag to move, and scroll to come closer",
        "W A S D or the arrows walk, Shift runs, and a drag looks round",
      ];
  show(page.hint, hints[Number(isOnFoot)] ?? "");
  page.hint.animate({ opacity: [1, 1, 1, 1, 0] }, { duration: 15_000, fill: "forwards" });
  page.walk.ariaPressed = String(isOnFoot);
  page.fly.ariaPressed = String(!isOnFoot);
  page.footer.hidden = false;
}

export function showStarts(mazes: string[]): void {
  page.starts.hidden = mazes.length === 0;
  page.starts.replaceChildren(
    new Option("Go to a start…", ""),
    ...mazes.map((name, index) => new Option(name, String(index))),
  );
}

/** Those who have finished a race come first, in their order. */
export function showPeople(people: Person[], ownNumber: number): void {
  const rank = ({ raceSeconds }: Person) => raceSeconds ?? Number.MAX_VALUE;
  page.people.replaceChildren(
    ...people
      .toSorted((one, other) => rank(one) - rank(other))
      .map(({ number, name, colour, raceSeconds }) => {
        const row = document.createElement("li");
        const isolated = document.createElement("bdi");
        isolated.textContent = name;
        row.append(
          isolated,
          number === ownNumber ? " (you)" : "",
          raceSeconds === null ? "" : ` ${timeText(raceSeconds)}`,
        );
        row.style.setProperty("--colour", colour);
        return row;
      }),
  );
}

export function askForName(): Promise<string> {
  page.door.hidden = false;
  page.name.focus();
  return new Promise((resolve) => {
    page.door.onsubmit = (event) => {
      event.preventDefault();
      page.door.hidden = true;
      page.name.blur();
      resolve(page.name.value);
    };
  });
}
