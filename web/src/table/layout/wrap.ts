/** The least that a finger can hit, in pixels. */
export const FINGER = 44;
/** A card's height for each unit of its width. */
export const CARD_SHAPE = 1.4;

/** Fills rows from the left, as text wraps. */
export function wrap<T>(items: readonly T[], widthOf: (item: T) => number, room: number): T[][] {
  const rows: T[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const item of items) {
    if (used + widthOf(item) > room) {
      rows.push([]);
      used = 0;
    }
    rows.at(-1)?.push(item);
    used += widthOf(item);
  }
  return rows;
}

/** As few rows as `wrap` makes, but as nearly equal as they can be. */
export function wrapEvenly<T>(items: readonly T[], widthOf: (item: T) => number, room: number) {
  let best = wrap(items, widthOf, room);
  for (let narrower = room - 8; best.length > 1 && narrower > room / 2; narrower -= 8) {
    const rows = wrap(items, widthOf, narrower);
    if (rows.length > best.length) break;
    best = rows;
  }
  return best;
}
