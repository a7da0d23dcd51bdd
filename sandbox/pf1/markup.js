// PF1's cards and dialogs, cut down to the structure and selectors that a module can rely on.

const group = (label, field) =>
  `<div class="form-group"><label>${label}</label><div class="form-fields">${field}</div></div>`;
const ROLL_MODE = group("Roll Mode", `<select name="rollMode">{{selectOptions modes selected=rollMode}}</select>`);

const notes = (list, css) => `{{#if ${list}}}<div class="flexcol property-group gm-sensitive ${css}">
  <div class="flexrow tag-list">{{#each ${list}}}<span class="tag">{{{text}}}</span>{{/each}}</div></div>{{/if}}`;
const PROPERTIES = `{{#each properties}}${notes("value", "general-notes {{css}}")}{{/each}}`;

const HEADER = `<header class="card-header flexrow"><div class="item-name"><h3>{{name}}</h3></div></header>
  <div class="card-content"><section class="item-description">{{{description}}}</section></div>`;

const applyButton = (damage, type, value, ratio, label) => `<a class="inline-action" data-action="applyDamage"
  data-type="${type}" data-value="{{#if isHealing}}-{{/if}}{{${damage}.${value}}}" data-ratio="${ratio}"
  data-tags="{{#if nonlethal}}nonlethal{{/if}}">${label}</a>`;
const damageTotal = (damage, type) => `{{${damage}.flavor}}
  <a class="total fake-inline-roll inline-result">{{${damage}.total}}</a>
  ${applyButton(damage, type, "total", 1, "Apply")} ${applyButton(damage, type, "half", 0.5, "½")}`;
const damagePart = (roll, css) => `{{#with ${roll}}}<td class="roll damage ${css}">{{{inlineRoll}}}</td>
  <td class="damage-types">{{options.damageType}}</td>{{else}}<td></td><td></td>{{/with}}`;
const defence = (css, path) =>
  `<div class="${css}"><span class="value">{{actor.system.attributes.${path}}}</span></div>`;
const saveCell = (id) => `<div class="${id} click" data-save="${id}"><span class="value"></span></div>`;

const TARGET = `<div class="target" data-uuid="{{uuid}}">
  <div class="saving-throws" data-gm-sensitive-uuid="{{uuid}}">${["fort", "ref", "will"].map(saveCell).join("")}</div>
  <img class="target-image" {{#if img}}src="{{img}}"{{/if}}>
  {{#if @root.action.isCombatManeuver}}<div class="cmd" data-gm-sensitive-uuid="{{uuid}}">
    ${defence("normal", "cmd.total")}${defence("flatFooted", "cmd.flatFootedTotal")}
  </div>{{else}}<div class="ac" data-gm-sensitive-uuid="{{uuid}}">
    ${["normal", "touch", "flatFooted"].map((id) => defence(id, `ac.${id}.total`)).join("")}
  </div>{{/if}}
</div>`;

const ATTACK = `<table><thead><tr>
  {{#if hasAttack}}<th class="attack-flavor" colspan="4">{{label}}</th>
  {{else}}<th class="attack-damage" colspan="2">${damageTotal("damage", "")}</th>{{/if}}
</tr></thead><tbody>
  {{#if hasAttack}}
    <tr class="attack"><td class="roll normal" colspan="2">{{{attack.inlineRoll}}}</td>
      {{#if hasCritConfirm}}<td class="roll critical" colspan="2">{{{critConfirm.inlineRoll}}}</td>{{/if}}</tr>
    {{#if hasDamage}}<tr class="damage"><th colspan="2" data-damage-type="normal">${damageTotal("damage", "normal")}</th>
      {{#if hasCritConfirm}}<th colspan="2" data-damage-type="critical">${damageTotal("critDamage", "critical")}</th>{{/if}}
    </tr>{{/if}}
  {{/if}}
  {{#each damageRows}}<tr>${damagePart("normal", "normal")}{{#if ../hasCritConfirm}}${damagePart("crit", "critical")}{{/if}}</tr>{{/each}}
</tbody></table>`;

