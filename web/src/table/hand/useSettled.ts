import { useEffect, useRef, useState } from "preact/hooks";
import { still } from "../motion/still";
import type { Held } from "../state/held";

/** Milliseconds for a played card to set off, and for a look at the cards drawn. */
const AFTER_PLAYING = 80;
const AFTER_DRAWING = 300;

/**
 * The ranks that the hand is laid out for. For a moment after cards are played or drawn, they are
 * the ranks from before. Moving every card at once would hide the few that matter, and on a slow
 * tablet it would hold back the frame that shows them.
 */
export function useSettled(ranks: Held[][], playable: boolean, drawing: boolean): Held[][] {
  const settled = useRef({ ranks, drawing });
  const [, redraw] = useState(0);
  const [before, now] = [keysOf(settled.current.ranks), keysOf(ranks)];
  const gained = now.some((key) => !before.includes(key));
  const lost = before.some((key) => !now.includes(key));
  const waits = playable && now.length > 0 && (gained ? settled.current.drawing : lost) && !still();
  if (!waits) settled.current = { ranks, drawing };

  useEffect(() => {
    if (!waits) return;
    const settle = () => {
      settled.current = { ranks: [], drawing: false };
      redraw((times) => times + 1);
    };
    const timer = setTimeout(settle, gained ? AFTER_DRAWING : AFTER_PLAYING);
    return () => clearTimeout(timer);
  }, [waits]);
  return settled.current.ranks;
}

const keysOf = (ranks: Held[][]) => ranks.flat().map(({ key }) => key);
