export const WATER_KINDS = ["salt", "fresh"] as const;
export const ROUGHNESS = ["calm", "rough", "stormy"] as const;

export type WaterKind = (typeof WATER_KINDS)[number];
export type Roughness = (typeof ROUGHNESS)[number];

/** A body of water. `null` means no surface, no floor or no limit to sight. */
export interface Water {
  surface: number | null;
  floor: number | null;
  kind: WaterKind;
  roughness: Roughness;
  visibility: number | null;
  breathable: boolean;
}

export const OPEN_WATER: Water = {
  surface: null,
  floor: null,
  kind: "salt",
  roughness: "calm",
  visibility: null,
  breathable: false,
};

/** The three shapes that an Underwater scene takes in one click. */
export const SHAPES = {
  open: { surface: null, floor: null },
  floor: { surface: null, floor: 0 },
  surface: { surface: 0, floor: null },
} satisfies Record<string, Pick<Water, "surface" | "floor">>;

/** A point on the map, in whatever unit the zones understand. */
export interface Point {
  x: number;
  y: number;
}

export interface Spot extends Point {
  elevation: number;
}

/** A Water region, or a Dry one when `water` is null. An unset top or bottom is infinite. */
export interface Zone {
  water: Water | null;
  top: number;
  bottom: number;
  covers(point: Point): boolean;
  /** Where the line crosses the zone's outline, as fractions of the line. */
  crossings(from: Point, to: Point): number[];
}

/** All the water of a scene. */
export interface Waterscape {
  sea: Water | null;
  zones: Zone[];
}

/** The water that a spot is in or above, or null on dry ground. */
export function waterAt({ sea, zones }: Waterscape, spot: Spot): Water | null {
  if (zones.length === 0) return sea;
  const here = zones.filter((zone) => spot.elevation <= zone.top && zone.covers(spot));
  const pools = here.filter((zone) => zone.water).sort((a, b) => compare(b.bottom, a.bottom));
  // Shallows drawn over a lake win. A diver dragged into them, and so below their floor, is still in the water.
  const water = pools.find((pool) => spot.elevation >= pool.bottom)?.water ?? sea ?? pools.at(-1)?.water;
  if (!water) return null;

  // A deck with no bottom stops at the surface, so that a diver under the hull stays wet.
  const reach = (dry: Zone) => (Number.isFinite(dry.bottom) ? dry.bottom : (water.surface ?? -Infinity));
  return here.some((zone) => !zone.water && spot.elevation >= reach(zone)) ? null : water;
}

export function isUnderwater(waterscape: Waterscape, spot: Spot): boolean {
  const water = waterAt(waterscape, spot);
  return water !== null && spot.elevation < (water.surface ?? Infinity);
}

/** The fraction of a straight line that lies in water. */
export function wetShare({ sea, zones: allZones }: Waterscape, from: Spot, to: Spot): number {
  const outlines = allZones.map((zone) => ({ zone, cuts: zone.crossings(from, to) }));
  const zones = outlines.filter(({ zone, cuts }) => cuts.length > 0 || zone.covers(from)).map(({ zone }) => zone);
  const levels = [sea?.surface, ...zones.flatMap((zone) => [zone.top, zone.bottom, zone.water?.surface])];
  const cuts = [
    ...outlines.flatMap((outline) => outline.cuts),
    ...levels.map((level) => ((level ?? NaN) - from.elevation) / (to.elevation - from.elevation)),
  ];

  // Between two cuts the line is all water or all air, so its midpoint decides.
  let share = 0;
  let start = 0;
  for (const end of [...cuts.filter((cut) => cut > 0 && cut < 1).sort(compare), 1]) {
    if (isUnderwater({ sea, zones }, between(from, to, (start + end) / 2))) share += end - start;
    start = end;
  }
  return share;
}

export function between(from: Spot, to: Spot, fraction: number): Spot {
  const along = (axis: keyof Spot) => from[axis] + (to[axis] - from[axis]) * fraction;
  return { x: along("x"), y: along("y"), elevation: along("elevation") };
}

/** Ascending order that, unlike subtraction, copes with two infinities. */
const compare = (a: number, b: number): number => Number(a > b) - Number(a < b);
