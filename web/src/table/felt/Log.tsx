import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Event } from "../../wire/round";

/** The latest moves, in plain words. */
export function Log({ events }: { events: Event[] }) {
  const ref = useRef<HTMLOListElement>(null);
  useEffect(() => {
    ref.current?.scrollTo(0, 0);
  }, [events.at(-1)?.index]);
  const lines = useMemo(
    () => events.map(({ index, text }) => <li key={index}>{text}</li>).reverse(),
    [events],
  );
  return (
    <div class="table-log">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, so the keyboard must reach it */}
      <ol ref={ref} aria-label="Latest moves, newest first" tabIndex={0}>
        {lines}
      </ol>
    </div>
  );
}
