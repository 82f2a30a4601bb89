import type { Round } from "../../wire/round";
import { outcome } from "../score/ScoreSheet";
import type { Scoring } from "../score/useSheet";
import type { TableLink, TableState } from "../state/link";
import type { Turn } from "../turn/Turn";
import { type Action, nameOf, type Prompt } from "./prompt";

/** While it is someone else's move, or nobody's. */
export function between(
  state: TableState,
  link: TableLink,
  { sheet, due, show }: Scoring,
  turn?: Turn,
): Prompt {
  const { round, standing, seats } = state;
  if (round.phase !== "over" || due || !standing.sheet) {
    const sitter = seats?.[round.to_move ?? -1];
    const back = { label: "Back to the table", run: () => show(false), primary: true };
    if (sheet) return { text: `Round ${round.number} has been dealt.`, actions: [back] };
    return {
      text: waiting(round, !!sitter?.away && !sitter.stand_in),
      actions: [],
      latest: round.events.at(-1)?.text,
    };
  }
  const actions: Action[] = [
    { label: sheet ? "See the table" : "See the score", run: () => show(!sheet) },
  ];
  const finished = standing.winners.length > 0;
  if (turn && link.nextRound && !finished) {
    const run = () => {
      show(false);
      turn.sender.nextRound();
    };
    actions.push({ label: "Next round", run, primary: true });
  }
  const what = finished ? "The game" : `Round ${round.number}`;
  return {
    text: `${outcome(state, standing.sheet).replace(/[^!]$/, "$&.")} ${what} is over.`,
    actions,
  };
}

function waiting(round: Round, away: boolean): string {
  const name = nameOf(round, round.to_move);
  if (round.phase === "over") return `Round ${round.number} is over.`;
  if (away) return `Waiting for ${name}, who is away.`;
  if (round.phase !== "answer") return `${name} is playing.`;
  const asker = round.turn === round.me?.seat ? "You have" : `${nameOf(round, round.turn)} has`;
  return `${asker} asked to go out. Waiting for ${name} to answer.`;
}
