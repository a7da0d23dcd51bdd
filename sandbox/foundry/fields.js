// Data fields, as far as a region behaviour's schema needs them.

class DataField {
  constructor(options = {}) {
    Object.assign(this, this.constructor.defaults, options);
  }

  clean(value = this.initial) {
    if (value === undefined || (value === null && this.nullable)) return value;
    const cleaned = this.constructor.cast(value);
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    const allowed = !choices || (Array.isArray(choices) ? choices.includes(cleaned) : cleaned in choices);
    if (!allowed || Number.isNaN(cleaned)) throw new Error(`${value} is not a valid choice`);
    return cleaned;
  }
}

export class BooleanField extends DataField {
  static defaults = { initial: false };
  static cast = Boolean;
}

export class StringField extends DataField {
  static cast = String;
}

export class NumberField extends DataField {
  static defaults = { nullable: true };
  static cast = Number;
}

export class RegionBehaviorType {
  static events = {};

  static defineSchema() {
    return {};
  }

  constructor(source, { parent }) {
    Object.defineProperty(this, "parent", { value: parent });
    for (const [key, field] of Object.entries(this.constructor.defineSchema())) this[key] = field.clean(source[key]);
  }

  get behavior() {
    return this.parent;
  }

  get region() {
    return this.parent.parent;
  }

  get scene() {
    return this.region.parent;
  }
}
