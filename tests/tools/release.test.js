import { expect, it } from "vitest";
import { MANIFEST } from "../../tools/project.js";
import { releaseManifest } from "../../tools/release-manifest.js";

const run = { server: "https://git.example", repository: "owner/name", tag: "v2.3.4" };

it("fills in the version and addresses, and changes nothing else", () => {
  expect(releaseManifest(MANIFEST, run)).toEqual({
    ...MANIFEST,
    version: "2.3.4",
    url: "https://git.example/owner/name",
    manifest: "https://git.example/owner/name/releases/latest/download/module.json",
    download: "https://git.example/owner/name/releases/download/v2.3.4/module.zip",
    bugs: "https://git.example/owner/name/issues",
    readme: "https://git.example/owner/name/blob/v2.3.4/README.md",
  });
});

it.each(["main", "v1.2", "v1.2.3-beta", undefined])("refuses the tag %s", (tag) => {
  expect(() => releaseManifest(MANIFEST, { ...run, tag })).toThrow(/release tag/);
});

it("refuses to run outside a repository", () => {
  expect(() => releaseManifest(MANIFEST, { tag: run.tag })).toThrow(/GITHUB_REPOSITORY/);
});
