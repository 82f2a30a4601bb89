import { useEffect, useState } from "preact/hooks";
import type { TableState } from "../state/link";

/** Long enough to see the last cards land. */
const PAUSE = 1400;

export type Scoring = ReturnType<typeof useSheet>;

/**
 * Whether the score sheet is up. It comes up when a round ends. If someone else deals the next
 * round, it stays for a player who `lingers`, until they put it away.
 */
export function useSheet({ round, standing, pace }: TableState, lingers: boolean) {
  const over = round.phase === "over";
  const [shown, setShown] = useState({ round: over ? round.number : 0, open: over });
  const due = over && shown.round !== round.number;
  const atOnce = pace === "instant";

  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(
      () => setShown({ round: round.number, open: true }),
      atOnce ? 0 : PAUSE,
    );
    return () => clearTimeout(timer);
  }, [due, round.number]);

  // A take-back can undo the end of a round.
  useEffect(() => {
    if (!over && shown.round === round.number) setShown({ round: 0, open: false });
  }, [over]);

  const current = shown.round === standing.sheet?.round;
  return {
    /** The round is over, and the sheet has yet to come. */
    due,
    sheet: current && shown.open && (over || lingers) ? standing.sheet : null,
    show: (open: boolean) => setShown((old) => (old.open === open ? old : { ...old, open })),
  };
}