export const ACTION_CARD = `<div class="pf1 chat-card item-card" data-actor-id="{{actor._id}}" data-item-id="{{item._id}}"
  {{#if tokenUuid}}data-token-uuid="{{tokenUuid}}"{{/if}} data-action-id="{{actionId}}">
  ${HEADER}
  {{#if range}}<div class="card-range gm-sensitive" data-range="{{range}}">{{rangeLabel}}</div>{{/if}}
  {{#if targets}}<div class="attack-targets"><h2>Targets</h2>{{#each targets}}${TARGET}{{/each}}</div>{{/if}}
  {{#each attacks}}<div class="chat-attack" data-index="{{@index}}">
    {{#unless notesOnly}}${ATTACK}{{/unless}}
    <div class="card-button-group flexcol">{{#if ../hasSave}}
      <button data-action="save" data-dc="{{../save.dc}}" data-save="{{../save.type}}"
        data-gm-sensitive-inner="{{../save.gmSensitiveLabel}}">{{../save.label}}</button>
    {{/if}}</div>
    ${notes("effectNotes", "effect-notes")}
  </div>{{/each}}
  <footer class="card-footer">
    {{#if footnotes}}<div class="extra-text gm-sensitive">${notes("footnotes", "footnotes")}</div>{{/if}}
    ${PROPERTIES}
  </footer>
</div>`;

export const ITEM_CARD = `<div class="pf1 chat-card item-card" data-actor-id="{{actor.id}}" data-item-id="{{item.id}}">
  ${HEADER}<footer class="card-footer"></footer></div>`;

export const CHECK_CARD = `<span class="flavor-text">{{flavor}}</span>
<div class="dice-roll"><div class="dice-result">
  <h3 class="roll-total dice-total"><span class="natural">{{roll.natural}}</span>
    <span class="bonus">{{numberFormat roll.bonus sign=true}}</span> ⇒ <span class="total">{{roll.total}}</span></h3>
  <div class="dice-tooltip">{{roll.formula}}</div></div>
  {{#if roll.dc}}<div class="difficulty-class"><label>{{#if roll.isSuccess}}Success{{else}}Failure{{/if}}</label>
    <span class="threshold sensitive">DC {{roll.dc}}</span></div>{{/if}}
</div>${PROPERTIES}`;

export const ROLL_DIALOG = `<form>
  ${group("Check Override", `<input type="text" name="d20">`)}
  ${group("Situational Bonus", `<input type="text" name="bonus" value="{{bonus}}">`)}
  ${group("Difficulty Class", `<input type="number" name="dc" value="{{dc}}">`)}
  ${ROLL_MODE}
</form>`;

const input = (label, name, type = "text") =>
  group(label, `<input class="attribute" type="${type}" name="${name}" value="{{values.${name}}}">`);
const boxes = (list) => `{{#each ${list}}}<label class="checkbox">
  <input type="checkbox" name="{{name}}" {{checked checked}}> {{label}}</label>{{/each}}`;

export const ATTACK_DIALOG = `<form autocomplete="off">
  {{#if hasAttack}}${input("Check Override", "d20")}${input("Attack Bonus", "attack-bonus")}{{/if}}
  {{#if hasDamage}}${input("Damage Bonus", "damage-bonus")}{{/if}}
  {{#if (or hasAttack hasDamage)}}<div class="form-group stacked flags">${boxes("flags")}</div>{{/if}}
  {{#if conditionals}}<div class="form-group stacked conditionals">${boxes("conditionals")}</div>{{/if}}
  {{#if isSpell}}${input("Caster Level Offset", "cl-offset", "number")}${input("Spell Level Offset", "sl-offset", "number")}{{/if}}
  {{#if hasAttack}}<div class="attacks">{{#each attacks}}<div class="attack">{{label}}</div>{{/each}}</div>{{/if}}
  <div class="form-group stacked">${boxes("extras")}</div>
  ${ROLL_MODE}
  <div class="form-group">
    {{#if hasAttack}}<button type="button" name="attack_single">Single Attack</button>{{/if}}
    <button type="submit" name="attack_full">{{#if hasAttack}}Full Attack{{else}}Use{{/if}}</button>
  </div>
</form>`;
