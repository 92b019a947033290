// node caller.js LINK NAME X Y Z: a simulated visitor for the editor's tests, who stands there and
// prints what the host says.

import { visitor } from "./support.js";

const [link, name, ...at] = process.argv.slice(2);
const { socket } = await visitor(
  link,
  name,
  (message) => message.type !== "poses" && console.log(JSON.stringify(message)),
);
socket.send(
  JSON.stringify({
    type: "pose",
    head: [...at.map(Number), 0, 0, 0, 1],
    feet: 0,
    hands: [null, null],
  }),
);
