/** What each number of a path command is: across, down, a radius, or (a dash) no length. */
const AXES: Record<string, string> = { h: "x", v: "y", a: "rr---xy" };

/**
 * A path moved to a point, and scaled. A `transform` attribute would look the same, but the browser
 * accounts for each one in every frame, and a table has hundreds.
 */
export function placed(path: string, x: number, y: number, wide = 1, high = wide): string {
  return path.replace(/([a-z])([^a-z]*)/gi, (_, command: string, numbers: string) => {
    const axes = AXES[command.toLowerCase()] ?? "xy";
    const [left, top] = command === command.toUpperCase() ? [x, y] : [0, 0];
    const moved = (numbers.match(/-?(\d*\.\d+|\d+)/g) ?? []).map((text, place) => {
      const axis = axes[place % axes.length];
      if (axis === "-") return text;
      if (axis === "r") return (Number(text) * wide).toFixed(2);
      return (axis === "x" ? left + Number(text) * wide : top + Number(text) * high).toFixed(2);
    });
    return command + moved.join(" ");
  });
}
