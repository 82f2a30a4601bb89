/** A part of the table that a guide can point at, and that cards travel to and from. */
export type Spot =
  | "stock"
  | "discards"
  | "hand"
  | "actions"
  | "score"
  | "my-side"
  | "needs"
  | "red-threes"
  | "new-meld"
  | `seat:${number}`
  /** My side's meld of a target, as in "meld:K". */
  | `meld:${string}`
  /** My cards of a rank, as in "rank:K" or "rank:JK", or one of them, as in "card:KH". */
  | `rank:${string}`
  | `card:${string}`;
