// Serves the practice table on this computer only. MODULE_DIR replaces dist/, and PORT replaces 5180.
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { journalPages } from "../../tools/rules.js";
import { loadModule, PROJECT } from "../node.js";

const HOST = "127.0.0.1";
const DEFAULT_PORT = 5180;
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

/** An isolated page gets the browser's finer clock. */
const HEADERS = {
  "Cache-Control": "no-cache",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/** Everything that is served, by path. Nothing is read from disk once the server is up. */
async function gatherFiles(folder, site) {
  if (!existsSync(join(folder, "module.json"))) throw new Error(`No built module in ${folder}. Run "npm run build".`);
  // Hooks are named after classes, so the stand-in is not minified.
  const { output } = await build({
    root: join(PROJECT, "sandbox", site),
    configFile: false,
    logLevel: "error",
    build: { write: false, minify: false },
  });
  const module = loadModule(folder);
  const assets = [...module.manifest.styles, ...readdirSync(join(folder, "icons")).map((name) => `icons/${name}`)];
  return new Map([
    ...output.map(({ fileName, code, source }) => [`/${fileName}`, code ?? source]),
    ...assets.map((path) => [`/modules/${module.manifest.id}/${path}`, readFileSync(join(folder, path))]),
    ["/built.json", JSON.stringify({ module, journal: journalPages() })],
  ]);
}

/** Port 0 takes any free port. `site` is the folder of the page: the practice table or the benchmark. */
export async function serveTable({ port = 0, site = "table" } = {}) {
  const files = await gatherFiles(process.env.MODULE_DIR ?? join(PROJECT, "dist"), site);
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0].replace(/^\/$/, "/index.html");
    if (!files.has(path)) return response.writeHead(404).end("Not found");
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, ...HEADERS }).end(files.get(path));
  });
  await once(server.listen(port, HOST), "listening");
  return { url: `http://${HOST}:${server.address().port}/`, close: () => server.close() };
}

async function main({ PORT }) {
  if (PORT && !(/^\d+$/.test(PORT) && Number(PORT) < 65536)) throw new Error(`PORT must be 0 to 65535, not "${PORT}".`);
  const { url } = await serveTable({ port: Number(PORT || DEFAULT_PORT) }).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    if (PORT) throw new Error(`Port ${PORT} is taken. Set PORT to another, or leave it unset.`);
    console.log(`Port ${DEFAULT_PORT} is taken, so a free one is used.`);
    return serveTable();
  });
  console.log(`The practice table is at ${url} (Ctrl+C stops it).`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await main(process.env).catch((error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
