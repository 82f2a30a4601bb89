import { sum } from "../../ui/sum";
import type { Size } from "./useSize";
import { CARD_SHAPE, FINGER, wrap, wrapEvenly } from "./wrap";

/** How a side's melds are drawn: fanned out, closed up, or as a rank and a count. */
interface MeldLayout {
  look: "fanned" | "close" | "tiny" | "chips";
  cardWidth: number;
  /** A tile's widths and height. */
  meld: number;
  pile: number;
  height: number;
  gap: number;
}

/** Widths in card widths. */
const LOOKS = [
  { look: "fanned", meld: 1.62, pile: 1.14, narrowest: 42 },
  { look: "close", meld: 1.24, pile: 1.14, narrowest: 36 },
  { look: "tiny", meld: 1.18, pile: 1.18, narrowest: 27 },
] as const;

/** The smallest tiles: mine must take a finger, and other sides' need only be read. */
const MINE: MeldLayout = {
  look: "close",
  cardWidth: 35,
  meld: FINGER,
  pile: FINGER,
  height: 52,
  gap: 2,
};
const CHIPS: MeldLayout = { look: "chips", cardWidth: 0, meld: 29, pile: 29, height: 20, gap: 3 };

const widthIn = (layout: MeldLayout) => (pile: boolean) =>
  (pile ? layout.pile : layout.meld) + layout.gap;

/** `piles` says of each tile whether it is a pile. */
export function heightOf(piles: boolean[], layout: MeldLayout, width: number): number {
  const rows = wrap(piles, widthIn(layout), width + layout.gap).length;
  return Math.max(0, rows * (layout.height + layout.gap) - layout.gap);
}

/** The width at which the tiles wrap into even rows, with no straggler on the last. */
export function evenWidth(piles: boolean[], layout: MeldLayout, width: number): number {
  const rows = wrapEvenly(piles, widthIn(layout), width + layout.gap);
  return Math.max(0, ...rows.map((row) => sum(row.map(widthIn(layout))))) - layout.gap;
}

export const smallest = (mine: boolean) => (mine ? MINE : CHIPS);

/** The largest tiles that fit the room. */
export function layOutMelds(
  piles: boolean[],
  room: Size,
  widest: number,
  mine: boolean,
): MeldLayout {
  const least = mine ? FINGER : 0;
  for (const { look, meld, pile, narrowest } of mine ? LOOKS.slice(0, -1) : LOOKS) {
    for (let cardWidth = widest; cardWidth >= narrowest; cardWidth--) {
      const layout = {
        look,
        cardWidth,
        meld: Math.max(least, Math.floor(cardWidth * meld)),
        pile: Math.max(least, Math.floor(cardWidth * pile)),
        height: Math.ceil(cardWidth * (CARD_SHAPE + 0.24)),
        gap: Math.floor(cardWidth * 0.1),
      };
      if (heightOf(piles, layout, room.width) <= room.height) return layout;
    }
  }
  return smallest(mine);
}
