import { useEffect, useRef, useState } from "preact/hooks";
import { still } from "../motion/still";
import type { Held } from "../state/held";

const MILLISECONDS = 80;

/**
 * The ranks, with a null for a moment where a card has just left. Closing up moves every card, and
 * on a slow tablet that would hold back the frame in which the played card sets off.
 */
export function useGaps(ranks: Held[][], wanted: boolean): (Held | null)[][] {
  const closed = useRef(ranks);
  const [, redraw] = useState(0);
  const now = new Map(ranks.flat().map((held) => [held.key, held]));
  const spaced = closed.current.map((rank) => rank.map(({ key }) => now.get(key) ?? null));
  const gaps = spaced.flat().filter((held) => !held).length;
  const open = wanted && gaps > 0 && spaced.flat().length - gaps === now.size && !still();
  if (!open) closed.current = ranks;

  useEffect(() => {
    if (!open) return;
    const timer = setTimeout(() => {
      closed.current = [];
      redraw((times) => times + 1);
    }, MILLISECONDS);
    return () => clearTimeout(timer);
  }, [open]);
  return open ? spaced : ranks;
}
