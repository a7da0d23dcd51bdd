const BATCH_SIZE = 100;
const MESSAGE = `<li class="chat-message message flexcol{{#if whisper}} whisper{{/if}}" data-message-id="{{id}}">
  <header class="message-header flexrow">
    <h4 class="message-sender">{{alias}}</h4>
    {{#if whisper}}<span class="whisper-to">To: {{whisper}}</span>{{/if}}
    {{#if flavor}}<span class="flavor-text">{{{flavor}}}</span>{{/if}}
  </header>
  <div class="message-content">{{{content}}}</div>
</li>`;

export function installChat(client) {
  const { game, foundry, canvas, CONFIG, Hooks, ui } = client.globals;

  /** Every client gets every message; whispers and private rolls are only hidden there. */
  class ChatMessage extends foundry.abstract.Document {
    static documentName = "ChatMessage";

    _initialize() {
      this._source.author ??= client.userId;
      super._initialize();
      this.author = game.users.get(this._source.author);
      this.rolls = this._source.rolls.map((json) => foundry.dice.Roll.fromJSON(json));
    }

    /** Given only a linked actor, the alias is the actor's name and not its token's. */
    static getSpeaker({ actor, token, alias } = {}) {
      token ??= actor?.token;
      if (!token && actor) [token, alias] = [actor.getActiveTokens()[0], alias ?? actor.name];
      if (!token && !actor) token = canvas.tokens.controlled[0];
      token = token?.document ?? token;
      const ids = { scene: (token?.parent ?? canvas.scene)?.id, token: token?.id, actor: (token?.actor ?? actor)?.id };
      return { ...ids, alias: alias ?? token?.name ?? game.user.name };
    }

    static getSpeakerActor({ scene, token, actor } = {}) {
      return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
    }

    static getWhisperRecipients(name) {
      return game.users.filter((user) => (/^[GD]M$/i.test(name) ? user.isGM : user.name === name));
    }

    /** A public mode clears `whisper`; a GM mode keeps recipients that are already there. */
    static applyRollMode(data, mode) {
      if (mode === "roll") mode = game.settings.get("core", "rollMode");
      if (mode === "publicroll") data.whisper = [];
      else if (mode === "selfroll") data.whisper = [game.user.id];
      else if (!data.whisper?.length) data.whisper = this.getWhisperRecipients("GM").map(({ id }) => id);
      data.blind = mode === "blindroll";
      return data;
    }

    applyRollMode(mode) {
      this.updateSource(ChatMessage.applyRollMode({ whisper: this.whisper }, mode));
    }

    get alias() {
      return this.speaker.alias ?? this.speakerActor?.name ?? this.author.name;
    }

    get speakerActor() {
      return ChatMessage.getSpeakerActor(this.speaker);
    }

    get isAuthor() {
      return this.author === game.user;
    }

    get isRoll() {
      return this.rolls.length > 0;
    }

    /** A whispered roll is in everyone's log, as a placeholder. */
    get visible() {
      return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
    }

    get isContentVisible() {
      if (!this.isRoll || this.whisper.length === 0) return this.visible;
      return this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
    }

    getUserLevel(user) {
      return this.author === user ? 3 : 0;
    }

    async renderHTML() {
      const { enrichHTML } = foundry.applications.ux.TextEditor;
      const whisper = this.whisper.map((id) => game.users.get(id)?.name).join(", ");
      const context = this.isContentVisible
        ? { alias: this.alias, whisper, flavor: this.flavor, content: await enrichHTML(this.content) }
        : { alias: this.author.name, flavor: "Privately rolled some dice", content: "???" };
      const html = client.element(client.render(MESSAGE, { id: this.id, ...context }));
      Hooks.callAll("renderChatMessageHTML", this, html, context);
      return html;
    }

    _preCreate(data, { rollMode }) {
      const whisper = this.whisper.map((user) => user.id ?? user);
      Object.assign(this._source, { whisper, timestamp: Date.now() });
      if (rollMode) this.applyRollMode(rollMode);
    }

    _onCreate() {
      ui.chat.postOne(this);
    }

    _onUpdate() {
      ui.chat.updateMessage(this);
    }

    _onDelete() {
      ui.chat.updateMessage(this);
    }
  }

  const element = client.root.appendChild(client.element(`<ol class="chat-log themed theme-light"></ol>`));
  const shown = new Map();
  const queue = new foundry.utils.Semaphore();

  async function show(message) {
    const html = game.messages.has(message.id) && message.visible ? await message.renderHTML() : null;
    const old = shown.get(message.id);
    if (html) element.insertBefore(html, old ?? null);
    old?.remove();
    shown.set(message.id, html);
  }

  ui.chat = {
    element,
    postOne: (message) => queue.add(show, message).catch((error) => client.fail(error)),
    updateMessage: async (message) => shown.has(message.id) && ui.chat.postOne(message),
    render: () => Promise.all(game.messages.contents.slice(-BATCH_SIZE).map(ui.chat.postOne)),
  };
  /** A message as this client's log shows it, if it does. */
  client.cardOf = (id) => shown.get(id) ?? null;
  client.registerDocument(ChatMessage, "messages");
  CONFIG.Dice.rollModes = { publicroll: "Public", gmroll: "Private GM", blindroll: "Blind GM", selfroll: "Self" };
}
