import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { PROJECT } from "../../sandbox/node.js";
import { serveTable } from "../../sandbox/table/serve.js";

let server;
beforeAll(async () => void (server = await serveTable()));
afterAll(() => server.close());

const start = (env) =>
  promisify(execFile)(process.execPath, ["sandbox/table/serve.js"], { cwd: PROJECT, env: { ...process.env, ...env } });

test("serves the table to this computer, and none of the project's other files", async () => {
  expect(new URL(server.url).hostname).toBe("127.0.0.1");
  expect((await fetch(server.url)).status).toBe(200);
  expect((await fetch(`${server.url}package.json`)).status).toBe(404);
});

test("says what is wrong when it cannot start", async () => {
  const { port } = new URL(server.url);
  await expect(start({ PORT: port })).rejects.toThrow(`Port ${port} is taken`);
  await expect(start({ PORT: "eighty" })).rejects.toThrow("PORT must be");
  await expect(start({ MODULE_DIR: join(PROJECT, "no-such-folder") })).rejects.toThrow("No built module");
});
