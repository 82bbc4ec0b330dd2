// Written by `cargo test -p frogjump-lesson typescript` from the Rust types, which explain the fields.

/** One that is too large for a JavaScript number arrives as a string; see source.js. */
export type Position = number | string;
export type Acceptance = { extent: string, slowest: string | null, growth: string, next: NextProblem, };
export type Before = { arrivals: [Position, number[]][], };
export type Boot = { "kind": "served", stones: Position[] | null, follows: boolean, exercises: Array<Exercise>, } | { "kind": "river", stones: Position[], method: string, listing: string, step: number, pages: Array<Page>, } | { "kind": "leap", table: LeapTable, merged: boolean, } | { "kind": "review" } & Playback;
export type Call = { parent: number | null, stone: Position | null, label: string, repeat: boolean, fault: boolean, since: number, until: number | null, };
export type CheckReply = { summary: Summary, notes?: Array<string>, verdict: string, problem: string, cases: number, river?: Array<number> | null, distance?: number | null, expected: unknown, got: unknown, message?: string | null, line?: number | null, likely_cause?: string | null, behaviour?: string | null, after?: Array<Array<number>> | null, };
export type Choice = { label: string, right: boolean, why: string, };
export type DebugReply = { playback: Playback, notes?: Array<string>, problem: string, river?: Array<number> | null, distance?: number | null, expected: unknown, got: unknown, right: boolean, printed: string, message?: string | null, line?: number | null, cut: boolean, fault?: FaultJson | null, reading?: string | null, first_wrong_stone?: number | null, };
export type DiffLine = { sign: string, number: number, };
export type Exercise = { name: string, title: string, statement: Array<string>, functions: Array<string>, takes_river: boolean, starters: { [key in string]: string }, models: { [key in string]: string }, };
export type Facts = { input_name: string, input: string, expected: string, };
export type FaultJson = { kind: string, stone: number, last: number, };
export type Finding = { "kind": "accepted" } & Acceptance | { "kind": "failed" } & Rejection | { "kind": "compile-error", message: string, line: number | null, other_function: string | null, };
export type Grid = { rows: Array<number>, columns: Array<number>, cells: Array<Array<string>>, partial: boolean, };
export type HintReply = { summary: Summary, diff: Array<DiffLine>, mend: MendJson | null, idea?: [string, string, string], verdict: string, problem: string, cases: number, river?: Array<number> | null, distance?: number | null, expected: unknown, got: unknown, message?: string | null, line?: number | null, likely_cause?: string | null, behaviour?: string | null, after?: Array<Array<number>> | null, };
export type JobStatus = { stage: string | null, label: string, done: number | null, verdict?: string, };
export type LeapTable = { lead: string, avoided: Position[], left_out: string | null, heading: string, depth: number | string, names: { [key in number]: string }, rows: Array<Remainder>, questions: Array<Question>, };
export type LineStep = { depth: number, variables: Array<number>, changed: Array<number>, };
export type Lines = { steps: Array<LineStep>, values: Array<Shown>, fault: number | null, };
export type Listing = { name: string, title: string, lines: Array<string>, colours?: string, line_numbers: Array<number>, };
export type MendJson = { lines: Array<number>, says: string, source: string, };
export type NextProblem = { name: string, title: string, };
export type Page = { method: string, listings: Array<Listing>, page: number, page_size: number, total: number, cut: boolean, crossable: boolean, right: boolean | null, fault: [Position, Position] | null, path: Position[], summary: string, before: Before, steps: Array<Step>, recursive: boolean, columns?: number, hint: string, idea: string, counters: Array<string>, length: string, frames: Array<Array<string>>, found: Record<Position, [jump: number, since: number][]>, calls: Array<Call>, lines?: Lines, };
export type Playback = { stones: Position[], lead: string, output: string, findings: string, page: Page, };
export type Question = { prompt: string, choices: Array<Choice>, };
export type Rejection = { fault: string, place: string, facts: Facts | null, after_count: number, last_before: string | null, got: string | null, time_limit: string | null, line: number | null, evidence: string | null, caveat: string | null, diagnosis: string | null, small_input: number[] | null, };
export type Remainder = { remaining: number, ways: string, moves: Array<number>, };
export type RiverReply = { notes: Array<string>, stones: Position[], };
export type Shown = { name: string, text: string, grid: Grid | null, written: Array<[number, number]>, wrong: [number, number] | null, };
export type Step = { repeat: boolean, question?: Question, line: number, say: string, try: Try | null, event: string, stone: Position | null, };
export type Summary = { finding: Finding, versions: Array<string>, };
export type TextFile = { name: string, text: string, };
export type Try = { from: Position, last: number, jump: number, to: Position | null, outcome: string, };
