/** World time: breath out of combat, and corrosion. */
import { breathesByTheClock, passRounds } from "../features/breath";
import { isCorroding, soak } from "../features/corrosion";
import { expiresByTheClock, LOST_POSITION } from "../features/position";
import { listen } from "../host/hooks";
import { scenesWithWater } from "../host/scene";
import { governingToken, readSubject, updateState, type Subject } from "../host/subject";
import { asWriter, isWriter } from "../host/writer";
import { asCreature } from "../host/creature";
import { rawFlags } from "../host/store";
import { roundsElapsed } from "../rules/breath";

export function registerTime(): void {
  listen("updateWorldTime", "upkeep", (now, seconds) => {
    for (const token of scenesWithWater().flatMap((scene) => scene.tokens.contents)) {
      const actor = asCreature(token.actor);
      const subject = actor && isWriter(actor) && (rawFlags(token) ?? actor.hasPlayerOwner) ? readSubject(token) : null;
      if (subject) passTime(subject, now, seconds);
    }
  });
}

/** What applies is decided now, as the clock moves. Each job reads the creature again when its turn comes. */
function passTime(subject: Subject, now: number, seconds: number): void {
  const { actor, token } = subject;
  const queue = (job: (current: Subject) => Promise<void>) =>
    void asWriter(actor, token, () => job(readSubject(token) ?? subject));

  const rounds = roundsElapsed(now, seconds);
  if (rounds > 0 && breathesByTheClock(subject)) queue((current) => passRounds(current, rounds));
  if (seconds > 0 && expiresByTheClock(subject)) queue(() => updateState(token, LOST_POSITION));
  if (isCorroding(subject) && governingToken(actor) === token) queue((current) => soak(current, now - seconds, now));
}
