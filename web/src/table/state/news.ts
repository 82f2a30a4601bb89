import { useMemo, useRef } from "preact/hooks";
import type { Event, Round } from "../../wire/round";

/** What has happened between one state and the next. */
export interface News {
  events: Event[];
  /** A new round has begun. */
  dealt: boolean;
}

const lastIndex = (round: Round) => round.events.at(-1)?.index ?? -1;

/** The same object until there is more. A page that has just opened, or stepped back, has none. */
export function useNews(round: Round): News {
  const seen = useRef(round);
  return useMemo(() => {
    const before = seen.current;
    seen.current = round;
    const dealt = round.number > before.number;
    const since = dealt ? -1 : lastIndex(before);
    return { events: round.events.filter(({ index }) => index > since), dealt };
  }, [round.number, lastIndex(round)]);
}
