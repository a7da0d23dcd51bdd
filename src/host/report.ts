import { ID, text } from "./module";

/** The units in which the module fails: each can be off, or go wrong, without the others. */
const FEATURES = [
  "itemUse",
  "attacks",
  "damage",
  "casting",
  "areas",
  "checks",
  "conditions",
  "shields",
  "movementLimit",
  "movementCost",
  "ruler",
  "vision",
  "light",
  "upkeep",
  "ruleLinks",
  "interface",
] as const;

export type Feature = (typeof FEATURES)[number];

const told = new Set<string>();

/** Foundry shows a notification as HTML. */
export function warn(message: string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(message));
}

/** For something that the GM's own client also notices. Each message is shown once a session. */
export function tellGM(problem: string, data?: Record<string, string | number>): void {
  onceReady(() => {
    const message = text(`Problem.${problem}`, data);
    if (!game.user.isGM || told.has(message)) return;
    told.add(message);
    warn(message);
  });
}

/** While the world loads there is no user to tell, and no translation to tell it in. */
export function onceReady(work: () => void): void {
  if ((game as { ready: boolean }).ready) work();
  else Hooks.once("ready", work);
}

/** Runs one step so that its failure leaves the host's own work intact. A failed step gives `undefined`. */
export function attempt<T>(feature: Feature, step: () => Promise<T>): Promise<T | undefined>;
export function attempt<T>(feature: Feature, step: () => T): T | undefined;
export function attempt(feature: Feature, step: () => unknown): unknown {
  try {
    const result = step();
    return result instanceof Promise ? result.catch((error: unknown) => reportFailure(feature, error)) : result;
  } catch (error) {
    reportFailure(feature, error);
  }
}

function reportFailure(feature: Feature, error: unknown): void {
  console.error(`${ID} | ${feature}`, error);
  onceReady(() => {
    if (game.user.isGM) tellOfFeature("failed", feature);
    else game.users.activeGM?.query(`${ID}.report`, { feature }).catch(console.error);
  });
}

export function tellOfFeature(problem: "failed" | "missingSeam", feature: string): void {
  // A query can hold anything, so only a known name is shown.
  if (FEATURES.some((known) => known === feature))
    onceReady(() => tellGM(problem, { feature: text(`Feature.${feature}`) }));
}

export function registerReports(): void {
  CONFIG.queries[`${ID}.report`] = ({ feature }) => {
    tellOfFeature("failed", feature);
    return Promise.resolve();
  };
}
