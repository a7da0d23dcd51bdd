/** Holding breath, and drowning. */
import { messageStore, type Card } from "../host/cards";
import { announceCheck, claim, lastMessageAbout, postCard } from "../host/chat";
import { checkNote, rollCheck } from "../host/checks";
import { combatOf, covers, currentRound, stillHolds } from "../host/combat";
import { sufferCondition } from "../host/creature";
import { isInPf1Waters } from "../host/peers";
import { rules } from "../host/settings";
import type { Stamp, TokenPatch } from "../host/stored";
import { readSubject, updateState, type Subject } from "../host/subject";
import { isPlaced, tokenFrom } from "../host/token";
import {
  breathLeft,
  breathModifiers,
  costsBreath,
  hitPointsAt,
  holdsBreath,
  lungCapacity,
  nextStage,
  type DrowningStage,
  type Exertion,
} from "../rules/breath";

const FRESH = { spent: 0, checks: 0 };

/** Rounds left. Null unless the creature is holding its breath. */
export function breathOf({ token, swimmer, state }: Subject): number | null {
  const rule = rules().breath;
  if (!holdsBreath(swimmer, rule) || isInPf1Waters(token)) return null;
  return breathLeft(swimmer.creature, (state.breath?.spent ?? 0) + (state.exerted?.rounds ?? 0), rule);
}

function spending({ state: { breath = FRESH } }: Subject, rounds: number): TokenPatch {
  return { breath: { ...breath, spent: breath.spent + rounds } };
}

export function breathAtTurnStart(subject: Subject, turn: Stamp): TokenPatch {
  const left = breathOf(subject);
  const { breath = FRESH } = subject.state;
  if (left === null) return {};
  return left > 0 ? spending(subject, 1) : { breath: { ...breath, checks: breath.checks + 1 }, gasping: turn };
}

/** A job for the writer. Its cards are its record, so that the next writer can finish it without repeating it. */
export async function faceDrowning(token: TokenDocument): Promise<void> {
  const subject = readSubject(token);
  const turn = subject?.state.gasping;
  if (!subject || !turn) return;
  if (stillHolds(token, turn) && (await checkAgainstDrowning(subject, turn))) {
    const stage = nextStage(subject.swimmer.creature, subject.state.drowned);
    const notes = [{ rule: `breath.${stage}` }];
    await postCard(subject, { kind: "breath", notes, offer: "drown", stage, turn }, "owners");
  }
  await updateState(token, { gasping: null });
}

/** No die is rolled if the chat has this turn's, or the creature is past checks. True if a stage is left to post. */
async function checkAgainstDrowning(subject: Subject, turn: Stamp): Promise<boolean> {
  const { token, swimmer, state } = subject;
  const rule = rules().breath;
  if (!rule || breathOf(subject) !== 0) return false;
  const posted = lastMessageAbout(token, (card) => card.kind === "breath" && covers(card.turn, turn));
  if (posted) return messageStore.read(posted).card?.notes.some((note) => note.rule === "breath.failed") ?? false;
  if (state.drowned) return true;

  // `checks` already counts this one.
  const dc = rule.baseDc + (state.breath?.checks ?? 1) - 1;
  const modifiers = breathModifiers(swimmer.creature);
  const check = await rollCheck(subject, "constitution", { dc, modifiers });
  if (!check) return false;
  const passed = check.total >= dc;
  const notes = [...modifiers, { rule: passed ? "breath.held" : "breath.failed", passed }];
  await announceCheck(subject, check, checkNote("constitution", check.total, dc), { kind: "breath", notes, turn });
  return !passed;
}

/** The card lapses if the creature finds air, or has already reached that stage. */
export function awaitsStage(subject: Subject, { stage }: Card): boolean {
  return breathOf(subject) === 0 && stage === nextStage(subject.swimmer.creature, subject.state.drowned);
}

export async function confirmDrowning(message: ChatMessage): Promise<void> {
  const { card } = messageStore.read(message);
  const token = tokenFrom(card?.token);
  const subject = token && readSubject(token);
  const stage: DrowningStage | undefined = card && subject && awaitsStage(subject, card) ? card.stage : undefined;
  if (!subject || !stage) return;
  // Several turns can each have asked for the same stage. Claiming the last card for all of them applies it once.
  if (!(await claim(lastMessageAbout(subject.token, (asked) => asked.stage === stage) ?? message))) return;
  await updateState(subject.token, { drowned: stage });
  await sufferCondition(subject.actor, stage, (hitPoints) => hitPointsAt(stage, hitPoints)).catch((error: unknown) => {
    // An unlinked token that is deleted meanwhile takes its sheet with it.
    if (isPlaced(subject.token)) throw error;
  });
}

/** Written by whoever acted. Two owners acting together write the same thing. */
export async function exert(subject: Subject, exertion: Exertion): Promise<void> {
  const { token, swimmer, state } = subject;
  if (!breathOf(subject) || !costsBreath(swimmer.creature, exertion)) return;
  const round = currentRound(token);
  if (round.combat === null || covers(state.exerted, round)) return;
  await updateState(token, { exerted: { ...round, rounds: (state.exerted?.rounds ?? 0) + 1 } });
}

/** Combat charges its own rounds. */
export function breathesByTheClock(subject: Subject): boolean {
  const { token, swimmer } = subject;
  return !swimmer.creature.isNpc && token.parent?.active === true && Boolean(breathOf(subject)) && !combatOf(token);
}

/** A job for the writer. */
export async function passRounds(subject: Subject, rounds: number): Promise<void> {
  const left = breathOf(subject);
  if (!left) return;
  await updateState(subject.token, spending(subject, Math.min(rounds, left)));
  if (rounds >= left) await postCard(subject, { kind: "breath", notes: [{ rule: "breath.spent" }] }, "owners");
}

/** The GM's correction, which also calls off any drowning. */
export async function setBreath({ token, swimmer }: Subject, rounds: number): Promise<void> {
  const rule = rules().breath;
  if (!rule) return;
  const spent = lungCapacity(swimmer.creature, rule) - rounds;
  await updateState(token, { breath: { spent, checks: 0 }, exerted: null, gasping: null, drowned: null });
}

export function lapsedBreath(subject: Subject): TokenPatch {
  return breathOf(subject) === null ? { breath: null, exerted: null, gasping: null, drowned: null } : {};
}
