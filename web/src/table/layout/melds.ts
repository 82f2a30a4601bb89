import type { Size } from "./useSize";
import { CARD_SHAPE, FINGER, wrap } from "./wrap";

/** How a side's melds are drawn: fanned out, closed up, or as a rank and a count. */
export interface MeldLayout {
  look: "fanned" | "close" | "chips";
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
  { look: "close", meld: 1.24, pile: 1.14, narrowest: 35 },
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
const CHIPS: MeldLayout = { look: "chips", cardWidth: 0, meld: 33, pile: 33, height: 22, gap: 2 };

/** `piles` says of each tile whether it is a pile. */
export function heightOf(piles: boolean[], layout: MeldLayout, width: number): number {
  const widthOf = (pile: boolean) => (pile ? layout.pile : layout.meld) + layout.gap;
  const rows = wrap(piles, widthOf, width + layout.gap).length;
  return Math.max(0, rows * (layout.height + layout.gap) - layout.gap);
}

export const smallest = (mine: boolean) => (mine ? MINE : CHIPS);

/** The largest tiles that fit the room. */
export function layOutMelds(
  piles: boolean[],
  room: Size,
  widest: number,
  mine: boolean,
): MeldLayout {
  for (const { look, meld, pile, narrowest } of LOOKS) {
    for (let cardWidth = widest; cardWidth >= narrowest; cardWidth--) {
      const layout = {
        look,
        cardWidth,
        meld: Math.max(FINGER, Math.floor(cardWidth * meld)),
        pile: Math.max(FINGER, Math.floor(cardWidth * pile)),
        height: Math.ceil(cardWidth * (CARD_SHAPE + 0.24)),
        gap: Math.floor(cardWidth * 0.1),
      };
      if (heightOf(piles, layout, room.width) <= room.height) return layout;
    }
  }
  if (mine) return MINE;
  const larger = { ...CHIPS, meld: 45, pile: 45, height: 30, gap: 4 };
  return heightOf(piles, larger, room.width) <= room.height ? larger : CHIPS;
}
