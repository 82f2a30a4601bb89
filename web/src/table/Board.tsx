import type { Round } from "../wire/round";

export interface BoardProps {
  round: Round;
  /** Each seat's cards, where they are to be shown. Without it, only `round.me` has a hand. */
  hands?: readonly (readonly string[] | null)[];
}

/** A round to look at. It fills its parent, which needs a height. Cards travel as events come. */
export function Board({ round }: BoardProps) {
  return <div>Round {round.number}</div>;
}
