import { useState } from "preact/hooks";
import { api } from "../net/api";
import { Button, LinkButton } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { points, when } from "../ui/format";
import { ScoreChart } from "../ui/ScoreChart";
import type { Game } from "../wire/history";
import { company, progress } from "./telling";

export function GameEntry({ game, onDeleted }: { game: Game; onDeleted: () => void }) {
  const [deleting, setDeleting] = useState(false);
  const finished = game.status === "finished";
  const facts = [
    company(game),
    game.rules_name,
    when(game.updated * 1000),
    game.took_back && "A move was taken back",
  ];
  return (
    <li>
      <details class="history-game">
        <summary>
          <b>{progress(game)}</b> {game.my_move && <span class="tag gold">Your move</span>}
          <span class="soft">{facts.filter(Boolean).join(" · ")}</span>
        </summary>
        <div class="stack">
          {game.scores.length > 0 && <Rounds game={game} />}
          <div class="row">
            <LinkButton kind={finished ? "plain" : "primary"} href={`/table/${game.id}`}>
              {finished ? "See the table" : "Resume"}
            </LinkButton>
            {game.record && (
              <LinkButton href={game.record} download>
                Download record
              </LinkButton>
            )}
            <Button onClick={() => setDeleting(true)}>Delete</Button>
          </div>
        </div>
      </details>
      {deleting && (
        <Confirm
          title="Delete this game?"
          verb="Delete for good"
          onConfirm={() => api(`/tables/${game.id}`, { method: "DELETE" }).then(onDeleted)}
          onClose={() => setDeleting(false)}
        >
          <p>
            It leaves your history and statistics.{" "}
            {game.friends &&
              `The other players keep it${finished ? "" : ", and you give up your seat"}.`}
          </p>
        </Confirm>
      )}
    </li>
  );
}

function Rounds({ game }: { game: Game }) {
  const totalAfter = (rounds: number, side: number) =>
    game.scores.slice(0, rounds).reduce((total, row) => total + (row[side] ?? 0), 0);
  const sides = game.side_names.map((name, side) => ({
    name,
    totals: game.scores.map((_, index) => totalAfter(index + 1, side)),
  }));
  return (
    <>
      <ScoreChart sides={sides} />
      <ol class="plain-list history-rounds">
        {game.scores.map((row, index) => (
          <li key={index}>
            <span>
              Round {index + 1}: <b>{points(row[game.side] ?? 0)}</b> for your side
            </span>
            <LinkButton
              kind="quiet"
              href={`/replay?table=${game.id}&round=${index + 1}&seat=${game.seat}`}
            >
              Replay <span class="visually-hidden">round {index + 1}</span>
            </LinkButton>
          </li>
        ))}
      </ol>
    </>
  );
}
