// Replays the logs on its input with the page's own code, and compares each with the server's scene.
import { deepStrictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { Grid } from "../page/grid.js";
import { Position } from "../page/position.js";

const replays = JSON.parse(readFileSync(0, "utf8"));
for (const { log, scene } of replays) {
  const grid = new Grid({ scene }), position = new Position(grid, log);
  for (const layer of ["entries", "candidates", "notes"]) {
    deepStrictEqual(position[layer], scene[layer] ?? grid.blank(), `${layer} differ after ${log.join(", ")}`);
  }
}
console.log(replays.length, "alike");
