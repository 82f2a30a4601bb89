import type { Settings } from "../../settings/settings";
import type { Size } from "./useSize";

/** How the table is arranged in a window. */
export interface Plan {
  /** Upright; on its side; or on its side and as low as a phone. */
  shape: "tall" | "wide" | "low";
  compact: boolean;
  /** The widest that a card in the hand, and one in a meld, may be. */
  handCard: number;
  meldCard: number;
  /** The width of the stock and the discard pile. */
  heapCard: number;
  /** It does not follow the number of cards, so that the table keeps still from turn to turn. */
  handHeight: number;
}

const SCALES = { small: 0.82, normal: 1, large: 1.22 };
const HAND_SHARES = { tall: 0.235, wide: 0.2, low: 0.26 };

export function planFor({ width, height }: Size, cardSize: Settings["cardSize"]): Plan {
  const shape = width < height * 1.1 || width < 560 ? "tall" : height < 540 ? "low" : "wide";
  const compact = width < 640 || (shape === "low" && (width < 1000 || height < 440));
  const scale = SCALES[cardSize];
  const handCard = Math.max(66, Math.min(width, height) * 0.125);
  return {
    shape,
    compact,
    handCard: Math.round(handCard * scale),
    meldCard: Math.round(handCard * scale * 0.78),
    heapCard: Math.round(handCard * (compact ? 1 : scale) * (shape === "wide" ? 0.86 : 0.8)),
    handHeight: Math.round(height * HAND_SHARES[shape] * (shape === "low" ? 1 : scale)),
  };
}

/** How many columns give these sides the roomiest panels. `narrowest` is in pixels. */
export function columnsFor(sides: number, { width, height }: Size, narrowest: number): number {
  const room = (columns: number) =>
    Math.min(width / columns / 2.6, height / Math.ceil(sides / columns));
  let best = 1;
  for (let columns = 2; columns <= Math.min(sides, width / narrowest); columns++) {
    if (room(columns) > room(best)) best = columns;
  }
  return best;
}
