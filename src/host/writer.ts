/** A creature's automatic state has one writer, its active owner, who does one job at a time. */
import { ID } from "./module";
import { attempt } from "./report";
import { isOn } from "./seams";
import { isPlaced, uuidOf } from "./token";
import type { PfActor } from "./types/pf1";

const QUERY_TIMEOUT = 5000;

const queues = new Map<string, Promise<void>>();
let handover: Promise<void> | undefined;
let handedOver = false;

export const isWriter = (actor: PfActor): boolean => isOn("upkeep") && actor.activeOwner?.isSelf === true;

/** Does nothing on the other clients. A job whose token is deleted under it simply ends. */
export async function asWriter(actor: PfActor, token: TokenDocument | null, job: () => Promise<void>): Promise<void> {
  if (!isWriter(actor)) return;
  const isCurrent = () => (token ? isPlaced(token) : true);
  const run = async () => {
    try {
      if (isWriter(actor) && isCurrent()) await job();
    } catch (error) {
      if (isCurrent()) throw error;
    }
  };

  // A client that has just joined may have taken over from one that is still in the middle of a job.
  handover ??= othersIdle().then(() => void (handedOver = true));
  const { uuid } = actor;
  const last = (queues.get(uuid) ?? handover).then(() => attempt("upkeep", run));
  queues.set(uuid, last);
  await last;
  if (queues.get(uuid) === last) queues.delete(uuid);
}

/** Resolves when this client has no job left, for one actor or for all, counting the jobs that those set off. */
export async function idle(actor?: PfActor): Promise<void> {
  const pending = () => (actor ? [queues.get(actor.uuid) ?? []].flat() : [...queues.values()]);
  while (pending().length > 0) await Promise.all(pending());
}

export async function othersIdle(): Promise<void> {
  const others = game.users.filter((user) => user.active && !user.isSelf);
  await Promise.allSettled(others.map((user) => user.query(`${ID}.idle`, {}, { timeout: QUERY_TIMEOUT })));
}

/** Has the writer roll the Swim check that this token owes, if it owes one. */
export async function requestDueCheck(actor: PfActor, token: TokenDocument, moving = false): Promise<void> {
  const request = { token: uuidOf(token), moving };
  const writer = actor.activeOwner;
  if (writer?.isSelf) await CONFIG.queries[`${ID}.dueCheck`](request);
  else await writer?.query(`${ID}.dueCheck`, request, { timeout: QUERY_TIMEOUT });
}

/** A query carries no sender, so `rollDueCheck` must do only work that is already due. */
export function registerQueries(rollDueCheck: (token: string, moving: boolean) => Promise<void>): void {
  // Two clients that join together must not wait for each other.
  CONFIG.queries[`${ID}.idle`] = () => (handedOver ? idle() : Promise.resolve());
  CONFIG.queries[`${ID}.dueCheck`] = ({ token, moving }) => rollDueCheck(token, moving);
}
