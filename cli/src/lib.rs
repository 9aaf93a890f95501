//! The `keepfor` command, as a function that another program can embed. It holds no rule: each command is a call on
//! the engine, and a way to show the answer.

#![warn(missing_docs)]

mod arguments;
mod commands;
mod documents;
mod exit;
mod invocation;
mod show;
mod table;
mod terminal;

use std::ffi::OsString;

use crate::{exit::Exit, invocation::Invocation, terminal::Terminal};

/// Runs a command line, whose first item is the program's name, and gives its exit code. It never ends the process.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    let args: Vec<OsString> = args.into_iter().collect();
    let cli = match arguments::parse(&args) {
        Ok(cli) => cli,
        Err(error) => return arguments::report(error, args.iter().any(|arg| arg == "--json")) as u8,
    };
    let invocation = Invocation { terminal: Terminal::new(cli.global.json), global: cli.global };
    let exit = cli.command.run(&invocation).unwrap_or_else(|error| {
        invocation.terminal.error(&error);
        Exit::from(&error)
    });
    invocation.terminal.finish(exit) as u8
}
