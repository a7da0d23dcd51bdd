/** Both conversions of distance give `[value, unit]`. */
export function unitFunctions({ settings }) {
  const system = (key) =>
    settings.get("pf1", key) === "default" ? settings.get("pf1", "units") : settings.get("pf1", key);
  const metric = (key) => system(key) === "metric";
  const round = (value) => Math.round(value * 100) / 100;
  return {
    getDistanceSystem: () => system("distanceUnits"),
    getWeightSystem: () => system("weightUnits"),
    convertDistance(value, unit = "ft") {
      if (!metric("distanceUnits")) return [value, unit];
      return unit === "mi" ? [round(value * 1.6), "km"] : [round(value * 0.3), "m"];
    },
    convertDistanceBack: (value) => [metric("distanceUnits") ? round(value / 0.3) : value, "ft"],
    convertWeight: (pounds) => (metric("weightUnits") ? pounds / 2 : pounds),
    convertWeightBack: (value) => (metric("weightUnits") ? value * 2 : value),
  };
}
