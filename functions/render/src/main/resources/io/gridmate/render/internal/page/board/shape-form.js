// The fields for the board's size and steps.
import { byId, setText } from "../view/dom.js";

/** @import { Shape } from "./draft.js" */

export class ShapeForm {
  rows = byId("rows", HTMLInputElement);
  cols = byId("cols", HTMLInputElement);
  steps = byId("steps", HTMLSelectElement);
  customSteps = byId("custom-steps", HTMLInputElement);
  /**
   * The field being typed in, which an answer from the server must not overwrite.
   * @type {EventTarget | null}
   */
  typing = null;

  /** @param {() => void} onChange */
  constructor(onChange) {
    const fields = byId("shape", HTMLElement);
    fields.addEventListener("input", (event) => (this.typing = event.target));
    fields.addEventListener("change", () => {
      this.typing = null;
      byId("custom", HTMLElement).hidden = this.steps.value !== "custom";
      onChange();
    });
  }

  /** @returns {Shape} */
  get shape() {
    const steps = this.steps.value === "custom" ? this.customSteps.value : this.steps.value;
    return { rows: this.rows.valueAsNumber, cols: this.cols.valueAsNumber, steps };
  }

  /** @type {(shape: Shape, isHunter: boolean) => void} */
  show({ rows, cols, steps }, isHunter) {
    const isCustom = steps.includes(",");
    this.fill(this.rows, String(rows));
    this.fill(this.cols, String(cols));
    this.fill(this.steps, isCustom ? "custom" : steps);
    this.fill(this.customSteps, isCustom ? steps : this.customSteps.value);
    byId("custom", HTMLElement).hidden = !isCustom;
    setText("cols-name", isHunter ? "Columns" : "Cells");
  }

  /** @type {(field: HTMLInputElement | HTMLSelectElement, value: string) => void} */
  fill(field, value) {
    if (field !== this.typing) {
      field.value = value;
    }
  }
}
