import type { ComponentChildren } from "preact";
import type { TableLink, TableState } from "./link";
import type { Spot } from "./spots";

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

/** The table screen. It fills the window and is the page's `main`. */
export function Table({ state }: TableProps) {
  return <main>Round {state.round.number}</main>;
}
