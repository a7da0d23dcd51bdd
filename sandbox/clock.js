const MAX_EVENTS = 200_000;
const nextTask = () => new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));

/** Virtual time. Events run in time order, each in a task of its own, so promise chains finish between them. */
export class Clock {
  now = 0;
  #events = [];
  #lastOnChannel = new Map();
  #running = null;

  constructor(onError) {
    this.onError = onError;
  }

  /** Events that share a channel keep their order, as on a socket. */
  schedule(run, delay = 0, channel = null) {
    const event = { run, time: Math.max(this.now + delay, this.#lastOnChannel.get(channel) ?? 0) };
    if (channel) this.#lastOnChannel.set(channel, event.time);
    this.#events.splice(this.#events.findLastIndex(({ time }) => time <= event.time) + 1, 0, event);
    this.#running ??= this.#run();
    return event;
  }

  cancel(event) {
    this.#events = this.#events.filter((other) => other !== event);
  }

  async idle() {
    await nextTask();
    while (this.#running) await this.#running;
  }

  async #run() {
    await nextTask();
    for (let count = 0; this.#events.length > 0; count++) {
      const event = this.#events.shift();
      this.now = event.time;
      try {
        if (count > MAX_EVENTS) {
          this.#events = [];
          throw new Error("The world does not settle: something keeps writing or setting timers");
        }
        event.run();
      } catch (error) {
        this.onError(error);
      }
      await nextTask();
    }
    this.#running = null;
  }
}

/** Repeatable numbers in [0, 1), from a linear congruential generator. */
export function seededRandom(seed) {
  let state = Math.imul(seed + 1, 2654435761);
  return () => ((state = Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** A world's `delay`: each message takes up to `longest` virtual milliseconds, so clients overtake each other. */
export function seededDelay(seed, longest = 50) {
  const random = seededRandom(seed);
  return () => Math.floor(random() * longest);
}
