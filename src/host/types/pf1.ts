/** The parts of PF1 11.11 that the module touches. PF1 publishes no types; `docs/host.md` gives the evidence. */

/** What every Foundry document offers. */
export interface HostDocument {
  readonly id: string | null;
  readonly uuid: string | null;
  readonly name?: string | null;
  readonly flags: object;
  update(changes: object, options?: object): Promise<unknown>;
}

/** A token as drawn on the canvas. */
export type Placeable = foundry.canvas.placeables.Token;

export interface HostCollection<T> extends Iterable<T> {
  get(id: string): T | undefined;
  filter(test: (entry: T) => boolean): T[];
}

export interface PfEffect extends HostDocument {
  readonly id: string;
  readonly active: boolean;
  readonly parent: PfActor | PfItem | null;
  readonly statuses: Set<string>;
  updateSource(changes: object): unknown;
}

export interface Spellbook {
  inUse?: boolean;
  kind?: string;
  psychic?: boolean;
  concentration?: { total?: number };
}

interface Speed {
  base?: number | null;
  total?: number;
}

interface SourceInfo {
  negative: { name: string; value: number }[];
}

export type RollOptions = Record<string, unknown> & { token?: TokenDocument | null; dc?: number };
type Roller = (options: RollOptions) => Promise<unknown>;

export interface PfActor extends HostDocument {
  readonly documentName: "Actor";
  readonly uuid: string;
  readonly type: string;
  readonly isOwner: boolean;
  readonly hasPlayerOwner: boolean;
  readonly activeOwner: User | null;
  /** Set on the synthetic actor of an unlinked token. */
  readonly token: TokenDocument | null;
  readonly statuses: Set<string>;
  readonly items: HostCollection<PfItem>;
  readonly effects: HostCollection<PfEffect>;
  readonly changes: Map<string, { target: string; parent?: PfItem | null }>;
  readonly changeFlags: { loseDexToAC?: boolean };
  /** Replaced each time the actor is prepared. */
  readonly sourceInfo: object;
  readonly _source: { system: { traits?: { creatureTypes?: unknown; creatureSubtypes?: unknown } } };
  readonly system: {
    abilities: Record<string, { total: number | null; mod: number; checkMod?: number } | undefined>;
    skills: Record<string, { rank?: number; mod?: number; acp?: boolean; name?: string } | null | undefined>;
    traits: { size: { value: number } };
    attributes: {
      ac: Record<"normal" | "touch", { total: number; ability?: string }>;
      acp: { skill?: number };
      bab: { total: number };
      encumbrance: { carriedWeight?: number };
      hd: { total: number };
      hp: { value: number };
      maxDexBonus: number | null;
      speed: { land?: Speed; swim?: Speed };
      spells: { spellbooks: Record<string, Spellbook | undefined> };
    };
    spheres?: { cl: { total: number } & Record<string, { total?: number } | undefined> };
  };
  /** Added by pf1spheres. */
  readonly spheres?: { rollConcentration: Roller; rollMsb: Roller };
  reset(): void;
  render(): void;
  testUserPermission(user: User, level: "OBSERVER" | "OWNER"): boolean;
  getActiveTokens(linked: boolean, document: true): TokenDocument[];
  getDependentTokens(options: { linked: boolean }): TokenDocument[];
  createEmbeddedDocuments(type: "ActiveEffect", data: object[], options: object): Promise<unknown>;
  deleteEmbeddedDocuments(type: "ActiveEffect", ids: string[], options: object): Promise<unknown>;
  setConditions(conditions: Record<string, boolean>): Promise<unknown>;
  rollSkill(id: string, options?: RollOptions): Promise<unknown>;
  rollAbilityTest(id: string, options: RollOptions): Promise<unknown>;
  rollSavingThrow(id: string, options: RollOptions): Promise<unknown>;
  rollConcentration(book: string, options: RollOptions): Promise<unknown>;
  rollCL(book: string, options: RollOptions): Promise<unknown>;
}

/** A prepared list of ids and free text. */
export interface TraitSet {
  total?: Set<string>;
}

export interface UseOptions {
  actionId?: string;
  cost?: number | null;
  skipDialog?: boolean;
  rollMode?: string;
  token?: TokenDocument | null;
  options?: Record<string, unknown>;
}

export interface PfItem extends HostDocument {
  readonly documentName: "Item";
  readonly name: string;
  readonly type: string;
  readonly subType?: string;
  readonly actor: PfActor | null;
  readonly isOwner: boolean;
  readonly isActive: boolean;
  readonly isBroken?: boolean;
  readonly isCharged: boolean;
  readonly charges: number;
  readonly hasAction: boolean;
  readonly actions?: HostCollection<PfAction>;
  /** The contents of a container. */
  readonly items?: Iterable<PfItem>;
  readonly spellbook?: Spellbook;
  readonly spellLevel?: number;
  readonly casterLevel?: number;
  readonly flags: {
    babele?: { originalName?: unknown };
    core?: { sourceId?: unknown };
    pf1spheres?: { sphere?: string };
  };
  readonly _stats?: { compendiumSource?: string | null };
  readonly _source: { name: string; system: { creatureTypes?: unknown; creatureSubtypes?: unknown } };
  readonly system: {
    abilityType?: string;
    baseTypes?: string[];
    carried?: boolean;
    cl?: number | null;
    components?: { verbal?: boolean; somatic?: boolean; material?: boolean; divineFocus?: number };
    descriptors?: TraitSet;
    enh?: number | null;
    hp?: { value?: number };
    identified?: boolean;
    quantity?: number;
    spellbook?: string;
    tags?: string[];
    /** On an attack that was made from a weapon. */
    weapon?: { category?: string; type?: string };
    weaponGroups?: TraitSet;
    weaponSubtype?: string;
  };
  use(options?: UseOptions): Promise<unknown>;
  addCharges(amount: number): Promise<unknown>;
  getDefaultChargeCost(): number;
  getLinkedItemsSync(type: "children"): PfItem[];
}

