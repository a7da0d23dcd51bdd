import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipFolder } from "./archive.js";
import { DIST, ROOT } from "./project.js";

writeFileSync(join(ROOT, "module.zip"), zipFolder(DIST));
console.log("Wrote module.zip");
