import { Refusal } from "./project.js";

/** The manifest of one release, with the addresses of the GitHub repository that publishes it. */
export function releaseManifest(manifest, { server, repository, tag }) {
  const version = /^v?(\d+\.\d+\.\d+)$/.exec(tag ?? "")?.[1];
  if (!version) throw new Refusal(`A release tag looks like v1.2.3, not "${tag ?? ""}".`);
  if (!server || !repository) throw new Refusal("GITHUB_SERVER_URL and GITHUB_REPOSITORY must name the repository.");
  const url = `${server}/${repository}`;
  return {
    ...manifest,
    version,
    url,
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/${tag}/module.zip`,
    bugs: `${url}/issues`,
    readme: `${url}/blob/${tag}/README.md`,
  };
}
