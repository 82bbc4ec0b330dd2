//! The list in `--help`, `completions` and `man`, all made from the commands' one definition.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;

use super::Cli;
use crate::output;

/// Print a script that completes commands and flags in your shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  frogjump completions bash > frogjump.bash")]
pub(super) struct CompletionsArgs {
    /// The shell to write it for
    shell: Shell,
}

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = "Example:\n  frogjump man > frogjump.1")]
pub(super) struct ManArgs {}

/// Makes `--help` list the commands in groups. Clap has only one heading for commands, so each group
/// is rendered as the help of a program of its own.
pub(super) fn with_grouped_help(frogjump: Command, groups: &[(&str, &str)]) -> Command {
    let heading_over = |command: &Command| {
        groups.iter().find(|(_, first)| *first == command.get_name()).map(|(heading, _)| heading)
    };
    let style = frogjump.get_styles().get_header();
    let commands = Vec::from_iter(frogjump.get_subcommands());
    let mut template = String::from("{about}\n\n{usage-heading} {usage}\n\n");
    for group in commands.chunk_by(|_, next| heading_over(next).is_none()) {
        let heading = heading_over(group[0]).unwrap_or(&"Commands");
        let list = Command::new("frogjump")
            .subcommands(group.iter().copied())
            .disable_help_subcommand(true)
            .help_template("{subcommands}")
            .render_help();
        template += &format!("{style}{heading}:{style:#}\n{}\n", list.ansi());
    }
    template += &format!("{style}Options:{style:#}\n{{options}}{{after-help}}");
    frogjump.help_template(template)
}

pub(super) fn completions(args: &CompletionsArgs) -> Result<()> {
    // The generator panics if it cannot write, so it writes to a buffer first.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "frogjump", &mut script);
    output::print(|out| out.write_all(&script))
}

/// One page, with a section for each command.
pub(super) fn man() -> Result<()> {
    let mut frogjump = Cli::command().disable_help_subcommand(true);
    frogjump.build();
    let page = Man::new(frogjump.clone());
    output::print(|out| {
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_options_section(out)?;
        out.write_all(examples(&frogjump).as_bytes())?;
        frogjump.get_subcommands().try_for_each(|command| section(command, out))
    })
}

fn section(command: &Command, out: &mut impl Write) -> io::Result<()> {
    let page = Man::new(command.clone());
    let mut roff = Vec::new();
    page.render_description_section(&mut roff)?;
    page.render_synopsis_section(&mut roff)?;
    page.render_options_section(&mut roff)?;
    writeln!(out, ".SH FROGJUMP {}", command.get_name().to_uppercase())?;
    for line in String::from_utf8_lossy(&roff).lines() {
        match line.strip_prefix(".SH ") {
            Some("DESCRIPTION") => {}
            Some(heading) => writeln!(out, ".SS {heading}")?,
            None => writeln!(out, "{line}")?,
        }
    }
    out.write_all(examples(command).as_bytes())
}

/// The closing text of `--help`, with its lines kept as they are.
fn examples(command: &Command) -> String {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    format!(".PP\n.nf\n{}\n.fi\n", text.replace('-', "\\-").replace('\'', "\\(aq"))
}
