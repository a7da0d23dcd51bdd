import { readForm } from "../foundry/applications.js";
import { CHECK_CARD, ROLL_DIALOG } from "./markup.js";

const DICE_BY_SIZE = "1d1 1d2 1d3 1d4 1d6 1d8 1d10 2d6 2d8 3d6 3d8 4d6 4d8 6d6 6d8 8d6 8d8 12d6 12d8 16d6".split(" ");
const SAME_STEP = { "2d4": "1d8", "1d12": "2d6", "3d4": "2d6" };
const [SMALL, MEDIUM] = [3, 4];

/** Paizo's damage dice progression. Dice that are not on the chart stay as they are. */
function sizeRoll(count, faces, size = MEDIUM, initial = MEDIUM) {
  const dice = `${count}d${faces}`;
  let step = DICE_BY_SIZE.indexOf(SAME_STEP[dice] ?? dice);
  if (step < 0 || size === initial) return dice;
  for (let at = initial; at < size; at++) step += at <= SMALL || step <= 4 ? 1 : 2;
  for (let at = initial; at > size; at--) step -= at <= MEDIUM || step <= 5 ? 1 : 2;
  return DICE_BY_SIZE[Math.min(Math.max(step, 0), DICE_BY_SIZE.length - 1)];
}

const FUNCTIONS = {
  sizeRoll,
  ...{ eq: (a, b) => a === b, ne: (a, b) => a !== b, not: (a) => !a },
  ...{ gt: (a, b) => a > b, gte: (a, b) => a >= b, lt: (a, b) => a < b, lte: (a, b) => a <= b },
  ...{ and: (...all) => all.every(Boolean), or: (...all) => all.some(Boolean) },
  ...{ if: (test, yes) => (test ? yes : 0), ifelse: (test, yes, no) => (test ? yes : no) },
  clamp: (value, least, most) => Math.min(Math.max(value, least), most),
  lookup: (index, ...values) => values[index] ?? values[0],
};

export function installDice(client) {
  const { game, foundry, pf1, CONFIG, Hooks, ChatMessage } = client.globals;

  class RollPF extends foundry.dice.Roll {
    /** A formula that fails gives 0, and says why in `err`. */
    static safeRollSync(formula, data) {
      try {
        return new RollPF(String(formula ?? ""), data).evaluateSync({ strict: false });
      } catch (err) {
        return Object.assign(new RollPF("0").evaluateSync(), { err });
      }
    }
  }

  class DamageRoll extends RollPF {
    constructor(formula, data, options = {}) {
      super(formula, data, options);
      options.damageType = [...(options.damageType ?? ["untyped"])];
    }

    get damageType() {
      return { types: new Set(this.options.damageType) };
    }
  }

  class D20RollPF extends RollPF {
    static standardRoll = "1d20";

    get d20() {
      return this.terms[0];
    }

    get natural() {
      return this.d20.total;
    }

    get bonus() {
      return this.total - this.natural;
    }

    get isNat1() {
      return this.natural === 1;
    }

    get isNat20() {
      return this.natural === 20;
    }

    get isCrit() {
      return Number.isFinite(this.options.critical) && this.natural >= this.options.critical;
    }

    get isStatic() {
      return Number.isFinite(this.options.staticRoll);
    }

    get dc() {
      return this.options.dc ?? undefined;
    }

    /** A natural 1 or 20 makes no difference, even on a save. */
    get isSuccess() {
      return this.dc === undefined ? undefined : this.total >= this.dc;
    }

    addBonus(bonus) {
      this.terms.push(...D20RollPF.parse(`0 + ${bonus}`, this.data).slice(1));
      this.resetFormula();
    }

    /** This is a DialogV2, so its hook is `renderDialogV2`. Fields that a module adds are not passed on. */
    promptDialog({ title, subject, speaker, dc, rollMode = game.settings.get("core", "rollMode") }) {
      const button = (action, label, staticRoll) => ({
        action,
        label,
        callback: (event, pressed, dialog) => {
          const form = readForm(dialog.element);
          const taken = form.d20 ? Number(form.d20) : staticRoll;
          Object.assign(this.options, {
            bonus: form.bonus,
            rollMode: form.rollMode,
            dc: form.dc ?? dc,
            staticRoll: taken,
          });
          return this;
        },
      });
      return foundry.applications.api.DialogV2.wait({
        ...{ window: { title }, classes: ["pf1-v2", "roll-prompt"], subject, speaker, roll: this },
        content: client.render(ROLL_DIALOG, { bonus: this.options.bonus, dc, rollMode, modes: CONFIG.Dice.rollModes }),
        buttons: [button("normal", "Normal", null), button("take10", "Take 10", 10), button("take20", "Take 20", 20)],
      });
    }

    _evaluateSync(options) {
      const results = [{ result: this.options.staticRoll, active: true }];
      if (this.isStatic) this.terms[0] = new foundry.dice.terms.Die({ faces: 20, results, evaluated: true });
      return super._evaluateSync(options);
    }
  }

  /** With `chatMessage: false` the result is message data, whose rolls are JSON strings. */
  async function d20Roll(options = {}) {
    const { skipDialog = game.settings.get("pf1", "skipActionDialogs"), dice = "1d20", parts = [] } = options;
    const { flavor = "", rollData, staticRoll, bonus, dc, subject, speaker, reference, messageData } = options;
    const roll = new D20RollPF([dice, ...parts].join(" + "), rollData, { flavor, staticRoll, bonus, dc });
    const title = speaker?.alias ? `${speaker.alias}: ${flavor}` : flavor;
    const prompt = { title, subject, speaker, dc, rollMode: options.rollMode };
    if (!skipDialog && (await roll.promptDialog(prompt)) === null) return;
    if (roll.options.bonus) roll.addBonus(roll.options.bonus);
    delete roll.options.bonus;
    if (!Hooks.call("pf1PreD20Roll", roll, options)) return;

    await roll.evaluate();
    client.world.onCheck?.({ client, subject, roll, speaker });
    const content = client.render(CHECK_CARD, { flavor: roll.options.flavor, roll, ...options.chatTemplateData });
    const data = { type: "check", content, system: { dc: roll.dc, reference, subject } };
    foundry.utils.mergeObject(data, { ...messageData, speaker, rolls: [roll] });
    const message = new ChatMessage.implementation(data);
    const rollMode = roll.options.rollMode || options.rollMode || game.settings.get("core", "rollMode");
    message.applyRollMode(rollMode);
    return options.chatMessage === false ? message.toObject() : ChatMessage.create(message.toObject(), { rollMode });
  }

  pf1.dice = { RollPF, D20RollPF, DamageRoll, d20Roll };
  client.globals.RollPF = RollPF;
  CONFIG.Dice.rolls = [RollPF, D20RollPF, DamageRoll];
  CONFIG.Dice.functions = FUNCTIONS;
}
