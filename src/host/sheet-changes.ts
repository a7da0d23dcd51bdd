/** Changes to an actor's prepared numbers. Nothing here is stored. */
import type { PfActor } from "./types/pf1";

export interface Bonus {
  target: "ac" | "cmd" | "attack";
  value: number;
  type?: "dodge";
}

export function addBonuses(changes: object[], flavor: string, bonuses: Bonus[]): void {
  for (const { target, value, type = "untyped" } of bonuses.filter(({ value }) => value !== 0)) {
    changes.push(new pf1.components.ItemChange({ formula: String(value), target, type, flavor }));
  }
}

/** Set this early, it also drops dodge bonuses. */
export function denyDexterity(actor: PfActor): void {
  actor.changeFlags.loseDexToAC = true;
}

/** PF1 adds the ability bonus after this runs, so what is lost is taken off in advance. */
export function reduceDexterity(actor: PfActor, name: string, lossFrom: (bonus: number) => number): void {
  if (actor.changeFlags.loseDexToAC) return;
  const { abilities, attributes } = actor.system;
  for (const kind of ["normal", "touch"] as const) {
    const modifier = abilities[attributes.ac[kind].ability ?? "dex"]?.mod ?? 0;
    const lost = lossFrom(Math.min(modifier, attributes.maxDexBonus ?? Infinity));
    if (lost === 0) continue;
    attributes.ac[kind].total -= lost;
    const sources = pf1.documents.actor.changes.getSourceInfo(actor.sourceInfo, `system.attributes.ac.${kind}.total`);
    sources.negative.push({ name, value: -lost });
  }
}

/** Spares the shield bonus of a spell, which has no shield behind it. */
export function dropShieldBonus(actor: PfActor): void {
  for (const [key, { target, parent }] of [...actor.changes.entries()]) {
    if (target === "sac" && parent?.type === "equipment" && parent.subType === "shield") actor.changes.delete(key);
  }
}

/** Local to this client, and costly: call it only when the result will differ. */
export function prepareAgain(actor: PfActor): void {
  actor.reset();
  actor.render();
}
