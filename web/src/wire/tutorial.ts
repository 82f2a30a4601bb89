// Generated from server/wire/tutorial.py by scripts/wire_types.py. Do not edit.

import type { RulesData } from "./base";
import type { Hint, Move, Round, Staging, Standing } from "./round";

export interface Progress {
  /**
   * @maxItems 100
   */
  moves?: Move[];
}
export interface Attempt {
  /**
   * @maxItems 100
   */
  moves?: Move[];
  /**
   * New moves, all or none. With none, the answer is the game as it stands.
   *
   * @maxItems 2
   */
  play?: Move[];
}
export interface Trial {
  /**
   * @maxItems 100
   */
  moves?: Move[];
  staging: Staging;
}
export interface Lesson {
  number: number;
  count: number;
  title: string;
  idea: string;
  task: string;
  /**
   * The move to make. Null in the last lesson, which is the score.
   */
  hint: Hint | null;
}
export interface Guided {
  /**
   * The learner's moves that stand, to be sent with the next request.
   */
  moves: Move[];
  rules: RulesData;
  /**
   * The round after the learner's move, and after each that the others made in reply.
   */
  rounds: Round[];
  standing: Standing;
  lesson: Lesson;
}
