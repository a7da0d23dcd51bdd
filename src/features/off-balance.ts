import { announceCheck, postCard } from "../host/chat";
import { checkNote, rollCheck } from "../host/checks";
import { setAutomatic } from "../host/conditions";
import { text } from "../host/module";
import { isOn } from "../host/seams";
import { rules } from "../host/settings";
import { addBonuses, denyDexterity } from "../host/sheet-changes";
import type { TokenPatch } from "../host/stored";
import { readSubject, updateState, type Subject } from "../host/subject";
import type { PfActor } from "../host/types/pf1";
import { offBalanceCauses, type Cause } from "../rules/defence";
import { WATER_DCS } from "../rules/swimming";

const causesOf = ({ swimmer }: Subject) => offBalanceCauses(swimmer, rules().defence);

function unexcusedCauses(subject: Subject): Cause[] {
  return causesOf(subject).filter((cause) => !subject.state.excused?.includes(cause));
}

/** A job for the writer. `subject` is the actor's governing token, if it has one. */
export async function reconcileOffBalance(actor: PfActor, subject: Subject | null): Promise<void> {
  const wasAdded = await setAutomatic(actor, "offBalance", subject !== null && unexcusedCauses(subject).length > 0);
  if (wasAdded && subject && canRegainBalance(subject) && actor.hasPlayerOwner) {
    await postCard(subject, { kind: "balance", notes: [{ rule: "offBalance.grapple" }], offer: "regain" }, "owners");
  }
}

/** An excuse lasts only as long as its cause. */
export function lapsedExcuses(subject: Subject): TokenPatch {
  const excused = subject.state.excused?.filter((cause) => causesOf(subject).includes(cause));
  return { excused: excused?.length ? excused : null };
}

/** Taken off by hand, the condition stays off until a new cause arises. */
export function excuseAll(subject: Subject): TokenPatch {
  const excused = causesOf(subject);
  return excused.length > 0 ? { excused } : {};
}

export function canRegainBalance(subject: Subject): boolean {
  const causes = unexcusedCauses(subject);
  return causes.includes("grapple") && !causes.includes("helpless");
}

export async function regainBalance(token: TokenDocument): Promise<void> {
  const subject = readSubject(token);
  if (!subject || !canRegainBalance(subject)) return;
  const dc = WATER_DCS[subject.swimmer.water.roughness];
  const check = await rollCheck(subject, "swim", { dc });
  if (!check) return;

  const passed = check.total >= dc;
  if (passed) await updateState(token, { excused: [...(subject.state.excused ?? []), "grapple"] });
  const notes = [{ rule: passed ? "offBalance.regained" : "offBalance.stillHeld", passed }];
  await announceCheck(subject, check, checkNote("swim", check.total, dc), { kind: "balance", notes });
}

/** PF1 would not carry an untyped AC penalty over to CMD, so that is added too. */
export function applyOffBalance(actor: PfActor, changes: object[]): void {
  const rule = actor.statuses.has("offBalance") && isOn("conditions") && rules().defence?.offBalance;
  if (!rule) return;
  denyDexterity(actor);
  addBonuses(changes, text("Condition.offBalance"), [
    { target: "ac", value: rule.armourClass },
    { target: "cmd", value: rule.armourClass },
  ]);
}
