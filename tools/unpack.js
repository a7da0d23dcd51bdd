import { readFileSync } from "node:fs";
import { unzipInto } from "./archive.js";

const [zip, folder] = process.argv.slice(2);
unzipInto(readFileSync(zip), folder);
