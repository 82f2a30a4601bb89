import type { Round } from "../wire/round";
import { Centre } from "./felt/Centre";
import { Felt } from "./felt/Felt";
import { Melds } from "./felt/Melds";
import { SidePanel } from "./felt/SidePanel";
import { Sides } from "./felt/Sides";
import { Hand } from "./hand/Hand";
import { heldCards } from "./hand/held";
import { useFlights } from "./motion/useFlights";
import { useNews } from "./news";

export interface BoardProps {
  round: Round;
  /** Each seat's cards, where they are to be shown. Without it, only `round.me` has a hand. */
  hands?: readonly (readonly string[] | null)[];
}

/** A round to look at. It fills its parent, which needs a height. Cards travel as events come. */
export function Board({ round: given, hands }: BoardProps) {
  const round = hands ? { ...given, me: null } : given;
  const { me } = round;
  const side = me && round.sides[me.side];
  useFlights(round, useNews(round), "normal");
  return (
    <Felt round={round} class="bare">
      {(plan) => (
        <>
          <Sides round={round} plan={plan} hands={hands} />
          <Centre round={round} />
          {me && side && (
            <>
              <SidePanel round={round} number={me.side}>
                <Melds side={side} number={me.side} widest={plan.meldCard} mine />
              </SidePanel>
              <Hand
                label={`Cards held by ${round.players[me.seat]?.name}`}
                cards={heldCards(me)}
                plan={plan}
              />
            </>
          )}
        </>
      )}
    </Felt>
  );
}
