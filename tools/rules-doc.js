import { writeFileSync } from "node:fs";
import { RULES_DOC, rulesDoc } from "./rules.js";

writeFileSync(RULES_DOC, rulesDoc());
