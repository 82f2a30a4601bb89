/** What each number of a path command is: across, down, or (a dash) no length. Arcs are relative. */
const AXES: Record<string, string> = { h: "x", v: "y", a: "xy---xy" };

/**
 * A path moved to a point, and scaled. A `transform` attribute would look the same, but the browser
 * accounts for each one in every frame, and a table has hundreds.
 */
export function placed(path: string, x: number, y: number, wide = 1, high = wide): string {
  return path.replace(/([a-z])([^a-z]*)/gi, (_, command: string, numbers: string) => {
    const axes = AXES[command.toLowerCase()] ?? "xy";
    const [left, top] = "MLHVCSQT".includes(command) ? [x, y] : [0, 0];
    const moved = (numbers.match(/-?(\d*\.\d+|\d+)/g) ?? []).map((text, place) => {
      const axis = axes[place % axes.length];
      if (axis === "-") return text;
      return (axis === "x" ? left + Number(text) * wide : top + Number(text) * high).toFixed(2);
    });
    return command + moved.join(" ");
  });
}
