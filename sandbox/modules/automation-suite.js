import { rerollDamage } from "./roll-bonuses.js";

/** Nevela's Automation Suite: it always chains, rolls damage again, and can veto a concentration check. */
export function automationSuite(globals, id) {
  const { Hooks, libWrapper } = globals;
  Hooks.on("pf1PreActorRollConcentration", (actor) => !actor.statuses.has("nauseated"));
  Hooks.once("init", () => {
    for (const step of [
      "process",
      "alterRollData",
      "addAttacks",
      "addFootnotes",
      "executeScriptCalls",
      "getMessageData",
    ]) {
      libWrapper.register(
        id,
        `pf1.actionUse.ActionUse.prototype.${step}`,
        (wrapped, ...args) => wrapped(...args),
        "MIXED",
      );
    }
    rerollDamage(globals, id);
  });
}
