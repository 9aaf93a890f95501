//! What the fuzz targets check. It is a library, so that the ordinary tests can run it on the seeds.

pub mod checks;
mod edits;
mod journal;
mod script;
mod secret;
mod site;

/// Makes a program of a check. Only `cargo fuzz` links libFuzzer; any other build runs the files that it is given.
#[macro_export]
macro_rules! target {
    ($check:ident) => {
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(|input: &[u8]| drop($crate::checks::$check::check(input)));

        #[cfg(not(fuzzing))]
        fn main() -> std::io::Result<()> {
            for path in std::env::args_os().skip(1) {
                println!("{}: {:?}", path.display(), $crate::checks::$check::check(&std::fs::read(&path)?));
            }
            Ok(())
        }
    };
}
