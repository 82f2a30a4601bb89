import "./entry.css";
import { Button } from "../ui/Button";
import { points } from "../ui/format";
import { Page } from "../ui/Page";
import type { Pad, PadEntry, PadWritten } from "../wire/pads";
import { closePlace } from "./places";
import { amount, linePoints } from "./sheet";
import { WarningList } from "./Warnings";

interface Props {
  pad: Pad;
  written: PadWritten;
  entry: PadEntry;
}

/** A side's round, line by line, for someone who is following along. */
export function EntrySum({ pad, written, entry }: Props) {
  return (
    <Page title={`Round ${written.round}: ${pad.side_names[written.side]}`}>
      <WarningList warnings={written.warnings} />
      <div class="panel">
        <table class="pad-sum">
          <tbody>
            {pad.lines
              .filter((line) => linePoints(line, entry))
              .map((line) => (
                <tr key={line.key}>
                  <th scope="row">
                    {line.label}
                    {!line.kinds.length && line.key !== "out" && ` × ${amount(entry[line.key])}`}
                  </th>
                  <td>{points(linePoints(line, entry))}</td>
                </tr>
              ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">This round</th>
              <td>{points(written.score)}</td>
            </tr>
          </tfoot>
        </table>
      </div>
      <Button kind="primary" large onClick={closePlace}>
        Back to the scores
      </Button>
    </Page>
  );
}
