import "./melds.css";
import { useMemo } from "preact/hooks";
import { targetName } from "../../cards/names";
import type { Round, Side } from "../../wire/round";
import { evenWidth, heightOf, layOutMelds, smallest } from "../layout/melds";
import { type Spot, useSpots } from "../layout/spots";
import { px, useSize } from "../layout/useSize";
import type { Turn } from "../turn/Turn";
import { MeldFace } from "./MeldFace";
import { isPile, type Tile, tileName, tilesOf } from "./tiles";

interface Props {
  round: Round;
  number: number;
  widest: number;
  /** Given where these melds can be played on. */
  turn?: Turn;
}

/** A side's melds and piles, as large as their room allows. */
export function Melds({ round, number, widest, turn }: Props) {
  const mine = number === round.me?.side;
  const [ref, room] = useSize<HTMLDivElement>();
  const spots = useSpots();
  const tiles = tilesOf(round.sides[number] as Side, turn?.stage.staged);
  // The place for a new meld is always counted, so that nothing is resized when it appears.
  const piles = [...tiles.map(isPile), ...(turn ? [true] : [])];
  const layout = useMemo(
    () => layOutMelds(piles, room, widest, !!turn),
    [piles.join(), room, widest],
  );
  const outlook = turn?.outlook;
  const allowed = outlook?.places ?? [];
  const takesCards = ({ meld }: Tile) => !meld || meld.open;

  function draw(tile: Tile) {
    const { target, meld, staged } = tile;
    const own: Spot = meld ? `laid:${number}:${meld.index}` : `meld:${target}`;
    const lit = takesCards(tile) && allowed.some((place) => place.target === target);
    const shared = {
      class: `table-meld${lit ? " lit" : ""}${staged.length ? " staging" : ""}`,
      style: { width: px(isPile(tile) ? layout.pile : layout.meld) },
      "aria-label": `${tileName(tile)}${lit ? ". Your chosen cards fit here" : ""}`,
      ...spots(own, mine && !!meld?.open && `meld:${target}`),
    };
    const face = <MeldFace tile={tile} chip={layout.look === "chips"} />;
    const key = meld ? own : `${own}${staged[0]?.key}`;
    return turn ? (
      <button
        key={key}
        type="button"
        {...shared}
        data-target={target}
        data-drag={staged.length ? "staged" : undefined}
        onClick={() => turn.tapMeld(own, target)}
      >
        {face}
      </button>
    ) : (
      <span key={key} role="img" {...shared}>
        {face}
      </span>
    );
  }

  const starts = allowed.filter((place) => place.starts);
  const several = outlook && outlook.suggested.length > 1 && outlook.canMeld;
  const least = room.width ? heightOf(piles, smallest(!!turn), room.width) : 0;
  return (
    <div
      ref={ref}
      class="table-melds"
      data-text={piles.length ? undefined : "No melds yet"}
      style={{ minHeight: px(least) }}
    >
      <div
        class={layout.look}
        style={{
          width: px(evenWidth(piles, layout, room.width)),
          gap: px(layout.gap),
          "--card-width": px(layout.cardWidth),
          "--tile": px(layout.height),
        }}
      >
        {room.width > 0 && tiles.map(draw)}
        {room.width > 0 && turn && (
          <button
            type="button"
            class={`table-meld fresh${starts.length || several ? " lit" : ""}${turn.stage.building ? "" : " idle"}`}
            style={{ width: px(layout.pile) }}
            aria-label={starts[0] ? `New meld of ${targetName(starts[0].target)}` : "New meld"}
            {...spots("new-meld")}
            onClick={() => turn.startMeld()}
          >
            <span data-text="New meld" />
          </button>
        )}
      </div>
    </div>
  );
}
