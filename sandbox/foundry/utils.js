// The part of `foundry.utils` that needs no client.

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const isPlainObject = (value) => value?.constructor === Object;
export const jsonClone = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));
export const escapeHTML = (value) => String(value).replace(/[&<>"']/g, (character) => ESCAPES[character]);
export const hasProperty = (object, path) => getProperty(object, path) !== undefined;

export function randomID(length = 16) {
  return Array.from({ length }, () => ID_CHARACTERS[Math.floor(Math.random() * ID_CHARACTERS.length)]).join("");
}

/** Sets and class instances are shared, not copied. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlainObject(value)) return value;
  const copy = {};
  for (const key in value) copy[key] = deepClone(value[key]);
  return copy;
}

export function getProperty(object, path) {
  return object?.[path] ?? path.split(".").reduce((parent, key) => parent?.[key], object);
}

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  keys.reduce((parent, key) => (parent[key] ??= {}), object)[last] = value;
}

/** Dotted keys expand at every depth, so a UUID cannot be a key in stored data. */
export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded;
}

export function flattenObject(object, prefix = "") {
  const entries = Object.entries(object).flatMap(([key, value]) =>
    isPlainObject(value) && !isEmpty(value)
      ? Object.entries(flattenObject(value, `${prefix}${key}.`))
      : [[prefix + key, value]],
  );
  return Object.fromEntries(entries);
}

/** Objects merge and arrays replace. With `performDeletions`, `-=key` deletes and `==key` replaces. */
export function mergeObject(original, other = {}, options = {}) {
  const { inplace = true, overwrite = true, recursive = true, performDeletions = false } = options;
  const merge = (target, source) => {
    for (const [key, value] of Object.entries(source)) {
      if (performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
      else if (performDeletions && key.startsWith("==")) target[key.slice(2)] = value;
      else if (recursive && isPlainObject(value) && isPlainObject(target[key])) merge(target[key], value);
      else if (overwrite || target[key] === undefined) target[key] = isPlainObject(value) ? merge({}, value) : value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other));
}

/** What of `changes` would really change `original`. */
export function diffObject(original, changes) {
  const diff = {};
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) {
      if (key.slice(2) in original) diff[key] = null;
    } else if (isPlainObject(value) && isPlainObject(original[key])) {
      const inner = diffObject(original[key], value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (value !== undefined && !objectsEqual(original[key], value)) diff[key] = value;
  }
  return diff;
}

export function objectsEqual(a, b) {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => objectsEqual(a[key], b[key]));
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  return typeof value === "object" && (value.size ?? Object.keys(value).length) === 0;
}

/** Where the segments AB and CD cross; `t0` is how far along AB. */
export function lineSegmentIntersection(a, b, c, d, epsilon = 1e-8) {
  const determinant = (d.y - c.y) * (b.x - a.x) - (d.x - c.x) * (b.y - a.y);
  if (determinant === 0) return null;
  const t0 = ((d.x - c.x) * (a.y - c.y) - (d.y - c.y) * (a.x - c.x)) / determinant;
  const t1 = ((b.x - a.x) * (a.y - c.y) - (b.y - a.y) * (a.x - c.x)) / determinant;
  if ([t0, t1].some((t) => t < -epsilon || t > 1 + epsilon)) return null;
  return { x: a.x + t0 * (b.x - a.x), y: a.y + t0 * (b.y - a.y), t0: Math.min(1, Math.max(0, t0)), t1 };
}

/** Runs tasks one at a time. */
export class Semaphore {
  #last = Promise.resolve();
  remaining = 0;

  add(task, ...args) {
    this.remaining++;
    const result = this.#last.then(() => task(...args)).finally(() => this.remaining--);
    this.#last = result.catch(() => {});
    return result.then();
  }
}

/** A Map that iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  getName(name) {
    return this.find((entry) => entry.name === name);
  }
}
for (const method of ["find", "filter", "map", "some", "every", "reduce", "forEach"]) {
  Collection.prototype[method] = function (...args) {
    return this.contents[method](...args);
  };
}
