// What the server sends and takes. The Go side is in ../wire.go and in package scene.

/** Cells are counted row by row, from 0. */
export type Cell = number;
/** 1 to 16, or 0 for none. */
export type Digit = number;
/** A set of digits, with d as bit d-1. */
export type Digits = number;
/** A CSS colour. */
export type Colour = string;
export type Millis = number;

export interface Point { x: number; y: number }
export interface Label { text: string; size: number; colour?: Colour }
export interface Line {
  points: Point[] | null; colour?: Colour; width?: number; fill?: Colour; head?: number; dashes?: number[]; dashOffset?: number;
}
export interface Shape {
  centre: Point; width: number; height: number; radius?: number; angle?: number;
  fill?: Colour; border?: Colour; borderWidth?: number; label?: Label;
}
export interface Cage { cells: Cell[] | null; label?: string; colour?: Colour; labelColour?: Colour }
export interface Drawing {
  over?: boolean; inSight?: boolean;
  line?: Line; shape?: Shape; cage?: Cage; text?: { centre: Point; angle?: number; label: Label }; fog?: Cell[];
}

export interface Size { rows: number; columns: number; highest: Digit }
export interface Candidate { cell: Cell; digit: Digit }
export type Role = "base" | "accent" | "first" | "second" | "third" | "fourth" | "house" | "focus" | "wrong" | "doubtful"
  | "on" | "off" | "removed" | "placed";
export interface Link { from: Candidate; to: Candidate; strong?: boolean }
export interface Scene {
  size: Size;
  regions?: Cell[][];
  drawings?: Drawing[];
  givens?: Digit[];
  entries?: Digit[];
  candidates?: Digits[];
  notes?: Digits[];
  highlights?: { role: Role; cells: Cell[] | null }[];
  styles?: (Candidate & { role: Role })[];
  links?: Link[];
  sketch?: Drawing[];
}

export interface Welcome {
  language: string;
  format: "alone" | "race" | "coop" | "quiz" | "drill" | "lobby";
  /** The number of a night's round, or 0. */
  round: number;
  heading: string; title: string; author: string; usual: string; rules: string; notice: string;
  scene: Scene;
  /** A link to SudokuPad, if it shows something that the scene lacks. */
  elsewhere?: string;
  toFill: number;
  distinct?: Cell[][];
  repeats?: { rows?: boolean; columns?: boolean; regions?: boolean; zero?: boolean };
  zero?: boolean;
  pauses: boolean;
  hintCost: string; checkCost: string; question: string;
  /** The address of the channel in Discord. */
  back: string;
  now: Millis;
}
export interface Status {
  hints: number; started: Millis; ends: Millis; stopped: Millis; played: Millis; result: string; solved: boolean;
  hintPaid?: boolean; team?: string; note?: string; wait?: string; until?: Millis;
}
export interface Player { key: string; name: string; me?: boolean; progress: number; time?: Millis }
export interface Place { rank: number; name: string; score: string; me?: boolean }
export interface Standings { title: string; final: boolean; teams?: Place[]; players?: Place[] }
export interface Pointer { key: string; name: string; cells?: Cell[] }
/** had is what the cells of remove could hold before. The scene shows only a part of that. */
export interface Stage { words: string; scene: Scene; next?: string; remove?: Candidate[]; had?: Record<Cell, Digits> }
/** turns is how long the log was when the help was asked for. */
export interface Help { stages: Stage[]; digit?: Candidate; turns: number }

export interface Update {
  welcome?: Welcome;
  /** The puzzle, after some fog has lifted. */
  scene?: Scene;
  done?: string;
  log?: { from: number; turns: string[] };
  shared?: Digit[];
  status?: Status;
  players?: Player[];
  teams?: Player[];
  standings?: Standings;
  pointers?: Pointer[];
  help?: Help;
  say?: string;
  failed?: boolean;
  /** The token of the board to go on with. */
  moved?: string;
  refused?: string;
}

/** A game as the browser keeps it. */
export type Snapshot = Update & { welcome: Welcome; clockAhead: Millis; paused: boolean; saved: Millis };

/** clock is the time at the board so far, or 0 where that does not count. */
export interface Turn { moves: string; round: number; clock: Millis }
/** A request that is sent once, and only while there is a connection. */
export type Question =
  | { verb: "hint" | "check"; paid?: boolean }
  | { verb: "show" | "share" | "next" }
  | { verb: "pick"; pick: Candidate };
export type Request =
  | { verb: "hello"; token: string }
  | { verb: "sync" | "ping" }
  | ({ verb: "turn"; id: string } & Turn)
  | { verb: "point"; cells: Cell[] }
  | { verb: "clock"; clock: Millis }
  | (Question & { id: string; round: number });

declare global {
  interface Window {
    trustedTypes?: { createPolicy<Rules>(name: string, rules: Rules): { createScriptURL(from: string): string } };
  }
}

export type Mode = "digit" | "corner" | "centre" | "colour";
export interface Settings { dark: boolean; peers: boolean; same: boolean; clashes: boolean; clock: boolean }
