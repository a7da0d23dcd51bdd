// A client's side of a write: the `pre` steps before it is sent, and the hooks when it comes back.
import { applyOperation, byId, locate, pathOf } from "./store.js";
import { diffObject, expandObject, isEmpty } from "./utils.js";

const TITLES = { create: "Create", update: "Update", delete: "Delete" };

export function installDatabase(client) {
  const { game, CONFIG, Hooks, ui } = client.globals;

  function collectionOf(type, parent) {
    if (!parent) return game.collections.get(type);
    if (parent.documentName === "Token") return new Map([[parent.actorId, parent.actor]]);
    return parent.getEmbeddedCollection(type);
  }

  function fromUuidSync(uuid) {
    let document = null;
    for (const [type, id] of pathOf(uuid)) if (!(document = collectionOf(type, document)?.get(id))) return null;
    return document;
  }

  function existing(type, id, parent) {
    const document = collectionOf(type, parent).get(id);
    if (!document) throw new Error(`${type} "${id}" does not exist!`);
    return document;
  }

  /** Each gives what to send for one entry, or nothing if it is vetoed or would change nothing. */
  const prepare = {
    async create(type, entry, options) {
      const data = expandObject(entry.toObject?.() ?? entry);
      const document = new CONFIG[type].documentClass({ ...data, _id: options.keepId ? data._id : null }, options);
      if ((await document._preCreate(data, options, game.user)) === false) return;
      if (Hooks.call(`preCreate${type}`, document, data, options, game.user.id)) return document._source;
    },
    async update(type, entry, options) {
      const changes = expandObject(entry);
      const document = existing(type, entry._id, options.parent);
      if ((await document._preUpdate(changes, options, game.user)) === false) return;
      if (!Hooks.call(`preUpdate${type}`, document, changes, options, game.user.id)) return;
      const diff = options.diff === false ? changes : diffObject(document._source, changes);
      if (!isEmpty(diff)) return { ...diff, _id: entry._id };
    },
    async delete(type, id, options) {
      const document = existing(type, id, options.parent);
      if ((await document._preDelete(options, game.user)) === false) return;
      if (Hooks.call(`preDelete${type}`, document, options, game.user.id)) return { _id: id };
    },
  };

  client.write = async (action, type, requested, context = {}) => {
    const options = { ...context, action, parent: context.parent ?? null };
    const entries = [];
    for (const entry of requested) entries.push(await prepare[action](type, entry, options));
    const { parent, ...sent } = options;
    const operation = { action, type, parentUuid: parent?.uuid, entries: entries.filter(Boolean), options: sent };
    if (operation.entries.length === 0) return [];
    return client.world.server.write(client, operation).catch((error) => {
      ui.notifications.error(error.message);
      throw error;
    });
  };

  client.onOperation = (operation, userId) => {
    const { action, type, entries } = operation;
    const parent = fromUuidSync(operation.parentUuid);
    const options = { ...operation.options, parent };
    const collection = collectionOf(type, parent);
    let documents = entries.map(({ _id }) => collection.get(_id));
    applyOperation(client.data, operation);

    if (action === "delete") for (const { _id } of entries) collection.delete(_id);
    const ancestors = [];
    for (let ancestor = parent; ancestor; ancestor = ancestor.parent) ancestors.push(ancestor);
    const [token, owner] = [["Token"], ["Actor", "Item", "Combat"]].map((types) =>
      ancestors.findLast((ancestor) => types.includes(ancestor.documentName)),
    );
    if (token) token._rebuildActor();
    else if (owner) owner.reset();
    else if (action !== "delete") {
      const { own } = locate(client.data, operation).list;
      for (const { _id } of entries) {
        if (action === "update") collection.get(_id).reset();
        else collection.set(_id, new CONFIG[type].documentClass(byId(own, _id), { parent, stored: true }));
        if (action === "create") collection.get(_id)._safePrepareData();
      }
    }
    if (action !== "delete") documents = entries.map(({ _id }) => collection.get(_id));

    for (const ancestor of ancestors) ancestor._onChangeDescendants();
    for (const [index, document] of documents.entries()) {
      const data = action === "delete" ? [] : [entries[index]];
      document[`_on${TITLES[action]}`](...data, options, userId);
      Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? data : []), options, userId);
      document._afterWrite?.(options, userId);
    }
    return documents;
  };

  Object.assign(client.globals, { fromUuidSync, fromUuid: async (uuid) => fromUuidSync(uuid) });
}
