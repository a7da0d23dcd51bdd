// Plays the scenarios in a JSON Lines file and prints one line of results for each.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { openScenario, PROJECT } from "./node.js";

const SOURCES = ["src", "templates", "lang", "module.json"];

function lastChange(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const children = stats.isDirectory() ? readdirSync(path) : [];
  return Math.max(stats.mtimeMs, ...children.map((child) => lastChange(join(path, child))));
}

function buildIfStale() {
  const built = lastChange(join(PROJECT, "dist", "pf1-underwater.js"));
  if (SOURCES.every((source) => lastChange(join(PROJECT, source)) < built)) return;
  execSync("npm run -s build", { cwd: PROJECT, stdio: ["ignore", process.stderr, process.stderr] });
}

const stray = [];
process.on("unhandledRejection", (error) => stray.push(error));
process.on("uncaughtException", (error) => stray.push(error));

async function play(line) {
  let id, table;
  const steps = [];
  try {
    const scenario = JSON.parse(line);
    id = scenario.id;
    table = await openScenario(scenario);
    for (const step of scenario.steps) {
      steps.push(await table.step(step));
      if (stray.length > 0) throw stray[0];
    }
    return { id, steps };
  } catch (error) {
    console.error(id, error);
    return { id, error: table ? `step ${steps.length + 1}: ${error.message}` : error.message };
  } finally {
    table?.world.close();
    stray.length = 0;
  }
}

try {
  const [file] = process.argv.slice(2);
  if (!file) throw new Error("Usage: npm run -s play -- FILE");
  const lines = readFileSync(file, "utf8")
    .split("\n")
    .map((line) => line.trim());
  if (!process.env.MODULE_DIR) buildIfStale();
  for (const line of lines.filter(Boolean)) console.log(JSON.stringify(await play(line)));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
