import type { Picture } from './kit/picture.ts';

/** Everything that a picture of a match shows. */
export interface Scene<View = unknown, Event = unknown> {
  readonly view: View;
  /** Of the turn that led to the view. */
  readonly events: readonly Event[];
  /** By seat, one capital or digit. */
  readonly marks: readonly string[];
  /** By seat. Without it, each plays alone. */
  readonly teams?: readonly number[];
  /** Set on a board of one's own. */
  readonly viewer?: Viewer;
  /** In a party, the seat that a close-up follows. Without it, the whole field is shown. */
  readonly focus?: number;
  /** In a party, by seat, for the top of the table. */
  readonly names?: readonly string[];
  /** Two orders from this view, for a review to compare. */
  readonly advice?: Advice;
  /** A puzzle ends with no score and no winner to show. */
  readonly isUnscored?: boolean;
}

export interface Viewer {
  readonly seat: number;
  /** The action of the pad's `arm` key that they tapped. */
  readonly armed?: string;
}

export interface Advice {
  readonly seat: number;
  readonly played: string;
  readonly better: string;
}

/** How a match stands. Lists are by seat. */
export interface Standing {
  readonly turn: number;
  readonly scores: readonly number[];
  readonly playing: readonly boolean[];
  readonly outcome?: { readonly ranks: readonly number[]; readonly reason: string };
}

/** How one game looks. Scores and the winner are added around its pictures. */
export interface Painter<View = unknown, Event = unknown> {
  /** What has just happened, and what is about to. It is a new picture each time. */
  board(scene: Scene<View, Event>): Picture;
  /** In place of the strip that has every seat's score, for a game with too many seats. */
  withScores?(board: Picture, status: Standing, scene: Scene<View, Event>): Picture;
  /** The newest rules, in numbered panels with no words. */
  help(): Picture;
  /**
   * A moment of the turn that led from `before` to the scene: `progress` is above 0, and 1 once it is over.
   * `shrink` is 1 at the size of a board, and less where a long replay must be made smaller.
   */
  frame(before: View, scene: Scene<View, Event>, progress: number, shrink: number): Picture;
}
