import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { MANIFEST, ROOT } from "./project.js";
import { journalPages } from "./rules.js";

/** Compiles a folder of YAML documents, one to a file, into a LevelDB pack. */
export async function compileFolder(source, target, amend) {
  let packed = 0;
  await compilePack(source, target, {
    yaml: true,
    transformEntry(document) {
      packed++;
      amend?.(document);
    },
  });
  const expected = readdirSync(source).filter((file) => /\.ya?ml$/.test(file)).length;
  if (packed !== expected) {
    throw new Error(`Only ${packed} of ${expected} documents in ${source} were packed: each needs a _key.`);
  }
  for (const file of ["LOCK", "LOG", "LOG.old"]) rmSync(join(target, file), { force: true });
}

/** Compiles every pack of the manifest into a module folder. */
export async function compilePacks(moduleFolder) {
  for (const { name, path } of MANIFEST.packs) {
    await compileFolder(join(ROOT, path), join(moduleFolder, path), (document) => {
      if (name === "rules") document.pages = journalPages();
    });
  }
}
