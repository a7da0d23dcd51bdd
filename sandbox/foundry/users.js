import { Collection } from "./utils.js";

export function installUsers(client) {
  const { game, foundry, CONFIG, Hooks } = client.globals;
  const online = new Set(client.world.server.online);

  class UserTargets extends Set {
    first() {
      return this.values().next().value;
    }
  }

  class User extends foundry.abstract.Document {
    static documentName = "User";
    targets = new UserTargets();

    get active() {
      return online.has(this.id);
    }

    get isGM() {
      return this.role >= 3;
    }

    get isSelf() {
      return this.id === client.userId;
    }

    get isActiveGM() {
      return this === game.users.activeGM;
    }

    async query(name, data, { timeout } = {}) {
      if (!(name in CONFIG.queries)) throw new Error(`User query '${name}' is not registered`);
      if (!this.active) throw new Error(`User [${this.id}] is not active`);
      const { setTimeout, clearTimeout } = client.globals;
      let timer;
      return new Promise((resolve, reject) => {
        if (timeout) timer = setTimeout(() => reject(new Error("operation has timed out")), timeout);
        client.world.server.query(client, this.id, { name, data }).then(resolve, reject);
      }).finally(() => clearTimeout(timer));
    }
  }

  class Users extends Collection {
    get activeGM() {
      return this.getDesignatedUser((user) => user.active && user.isGM);
    }

    get players() {
      return this.filter((user) => !user.isGM);
    }

    getDesignatedUser(test) {
      return this.filter(test).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
    }
  }

  client.registerDocument(User, "users", Users);
  client.onUserActivity = (userId, active) => {
    online[active ? "add" : "delete"](userId);
    Hooks.callAll("userConnected", game.users.get(userId), active);
  };
}
