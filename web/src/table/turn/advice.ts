import type { Hint } from "../../wire/round";
import type { Spot } from "../layout/spots";

/** The cards that a hint would play. */
export const advisedCards = (hint?: Hint) =>
  [hint?.move.card ?? [], ...(hint?.move.groups ?? []).map(({ cards }) => cards)].flat();

/** The places where it would play them. */
export function advisedSpots(hint?: Hint): Spot[] {
  const verb = hint?.move.verb;
  const melds = (hint?.move.groups ?? []).map(({ target }): Spot => `meld:${target}`);
  return verb === "draw"
    ? ["stock"]
    : verb === "take" || verb === "discard"
      ? ["discards", ...melds]
      : melds;
}
