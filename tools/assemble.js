import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { compilePacks } from "./packs.js";
import { ROOT } from "./project.js";

const COPIED = ["module.json", "LICENSE", "templates", "lang", "styles", "icons"];
const MAX_SCRIPT_BYTES = 150_000;

/**
 * Turns Vite's output folder into an installable module.
 * @returns {import("vite").Plugin}
 */
export function assemble() {
  return {
    name: "assemble-module",
    async writeBundle({ dir }, bundle) {
      for (const { type, fileName, code } of Object.values(bundle)) {
        const bytes = type === "chunk" ? Buffer.byteLength(code) : 0;
        if (bytes > MAX_SCRIPT_BYTES) this.error(`${fileName} is ${bytes} bytes; the limit is ${MAX_SCRIPT_BYTES}.`);
      }
      for (const name of COPIED.filter((name) => existsSync(join(ROOT, name)))) {
        cpSync(join(ROOT, name), join(dir, name), { recursive: true });
      }
      // The script includes Valibot, whose licence must travel with it.
      cpSync(join(ROOT, "node_modules/valibot/LICENSE.md"), join(dir, "LICENSE-valibot.md"));
      await compilePacks(dir);
    },
  };
}
