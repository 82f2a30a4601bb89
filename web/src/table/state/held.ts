import { isRed, isWild, rankOf } from "../../cards/names";
import type { Settings } from "../../settings/settings";
import type { Me } from "../../wire/round";

/** One of my cards. Several decks are in play, so a name alone does not tell them apart. */
export interface Held {
  /** Its place in `me.hand`. The top discard, while it is being taken, comes after them all. */
  pick: number;
  card: string;
  /** The same from one state to the next, as far as can be told. */
  key: string;
  mark?: "new" | "top";
}

export function heldCards({ hand, fresh }: Me, top: string | null = null): Held[] {
  // The cards are sorted, so copies lie together.
  const copies = (cards: string[], card: string) => cards.filter((one) => one === card).length;
  const held = hand.map((card, pick): Held => {
    const copy = pick - hand.indexOf(card);
    const isNew = copy >= copies(hand, card) - copies(fresh, card);
    return { pick, card, key: `${card}${copy}`, mark: isNew ? "new" : undefined };
  });
  return top ? [...held, { pick: hand.length, card: top, key: "top", mark: "top" }] : held;
}

/** Cards that play alike. Red and black 3s do not. */
export const kindOf = (card: string) => (card[0] === "3" && isRed(card) ? "red 3" : rankOf(card));

/** Cards by rank. They come from the server in rising order, with the wilds last. */
export function byRank(cards: readonly Held[], sort: Settings["sort"] = "rising"): Held[][] {
  const kinds = [...new Set(cards.map(({ card }) => kindOf(card)))];
  const ranks = kinds.map((kind) => cards.filter(({ card }) => kindOf(card) === kind));
  const naturals = (rank: Held[]) => rank.filter(({ card }) => !isWild(card)).length;
  if (sort === "sets") return ranks.sort((a, b) => naturals(b) - naturals(a));
  return sort === "falling" ? ranks.reverse() : ranks;
}

/** A different one of `among` for each of these cards, as far as they are there. */
export function find(cards: readonly string[], among: readonly Held[]): Held[] {
  const rest = [...among];
  return cards.flatMap((card) => {
    const place = rest.findIndex((held) => held.card === card);
    return place < 0 ? [] : rest.splice(place, 1);
  });
}
