import { stored } from "../../ui/stored";
import type { Move } from "../../wire/round";
import type { TableState } from "../state/link";

/** A move being built. Cards are picks: see `Held`. */
export interface Draft {
  /** The hand to which the picks refer. With any other, the draft is spent. */
  hand: string;
  taking: boolean;
  groups: { target: string; picks: number[] }[];
  /** What to play once the partners say yes. */
  intent?: Move[];
}

/** By table, so that staged cards outlast a reload. */
const drafts = stored<Record<string, Draft>>("staged", {});

export const handOf = ({ round }: TableState) => `${round.number} ${round.me?.hand.join(" ")}`;

let empty: Draft | undefined;

/** The same object for as long as the hand is the same. */
export function emptyDraft(state: TableState): Draft {
  const hand = handOf(state);
  if (empty?.hand !== hand) empty = { hand, taking: false, groups: [] };
  return empty;
}

export function draftOf(state: TableState): Draft {
  const { me, turn, phase } = state.round;
  const draft = drafts.value[state.id];
  const inTime = draft?.taking ? phase === "draw" : phase === "play" || phase === "answer";
  return draft?.hand === handOf(state) && turn === me?.seat && inTime ? draft : emptyDraft(state);
}

export function keep(state: TableState, draft: Draft): void {
  const { [state.id]: kept, ...others } = drafts.value;
  const begun = draft.taking || draft.groups.length > 0 || draft.intent;
  if (begun) drafts.value = { ...others, [state.id]: draft };
  else if (kept) drafts.value = others;
}

/** Forgets a draft that has been played, or whose turn has passed. */
export function dropSpent(state: TableState): void {
  if (drafts.value[state.id] !== draftOf(state)) keep(state, emptyDraft(state));
}

/** Cards staged on one target make one group, so that they go on together. */
export function withPicks(draft: Draft, target: string, picks: number[]): Draft {
  const joined = draft.groups.filter((group) => group.target === target).at(-1);
  const groups = joined
    ? draft.groups.map((group) =>
        group === joined ? { target, picks: [...group.picks, ...picks] } : group,
      )
    : [...draft.groups, { target, picks }];
  return { ...draft, groups, intent: undefined };
}

/** Later cards of this target make a meld of their own, after the pile that is staged. */
export const withBreak = (draft: Draft, target: string): Draft => ({
  ...draft,
  groups: [...draft.groups, { target, picks: [] }],
});

export function withoutPicks(draft: Draft, picks: number[]): Draft {
  const groups = draft.groups
    .map((group) => ({ ...group, picks: group.picks.filter((pick) => !picks.includes(pick)) }))
    .filter((group) => group.picks.length > 0);
  return { ...draft, groups, intent: undefined };
}
