// Generated from server/wire/rules.py by scripts/wire_types.py. Do not edit.

import type { RulesData } from "./base";

export interface TableRules {
  rules?: RulesData;
  players?: number;
  sides?: number;
}
export interface NamedRules {
  name: string;
  rules: RulesData;
}
export interface RulesFile {
  /**
   * TOML.
   */
  text: string;
}
export interface Point {
  text: string;
  /**
   * It settles something that the published rules leave open.
   */
  ruling: boolean;
  /**
   * It differs from California.
   */
  house: boolean;
}
export interface Figure {
  label: string;
  amount: string;
  house: boolean;
}
export interface Picture {
  caption: string;
  cards: string[];
  allowed: boolean;
}
export interface Section {
  /**
   * The number that a refusal cites.
   */
  number: number;
  title: string;
  points: Point[];
  figures: Figure[];
  pictures: Picture[];
}
export interface Book {
  /**
   * The preset's name, or "House rules".
   */
  name: string;
  players: number;
  sides: number;
  sections: Section[];
}
export interface Change {
  key: string;
  wording: string;
}
export interface Accepted {
  name: string;
  /**
   * The nearest preset and what differs from it.
   */
  rules: RulesData;
  /**
   * Every option.
   */
  values: RulesData;
  /**
   * What differs from California.
   */
  changes: Change[];
}
export interface Checked {
  accepted: Accepted | null;
  /**
   * Why no game can be played so.
   */
  problem: string | null;
  /**
   * The choices that contradict each other, if that is the problem.
   */
  clashing: Change[];
}
export interface Choice {
  value: unknown;
  wording: string;
  example: string;
}
/**
 * One whole number, a list of up to `most`, or an object with the keys of `parts`.
 */
export interface Numbers {
  low: number;
  high: number;
  /**
   * Its "{}" stands for the value.
   */
  wording: string;
  example: string;
  most: number | null;
  /**
   * Each is a key and its label.
   */
  parts: string[][];
  /**
   * The numbers that California comes to at a table of four.
   */
  start: unknown;
}
export interface Question {
  key: string;
  topic: string;
  question: string;
  choices: Choice[];
  numbers: Numbers | null;
}
export interface Catalogue {
  questions: Question[];
  /**
   * California is first.
   */
  presets: Accepted[];
}
