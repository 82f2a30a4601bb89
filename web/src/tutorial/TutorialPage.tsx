import { useEffect, useMemo } from "preact/hooks";
import type { Spot } from "../table/layout/spots";
import { Table } from "../table/Table";
import { Button, LinkButton } from "../ui/Button";
import { Problem } from "../ui/Notice";
import { Page } from "../ui/Page";
import { useAction } from "../ui/useAction";
import { useLoad } from "../ui/useLoad";
import type { Move, Round } from "../wire/round";
import { Guide } from "./Guide";
import { GuidedGame } from "./guidedGame";
import "./tutorial.css";

export default function TutorialPage() {
  const game = useMemo(() => new GuidedGame(), []);
  const { error, reload } = useLoad(() => game.resume());
  const restarting = useAction();
  useEffect(() => () => game.stop(), []);
  const shown = game.shown.value;
  if (!shown) {
    return error ? (
      <Page title="Learn to play">
        <Problem>{error}</Problem>
        <Button onClick={reload}>Try again</Button>
      </Page>
    ) : null;
  }
  const { state, lesson, waiting } = shown;
  const again = (
    <>
      <Button onClick={() => restarting.run(() => game.restart())}>Start the lesson again</Button>
      <Problem>{restarting.error}</Problem>
    </>
  );
  return (
    <Table
      key={state.id}
      state={state}
      link={game}
      guide={<Guide {...shown} onHurry={() => game.hurry()} />}
      pointAt={lesson.hint && !waiting ? spots(lesson.hint.move, state.round) : []}
      menu={
        <>
          {again}
          <LinkButton href="/">Home</LinkButton>
        </>
      }
      ending={
        <>
          <LinkButton kind="primary" href="/">
            I am ready to play
          </LinkButton>
          {again}
        </>
      }
    />
  );
}

/** Where a move's cards are, and where they go. */
function spots({ verb, groups = [], card }: Move, round: Round): Spot[] {
  if (verb === "draw") return ["stock"];
  if (verb === "take") return ["discards"];
  if (card) return [`card:${card}`];
  if (verb === "ask") return ["actions"];
  const cards = groups.flatMap((group) => group.cards.map((one): Spot => `card:${one}`));
  return round.events.at(-1)?.kind === "red_three" ? [...cards, "red-threes"] : cards;
}
