/** The GM's Water panel: the scene's water, and everyone in it. */
import { setBreath } from "../features/breath";
import { force, forcedImmersion, setBracing, setCarried } from "../features/depth";
import { rollVisibility } from "../features/sight";
import { resultPatch, swimCheckOf } from "../features/swim-check";
import { listen } from "../host/hooks";
import { choiceLabels, text } from "../host/module";
import { warn } from "../host/report";
import { lastSwimCheck, subjectNearWater, updateState, type Subject } from "../host/subject";
import { tokenFrom, uuidOf } from "../host/token";
import { asImmersion, IMMERSIONS } from "../rules/swimmer";
import { editWater, rollSwimFor } from "./actions";
import { ModuleWindow, windowOptions, windowParts } from "./application";
import { isChecked, valueOf, type Field } from "./dom";
import { RulesForm } from "./rules-form";
import { viewStatus } from "./status";
import { shapeOf, viewWater } from "./water-fields";

const RESULTS: Record<string, boolean> = { passed: true, failed: false };

const CREATURE_EDITS: Record<string, (subject: Subject, control: Field) => unknown> = {
  forced: (subject, { value }) => force(subject, asImmersion(value)),
  result: (subject, { value }) => updateState(subject.token, resultPatch(subject, RESULTS[value] ?? null)),
  bracing: (subject, control) => setBracing(subject, isChecked(control)),
  carried: (subject, control) => setCarried(subject, isChecked(control)),
  breath: (subject, { value }) =>
    /^\d+$/.test(value.trim()) ? setBreath(subject, Number(value)) : warn(text("Panel.badBreath")),
};

export class WaterPanel extends ModuleWindow {
  static override DEFAULT_OPTIONS = windowOptions("panel", "Panel.title", "person-swimming", 900);
  static override PARTS = windowParts("panel");

  static #instance: WaterPanel | undefined;
  #isStale = false;

  static async open(): Promise<void> {
    if (game.user.isGM) await (WaterPanel.#instance ??= new WaterPanel()).render({ force: true });
  }

  static register(): void {
    listen(["canvasReady", "pf1-underwater.refreshToken", "pf1-underwater.refreshScene"], "interface", () =>
      WaterPanel.#instance?.refresh(),
    );
  }

  /** A change to the scene refreshes every token in one go, which must draw the panel once. */
  async refresh(): Promise<void> {
    if (!this.rendered || this.#isStale) return;
    this.#isStale = true;
    await Promise.resolve();
    this.#isStale = false;
    await this.render();
  }

  protected view(): object {
    const { scene } = canvas;
    if (!scene) return {};
    const subjects = scene.tokens.contents.map(subjectNearWater).filter((subject) => subject !== null);
    const listed = subjects.filter((subject) => subject.swimmer.inWater || forcedImmersion(subject));
    return {
      ...viewWater(scene),
      creatures: listed.map(viewCreature).sort((a, b) => a.name.localeCompare(b.name)),
      immersions: choiceLabels("Immersion", IMMERSIONS),
      results: choiceLabels("Panel", Object.keys(RESULTS)),
    };
  }

  protected async act(action: string, button: HTMLElement): Promise<void> {
    const { scene } = canvas;
    if (action === "rules") await new RulesForm().render({ force: true });
    else if (action === "swim") await rollSwimFor((canvas.tokens?.controlled ?? []).map(({ document }) => document));
    else if (scene && action === "shape") await editWater(scene, { underwater: true, ...shapeOf(button) });
    else if (scene) await editWater(scene, { visibility: await rollVisibility(scene, button.dataset.uwClarity) });
  }

  protected override async edit(field: string, control: Field): Promise<void> {
    const token = tokenFrom(control.closest<HTMLElement>("[data-uw-token]")?.dataset.uwToken);
    const subject = token && subjectNearWater(token);
    if (subject) await CREATURE_EDITS[field]?.(subject, control);
    else if (canvas.scene && !(field in CREATURE_EDITS)) await editWater(canvas.scene, { [field]: valueOf(control) });
    // An edit that was turned down must not stay on show.
    await this.refresh();
  }
}

function viewCreature(subject: Subject) {
  const { token, state, swimmer } = subject;
  const last = lastSwimCheck(token, state);
  const traits = [...swimmer.creature.traits].map((trait) => text(`Trait.${trait}`));
  return {
    ...viewStatus(subject),
    uuid: uuidOf(token),
    name: token.name,
    image: token.texture.src,
    rollsSwim: swimCheckOf(subject) !== null,
    result: Object.keys(RESULTS).find((result) => RESULTS[result] === last) ?? "",
    hasAir: swimmer.hasAir,
    traits: traits.join(", "),
  };
}
