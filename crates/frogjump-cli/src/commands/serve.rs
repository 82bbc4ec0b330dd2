use std::io::Write;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use frogjump_lesson::trace;
use frogjump_runner::{Confinement, read_source};

use super::new::language_of;
use crate::input::RiverArgs;
use crate::server::{self, Token};
use crate::{output, report};

/// Watch and practise both puzzles on an interactive page
#[derive(clap::Args)]
#[command(after_help = "\
The second address that is printed holds a token, with which the page can judge your code.

Examples:
  frogjump serve
  frogjump serve --solution solution.py
  frogjump serve 0 1 2 3 4 8 9 11 --port 0 --no-open")]
pub(super) struct Args {
    #[command(flatten)]
    river: RiverArgs,
    /// Have the page follow this file, as you save it in your own editor
    #[arg(long, value_name = "FILE")]
    solution: Option<PathBuf>,
    /// The port on 127.0.0.1; 0 takes any free one
    #[arg(long, value_name = "P", default_value_t = 4030)]
    port: u16,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let river = args.river.is_given().then(|| args.river.read()).transpose()?;
    river.iter().try_for_each(trace::check_size)?;
    if let Some(path) = &args.solution {
        language_of(path)?;
        read_source(path)?;
    }
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, args.port)).map_err(|error| {
        anyhow!("cannot listen on port {}: {error}; --port 0 takes any free one", args.port)
    })?;
    let url = format!("http://{}/", listener.local_addr()?);
    let token = Token::random()?;
    let url_with_token = format!("{url}#token={}", token.0);
    output::print(|out| out.write_all(format!("{url}\n{url_with_token}\n").as_bytes()))?;
    report::note(
        "the page is being served, and judges code at the second address; Ctrl-C stops it",
    );
    if let Some(shortfall) = Confinement::shortfall() {
        report::note(&format!("not fully confined: {shortfall}"));
    }
    if !args.no_open && open::that_detached(url_with_token).is_err() {
        report::note("no browser could be opened; open the address yourself");
    }
    server::serve(listener, river.as_ref(), token, args.solution.clone())
}
