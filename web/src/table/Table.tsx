import "./table.css";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { rulesAddress } from "../rules/address";
import type { Side } from "../wire/round";
import { ActionBar } from "./actions/ActionBar";
import { between } from "./actions/between";
import { useKeys } from "./actions/keys";
import { Objection } from "./actions/Objection";
import { promptFor } from "./actions/prompt";
import { MenuDialog, RulesDialog, rulesOf, ScoresDialog } from "./bar/dialogs";
import { TopBar } from "./bar/TopBar";
import { Centre } from "./felt/Centre";
import { Cut, cutIsNews } from "./felt/Cut";
import { Felt } from "./felt/Felt";
import { Melds } from "./felt/Melds";
import { SidePanel } from "./felt/SidePanel";
import { Sides } from "./felt/Sides";
import { Hand } from "./hand/Hand";
import { Pointed, type Spot } from "./layout/spots";
import { useFlights } from "./motion/useFlights";
import { ScoreSheet } from "./score/ScoreSheet";
import { useSheet } from "./score/useSheet";
import { Announcer } from "./senses/Announcer";
import { useAttention } from "./senses/attention";
import { find } from "./state/held";
import type { TableLink, TableState } from "./state/link";
import { useNews } from "./state/news";
import { advisedCards, advisedSpots } from "./turn/advice";
import { useTurn } from "./turn/useTurn";

export interface TableProps {
  /** With no `round.me`, it is a spectator's table. */
  state: TableState;
  link: TableLink;
  /** Large, with no controls, for a screen across the room. */
  tv?: boolean;
  /** Links and buttons for the table's Menu dialog: Home, and so on. */
  menu?: ComponentChildren;
  /** Up to two icon buttons, 44 px square, for the top bar: chat and people. */
  tools?: ComponentChildren;
  /** A line above the table: reconnecting, or a claim to a seat. */
  notice?: ComponentChildren;
  /** Buttons under the final score: a rematch, a new game. */
  ending?: ComponentChildren;
  /** A teacher's words. They get their own room, and cover no card. */
  guide?: ComponentChildren;
  pointAt?: readonly Spot[];
}

type Open = { dialog: "menu" | "scores" | "rules"; section?: number } | null;

/** The table screen. It fills the window and is the page's `main`. */
export function Table({
  state,
  link,
  tv,
  menu,
  tools,
  notice,
  ending,
  guide,
  pointAt = [],
}: TableProps) {
  const { round, seats } = state;
  const { me } = round;
  const [open, setOpen] = useState<Open>(null);
  const turn = useTurn(link, state);
  const leaving = turn?.leaving;
  const news = useNews(round);
  const scoring = useSheet(state, !!me && !!state.friends);
  useAttention(round, news);
  useFlights(
    round,
    news,
    state.pace ?? "normal",
    JSON.stringify([turn?.stage.draft.groups, leaving]),
  );

  const myMove = !!me?.can.length;
  const remark = turn?.remark;
  const advice = remark?.kind === "hint" ? remark.hint : undefined;
  const prompt =
    turn && myMove && !scoring.sheet ? promptFor(turn) : between(state, link, scoring, turn);
  const hint =
    turn && state.hints
      ? {
          enabled: myMove && !turn.busy.value,
          run: () => {
            scoring.show(false);
            turn.hint();
          },
        }
      : undefined;
  useKeys(
    turn,
    hint?.enabled
      ? [...prompt.actions, { label: "Hint", key: "h", run: hint.run }]
      : prompt.actions,
  );

  const staged = turn?.stagedPreview;
  const deadline = useMemo(
    () => (state.seconds_left == null ? undefined : performance.now() + state.seconds_left * 1000),
    [state],
  );
  const pointed = [...pointAt, ...advisedSpots(advice)];
  const cut = cutIsNews(state) && <Cut state={state} />;
  // The sheet shows the cards left over, and has the room of the hand.
  const counting = !!scoring.sheet && round.phase === "over";
  const close = () => setOpen(null);
  const showRules = (section?: number) => setOpen({ dialog: "rules", section });

  return (
    <main class="table-screen">
      <h1 class="visually-hidden">Hand and Foot</h1>
      <div class="table-notice">{notice}</div>
      <Pointed.Provider value={useMemo(() => pointed, [pointed.join()])}>
        <Felt
          round={round}
          class={`${tv ? "tv" : ""} ${scoring.sheet ? "scoring" : ""}`}
          turn={turn}
        >
          {(plan) => (
            <>
              <TopBar
                state={state}
                tv={tv}
                tools={tools}
                onMenu={() => setOpen({ dialog: "menu" })}
                onScores={() => setOpen({ dialog: "scores" })}
                onTakeBack={
                  turn && link.takeBack && !state.friends ? () => turn.takeBack() : undefined
                }
              />
              <Sides round={round} plan={plan} seats={seats} />
              <Centre round={round} turn={turn} />
              {me ? (
                <SidePanel round={round} number={me.side} seats={seats}>
                  {cut || (
                    <Melds
                      side={round.sides[me.side] as Side}
                      number={me.side}
                      widest={plan.meldCard}
                      mine
                      turn={turn}
                    />
                  )}
                </SidePanel>
              ) : (
                !scoring.sheet && cut
              )}
              {scoring.sheet && (
                <ScoreSheet state={state} sheet={scoring.sheet} ending={ending} plain={tv} />
              )}
              {turn && (
                <Hand
                  label="Your cards"
                  cards={counting ? [] : turn.stage.loose.filter((held) => held !== leaving)}
                  plan={counting ? { ...plan, handHeight: 0 } : plan}
                  drawing={
                    turn.pending?.verb === "draw" && me?.can.includes("draw") ? round.stock.draw : 0
                  }
                  selected={turn.stage.selected}
                  advised={find(advisedCards(advice), turn.stage.loose)}
                  onSelect={(cards, chosen) => {
                    scoring.show(false);
                    turn.select(cards, chosen);
                  }}
                />
              )}
              <ActionBar
                {...prompt}
                actions={tv ? [] : prompt.actions}
                mine={myMove}
                progress={staged?.minimum ? [staged.points, staged.minimum] : undefined}
                deadline={deadline}
                hint={hint}
              />
              <Objection
                remark={remark}
                ruleAddress={(section) => rulesAddress(rulesOf(state), section)}
                onRule={showRules}
              />
            </>
          )}
        </Felt>
      </Pointed.Provider>
      {guide && <div class="table-guide">{guide}</div>}
      <Announcer round={round} news={news} />
      {open?.dialog === "menu" && (
        <MenuDialog state={state} link={link} onRules={() => showRules()} onClose={close}>
          {menu}
        </MenuDialog>
      )}
      {open?.dialog === "scores" && <ScoresDialog state={state} onClose={close} />}
      {open?.dialog === "rules" && (
        <RulesDialog state={state} section={open.section} onClose={close} />
      )}
    </main>
  );
}
