import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(ROOT, "dist");

export const readManifest = (folder) => JSON.parse(readFileSync(join(folder, "module.json"), "utf8"));

export const MANIFEST = readManifest(ROOT);

/** A mistake the person can mend: shown as one message, without a stack trace. */
export class Refusal extends Error {}

/** Runs the body of a command and prints what it returns. */
export async function runCommand(body) {
  try {
    console.log(await body());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
