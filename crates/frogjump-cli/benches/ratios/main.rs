//! Times frogjump beside plain baselines, checks that the answers agree, and prints the ratios.
//!
//! `cargo bench` runs every section; `cargo bench -- NAME…` runs those named.

mod baselines;
mod leap;
mod measure;
mod process;
mod sweep;

const SECTIONS: &[(&str, fn())] = &[
    ("sweep", sweep::against_baselines),
    ("reader", process::reader),
    ("process", process::against_map_of_sets),
    ("leap", leap::against_gmp_and_yes),
];

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [job, arguments @ ..] = &words[..]
        && job == process::CHILD
    {
        return process::child(arguments);
    }
    for (name, section) in SECTIONS {
        if words.is_empty() || words.iter().any(|word| word == name) {
            section();
        }
    }
}
