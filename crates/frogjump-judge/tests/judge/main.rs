//! The judge, on solutions that are closures. No process is started, and the clock is simulated.

mod budget;
mod causes;
mod closure;
mod keys;
mod lists;
mod own_cases;
mod problems;
mod shrinking;
