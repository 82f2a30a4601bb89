import "./list.css";
import { useEffect, useState } from "preact/hooks";
import { api } from "../net/api";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { points, when } from "../ui/format";
import { useLoad } from "../ui/useLoad";
import type { PadSummary } from "../wire/pads";
import { deletePad, sendAll } from "./outbox";

export const usePadList = () => useLoad(() => api<PadSummary[]>("/pads"));

/** This browser's pads, for the history. Draws nothing if there are none. */
export function PadList() {
  const { data: pads, reload } = usePadList();
  const [doomed, setDoomed] = useState<PadSummary>();
  useEffect(sendAll, []);
  if (!pads?.length) return null;
  return (
    <section class="panel stack" aria-labelledby="pad-list">
      <h2 id="pad-list">Score pads</h2>
      <ul class="ruled pad-list">
        {pads.map((pad) => (
          <li key={pad.id}>
            <div>
              <a href={`/pad/${pad.id}`}>
                {pad.side_names.map((name, side) => (
                  <span key={side}>
                    {name}: <strong>{points(pad.totals[side] ?? 0)}</strong>
                    {pad.winners.includes(side) && ", won"}{" "}
                  </span>
                ))}
              </a>
              <span class="soft">
                {when(pad.updated * 1000)} · {pad.rules_name} ·{" "}
                {pad.winners.length ? "finished" : `in round ${pad.rounds_scored + 1}`}
              </span>
            </div>
            <Button aria-label={`Delete the pad of ${title(pad)}`} onClick={() => setDoomed(pad)}>
              Delete
            </Button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title="Delete this score pad?"
          verb="Delete for good"
          onConfirm={() => deletePad(doomed.id).then(reload)}
          onClose={() => setDoomed(undefined)}
        >
          The scores of {title(doomed)} will be gone for good, also for anyone following along.
        </Confirm>
      )}
    </section>
  );
}

export function title({ side_names: [first, ...others] }: PadSummary): string {
  return `${first} against ${others.length > 1 ? `${others.length} others` : others[0]}`;
}
