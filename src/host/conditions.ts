/**
 * The module's conditions. Their effects store no status and no change: the status is added in memory, and the
 * mechanics follow from the status. With the module off, a left-over effect is inert and PF1's token HUD, which
 * throws on a status that it does not know, never meets one.
 */
import { ID, OWN_OPERATION, pathTo, rulesPage, text, textKey } from "./module";
import { isOn } from "./seams";
import { newFlags, rawFlags } from "./store";
import type { ConditionRegistry, PfActor, PfEffect } from "./types/pf1";

const CONDITIONS = {
  offBalance: { id: "pf1uwOffBalance0", icon: "icons/off-balance.svg", page: "offBalance" },
  positionalAdvantage: { id: "pf1uwAdvantage00", icon: "icons/advantage.svg", page: "position" },
};

export type Condition = keyof typeof CONDITIONS;

export const CONDITION_IDS = Object.keys(CONDITIONS) as Condition[];

export function registerConditions(registry: ConditionRegistry): void {
  for (const condition of CONDITION_IDS) {
    const { icon, page } = CONDITIONS[condition];
    const data = { name: textKey(`Condition.${condition}`), texture: pathTo(icon), journal: rulesPage(page) };
    registry.register(ID, condition, data);
  }
}

export function conditionOf(effect: PfEffect): Condition | undefined {
  const flagged = rawFlags(effect)?.condition;
  return flagged === undefined ? undefined : CONDITION_IDS.find((condition) => condition === flagged);
}

export function addStatus(effect: PfEffect): void {
  const condition = conditionOf(effect);
  if (condition) effect.statuses.add(condition);
}

/** Turns an effect made by PF1's HUD or sheet into the inert form, marked as put on by hand. */
export function adoptManualEffect(effect: PfEffect): void {
  const condition = CONDITION_IDS.find((id) => effect.statuses.has(id));
  if (!condition || conditionOf(effect) || effect.parent?.documentName !== "Actor" || !isOn("conditions")) return;
  const statuses = [...effect.statuses].filter((status) => status !== condition);
  effect.updateSource({ statuses, flags: newFlags({ condition, manual: true }) });
}

export const effectsOf = (actor: PfActor): PfEffect[] =>
  actor.effects.filter((effect) => conditionOf(effect) !== undefined);

export async function removeEffects(actor: PfActor, effects: PfEffect[]): Promise<void> {
  const ids = effects.map(({ id }) => id);
  if (ids.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", ids, { ...OWN_OPERATION });
}

/** Leaves at most one effect. One put on by hand stays, and stands in for the module's. True if one was added. */
export async function setAutomatic(actor: PfActor, condition: Condition, wanted: boolean): Promise<boolean> {
  const { id, icon } = CONDITIONS[condition];
  const effects = effectsOf(actor).filter((effect) => conditionOf(effect) === condition);
  const kept = effects.find((effect) => rawFlags(effect)?.manual) ?? (wanted ? effects[0] : undefined);
  const surplus = effects.filter((effect) => effect !== kept);
  await removeEffects(actor, surplus);
  if (kept || !wanted || !isOn("conditions")) return false;

  const data = { _id: id, name: text(`Condition.${condition}`), img: pathTo(icon), flags: newFlags({ condition }) };
  await actor.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true });
  return true;
}
