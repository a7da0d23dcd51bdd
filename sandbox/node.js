// The stand-in's way in from Node: a page from happy-dom, and the built module from disk.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { Window } from "happy-dom";
import { Table } from "./player/table.js";
import { World } from "./world.js";

export { seededDelay, seededRandom } from "./clock.js";

export const PROJECT = fileURLToPath(new URL("..", import.meta.url));
const window = new Window({ settings: { disableErrorCapturing: true } });
const loaded = new Map();

export function loadModule(folder = process.env.MODULE_DIR ?? join(PROJECT, "dist")) {
  if (!loaded.has(folder)) {
    const paths = readdirSync(folder, { recursive: true }).filter((path) => /\.(js|json|hbs|css)$/.test(path));
    const files = Object.fromEntries(
      paths.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path), "utf8")]),
    );
    loaded.set(folder, { manifest: JSON.parse(files["module.json"]), files });
  }
  return loaded.get(folder);
}

/** Takes the options of `World`; `module` is the built one unless given. */
export function openWorld({ module = loadModule(), ...options }) {
  return new World({ window, module, ...options });
}

/** Sets a scenario up and connects its users. Takes the options of `World`, but for `data`. */
export function openScenario(scenario, { module = loadModule(), ...options } = {}) {
  return Table.open(scenario, { window, module, ...options });
}
