import { useEffect } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/fields";
import { points } from "../ui/format";
import { Notice, Problem } from "../ui/Notice";
import type { Mistake } from "../wire/replays";
import type { Reviewing } from "./useReview";

interface Props extends Reviewing {
  names: readonly string[];
  /** The seat whose view is on show, or null for all hands. */
  watching: number | null;
  onShow: (seat: number, mistake: Mistake) => void;
  onClose: () => void;
}

/** One player's costliest decisions in the round, each a tap away. */
export function Coach({ seat, review, ask, names, watching, onShow, onClose }: Props) {
  const wanted = watching ?? seat ?? 0;
  useEffect(() => {
    if (wanted !== seat) ask(wanted);
  }, []);
  const { mistakes, problem, done } = review ?? {};
  return (
    <Dialog title="The coach's review" onClose={onClose}>
      <Select
        label="Player"
        hint="The coach judges only by what this player could see."
        value={seat ?? wanted}
        onChange={ask}
        options={names.map((label, value) => ({ value, label }))}
      />
      {!mistakes && !problem && (
        <label class="coach-progress">
          {done == null
            ? "Getting ready. The first time can take a minute."
            : "Weighing each move…"}
          <progress value={done ?? undefined} />
        </label>
      )}
      <Problem>{problem}</Problem>
      {problem && <Button onClick={() => ask(seat ?? wanted)}>Try again</Button>}
      <Notice>
        {mistakes?.length === 0 && "Well played. The coach found no clearly better move."}
      </Notice>
      {!!mistakes?.length && (
        <ol class="plain-list coach-list" aria-live="polite">
          {mistakes.map((mistake) => (
            <li key={mistake.move}>
              <div>
                <h3>
                  About {points(mistake.points)} points at stake{" "}
                  <span class="soft">give or take {points(mistake.margin)}</span>
                </h3>
                <Verdict {...mistake} />
                <p class="soft">{mistake.reason}</p>
              </div>
              <Button
                aria-label={`Show me: ${mistake.played}`}
                onClick={() => onShow(seat ?? wanted, mistake)}
              >
                Show me
              </Button>
            </li>
          ))}
        </ol>
      )}
    </Dialog>
  );
}

export function Verdict({ played, better }: Mistake) {
  return (
    <span class="coach-verdict">
      <span>Played: {played}. </span>
      <strong>Better: {better}. </strong>
    </span>
  );
}
