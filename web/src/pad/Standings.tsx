import { listOf, points } from "../ui/format";
import type { Pad } from "../wire/pads";
import { inTeams, type Sheet } from "./sheet";

/** "Ann and Cy win", "Bob wins", "Ann and Bob share the win". */
export function victory(pad: Pad, winners: number[]): string {
  const names = winners.map((side) => pad.side_names[side] ?? "");
  const teams = inTeams(pad);
  if (names.length > 1) return `${teams ? names.join("; ") : listOf(names)} share the win`;
  return `${names[0]} ${teams ? "win" : "wins"}`;
}

/** Each side's total, large enough to read across the table. */
export function Standings({ pad, sheet }: { pad: Pad; sheet: Sheet }) {
  const [best = 0, second = 0] = [...sheet.totals].sort((a, b) => b - a);
  // Half-way through entering a round, the lead means nothing.
  const level = !sheet.current?.cells.some(Boolean);
  const remark = (side: number) => {
    if (sheet.winners.includes(side)) return "Winner";
    if (level && best > second && sheet.totals[side] === best) {
      return `Ahead by ${points(best - second)}`;
    }
  };
  return (
    <ul class="pad-standings plain-list" aria-label="Totals">
      {pad.side_names.map((name, side) => (
        <li key={side} class={remark(side) ? "leading" : undefined}>
          <span>{name}</span> <strong>{points(sheet.totals[side] ?? 0)}</strong>{" "}
          <span class="soft">{remark(side)}</span>
        </li>
      ))}
    </ul>
  );
}
