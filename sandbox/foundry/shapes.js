import Flatten from "@flatten-js/core";

const ELLIPSE_SIDES = 48;

function cornersOf({ type, x, y, width, height, radiusX, radiusY, radius, rotation = 0, points }) {
  if (type === "polygon") return points.flatMap((value, index) => (index % 2 ? [] : [[value, points[index + 1]]]));
  const [a, b] = type === "rectangle" ? [width / 2, height / 2] : [radiusX ?? radius, radiusY ?? radius];
  const [centerX, centerY] = type === "rectangle" ? [x + a, y + b] : [x, y];
  const [cos, sin] = [Math.cos((rotation * Math.PI) / 180), Math.sin((rotation * Math.PI) / 180)];
  const around = (_, side) => [Math.cos, Math.sin].map((f) => f((2 * Math.PI * side) / ELLIPSE_SIDES));
  const square = [-1, 1].flatMap((v) => [v, -v].map((u) => [u, v]));
  const unit = type === "rectangle" ? square : Array.from({ length: ELLIPSE_SIDES }, around);
  return unit.map(([u, v]) => [centerX + u * a * cos - v * b * sin, centerY + u * a * sin + v * b * cos]);
}

/** A region's shapes, joined and with holes cut out, as outlines of flat `[x, y, x, y, ...]` points. */
export function outlinesOf(shapes) {
  if (shapes.length === 1 && !shapes[0].hole) return [{ points: cornersOf(shapes[0]).flat() }];
  const area = shapes.reduce((joined, shape) => {
    let polygon = new Flatten.Polygon(cornersOf(shape));
    if ([...polygon.faces][0].orientation() !== Flatten.ORIENTATION.CCW) polygon = polygon.reverse();
    if (joined.isEmpty()) return shape.hole ? joined : polygon;
    return Flatten.BooleanOperations[shape.hole ? "subtract" : "unify"](joined, polygon);
  }, new Flatten.Polygon());
  return [...area.faces].map((face) => ({ points: face.edges.flatMap(({ start }) => [start.x, start.y]) }));
}

/** The even-odd rule, so that a hole's outline cancels the one around it. */
export function outlinesContain(outlines, { x, y }) {
  let inside = false;
  for (const { points } of outlines) {
    for (let index = 0; index < points.length; index += 2) {
      const [x0, y0, x1, y1] = [points.at(index - 2), points.at(index - 1), points[index], points[index + 1]];
      if (y0 > y !== y1 > y && x < x0 + ((y - y0) * (x1 - x0)) / (y1 - y0)) inside = !inside;
    }
  }
  return inside;
}

export function boundsOf(outlines) {
  const [xs, ys] = [0, 1].map((axis) => outlines.flatMap(({ points }) => points.filter((_, i) => i % 2 === axis)));
  const span = (values) => (values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0]);
  const [[left, right], [top, bottom]] = [span(xs), span(ys)];
  const contains = (x, y) => x >= left && x < right && y >= top && y < bottom;
  return { x: left, y: top, width: right - left, height: bottom - top, left, right, top, bottom, contains };
}
