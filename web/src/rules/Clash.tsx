import { Problem } from "../ui/Notice";
import type { Checked } from "../wire/rules";

export const CLASH = "These choices do not work together. Change one of them.";

/** Why no game can be played by some rules. Draws nothing if one can. */
export function Clash({ checked: { problem, clashing } }: { checked: Checked }) {
  if (clashing.length < 2) return <Problem>{problem}</Problem>;
  return (
    <Problem>
      <strong>{CLASH}</strong>
      <ul class="rules-changes">
        {clashing.map(({ key, wording }) => (
          <li key={key}>{wording}</li>
        ))}
      </ul>
      <details class="rules-why">
        <summary>Why?</summary>
        {problem}
      </details>
    </Problem>
  );
}
