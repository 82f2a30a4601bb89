import { Button } from "../ui/Button";
import { points } from "../ui/format";
import type { Pad } from "../wire/pads";
import { openPlace } from "./places";
import type { Sheet } from "./sheet";

/** What the table needs to know before a round, and the buttons that score it afterwards. */
export function RoundCard({ pad, current }: { pad: Pad; current: NonNullable<Sheet["current"]> }) {
  const { round, starter, minimums, cells } = current;
  const waiting = cells.flatMap((cell, side) => (cell ? [] : [side]));
  return (
    <section class="panel stack pad-round no-print" aria-labelledby="pad-round">
      <h2 id="pad-round">
        Round {round} {pad.rounds ? `of ${pad.rounds}` : `of a game to ${points(pad.target ?? 0)}`}
      </h2>
      <dl>
        <dt>Deal</dt>
        <dd>
          <strong>{pad.decks} decks</strong>, hand {pad.hand_size}, foot {pad.foot_size}
        </dd>
        <dt>Starts</dt>
        <dd>
          <strong>{pad.names[starter]}</strong>
        </dd>
        <dt>To go down</dt>
        {new Set(minimums).size === 1 ? (
          <dd>
            <strong>{points(minimums[0] ?? 0)}</strong> for each side
          </dd>
        ) : (
          minimums.map((minimum, side) => (
            <dd key={side}>
              <strong>{points(minimum)}</strong> for {pad.side_names[side]}
            </dd>
          ))
        )}
        <dt>To go out</dt>
        <dd>
          <strong>{pad.piles_to_go_out}</strong>
        </dd>
      </dl>
      {pad.keeper && (
        <div class="pad-buttons">
          {waiting.map((side, order) => (
            <Button
              key={side}
              kind={order ? "plain" : "primary"}
              onClick={() => openPlace({ round, side })}
            >
              Score {pad.side_names[side]}
            </Button>
          ))}
        </div>
      )}
    </section>
  );
}