export interface DamagePart {
  types: Set<string>;
}

export interface RollData {
  cl?: number | null;
  sl?: number | null;
  chargeCost?: number;
  /** Added by Roll Bonuses. */
  rb?: { rangePenalty?: { range: number; penalty: number } };
}

export interface PfAction {
  readonly id: string;
  readonly actionType: string;
  /** The prepared `activation` is the Unchained one in worlds that use that action economy. */
  readonly _source: { activation?: { type?: string } };
  readonly ammo: { type?: string | null };
  readonly area?: string;
  readonly attackBonus?: string;
  readonly damage: Partial<Record<"parts" | "critParts" | "nonCritParts", DamagePart[]>>;
  readonly enhancementBonus?: number | null;
  readonly hasAttack: boolean;
  readonly hasTemplate: boolean;
  readonly isCombatManeuver: boolean;
  readonly isRanged: boolean;
  readonly isSelfCharged: boolean;
  readonly measureTemplate: { type?: string };
  readonly range: { units?: string; value?: string };
  readonly save: { type?: string };
  readonly splash?: boolean;
  readonly touch?: boolean;
  readonly uses: { autoDeductChargesCost?: string; perAttack?: boolean; self?: { value: number } };
  getRange(options: { type: "single"; rollData?: RollData }): number | null;
  update(changes: object): Promise<unknown>;
}

export type FormData = Record<string, unknown>;

export interface ActionUse {
  readonly actor: PfActor | null;
  readonly token?: TokenDocument | null;
  readonly item: PfItem;
  readonly action: PfAction;
  readonly shared: {
    attacks: { chargeCost: number | null }[];
    chatAttacks: ChatAttack[];
    chatData: ChatData;
    cost: number | null;
    formData?: FormData;
    rollData: RollData;
    rollMode: string;
    targets?: Placeable[];
    template?: object | null;
    templateData: { range?: number; rangeLabel?: string; properties?: { value: { text: string }[] }[] };
    useMeasureTemplate: boolean;
    useOptions: Record<string, unknown>;
  };
  getTargets(): Promise<void>;
}

export interface ChatData {
  flags?: object;
}

export interface DamageRoll {
  readonly total: number;
  readonly terms: unknown[];
  readonly options: { damageType: string[] };
}

export interface AttackDamage {
  flavor: string;
  total: number;
  rolls: DamageRoll[];
}

export interface ChatAttack {
  readonly actionUse: ActionUse | null;
  readonly attack: { total: number } | null;
  readonly hasDamage: boolean;
  readonly hasCritConfirm: boolean;
  readonly isHealing: boolean;
  readonly damage: AttackDamage;
  readonly critDamage: AttackDamage;
  nonlethal: boolean;
}

/** Part of a roll formula. PF1 lets a bare number or an empty one through. */
export type Part = string | number | null;

export interface PartsOptions {
  extraParts?: Part[];
  critical?: boolean;
}

export interface D20Roll {
  readonly total: number;
  readonly natural: number;
  readonly options: { dc?: number };
  addBonus(formula: string): void;
}

export interface D20Options extends Record<string, unknown> {
  parts: string[];
  reference?: string;
  token?: TokenDocument | null;
  messageData?: ChatData;
}

export interface AttackDialog {
  readonly actionUse: ActionUse;
  setPosition(position: { height: "auto" }): unknown;
}

export interface RollDialog {
  readonly options: { roll?: D20Roll; subject?: { skill?: string }; speaker?: ChatMessage.SpeakerData };
}

export interface RulerStyle {
  color?: unknown;
}

export interface Pf1 {
  actionUse: { ERR_REQUIREMENT: { DISALLOWED_ACTION_TYPE: number } };
  canvas: { lowLightVision: { debouncedLightSourceReInit(): void } };
  components: { ItemChange: new (data: { formula: string; target: string; type: string; flavor: string }) => object };
  config: {
    measureUnitsShort: Record<string, string>;
    tokenRuler: { grid: Record<"move" | "move2" | "run" | "exceed", RulerStyle> };
  };
  dice: {
    d20Roll: Roller;
    DamageRoll: { fromTerms(terms: unknown[], options: object): DamageRoll };
  };
  documents: { actor: { changes: { getSourceInfo(info: object, path: string): SourceInfo } } };
  registry: { damageTypes: { get(id: string): { name: string } | undefined } };
  utils: {
    convertDistance(feet: number): [number, string];
    convertWeightBack(weight: number): number;
    openJournal(uuid: string): Promise<unknown>;
    getDistanceSystem(): "imperial" | "metric";
  };
}

export interface ConditionRegistry {
  register(module: string, id: string, data: { name: string; texture: string; journal: string }): unknown;
}
