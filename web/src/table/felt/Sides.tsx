import { useEffect, useMemo } from "preact/hooks";
import type { Round } from "../../wire/round";
import type { Seat } from "../../wire/table";
import { columnsFor, type Plan } from "../layout/plan";
import { findSpot } from "../layout/spots";
import { useSize } from "../layout/useSize";
import { Melds } from "./Melds";
import { type Hands, SidePanel } from "./SidePanel";

interface Props {
  round: Round;
  hands?: Hands;
  plan: Plan;
  seats?: Seat[];
}

/** Panel widths in pixels: the least, and the least with room for whole words. */
const NARROWEST = 170;
const ROOMY = 330;

/** Every side but mine, in the order in which they play after me. */
export function otherSides({ sides, me }: Round): number[] {
  const first = me ? me.side + 1 : 0;
  return sides.slice(me ? 1 : 0).map((_, step) => (first + step) % sides.length);
}

/** A tap on my cards changes nothing here, so it redraws nothing here. */
export function Sides(props: Props) {
  return useMemo(() => <Panels {...props} />, [props.round, props.plan, props.seats, props.hands]);
}

function Panels({ round, plan, seats, hands }: Props) {
  const [ref, room] = useSize<HTMLElement>();
  const numbers = otherSides(round);
  const columns = columnsFor(numbers.length, room, hands ? ROOMY : NARROWEST);
  const widest = Math.round(plan.meldCard * (round.me ? 0.88 : plan.compact ? 1 : 1.4));
  const narrow =
    numbers.length > 1 && (room.width / columns < ROOMY || (plan.compact && !!round.me));

  // With more sides than fit, the one that is playing comes into view.
  useEffect(() => {
    const panel = findSpot(`seat:${round.turn}`)?.closest<HTMLElement>(".table-sides > *");
    const list = ref.current;
    if (!list) return;
    // On my turn it is the next side, since that one decides my discard.
    const top = panel
      ? Math.max(
          panel.offsetTop + panel.offsetHeight - list.clientHeight,
          Math.min(list.scrollTop, panel.offsetTop),
        )
      : 0;
    list.scrollTo({ top });
  }, [round.turn]);

  const noteMore = () => {
    const list = ref.current;
    const last = list?.lastElementChild as HTMLElement | null;
    if (list && last)
      list.toggleAttribute(
        "data-more",
        last.offsetTop + last.offsetHeight > list.scrollTop + list.clientHeight + 4,
      );
  };
  useEffect(noteMore);

  return (
    <section
      onScroll={noteMore}
      ref={ref}
      class={`table-sides${narrow ? " narrow" : ""}${columns > 1 ? " several" : ""}`}
      style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
      aria-label={round.me ? "Other sides" : "Sides"}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, so the keyboard must reach it
      tabIndex={0}
    >
      {numbers.map((number) => (
        <SidePanel key={number} round={round} number={number} seats={seats} hands={hands}>
          <Melds round={round} number={number} widest={widest} />
        </SidePanel>
      ))}
    </section>
  );
}
