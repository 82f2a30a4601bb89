import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isWild } from "../../cards/names";
import { settings } from "../../settings/settings";
import { findSpot } from "../layout/spots";
import type { Turn } from "../turn/Turn";
import type { Action } from "./prompt";

/** T takes the pile, so the 10s answer to their digits. */
const RANK_KEYS: Record<string, string> = { 0: "T", 1: "T", t: "" };

/** Shortcuts for the actions on offer and for whole ranks. Tab, the arrows and Enter need none. */
export function useKeys(turn: Turn | undefined, actions: Action[]): void {
  const latest = useRef(actions);
  latest.current = actions;
  const typing = useRef(false);

  useEffect(() => {
    if (!turn) return;
    const listening = new AbortController();
    addEventListener("pointerdown", () => (typing.current = false), listening);
    addEventListener(
      "keydown",
      (event) => {
        typing.current = true;
        const elsewhere = (event.target as Element).closest("dialog, input, textarea, select");
        if (elsewhere || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
        if (event.key === "Escape")
          turn.select(turn.remarks.current ? [] : turn.stage.selected, false);
        else if (settings.value.shortcuts) press(turn, latest.current, event.key.toLowerCase());
      },
      listening,
    );
    return () => listening.abort();
  }, [turn]);

  // A card that is played takes the focus with it.
  useLayoutEffect(() => {
    const { activeElement } = document;
    if (
      typing.current &&
      (activeElement === document.body || activeElement?.matches(":disabled"))
    ) {
      findSpot("hand")?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    }
  });
}

function press(turn: Turn, actions: Action[], key: string): void {
  const { loose, selected } = turn.stage;
  const action = actions.find((one) => one.key === key);
  const rank = RANK_KEYS[key] ?? key.toUpperCase();
  const cards = loose.filter(({ card }) =>
    key === "w" ? isWild(card) : card[0] === rank && card !== "JK",
  );
  if (action) action.run();
  else if (cards.length)
    turn.select(cards, !cards.every(({ pick }) => selected.some((held) => held.pick === pick)));
}
