import "./actions.css";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { useSpots } from "../layout/spots";
import type { Prompt } from "./prompt";

interface Props extends Prompt {
  /** It is this player's move. */
  mine: boolean;
  /** Staged points, and the minimum that they must reach. */
  progress?: [number, number];
  /** When the turn timer runs out, by `performance.now()`. */
  deadline?: number;
  /** Absent where there are no hints. */
  hint?: { enabled: boolean; run: () => void };
}

/** What to do now. The buttons keep to the right, with the likeliest last. */
export function ActionBar({
  text,
  actions,
  mine,
  progress,
  deadline,
  hint,
  latest,
  details,
}: Props) {
  const spots = useSpots();
  return (
    <section class={`table-actions${mine ? " mine" : ""}`} aria-label="This turn">
      <div class="prompt">
        {progress && !details && (
          <b
            class="progress"
            style={{ "--share": `${Math.min(100, (100 * progress[0]) / progress[1])}%` }}
          >
            {progress[0]} of {progress[1]}
          </b>
        )}
        <span role="status">{!details && text}</span>
        {details && (
          <div key={text} class="spoken" role="alert">
            <b>{text}</b>
            {details.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        )}
        {latest && <span class="latest" aria-hidden="true" data-text={latest} />}
        {deadline !== undefined && <Timer deadline={deadline} />}
      </div>
      <div class="buttons">
        {hint && (
          <Button class="hint" disabled={!hint.enabled} onClick={hint.run} {...spots("hint")}>
            Hint
          </Button>
        )}
        {actions.map(({ label, run, primary }, place) => (
          // Keyed from the right, so that the focus stays on the next action from step to step.
          <Button
            key={actions.length - place}
            kind={primary ? "primary" : "plain"}
            onClick={run}
            {...spots(place === actions.length - 1 && "actions")}
          >
            {label}
          </Button>
        ))}
      </div>
    </section>
  );
}

function Timer({ deadline }: { deadline: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(performance.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.round((deadline - performance.now()) / 1000));
  const minutes = Math.floor(seconds / 60);
  const left =
    minutes >= 120
      ? `${Math.round(minutes / 60)} hours`
      : `${minutes}:${`${seconds % 60}`.padStart(2, "0")}`;
  return (
    <b class={`timer${seconds <= 10 ? " low" : ""}`} role="timer">
      {left} left
    </b>
  );
}
