import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, MANIFEST, runCommand } from "./project.js";
import { releaseManifest } from "./release-manifest.js";

await runCommand(() => {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_REF_NAME: tag } = process.env;
  const manifest = releaseManifest(MANIFEST, { server, repository, tag });
  writeFileSync(join(DIST, "module.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  return `dist/module.json is now that of version ${manifest.version}`;
});
