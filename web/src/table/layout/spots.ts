import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** A part of the table that a guide can point at, and that cards travel to and from. */
export type Spot =
  | "stock"
  | "discards"
  | "hand"
  /** The likeliest next action, and the Hint button. */
  | "actions"
  | "hint"
  | "score"
  | "my-side"
  | "needs"
  | "red-threes"
  | "new-meld"
  | `seat:${number}`
  /** Any side's red 3s, or its meld by index. */
  | `threes:${number}`
  | `laid:${number}:${number}`
  /** My side's meld of a target, as in "meld:K". */
  | `meld:${string}`
  /** My cards of a rank, as in "rank:K" or "rank:JK", or one of them, as in "card:KH". */
  | `rank:${string}`
  | `card:${string}`;

export const Pointed = createContext<readonly Spot[]>([]);

/** Gives the attributes that make an element stand for some spots. */
export function useSpots() {
  const pointed = useContext(Pointed);
  return (...spots: (Spot | false)[]) => ({
    "data-spot": spots.filter(Boolean).join(" "),
    "data-pointed": spots.some((spot) => spot && pointed.includes(spot)) || undefined,
  });
}

export const findSpot = (spot: Spot) =>
  document.querySelector<HTMLElement>(`[data-spot~="${spot}"]`);
