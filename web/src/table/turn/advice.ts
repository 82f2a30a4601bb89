import type { Spot } from "../layout/spots";
import type { Remark } from "./Remarks";

/** The cards that a hint would play. */
export function advisedCards(remark?: Remark): string[] {
  if (remark?.kind !== "hint") return [];
  const { card, groups = [] } = remark.hint.move;
  return card ? [card] : groups.flatMap(({ cards }) => cards);
}

/** The places where it would play them. */
export function advisedSpots(remark?: Remark): Spot[] {
  if (remark?.kind !== "hint") return [];
  const { verb, groups = [] } = remark.hint.move;
  if (verb === "draw") return ["stock"];
  const melds = groups.map(({ target }): Spot => `meld:${target}`);
  return verb === "take" || verb === "discard" ? ["discards", ...melds] : melds;
}
