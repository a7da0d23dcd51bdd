import { getProperty, setProperty } from "../foundry/utils.js";
import { ABILITIES, BOOKS, SAVES, SENSES, SPEEDS, STACKING } from "./config.js";

const abilities = Object.keys(ABILITIES);
const ac = (...kinds) => kinds.map((kind) => `attributes.ac.${kind}.total`);
const CMD = ["attributes.cmd.total", "attributes.cmd.flatFootedTotal"];
const REACHES_CMD = ["deflection", "circumstance", "insight", "luck", "morale", "profane", "sacred"];

/** Each target's paths under `system`, in the order in which targets are applied. Skills come after abilities. */
const PATHS = Object.fromEntries([
  ...abilities.map((id) => [id, [`abilities.${id}.total`]]),
  ...abilities.map((id) => [`${id}Pen`, [`abilities.${id}.penalty`]]),
  ["skills", null],
  ...abilities.map((id) => [`${id}Checks`, [`abilities.${id}.checkMod`]]),
  ["allChecks", abilities.map((id) => `abilities.${id}.checkMod`)],
  ...SPEEDS.map((mode) => [`${mode}Speed`, [`attributes.speed.${mode}.total`]]),
  ["allSpeeds", SPEEDS.map((mode) => `attributes.speed.${mode}.total`)],
  ...Object.entries({ ac: ac("normal", "touch", "flatFooted"), tac: ac("touch"), ffac: ac("flatFooted") }),
  ...Object.entries({ aac: ["ac.normal.total"], sac: ["ac.shield.total"], nac: ["ac.natural.total"] }),
  ...Object.keys(SAVES).map((id) => [id, [`attributes.savingThrows.${id}.total`]]),
  ["allSavingThrows", Object.keys(SAVES).map((id) => `attributes.savingThrows.${id}.total`)],
  ...Object.entries({ cmd: CMD, ffcmd: [CMD[1]], mhp: ["attributes.hp.max"] }),
  ["concentration", BOOKS.map((id) => `attributes.spells.spellbooks.${id}.concentration.total`)],
  ...SENSES.map((id) => [`sense${id}`, [`traits.senses.${id}.total`]]),
]);
const ORDER = Object.fromEntries(Object.keys(PATHS).map((target, index) => [target, index]));
const orderOf = ({ target }) => ORDER[target] ?? (/^skill\.|Skills$/.test(target) ? ORDER.skills : Infinity);

function pathsOf({ target, type, value }, { skills }) {
  const dodges = type === "dodge" || type === "haste";
  if (target === "cmd" && dodges) return [CMD[0]];
  if (target === "ac" && dodges) return [...ac("normal", "touch"), CMD[0]];
  // Only a value that is already negative counts here, and a formula has not been evaluated yet.
  if (target === "ac" && (REACHES_CMD.includes(type) || value < 0)) return [...PATHS.ac, ...CMD];
  if (PATHS[target]) return PATHS[target];
  const [, skill] = /^skill\.~?(\w+)$/.exec(target) ?? [];
  if (skill) return skills[skill] ? [`skills.${skill}.mod`] : [];
  const covered = Object.keys(skills).filter((id) => target === "skills" || target === `${skills[id].ability}Skills`);
  return covered.map((id) => `skills.${id}.mod`);
}

export const getSourceInfo = (sourceInfo, path) => (sourceInfo[path] ??= { negative: [], positive: [] });

/** Of a type that does not stack, only the best change counts. */
export const getHighestChanges = (changes) =>
  changes.filter((change, index) => {
    const beats = (other, at) => other.value > change.value || (other.value === change.value && at < index);
    return (
      STACKING.includes(change.type) || !changes.some((other, at) => other.type === change.type && beats(other, at))
    );
  });

/** The changes as parts of a roll's formula. */
export const partsOf = (changes) =>
  getHighestChanges(changes).flatMap(({ value, flavor }) =>
    value ? [`${value}[${flavor.replace(/[[\]@]/g, "")}]`] : [],
  );

/** `refresh` brings modifiers up to date after a change to an ability score. */
export function applyChanges(actor, refresh) {
  const best = {};
  const data = actor.getRollData({ live: true });
  for (const change of actor.changes.contents.sort((a, b) => b.priority - a.priority || orderOf(a) - orderOf(b) || 0)) {
    const paths = pathsOf(change, actor.system);
    const value = change.evaluate(data);
    const dropped = actor.changeFlags.loseDexToAC && change.type === "dodge" && change.target === "ac" && value > 0;
    for (const path of dropped ? [] : paths) {
      const current = getProperty(actor.system, path);
      if (current === null) continue;
      const key = `${path} ${change.type}`;
      let gain = change.operator === "set" ? value - current : value;
      if (change.operator !== "set" && !STACKING.includes(change.type)) {
        gain = key in best ? Math.max(0, value - best[key]) : value;
        best[key] = Math.max(best[key] ?? value, value);
      }
      if (gain === 0) continue;
      setProperty(actor.system, path, current + gain);
      getSourceInfo(actor.sourceInfo, `system.${path}`)[gain > 0 ? "positive" : "negative"].push({
        name: change.flavor,
        value: gain,
      });
    }
    if (orderOf(change) < ORDER.skills) refresh();
  }
}

export function defineItemChange({ RollPF }) {
  let lastId = 0;
  return class ItemChange {
    constructor(data, { parent } = {}) {
      Object.assign(this, { _id: `change${++lastId}`, operator: "add", type: "untyped", value: 0, ...data, parent });
      this.priority ??= 0;
      this.flavor ??= parent?.name ?? this.type;
      this.formula = String(this.formula ?? "");
    }

    get id() {
      return this._id;
    }

    getTargets(actor) {
      return pathsOf(this, actor.system).map((path) => `system.${path}`);
    }

    evaluate(data) {
      const [, sign, path] = /^(-?)@([\w.]+)$/.exec(this.formula) ?? [];
      if (this.parent) data = { ...data, item: this.parent.system };
      // A number or a bare reference, as most changes are, needs no parsing.
      const plain = path ? Number(getProperty(data, path) ?? 0) * (sign ? -1 : 1) : Number(this.formula);
      return (this.value = Number.isNaN(plain) ? RollPF.safeRollSync(this.formula, data).total : plain + 0);
    }
  };
}
