import "./hand.css";
import { useMemo, useState } from "preact/hooks";
import { Card } from "../../cards/Card";
import { cardName, rankName, rankOf } from "../../cards/names";
import { settings } from "../../settings/settings";
import { count } from "../../ui/format";
import { type Box, layOutHand } from "../layout/hand";
import type { Plan } from "../layout/plan";
import { useSpots } from "../layout/spots";
import { px, useSize } from "../layout/useSize";
import { byRank, type Held } from "../state/held";
import { useGaps } from "./useGaps";

interface Props {
  label: string;
  cards: Held[];
  plan: Plan;
  selected?: Held[];
  /** How many cards have been drawn whose faces are not yet known. */
  drawing?: number;
  /** The cards that a hint would play. */
  advised?: Held[];
  /** Without it, the cards are only to be looked at. */
  onSelect?: (cards: Held[], chosen: boolean) => void;
}

const MARKS = { new: "new", top: "from the discard pile" };

export function Hand({
  label,
  cards,
  plan,
  drawing = 0,
  selected = [],
  advised = [],
  onSelect,
}: Props) {
  const [ref, { width }] = useSize<HTMLDivElement>();
  const [focused, setFocused] = useState(0);
  const spots = useSpots();
  const ranks = byRank(cards, settings.value.sort);
  const spaced = useGaps(ranks, !!onSelect);
  const counts = spaced.map((rank) => rank.length);
  const layout = useMemo(
    () => layOutHand(width ? counts : [], { width, height: plan.handHeight }, plan.handCard),
    [counts.join(), width, plan.handHeight, plan.handCard],
  );
  const places = layout.stacked ? spaced : spaced.flat().map((held) => [held]);
  const filled = places.map((place) => place.filter((held) => held !== null));
  const stacks = filled.filter((stack) => stack.length);
  const boxes = layout.boxes.filter((_, place) => filled[place]?.length);
  // Set on each part that needs it. From above, a change would restyle every stroke of every card.
  const cardWidth = px(layout.cardWidth);
  const among = (some: Held[]) => (held: Held) => some.some(({ pick }) => pick === held.pick);

  function step(event: KeyboardEvent) {
    const next = neighbour(boxes, focused, event.key);
    if (next === undefined) return;
    event.preventDefault();
    ref.current?.querySelectorAll("button")[next]?.focus();
  }

  return (
    <section class="table-hand" aria-label={label} {...spots("hand")}>
      <div ref={ref} style={{ height: px(layout.height) }}>
        {boxes.map((box, place) => {
          const stack = stacks[place] as [Held, ...Held[]];
          const { card, key } = stack[0];
          const chosen = stack.filter(among(selected)).length;
          const mark = stack.find((held) => held.mark)?.mark;
          const name = stack.length > 1 ? count(stack.length, rankName(card)) : cardName(card);
          const rank = ranks.find((some) => some.includes(stack[0])) ?? stack;
          const shared = {
            class: `table-held${stack.some(among(advised)) ? " advised" : advised.length ? " passed" : ""}`,
            style: {
              transform: `translate(${px(box.left)}, ${px(box.top)})`,
              width: px(box.width),
              height: px(box.height),
            },
            "aria-label": [
              name,
              mark && MARKS[mark],
              stack.length > 1 && chosen && `${chosen} chosen`,
            ]
              .filter(Boolean)
              .join(", "),
            ...spots(`rank:${rankOf(card)}`, `card:${card}`),
          };
          const face = (
            <span
              class="face"
              data-card={card}
              data-held={key}
              aria-hidden="true"
              style={{ width: cardWidth }}
            >
              <Face card={card} />
              {mark && <span class="mark" data-text={mark} style={{ "--card-width": cardWidth }} />}
              {stack.length > 1 && (
                <span
                  class="copies"
                  style={{ "--card-width": cardWidth }}
                  data-text={`${chosen ? `${chosen}/` : "×"}${stack.length}`}
                />
              )}
            </span>
          );
          return onSelect ? (
            <button
              key={key}
              type="button"
              {...shared}
              data-drag={stack.map(({ pick }) => pick).join()}
              aria-pressed={chosen > 0}
              tabIndex={place === Math.min(focused, stacks.length - 1) ? 0 : -1}
              onFocus={() => setFocused(place)}
              onKeyDown={step}
              onClick={(event) => {
                // Each tap on a stack chooses one more of it, and the last lets them all go.
                const more = stack.filter((held) => !among(selected)(held)).slice(0, 1);
                if (event.shiftKey) onSelect(rank, true);
                else onSelect(more.length ? more : stack, more.length > 0);
              }}
            >
              {face}
            </button>
          ) : (
            <span key={key} role="img" {...shared}>
              {face}
            </span>
          );
        })}
        {drawing > 0 && (
          <span
            class="table-drawn"
            role="img"
            aria-label={`${count(drawing, "card")} face down`}
            style={{ "--card-width": cardWidth }}
          >
            {Array.from({ length: drawing }, (_, place) => (
              <Card key={place} card={null} decorative />
            ))}
          </span>
        )}
      </div>
    </section>
  );
}

/** A tap redraws the hand, but need not redraw the art. */
function Face({ card }: { card: string }) {
  return useMemo(() => <Card card={card} decorative />, [card]);
}

/** Where an arrow key, Home or End leads. */
function neighbour(boxes: Box[], from: number, key: string): number | undefined {
  const here = boxes[from];
  const nearest = (way: number) => {
    const distance = ({ left, top }: Box) =>
      here && (top - here.top) * way > 0
        ? Math.abs(top - here.top) * 100 + Math.abs(left - here.left)
        : Number.POSITIVE_INFINITY;
    const least = Math.min(...boxes.map(distance));
    return Number.isFinite(least) ? boxes.map(distance).indexOf(least) : from;
  };
  return {
    ArrowLeft: (from + boxes.length - 1) % boxes.length,
    ArrowRight: (from + 1) % boxes.length,
    ArrowUp: nearest(-1),
    ArrowDown: nearest(1),
    Home: 0,
    End: boxes.length - 1,
  }[key];
}
