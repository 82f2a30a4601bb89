import type { ComponentChildren } from "preact";
import { LinkButton } from "../../ui/Button";
import { listOf } from "../../ui/format";
import type { Sheet } from "../../wire/round";
import { useSize } from "../layout/useSize";
import type { TableState } from "../link";
import { LeftOver, Lines, Totals } from "./SheetTables";

interface Props {
  state: TableState;
  sheet: Sheet;
  /** What to offer once the game is over. */
  ending?: ComponentChildren;
  /** For a screen that nobody can press. */
  plain?: boolean;
}

/** In pixels: a column of figures, and their labels. */
const COLUMN = 95;
const LABELS = 150;

export function outcome({ round, standing }: TableState, sheet: Sheet): string {
  const { winners } = standing;
  const names = winners.map((side) => round.sides[side]?.name ?? "");
  if (winners.length > 1) return `A tie: ${names.join("; ")}`;
  if (round.me && winners.includes(round.me.side)) {
    const partners =
      round.sides[round.me.side]?.seats.filter((seat) => seat !== round.me?.seat) ?? [];
    return `${listOf(["You", ...partners.map((seat) => round.players[seat]?.name ?? "")])} win!`;
  }
  if (winners.length)
    return `${names[0]} ${round.players.length > round.sides.length ? "win" : "wins"}`;
  if (sheet.went_out === null) return "The stock ran out";
  return `${sheet.went_out === round.me?.seat ? "You" : round.players[sheet.went_out]?.name} went out`;
}

/** The end of a round, or of the game. It lies on the cloth and blocks nothing. */
export function ScoreSheet({ state, sheet, ending, plain }: Props) {
  const { standing, round, record } = state;
  const finished = standing.winners.length > 0;
  return (
    <div class="table-sheet">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, so the keyboard must reach it */}
      <section class={`panel${finished ? " final" : ""}`} aria-label="Score sheet" tabIndex={0}>
        <div class="result">
          <h2>{outcome(state, sheet)}</h2>
          {(finished || round.sides.length > 3) && <Totals standing={standing} round={round} />}
          {finished && state.took_back && <p class="aside">A move was taken back in this game.</p>}
          {finished && !plain && (
            <div class="onward">
              {record && (
                <LinkButton href={record} download>
                  Download record
                </LinkButton>
              )}
              {ending}
            </div>
          )}
        </div>
        <RoundScore state={state} sheet={sheet} plain={plain} />
      </section>
    </div>
  );
}

/** A finished round's lines, and the ways to look back at it. */
export function RoundScore({ state: { id, round, record }, sheet, plain }: Props) {
  const [ref, { width }] = useSize<HTMLDivElement>();
  const replay = `/replay?table=${id}&round=${sheet.round}&seat=${round.me?.seat}`;
  return (
    <div ref={ref} class="table-round-score">
      <Lines
        sheet={sheet}
        round={round}
        across={Math.max(2, Math.floor((width - LABELS) / COLUMN))}
      />
      {!plain && <LeftOver sheet={sheet} round={round} />}
      {record && round.me && (
        <p class="looking-back">
          <a href={replay}>Replay this round</a>
          <a href={`${replay}&review=1`}>Review my play</a>
        </p>
      )}
    </div>
  );
}
