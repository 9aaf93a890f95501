use std::process::ExitCode;

fn main() -> ExitCode {
    keepfor_cli::run(std::env::args_os()).into()
}
