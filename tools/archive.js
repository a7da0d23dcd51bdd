import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { unzipSync, zipSync } from "fflate";

/** Zips a folder's files, with module.json at the top as Foundry's installer expects. */
export function zipFolder(folder) {
  const files = readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort();
  return zipSync(
    Object.fromEntries(files.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path))])),
  );
}

/** Unpacks what `zipFolder` made. */
export function unzipInto(zip, folder) {
  for (const [path, bytes] of Object.entries(unzipSync(zip))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}
