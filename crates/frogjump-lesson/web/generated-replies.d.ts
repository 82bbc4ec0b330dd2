// Written by `cargo test typescript` from the Rust types, which explain the fields.

import type { Page, Position } from "./types";
export type Acceptance = { extent: string, slowest: string | null, growth: string, next: NextProblem, };
export type CheckReply = { summary: Summary, notes?: Array<string>, verdict: string, problem: string, cases: number, river?: Array<number> | null, distance?: number | null, expected: unknown, got: unknown, message?: string | null, line?: number | null, likely_cause?: string | null, behaviour?: string | null, after?: Array<Array<number>> | null, };
export type DebugReply = { playback: Playback, notes?: Array<string>, problem: string, river?: Array<number> | null, distance?: number | null, expected: unknown, got: unknown, right: boolean, printed: string, message?: string | null, line?: number | null, cut: boolean, fault?: FaultJson | null, reading?: string | null, first_wrong_stone?: number | null, };
export type DiffLine = { sign: string, number: number, };
export type FaultJson = { kind: string, stone: number, last: number, };
export type Finding = { "kind": "accepted" } & Acceptance | { "kind": "failed" } & Rejection | { "kind": "compile-error", message: string, line: number | null, other_function: string | null, };
export type Fix = { lines: Array<number>, kind: string, says: string, source: string, then: string, };
export type Grid = { rows: Array<number>, columns: Array<number>, cells: Array<Array<string>>, partial: boolean, };
export type HintReply = { summary: Summary, levels: Array<string>, diff: Array<DiffLine>, fixes: Array<Fix>, idea?: [string, string, string], verdict: string, problem: string, cases: number, river?: Array<number> | null, distance?: number | null, expected: unknown, got: unknown, message?: string | null, line?: number | null, likely_cause?: string | null, behaviour?: string | null, after?: Array<Array<number>> | null, };
export type JobStatus = { stage: string | null, label: string, done: number | null, verdict?: string, };
export type LineStep = { depth: number, variables: Array<number>, changed: Array<number>, };
export type Lines = { steps: Array<LineStep>, values: Array<Shown>, fault: number | null, };
export type NextProblem = { name: string, title: string, adds: string, };
export type Playback = { stones: Position[], lead: string, output: string, findings: string, page: Page, };
export type Rejection = { fault: string, place: string, rows: Array<[string, string]>, witness: Witness | null, line: number | null, evidence: string | null, caveat: string | null, diagnosis: string | null, to_watch: string | null, is_stand_in: boolean, };
export type Shown = { name: string, text: string, grid: Grid | null, written: Array<[number, number]>, wrong: [number, number] | null, };
export type Summary = { finding: Finding, versions: Array<string>, judged: string | null, };
export type Witness = { sentence: string, items: Array<[number, number]>, };
