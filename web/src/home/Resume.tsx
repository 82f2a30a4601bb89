import { company, progress } from "../history/telling";
import { when } from "../ui/format";
import type { Game } from "../wire/history";

const SHOWN = 3;

export function Resume({ games }: { games: Game[] }) {
  const open = games.filter((game) => game.status !== "finished");
  if (!open.length) return null;
  return (
    <section class="panel resume">
      <h2>Resume a game</h2>
      <ul class="plain-list">
        {open.slice(0, SHOWN).map((game) => (
          <li key={game.id}>
            <a href={`/table/${game.id}`}>
              <span>
                <b>{company(game)}</b>{" "}
                <span class="soft">
                  {progress(game)} · {when(game.updated * 1000)}
                </span>
              </span>{" "}
              {game.my_move && <span class="tag gold">Your move</span>}
            </a>
          </li>
        ))}
      </ul>
      {open.length > SHOWN && <a href="/history">All {open.length} unfinished games</a>}
    </section>
  );
}
