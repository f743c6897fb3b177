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
export interface Line { points: Point[] | null; colour?: Colour; width?: number; fill?: Colour; head?: number }
export interface Shape {
  centre: Point; width: number; height: number; radius?: number; angle?: number;
  fill?: Colour; border?: Colour; borderWidth?: number; label?: Label;
}
export interface Cage { cells: Cell[] | null; label?: string; colour?: Colour }
export interface Drawing {
  over?: boolean; line?: Line; shape?: Shape; cage?: Cage; text?: { centre: Point; angle?: number; label: Label }; fog?: Cell[];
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
}

export interface Welcome {
  language: string;
  format: "alone" | "race" | "coop" | "drill";
  heading: string; title: string; author: string; rules: string;
  scene: Scene;
  unread: boolean;
  distinct?: Cell[][];
  hintCost: string; checkCost: string; question: string;
  now: Millis;
}
export interface Status { hints: number; started: Millis; ends: Millis; stopped: Millis; result: string; solved: boolean }
export interface Player { key: string; name: string; me?: boolean; progress: number; time?: Millis }
export interface Pointer { key: string; name: string; cells?: Cell[] }
export interface Stage { words: string; scene: Scene; next?: string }
export interface Help { stages: Stage[]; digit?: Candidate }

export interface Update {
  welcome?: Welcome;
  done?: string;
  log?: { from: number; turns: string[] };
  shared?: Digit[];
  status?: Status;
  players?: Player[];
  pointers?: Pointer[];
  help?: Help;
  say?: string;
  failed?: boolean;
  moved?: string;
  refused?: string;
}

/** A request that is sent once, and only while there is a connection. */
export type Question = { verb: "hint" | "check" | "share" } | { verb: "pick"; pick: Candidate };
export type Request =
  | { verb: "hello"; token: string }
  | { verb: "sync" | "ping" }
  | { verb: "turn"; id: string; moves: string }
  | { verb: "point"; cells: Cell[] }
  | (Question & { id: string });

export type Mode = "digit" | "corner" | "centre" | "colour";
export interface Settings { dark: boolean; peers: boolean; same: boolean; clashes: boolean; clock: boolean }
