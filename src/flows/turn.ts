/** The start of a turn, and the Swim check that it leaves owing. */
import { breathAtTurnStart, faceDrowning } from "../features/breath";
import { sinkIfDue } from "../features/depth";
import { movementAtTurnStart } from "../features/movement";
import { LOST_POSITION } from "../features/position";
import {
  countSheetRoll,
  isDue,
  promptForCheck,
  rollDueCheck,
  rollsItself,
  swimAtTurnStart,
  wasPrompted,
} from "../features/swim-check";
import { covers, ownTurn, stillHolds } from "../host/combat";
import { asCreature } from "../host/creature";
import { listen } from "../host/hooks";
import { isInPf1Waters } from "../host/peers";
import { tellGM } from "../host/report";
import { scenesWithWater, waterOf } from "../host/scene";
import { rawFlags } from "../host/store";
import type { Stamp, TokenPatch } from "../host/stored";
import { readSubject, updateState, type Subject } from "../host/subject";
import { tokenFrom } from "../host/token";
import { asWriter, idle, registerQueries } from "../host/writer";
import { refreshIfItMatters, refreshWetScenes, refreshWorld } from "./upkeep";

export function registerTurns(): void {
  registerQueries(answerDueCheck);
  listen("updateCombat", "upkeep", (combat, changes) => {
    if (!("round" in changes || "turn" in changes)) return;
    beginTurn(combat);
    // The move that a sinking waited for may never have come.
    for (const { token } of combat.combatants) if (token && rawFlags(token)?.sinking) resumeTurn(token);
    // Starting or resetting a combat changes what still holds, and which token a linked actor goes by.
    if (combat.round <= 1 && "round" in changes) refreshWetScenes();
  });
  listen("combatTurnChange", "upkeep", beginTurn);
  // Removing the current combatant begins the next one's turn.
  listen("deleteCombatant", "upkeep", ({ parent }) => beginTurn(parent));
  listen(["createCombatant", "deleteCombatant"], "upkeep", ({ token }) => token && refreshIfItMatters(token));
  listen("deleteCombat", "upkeep", refreshWetScenes);
  listen("createChatMessage", "checks", (message) => countSheetRoll(message, sinkIfDue));
  listen(["ready", "userConnected"], "upkeep", catchUp);

  listen("pf1-underwater.refreshToken", "upkeep", noteMidTurn);
}

function turnPatch(subject: Subject, turn: Stamp): TokenPatch | null {
  if (covers(subject.state.turn, turn) || !stillHolds(subject.token, turn)) return null;
  const patch = {
    ...breathAtTurnStart(subject, turn),
    ...swimAtTurnStart(subject, turn),
    ...movementAtTurnStart(subject),
    ...(subject.state.position && LOST_POSITION),
  };
  return Object.keys(patch).length > 0 ? patch : null;
}

/** Queues a job for the turn that this token is now taking, unless that turn has been dealt with or asks nothing. */
function forFreshTurn(
  token: TokenDocument,
  job: (subject: Subject, turn: Stamp, patch: TokenPatch) => Promise<void>,
): void {
  const turn = waterOf(token.parent) && ownTurn(token);
  const actor = turn && asCreature(token.actor);
  if (!actor) return;
  void asWriter(actor, token, async () => {
    const subject = readSubject(token);
    const patch = subject && turnPatch(subject, turn);
    if (patch) await job(subject, turn, patch);
  });
}

function beginTurn({ combatant }: Combat): void {
  if (!combatant?.token) return;
  if (waterOf(combatant.token.parent) && isInPf1Waters(combatant.token)) tellGM("pf1Waters");
  forFreshTurn(combatant.token, async (subject, turn, patch) => {
    // The stamp is written before any die is rolled, so that nothing can be rolled twice.
    await updateState(subject.token, { ...patch, turn });
    await faceDrowning(subject.token);
    const current = readSubject(subject.token);
    if (!current || !isDue(current)) return;
    await (rollsItself(current) ? finishCheck(current.token) : promptForCheck(current));
  });
}

/** What comes about in mid-turn, such as meeting the water, waits for the next turn even if someone reloads. */
function noteMidTurn(token: TokenDocument): void {
  forFreshTurn(token, (_, turn) => updateState(token, { turn }));
}

async function finishCheck(token: TokenDocument, moving = false): Promise<void> {
  await rollDueCheck(token);
  // Sinking now would be undone by the move that is waiting on this check.
  if (!moving) await sinkIfDue(token);
}

async function answerDueCheck(uuid: string, moving: boolean): Promise<void> {
  const token = tokenFrom(uuid);
  const actor = token && readSubject(token)?.actor;
  if (!actor) return;
  await asWriter(actor, token, () => finishCheck(token, moving));
  await idle(actor);
}

/** Takes up whatever came due while this client was not the writer. */
function catchUp(): void {
  for (const combat of game.combats) beginTurn(combat);
  for (const scene of scenesWithWater()) for (const token of scene.tokens) if (rawFlags(token)) resumeTurn(token);
  refreshWorld();
}

function resumeTurn(token: TokenDocument): void {
  const actor = asCreature(token.actor);
  if (!actor) return;
  void asWriter(actor, token, async () => {
    await faceDrowning(token);
    const subject = readSubject(token);
    if (subject && isDue(subject)) {
      if (rollsItself(subject)) await rollDueCheck(token);
      else if (!wasPrompted(subject)) await promptForCheck(subject);
    }
    await sinkIfDue(token);
  });
}
