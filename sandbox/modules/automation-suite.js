import { rerollDamage } from "./roll-bonuses.js";

/** One miss roll for each attack, if any target is concealed. */
async function noteConcealment(wrapped) {
  await wrapped();
  const { targets, chatAttacks } = this.shared;
  if (!this.action.hasAttack || !targets.some(({ actor }) => actor?.statuses.has("concealed"))) return;
  for (const { effectNotes } of chatAttacks) effectNotes.push({ text: "Concealment: [[1d100]]" });
}

/** Nevela's Automation Suite: it always chains, rolls damage again, has a miss chance and can veto concentration. */
export function automationSuite(globals, id) {
  const { Hooks, libWrapper } = globals;
  Hooks.on("pf1RegisterConditions", (registry) =>
    registry.register(id, "concealed", { name: "Concealed", texture: "concealed.svg" }),
  );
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
    libWrapper.register(id, "pf1.actionUse.ActionUse.prototype.addEffectNotes", noteConcealment, "WRAPPER");
    rerollDamage(globals, id);
  });
}
