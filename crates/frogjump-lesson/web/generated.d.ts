// Written by `cargo test typescript` from the Rust types, which explain the fields.

/** One that is too large for a JavaScript number arrives as a string; see source.js. */
export type Position = number | string;
export type Before = { arrivals: [Position, number[]][], };
export type Boot = { "kind": "served", stones: Position[] | null, follows: boolean, exercises: Array<Exercise>, } | { "kind": "river", stones: Position[], method: string, listing: string, step: number, pages: Array<Page>, } | { "kind": "leap", table: LeapTable, merged: boolean, };
export type Call = { parent: number | null, stone: Position | null, label: string, repeat: boolean, since: number, until: number | null, };
export type Choice = { label: string, right: boolean, why: string, };
export type Exercise = { name: string, title: string, adds: string, statement: Array<string>, functions: Array<string>, takes_river: boolean, example: string, starters: { [key in string]: string }, models: { [key in string]: string }, };
export type LeapTable = { lead: string, avoided: Position[], left_out: string | null, heading: string, depth: number | string, names: { [key in number]: string }, rows: Array<Remainder>, questions: Array<Question>, };
export type Listing = { name: string, title: string, lines: Array<string>, colours?: string, line_numbers: Array<number>, };
export type Page = { method: string, listings: Array<Listing>, page: number, page_size: number, total: number, cut: boolean, crossable: boolean, right: boolean | null, fault: [Position, Position] | null, path: Position[], summary: string, before: Before, steps: Array<Step>, recursive: boolean, columns?: number, hint: string, idea: string, counters: Array<string>, length: string, frames: Array<Array<string>>, found: Record<Position, [jump: number, since: number][]>, calls: Array<Call>, };
export type Question = { prompt: string, choices: Array<Choice>, };
export type Remainder = { remaining: number, ways: string, moves: Array<number>, };
export type RiverReply = { notes: Array<string>, stones: Position[], };
export type Step = { repeat: boolean, question?: Question, line: number, say: string, try: Try | null, event: string, stone: Position | null, };
export type TextFile = { name: string, text: string, };
export type Try = { from: Position, last: number, jump: number, to: Position | null, outcome: string, };
