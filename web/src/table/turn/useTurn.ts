import { useEffect, useMemo } from "preact/hooks";
import { settings } from "../../settings/settings";
import type { TableLink, TableState } from "../state/link";
import { dropSpent } from "./draft";
import { Turn } from "./Turn";

/** The player's turn, kept in step with the table. A spectator has none. */
export function useTurn(link: TableLink, state: TableState): Turn | undefined {
  const seated = state.round.me !== null;
  const turn = useMemo(() => (seated ? new Turn(link, state) : undefined), [state.id, seated]);
  turn?.follow(link, state);

  useEffect(() => turn?.outlook.lookAhead(), [turn?.stage]);
  useEffect(() => {
    if (!turn) return;
    dropSpent(turn.state);
    turn.sender.resume();
  }, [turn?.sender]);

  // A pace chosen at one table holds at the next, unless it would be forced on other people.
  useEffect(() => {
    const { pace } = settings.value;
    if (seated && pace && pace !== state.pace && !state.friends) link.setPace?.(pace);
  }, [turn]);
  return turn;
}
