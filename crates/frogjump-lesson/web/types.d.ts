// The types that only the scripts have. Those of the data that Rust sends are generated.

import type * as Lesson from "./generated";
import type { Call, Position, Step } from "./generated";
import type { Lines, Playback } from "./generated-replies";

export type * from "./generated";
export type * from "./generated-replies";

/** A learner's own run has their variables too. */
export type Page = Lesson.Page & { lines?: Lines };
export type Boot = Lesson.Boot | ({ kind: "review" } & Playback);

export interface Submission {
  language: string;
  source: string;
}

/** The file that `serve --solution` names. */
export interface SolutionFile extends Submission {
  name: string;
}

/** The editor's text, and where its selection starts and ends. */
export interface Draft {
  text: string;
  start: number;
  end: number;
}

/** A run as it stands after `at` steps. */
export interface Moment {
  at: number;
  page: Page;
  step: Step | null;
  frame: string[];
  ended: boolean;
  arrivalsOf(stone: Position): number[];
  /** The calls of this page that have begun, and those of them that have not returned. */
  calls: Call[];
  stack: Call[];
}
