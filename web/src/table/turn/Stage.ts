import { signal } from "@preact/signals";
import { isWild } from "../../cards/names";
import type { Group, Me, Move, Staging } from "../../wire/round";
import { find, type Held, heldCards } from "../state/held";
import type { TableState } from "../state/link";
import { type Draft, draftOf, emptyDraft, handOf, keep, withBreak, withPicks } from "./draft";

export interface Staged {
  target: string;
  cards: Held[];
}

/** The meld that a card's face suggests. The referee says whether it may go there. */
export const targetOf = (card: string) => (isWild(card) ? "W" : card.charAt(0));

export const namesOf = (cards: Held[]) => cards.map(({ card }) => card);
export const picksOf = (cards: Held[]) => cards.map(({ pick }) => pick);

/** Where each of my cards is while a move is built: loose in the hand, chosen, or staged. */
export class Stage {
  private readonly selection = signal({ hand: "", picks: [] as number[] });

  private held?: { of: TableState; cards: Held[] };

  constructor(public state: TableState) {}

  get me(): Me {
    return this.state.round.me as Me;
  }

  get draft(): Draft {
    return draftOf(this.state);
  }

  set draft(draft: Draft) {
    keep(this.state, draft);
  }

  get loose(): Held[] {
    const staged = this.draft.groups.flatMap(({ picks }) => picks);
    return this.cards(this.draft).filter(({ pick }) => !staged.includes(pick));
  }

  get selected(): Held[] {
    const { hand, picks } = this.selection.value;
    return hand === handOf(this.state) ? this.loose.filter(({ pick }) => picks.includes(pick)) : [];
  }

  set selected(cards: Held[]) {
    this.selection.value = { hand: handOf(this.state), picks: picksOf(cards) };
  }

  /** The staged groups. A take's first group holds the top discard. */
  staged(draft = this.draft): Staged[] {
    const all = this.cards(draft);
    const hasTop = ({ cards }: { cards: Held[] }) =>
      Number(cards.some(({ mark }) => mark === "top"));
    return draft.groups
      .map(({ target, picks }) => ({ target, cards: picks.flatMap((pick) => all[pick] ?? []) }))
      .sort((a, b) => hasTop(b) - hasTop(a));
  }

  /** What to ask the referee. */
  staging(selected = this.selected, draft = this.draft): Required<Staging> {
    return {
      verb: draft.taking ? "take" : "meld",
      staged: this.staged(draft).map(({ target, cards }) => ({ target, cards: namesOf(cards) })),
      selected: namesOf(selected),
    };
  }

  /** The staged meld or take, if there is one. */
  get moves(): Move[] {
    const { verb, staged } = this.staging();
    return staged.length ? [{ verb, groups: staged }] : [];
  }

  /** Stages groups that the server has proposed. */
  add(groups: Group[]): void {
    for (const [place, { target, cards }] of groups.entries()) {
      const again = groups.slice(0, place).some((earlier) => earlier.target === target);
      const draft = again ? withBreak(this.draft, target) : this.draft;
      // From the end, so that the top discard goes before a card like it.
      this.draft = withPicks(draft, target, picksOf(find(cards, this.loose.reverse())));
    }
    this.selected = [...this.selected];
  }

  clear(): void {
    this.draft = emptyDraft(this.state);
    this.selected = [];
  }

  private cards({ taking }: Draft): Held[] {
    if (this.held?.of !== this.state) {
      this.held = { of: this.state, cards: heldCards(this.me, this.state.round.discards.top) };
    }
    return this.held.cards.filter(({ mark }) => taking || mark !== "top");
  }
}
