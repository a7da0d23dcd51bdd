import { parseFormula, sumOf } from "./formula.js";
import { deepClone, escapeHTML, getProperty } from "./utils.js";

export function installDice(client) {
  const { foundry, CONFIG } = client.globals;
  const rollInner = (formula, options) => new Roll(String(formula))._evaluateSync(options);

  class RollTerm {
    constructor({ options = {}, evaluated = false } = {}) {
      Object.assign(this, { options: { ...options }, _evaluated: evaluated });
    }

    static fromData(data) {
      return new terms[data.class](deepClone(data));
    }

    get flavor() {
      return this.options.flavor ?? "";
    }

    get formula() {
      return this.expression + (this.flavor ? `[${this.flavor}]` : "");
    }

    get isDeterministic() {
      return !/(\b|\d)d[\d(]|sizeRoll/.test(this.expression.replace(/\[.*?]/g, ""));
    }

    evaluate(options = {}) {
      if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated`);
      this._roll?.(options);
      this._evaluated = true;
      return this;
    }

    toJSON() {
      const { _evaluated, ...fields } = this;
      return { class: this.constructor.name, ...fields, evaluated: _evaluated };
    }
  }

  class NumericTerm extends RollTerm {
    constructor(data) {
      super(data);
      this.number = Number(data.number);
    }

    get expression() {
      return String(this.number);
    }

    get total() {
      return this.number;
    }
  }

  /** An operator needs no evaluation. */
  class OperatorTerm extends RollTerm {
    constructor(data) {
      super({ ...data, evaluated: true });
      this.operator = data.operator;
    }

    get expression() {
      return ` ${this.operator} `;
    }

    get total() {
      return this.operator;
    }
  }

  /** Of the modifiers, only `kh` and `kl` have an effect. */
  class Die extends RollTerm {
    constructor({ number = 1, faces = 6, modifiers = [], results = [], ...data } = {}) {
      super(data);
      Object.assign(this, { number, faces, modifiers, results });
    }

    get expression() {
      return `${this.number}d${this.faces}${this.modifiers.join("")}`;
    }

    get total() {
      return this._evaluated
        ? this.results.reduce((sum, { result, active }) => sum + (active ? result : 0), 0)
        : undefined;
    }

    _roll(options) {
      for (const key of ["number", "faces"]) this[key] = Math.floor(rollInner(this[key], options).total);
      const face = () => (options.minimize ? 1 : options.maximize ? this.faces : client.world.rollDie(this.faces));
      this.results = Array.from({ length: this.number }, () => ({ result: face(), active: true }));
      const [, which, count] = /^k([hl]?)(\d*)/.exec(this.modifiers.join("")) ?? [];
      if (which === undefined) return;
      const ranked = this.results.toSorted((a, b) => (which === "l" ? a.result - b.result : b.result - a.result));
      for (const dropped of ranked.slice(Number(count || 1))) dropped.active = false;
    }
  }

  class ParentheticalTerm extends RollTerm {
    constructor(data) {
      super(data);
      Object.assign(this, { term: data.term, total: data.total });
    }

    get expression() {
      return `(${this.term})`;
    }

    _roll(options) {
      this.total = rollInner(this.term, options).total;
    }
  }

  class FunctionTerm extends RollTerm {
    constructor(data) {
      super(data);
      Object.assign(this, { fn: data.fn, terms: data.terms, total: data.total });
    }

    get expression() {
      return `${this.fn}(${this.terms.join(",")})`;
    }

    /** A function may answer with a formula, as PF1's `sizeRoll` does. */
    _roll(options) {
      const fn = CONFIG.Dice.functions[this.fn] ?? Math[this.fn];
      if (!fn) throw new Error(`The function "${this.fn}" is not registered in CONFIG.Dice.functions`);
      const result = fn(...this.terms.map((term) => rollInner(term, options).total));
      this.total = typeof result === "string" ? rollInner(result, options).total : Number(result);
    }
  }

  class StringTerm extends ParentheticalTerm {
    get expression() {
      return this.term;
    }

    _roll() {
      throw new Error(`Unresolved StringTerm ${this.term} requested for evaluation`);
    }
  }

  class Roll {
    constructor(formula = "", data = {}, options = {}) {
      if (typeof formula !== "string") throw new Error("A roll's formula must be a string");
      Object.assign(this, { data, options, _evaluated: false, terms: this.constructor.parse(formula, data) });
      this.resetFormula();
    }

    static create(...args) {
      return new CONFIG.Dice.rolls[0](...args);
    }

    /** Missing data counts as 0. */
    static replaceFormulaData(formula, data) {
      return formula.replace(/@([\w.-]*\w)/g, (_, path) => {
        const value = getProperty(data, path) ?? 0;
        return typeof value === "string" ? value.trim() || 0 : Number(value) || 0;
      });
    }

    static parse(formula, data) {
      return formula.trim() ? parseFormula(this.replaceFormulaData(formula, data)).map(RollTerm.fromData) : [];
    }

    static getFormula(list) {
      return list.map((term) => term.formula).join("");
    }

    static fromTerms(list, options = {}) {
      const states = new Set(list.filter((term) => !(term instanceof OperatorTerm)).map((term) => term._evaluated));
      if (states.size > 1) throw new Error("Roll.fromTerms needs terms that are either all evaluated, or none");
      const roll = new this(this.getFormula(list), {}, options);
      roll.terms = list;
      return states.has(true) ? Object.assign(roll, { _evaluated: true, _total: roll._evaluateTotal() }) : roll;
    }

    /** The stored total is trusted, not worked out again. */
    static fromData(data) {
      const RollClass = CONFIG.Dice.rolls.find(({ name }) => name === data.class) ?? Roll;
      const state = { _formula: data.formula, _total: data.total, _evaluated: data.evaluated };
      return Object.assign(new RollClass("", {}, deepClone(data.options)), state, {
        terms: data.terms.map(RollTerm.fromData),
      });
    }

    static fromJSON(json) {
      return this.fromData(JSON.parse(json));
    }

    get formula() {
      return this.constructor.getFormula(this.terms);
    }

    get total() {
      return this._total;
    }

    get dice() {
      return this.terms.filter((term) => term instanceof Die);
    }

    get isDeterministic() {
      return this.terms.every((term) => term.isDeterministic);
    }

    resetFormula() {
      return (this._formula = this.formula);
    }

    async evaluate(options) {
      return this._evaluateSync(options);
    }

    evaluateSync(options = {}) {
      const fixed = options.minimize || options.maximize || this.isDeterministic;
      if (fixed || options.strict === false) return this._evaluateSync(fixed ? options : { minimize: true });
      throw new Error("This Roll contains terms that cannot be synchronously evaluated");
    }

    _evaluateSync(options) {
      if (this._evaluated) throw new Error("The Roll has already been evaluated and is now immutable");
      for (const term of this.terms) if (!term._evaluated) term.evaluate(options);
      return Object.assign(this, { _evaluated: true, _total: this._evaluateTotal() });
    }

    _evaluateTotal() {
      const total = this.terms.length > 0 ? sumOf(this.terms.map((term) => term.total)) : 0;
      if (Number.isNaN(total)) throw new Error(`The formula ${this.formula} did not produce a number`);
      return total;
    }

    toAnchor({ classes = [] } = {}) {
      return client.element(inlineRoll(this, classes));
    }

    async toMessage(data = {}, { rollMode = "roll", create = true } = {}) {
      if (!this._evaluated) await this.evaluate();
      const { ChatMessage } = client.globals;
      const message = ChatMessage.applyRollMode({ content: String(this.total), ...data, rolls: [this] }, rollMode);
      return create ? ChatMessage.create(message) : new ChatMessage.implementation(message).toObject();
    }

    toJSON() {
      const { options, _formula: formula, _total: total, _evaluated: evaluated } = this;
      return {
        class: this.constructor.name,
        options,
        formula,
        terms: this.terms.map((t) => t.toJSON()),
        total,
        evaluated,
      };
    }
  }

  const terms = {
    RollTerm,
    NumericTerm,
    OperatorTerm,
    Die,
    DiceTerm: Die,
    ParentheticalTerm,
    FunctionTerm,
    StringTerm,
  };
  foundry.dice = { Roll, terms };
  client.globals.Roll = Roll;
  CONFIG.Dice = { rolls: [Roll], functions: {}, randomUniform: () => (client.world.rollDie(1000) - 1) / 1000 };
}

export function inlineRoll(roll, classes = []) {
  const attributes = `class="${["inline-roll", "inline-result", ...classes].join(" ")}"`;
  return `<a ${attributes} title="${escapeHTML(roll.formula)}" data-tooltip-text="${escapeHTML(roll.formula)}">${roll.total}</a>`;
}
