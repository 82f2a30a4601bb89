import "./sides.css";
import type { ComponentChildren } from "preact";
import { CardRow } from "../../cards/Card";
import { sideColour } from "../../ui/sides";
import type { Player, Round, Side } from "../../wire/round";
import type { Seat } from "../../wire/table";
import { useSpots } from "../layout/spots";
import { Plate } from "./Plate";
import { Standing } from "./Standing";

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
  return (
    <section
      class={`table-side${mine ? " mine" : ""}${side.seats.length > 2 ? " big-team" : ""}`}
      style={{ "--side": sideColour(number) }}
      aria-label={mine ? "Your side" : `Side ${number + 1}: ${side.name}`}
      {...spots(mine && "my-side")}
    >
      <div class="heading">
        {side.seats.map((seat) => (
          <Plate
            key={seat}
            seat={seat}
            player={round.players[seat] as Player}
            sitter={seats?.[seat]}
            me={seat === round.me?.seat}
            toMove={seat === round.to_move}
          />
        ))}
        <Standing
          side={side}
          number={number}
          mine={mine}
          withTotal={round.sides.length > 2 || !round.me}
        />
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
