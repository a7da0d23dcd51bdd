import { World } from "../world.js";
import { aimTemplate, answerPrompts } from "./prompts.js";
import { STEPS } from "./steps.js";
import { worldOf } from "./world-data.js";

/** Faces by die size, in order, the last repeating. Unscripted, a d20 shows 10 and any other die its highest. */
export function scriptedDice(script = {}) {
  const rolled = {};
  return (faces) => {
    rolled[faces] = (rolled[faces] ?? -1) + 1;
    return script[faces]?.[rolled[faces]] ?? script[faces]?.at(-1) ?? (faces === 20 ? 10 : faces);
  };
}

/** A replacer for `JSON.stringify`, which would otherwise turn such a number into null. */
export function assertFinite(key, value) {
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`The result "${key}" is ${value}`);
  return value;
}

/** A scenario's world with its people seated. */
export class Table {
  /** The d20 checks rolled in the current step, as `{ client, subject, roll, speaker }`. */
  checks = [];
  #earlierMessages = new Set();

  static async open(scenario, options) {
    const { data, connected, ...seating } = worldOf(scenario);
    const table = new Table(new World({ modules: scenario.modules, ...options, data }), seating, scenario);
    for (const userId of connected) await table.connect(userId);
    await table.world.settle();
    for (const [who, { statuses = [] }] of Object.entries(scenario.tokens)) {
      for (const id of statuses) await table.step({ do: "status", who, id, on: true });
    }
    return table;
  }

  constructor(world, { gmId, onlookerId, cast }, scenario) {
    Object.assign(this, { world, gmId, onlookerId, cast, scenario });
    world.rollDie = scriptedDice();
    world.onCheck = (check) => this.checks.push(check);
  }

  /** Connects a user who skips PF1's dialogs and places templates by the scenario's rule. */
  async connect(userId, options) {
    const client = await this.world.connect(userId, options);
    await client.game.settings.set("pf1", "skipActionDialogs", true);
    client.aimTemplate = (template, { actor }) =>
      aimTemplate(client.globals, template, actor.getActiveTokens(false, true)[0]);
    return client;
  }

  reload(client) {
    this.world.disconnect(client);
    return this.connect(client.userId);
  }

  /** The first connected GM's client, if there is one. */
  get gm() {
    return this.world.clients.find((client) => client.game.user.isGM && !client.unseen);
  }

  /** The client of a creature's player, or else the GM's. */
  clientOf(key) {
    if (!this.cast[key]) throw new Error(`The scenario has no token "${key}"`);
    return this.world.clients.find(({ userId }) => userId === this.cast[key].userId) ?? this.gm ?? this.#backstage;
  }

  /** A creature's token document, as one client has it. */
  token(key, client = this.clientOf(key)) {
    return client.game.scenes.active.tokens.get(this.cast[key].tokenId);
  }

  /** For what only a GM can do. With none connected, this is a client that nobody notices and that has no module. */
  async anyGM() {
    return this.gm ?? this.#backstage ?? this.connect(this.gmId, { unseen: true });
  }

  get #backstage() {
    return this.world.clients.find(({ unseen }) => unseen);
  }

  /** The stored messages that the current step has posted. */
  get newMessages() {
    return this.world.server.data.ChatMessage.filter(({ _id }) => !this.#earlierMessages.has(_id));
  }

  /** Lets `work` run to its end, answering dialogs with `fields` and pressing the buttons that prompt for a roll. */
  async finish(work, fields) {
    let outcome;
    Promise.resolve(work).then(
      (value) => (outcome = { value }),
      (error) => this.world.errors.push(error),
    );
    await answerPrompts(this.world, () => this.newMessages, fields);
    if (!outcome) throw new Error("The action never finished");
    return outcome.value;
  }

  /** Plays one step and gives its result. */
  async step(step) {
    if (!Object.hasOwn(STEPS, step.do)) throw new Error(`Unknown step "${step.do}"`);
    if (step.who && !this.clientOf(step.who)) await this.anyGM();
    this.checks = [];
    this.#earlierMessages = new Set(this.world.server.data.ChatMessage.map(({ _id }) => _id));
    this.world.rollDie = scriptedDice(step.dice);
    return JSON.parse(JSON.stringify((await STEPS[step.do](this, step)) ?? {}, assertFinite));
  }

  /** The same table on a copy of the stored data, with nobody connected yet and without the module. */
  withoutModule() {
    const { window, modules } = this.world;
    return new Table(new World({ window, modules, data: this.world.snapshot() }), this, this.scenario);
  }
}
