import "./sides.css";
import type { ComponentChildren } from "preact";
import { CardRow } from "../../cards/Card";
import { count, listOf, points } from "../../ui/format";
import { sideColour } from "../../ui/sides";
import type { Round, Side } from "../../wire/round";
import type { Seat } from "../../wire/table";
import { useSpots } from "../layout/spots";
import { Plate } from "./Plate";

/** Each seat's cards, where a replay shows them. */
export type Hands = readonly (readonly string[] | null)[];

interface Props {
  round: Round;
  number: number;
  seats?: Seat[];
  hands?: Hands;
  /** What lies on its part of the table. */
  children: ComponentChildren;
}

/** One side's part of the table: who they are, what they need, and what they have laid. */
export function SidePanel({ round, number, seats, hands, children }: Props) {
  const spots = useSpots();
  const side = round.sides[number] as Side;
  const mine = number === round.me?.side;
  const threes = side.red_threes.length;
  return (
    <section
      class={`table-side${mine ? " mine" : ""}${side.seats.length > 2 ? " big-team" : ""}`}
      style={{ "--side": sideColour(number) }}
      aria-label={mine ? "Your side" : `Side ${number + 1}: ${side.name}`}
      {...spots(mine && "my-side")}
    >
      <div class="heading">
        {side.seats.map((seat) => (
          <Plate key={seat} round={round} seat={seat} sitter={seats?.[seat]} />
        ))}
        <div class="standing">
          <Needs side={side} mine={mine} />
          <span
            class={threes ? "threes" : "threes none"}
            role="img"
            aria-label={count(threes, "red 3")}
            {...spots(`threes:${number}`, mine && "red-threes")}
          >
            <b />
            <span data-text={`×${threes}`} />
          </span>
          {(round.sides.length > 2 || !round.me) && (
            <span class="total">
              <b>{points(side.total)}</b> pts
            </span>
          )}
        </div>
      </div>
      {side.seats.map(
        (seat) =>
          !!hands?.[seat]?.length && (
            <p key={seat} class="shown">
              <span>{round.players[seat]?.name}</span>
              <CardRow cards={hands[seat]} />
            </p>
          ),
      )}
      {children}
    </section>
  );
}

function Needs({ side, mine }: { side: Side; mine: boolean }) {
  const piles = Object.entries(side.piles_needed).filter(([, needed]) => needed);
  const toGoOut = piles.length
    ? `${listOf(piles.map(([kind, needed]) => count(needed, `${kind} pile`)))} to go out`
    : "no more piles to go out";
  const spoken = `Needs ${side.minimum === null ? "" : `${side.minimum} points to go down, and `}${toGoOut}`;
  return (
    <span
      class="needs"
      role="img"
      aria-label={spoken}
      title={spoken}
      {...useSpots()(mine && "needs")}
    >
      {piles.length > 0 || side.minimum !== null ? (
        <span class="lead">Needs</span>
      ) : (
        <b class="ready">Piles made</b>
      )}
      {side.minimum !== null && (
        <span class="minimum">
          <b>{side.minimum}</b> to go down
        </span>
      )}
      {piles.map(([kind, needed]) => (
        <span key={kind} class={`need ${kind}`}>
          <b>{needed}</b>
          <span class="long"> {kind}</span>
        </span>
      ))}
    </span>
  );
}
