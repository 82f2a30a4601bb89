import "./people.css";
import { useEffect, useState } from "preact/hooks";
import type { AtTable, Connection } from "../net/connection";
import { useChange } from "../net/useChange";
import { Button } from "../ui/Button";
import { Notice, Problem } from "../ui/Notice";

/** A blip shorter than this is not worth a word. */
const BLIP_MS = 1_000;

/** Whether a condition has held for a while. */
function useLasting(condition: boolean): boolean {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    if (!condition) return setLasting(false);
    const timer = setTimeout(() => setLasting(true), BLIP_MS);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && lasting;
}

export function Reconnecting({ connection }: { connection: Connection }) {
  const why = connection.trouble.value?.message ?? "Nothing is lost.";
  return <Notice>{useLasting(connection.dropped.value) && `Reconnecting… ${why}`}</Notice>;
}

/** The one thing that holds the table up, if any: the connection, a claim, or an absent player. */
export function Notices({ table, connection }: AtTable) {
  const { change, error } = useChange(connection);
  const mover = table.round?.to_move ?? -1;
  const seat = table.seats[mover];
  const waiting = useLasting(Boolean(seat?.away && !seat.stand_in));
  const claim = table.claims[0];
  if (connection.dropped.value || table.seat === null)
    return <Reconnecting connection={connection} />;
  if (claim) {
    const claimed = table.seats[claim.seat];
    const answer = (agree: boolean) => change({ type: "claim", claim: claim.id, agree });
    return (
      <Notice>
        <div class="row people-notice">
          <span>
            {claimed?.kind === "bot"
              ? `${claim.name} asks to take over from ${claimed.name}, the bot.`
              : `Someone asks for ${claim.name}'s seat and cards, on a new device.`}
          </span>
          <Button kind="primary" onClick={() => answer(true)}>
            Let them in
          </Button>
          <Button onClick={() => answer(false)}>Refuse</Button>
        </div>
        <Problem>{error}</Problem>
      </Notice>
    );
  }
  if (!waiting) return null;
  return (
    <Notice>
      <div class="row people-notice">
        <span>
          <bdi>{seat?.name}</bdi> is away, and it is their move.
        </span>
        <Button onClick={() => change({ type: "stand_in", seat: mover })}>
          Let a bot play for them
        </Button>
      </div>
      <Problem>{error}</Problem>
    </Notice>
  );
}
