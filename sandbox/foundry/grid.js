// Points are pixels, with an optional elevation in scene units. Offsets are { i: row, j: column, k: layer }.

const EPSILON = 1e-8;
const descending = (...values) => values.map(Math.abs).sort((a, b) => b - a);

/** 5-10-5, where a step along all three axes counts as one and a half diagonals. */
const alternating = ([longest, middle, shortest]) => longest + Math.floor((middle + shortest / 2) / 2 + EPSILON);

class BaseGrid {
  isGridless = false;
  isSquare = false;
  isHexagonal = false;

  constructor({ type, size, distance, units = "" }) {
    Object.assign(this, { type, size, distance, units, sizeX: size, sizeY: size });
  }

  getOffset(coords) {
    if (coords.i !== undefined) return { ...coords };
    const offset = this._offsetAt(coords);
    if (coords.elevation !== undefined) offset.k = Math.floor(coords.elevation / this._layerHeight + EPSILON);
    return offset;
  }

  /** With a layer, the centre is half a layer up. */
  getCenterPoint(coords) {
    const offset = this.getOffset(coords);
    const center = this._centerOf(offset);
    return offset.k === undefined ? center : { ...center, elevation: (offset.k + 0.5) * this.distance };
  }

  getTopLeftPoint(coords) {
    const { x, y, elevation } = this.getCenterPoint(coords);
    const corner = { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
    return elevation === undefined ? corner : { ...corner, elevation: elevation - this.distance / 2 };
  }

  /** `direction` is in degrees, clockwise from east. The distance is the grid's own measure. */
  getTranslatedPoint(point, direction, distance) {
    const [dx, dy] = [Math.cos((direction * Math.PI) / 180), Math.sin((direction * Math.PI) / 180)];
    const [longest, shortest] = descending(dx, dy);
    const pixels = ((distance / this.distance) * this.size) / (this.isSquare ? longest + shortest / 2 : 1);
    return { ...point, x: point.x + dx * pixels, y: point.y + dy * pixels };
  }

  /** Every space on the way, each next to the one before. */
  getDirectPath(points) {
    const path = [this.getOffset(points[0])];
    for (const point of points.slice(1)) {
      const ends = [path.at(-1), this.getOffset(point)];
      const [from, to] = ends.map((offset) => this.getCenterPoint(offset));
      const steps = Math.round(this._extent(from, to)[0]);
      for (let step = 1; step <= steps; step++) {
        const along = (key) => from[key] + ((to[key] - from[key]) * step) / steps + 1e-4;
        const elevation = to.elevation === undefined ? undefined : along("elevation");
        path.push(this.getOffset({ x: along("x"), y: along("y"), elevation }));
      }
    }
    return path;
  }

  /** Diagonals are counted over the whole path. `cost(from, to, distance, waypoint)` prices each step. */
  measurePath(waypoints, { cost } = {}) {
    const points = waypoints.map((point) => (point.i === undefined ? point : this.getCenterPoint(point)));
    if (new Set(points.map(({ elevation }) => elevation === undefined)).size > 1) {
      throw new Error("Give every point an elevation, or none");
    }
    const [measure, measureStep] = [this._odometer(), this._odometer()];
    const total = { distance: 0, cost: 0, spaces: 0 };
    const result = { waypoints: [{ ...total }], segments: [] };
    for (const [index, to] of points.slice(1).entries()) {
      const segment = { distance: 0, cost: 0, spaces: 0 };
      if (to.measure !== false) {
        const steps = this.getDirectPath([points[index], to]);
        segment.distance = measure(points[index], to);
        segment.spaces = this.isGridless ? 0 : steps.length - 1;
        if (!cost) segment.cost = segment.distance;
        else if (to.teleport || this.isGridless) segment.cost = cost(steps[0], steps.at(-1), segment.distance, to);
        else {
          for (const [at, offset] of steps.slice(1).entries()) {
            const distance = measureStep(this.getCenterPoint(steps[at]), this.getCenterPoint(offset));
            segment.cost += cost(steps[at], offset, distance, to);
          }
        }
      }
      for (const key in total) total[key] += segment[key];
      result.segments.push(segment);
      result.waypoints.push({ ...total });
    }
    return { ...result, ...total };
  }

  get _layerHeight() {
    return this.distance;
  }

  _layersBetween(from, to) {
    return ((to.elevation ?? 0) - (from.elevation ?? 0)) / this.distance;
  }

  /** A function that measures one leg after another, remembering the diagonals so far. */
  _odometer() {
    let travelled = [0, 0, 0];
    return (from, to) => {
      const before = alternating(travelled);
      travelled = this._extent(from, to).map((spaces, axis) => spaces + travelled[axis]);
      return Math.round((alternating(travelled) - before) * this.distance * 1e6) / 1e6;
    };
  }
}

export class SquareGrid extends BaseGrid {
  isSquare = true;

  _offsetAt({ x, y }) {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  _centerOf({ i, j }) {
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  _extent(from, to) {
    return descending((to.x - from.x) / this.size, (to.y - from.y) / this.size, this._layersBetween(from, to));
  }
}

/** Rows of hexagons with the odd rows shifted, which stands for all four of Foundry's layouts. */
export class HexagonalGrid extends BaseGrid {
  isHexagonal = true;
  sizeY = (this.size * 2) / Math.sqrt(3);

  _offsetAt({ x, y }) {
    const row = Math.floor(y / (this.sizeY * 0.75));
    const candidates = [row - 1, row].map((i) => ({ i, j: Math.floor(x / this.size - (i & 1) / 2) }));
    const [above, below] = candidates.map((offset) => this._centerOf(offset)).map((c) => Math.hypot(c.x - x, c.y - y));
    return candidates[above < below ? 0 : 1];
  }

  _centerOf({ i, j }) {
    return { x: (j + 0.5 + (i & 1) / 2) * this.size, y: (i * 0.75 + 0.5) * this.sizeY };
  }

  _extent(from, to) {
    const rows = (to.y - from.y) / (this.sizeY * 0.75);
    const columns = (to.x - from.x) / this.size - rows / 2;
    return descending(descending(rows, columns, rows + columns)[0], this._layersBetween(from, to), 0);
  }
}

/** Every pixel is a space, and distance is Euclidean. */
export class GridlessGrid extends BaseGrid {
  isGridless = true;

  get _layerHeight() {
    return this.distance / this.size;
  }

  _offsetAt({ x, y }) {
    return { i: Math.floor(y), j: Math.floor(x) };
  }

  getCenterPoint({ i, j, k, x = j, y = i, elevation = k === undefined ? k : k * this._layerHeight }) {
    return elevation === undefined ? { x, y } : { x, y, elevation };
  }

  getTopLeftPoint(coords) {
    return this.getCenterPoint(coords);
  }

  getDirectPath(points) {
    return points.map((point) => this.getOffset(point));
  }

  _odometer() {
    return (from, to) =>
      Math.hypot((to.x - from.x) / this.size, (to.y - from.y) / this.size, this._layersBetween(from, to)) *
      this.distance;
  }
}

export const createGrid = (config) => new ([GridlessGrid, SquareGrid][config.type] ?? HexagonalGrid)(config);
