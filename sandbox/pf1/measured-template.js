export function installMeasuredTemplate(client) {
  const { game, foundry, canvas, pf1, CONFIG, MeasuredTemplateDocument } = client.globals;

  class MeasuredTemplatePF extends foundry.canvas.placeables.PlaceableObject {
    /** Ignores elevation, and can include the caster. A token is in if the centre of one of its squares is. */
    async getTokensWithin() {
      const { grid } = this.scene;
      const squaresOf = ({ document }) =>
        grid.isGridless
          ? [document.getCenterPoint()]
          : document.getOccupiedGridSpaceOffsets().map((o) => grid.getCenterPoint(o));
      return canvas.tokens.placeables.filter((token) => squaresOf(token).some((point) => this.#contains(point)));
    }

    #contains(point) {
      const { t, x, y, distance, direction } = this.document;
      const { grid, dimensions } = this.scene;
      const [dx, dy] = [point.x - x, point.y - y].map((pixels) => pixels / dimensions.distancePixels);
      if (t === "rect") return [dx, dy].every((offset) => offset >= 0 && offset <= distance / Math.SQRT2);
      const angle = Math.atan2(dy, dx) - (direction * Math.PI) / 180;
      const [ahead, aside] = [Math.cos(angle), Math.abs(Math.sin(angle))].map((share) => share * Math.hypot(dx, dy));
      if (
        grid.measurePath([
          { x, y },
          { x: point.x, y: point.y },
        ]).distance > distance
      )
        return false;
      return t === "circle" || (ahead > 0 && aside <= (t === "cone" ? ahead : grid.distance / 2) + 1e-6);
    }
  }

  class AbilityTemplate extends MeasuredTemplatePF {
    /** A square's `distance` is its diagonal. */
    static fromData({ type, distance, flags }, { action } = {}) {
      if (!distance || !["cone", "circle", "rect", "ray"].includes(type)) return null;
      const shape = type === "rect" ? { distance: distance * Math.SQRT2, direction: 45 } : { distance };
      const document = new MeasuredTemplateDocument(
        { t: type, ...shape, flags, author: game.user.id },
        { parent: canvas.scene },
      );
      return Object.assign(new this(document), { action });
    }

    /** `client.aimTemplate` stands for the user's mouse: it gives `{ x, y, direction }`, or nothing to cancel. */
    async drawPreview() {
      const aim = await client.aimTemplate?.(this.document, this.action);
      if (!aim) throw new Error("Template placement was cancelled");
      const data = { ...this.document.toObject(), ...aim };
      return {
        place: async () => (this.document = await MeasuredTemplateDocument.create(data, { parent: canvas.scene })),
        delete: () => this.document.delete(),
      };
    }
  }

  Object.assign(pf1.canvas, { MeasuredTemplatePF, AbilityTemplate });
  CONFIG.MeasuredTemplate.objectClass = MeasuredTemplatePF;
}
