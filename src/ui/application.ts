import { ID, templatePath, textKey } from "../host/module";
import { onAction, onEdit, type Field } from "./dom";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** A window with one template, whose `data-uw-*` controls call `act` and `edit`. */
export abstract class ModuleWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  protected abstract view(): object;
  protected abstract act(action: string, button: HTMLElement): unknown;
  protected edit?(field: string, control: Field): unknown;

  protected override _prepareContext(): Promise<never> {
    return Promise.resolve(this.view() as never);
  }

  protected override async _onRender(...args: [never, never]): Promise<void> {
    await super._onRender(...args);
    // Each render replaces the part, and its listeners with it.
    const part = this.element.querySelector(".pf1-underwater-window");
    if (!part) return;
    onAction(part, (action, button) => this.act(action, button));
    onEdit(part, (field, control) => this.edit?.(field, control));
  }
}

export function windowOptions(name: string, title: string, icon: string, width: number) {
  return {
    id: `${ID}-${name}`,
    classes: [ID],
    window: { title: textKey(title), icon: `fa-solid fa-${icon}`, resizable: true, contentClasses: ["standard-form"] },
    position: { width },
  };
}

export const windowParts = (name: string) => ({ body: { template: templatePath(name), scrollable: [""] } });
