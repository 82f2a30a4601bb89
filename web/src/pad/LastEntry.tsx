import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { points } from "../ui/format";
import type { Pad, PadWritten } from "../wire/pads";
import { record } from "./outbox";
import type { Sheet } from "./sheet";

/** What was last written, with Undo. An undo can be undone, as a slip of the finger must be. */
export function LastEntry({ pad, sheet, saved }: { pad: Pad; sheet: Sheet; saved: boolean }) {
  const [undone, setUndone] = useState<PadWritten[]>([]);
  const [last, lastUndone] = [sheet.writes.at(-1), undone.at(-1)];
  const told = ({ round, side, entry, score }: PadWritten) =>
    `${entry ? points(score) : "a blank"} for ${pad.side_names[side]} in round ${round}.`;
  const undo = (write: PadWritten) => {
    record(pad.id, { undoes: write.id });
    setUndone([...undone, write]);
  };
  const redo = ({ round, side, entry }: PadWritten) => {
    record(pad.id, { round, side, entry });
    setUndone(undone.slice(0, -1));
  };
  if (!last && !lastUndone) return null;
  return (
    <div class="pad-last no-print">
      <p role="status">
        {lastUndone
          ? `Took back ${told(lastUndone)}`
          : last && `${saved ? "Saved" : "Entered"} ${told(last)}`}
      </p>
      {lastUndone && <Button onClick={() => redo(lastUndone)}>Redo</Button>}
      <Button disabled={!last} onClick={() => last && undo(last)}>
        Undo
      </Button>
    </div>
  );
}
