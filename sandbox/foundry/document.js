import { cleanSource } from "./schema.js";
import { EMBEDDED } from "./store.js";
import { Collection, deepClone, diffObject, expandObject, getProperty, mergeObject } from "./utils.js";

export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

/** The base of all documents: `_source` is stored, and every other field is rebuilt from it by `reset`. */
export function defineDocument(client) {
  const { game, CONFIG } = client.globals;

  return class Document {
    /** A `stored` source is part of the client's data, and is prepared by whoever loads it. */
    constructor(data = {}, { parent = null, stored = false } = {}) {
      const clean = () => cleanSource(this.documentName, expandObject(data), game.model, { assignId: false });
      Object.defineProperty(this, "parent", { value: parent });
      Object.defineProperty(this, "_source", { value: stored ? data : clean(), writable: true });
      this.apps = {};
      this._initialize();
      if (!stored) this._safePrepareData();
    }

    static get implementation() {
      return CONFIG[this.documentName].documentClass;
    }

    get documentName() {
      return this.constructor.documentName;
    }

    get id() {
      return this._id;
    }

    get uuid() {
      return `${this.parent ? `${this.parent.uuid}.` : ""}${this.documentName}.${this.id}`;
    }

    _initialize() {
      const embedded = EMBEDDED[this.documentName] ?? {};
      const fields = Object.values(embedded);
      for (const key in this._source) if (!fields.includes(key)) this[key] = deepClone(this._source[key]);
      for (const [type, field] of Object.entries(embedded)) {
        const collection = (this[field] ??= new Collection());
        const stored = new Set(this._source[field].map(({ _id }) => _id));
        for (const id of collection.keys()) if (!stored.has(id)) collection.delete(id);
        for (const source of this._source[field]) {
          const child = collection.get(source._id);
          if (child) Object.assign(child, { _source: source })._initialize();
          collection.set(source._id, child ?? new CONFIG[type].documentClass(source, { parent: this, stored: true }));
        }
      }
    }

    reset() {
      this._initialize();
      this._safePrepareData();
    }

    _safePrepareData() {
      try {
        this.prepareData();
      } catch (error) {
        client.fail(`Failed data preparation for ${this.uuid}:`, error);
      }
    }

    prepareData() {
      this.prepareBaseData();
      this.prepareEmbeddedDocuments();
      this.prepareDerivedData();
    }

    prepareBaseData() {}

    prepareEmbeddedDocuments() {
      for (const field of Object.values(EMBEDDED[this.documentName] ?? {})) {
        for (const child of this[field]) child._safePrepareData();
      }
    }

    prepareDerivedData() {}

    toObject() {
      return deepClone(this._source);
    }

    toJSON() {
      return this.toObject();
    }

    updateSource(changes) {
      const diff = diffObject(this._source, expandObject(changes));
      mergeObject(this._source, diff, { performDeletions: true });
      this.reset();
      return diff;
    }

    getUserLevel(user) {
      if (this.parent) return this.parent.getUserLevel(user);
      return this.ownership?.[user.id] ?? this.ownership?.default ?? OWNERSHIP.NONE;
    }

    testUserPermission(user, permission, { exact = false } = {}) {
      const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
      const wanted = OWNERSHIP[permission] ?? permission;
      return exact ? level === wanted : level >= wanted;
    }

    canUserModify(user) {
      return this.testUserPermission(user, "OWNER");
    }

    get isOwner() {
      return this.testUserPermission(game.user, "OWNER");
    }

    get hasPlayerOwner() {
      return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
    }

    getFlag(scope, key) {
      return getProperty(this.flags[activeScope(scope)], key);
    }

    async setFlag(scope, key, value) {
      return this.update({ flags: { [activeScope(scope)]: { [key]: value } } });
    }

    async unsetFlag(scope, key) {
      return this.update({ [`flags.${activeScope(scope)}.${key.replace(/[^.]+$/, "-=$&")}`]: null });
    }

    getEmbeddedCollection(type) {
      return this[EMBEDDED[this.documentName]?.[type]];
    }

    static async create(data, options) {
      const documents = await this.createDocuments([data].flat(), options);
      return Array.isArray(data) ? documents : documents[0];
    }

    /** Resolves with nothing if the update changes nothing. */
    async update(changes, options) {
      const context = { ...options, parent: this.parent };
      return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], context))[0];
    }

    async delete(options) {
      return (await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent }))[0];
    }

    static {
      for (const action of ["create", "update", "delete"]) {
        this[`${action}Documents`] = function (entries, options) {
          return client.write(action, this.documentName, entries, options);
        };
        this.prototype[`${action}EmbeddedDocuments`] = function (type, entries, options) {
          return client.write(action, type, entries, { ...options, parent: this });
        };
      }
      for (const name of ["_preCreate", "_preUpdate", "_preDelete", "_onCreate", "_onUpdate", "_onDelete"]) {
        this.prototype[name] = () => {};
      }
      this.prototype._onChangeDescendants = () => {};
    }
  };

  function activeScope(scope) {
    if (["core", "world", game.system.id].includes(scope) || game.modules.get(scope)?.active) return scope;
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  }
}
