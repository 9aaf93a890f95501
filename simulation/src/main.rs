//! `cargo xtask simulate`: the long runs.

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use keepfor_simulation::{Backend, Target, faults, kills, marks, sequences};

/// Compares keepfor with its reference model. Given none of the five counts, it does a little of each.
#[derive(Parser)]
#[command(bin_name = "cargo xtask simulate")]
struct Arguments {
    /// Steps to compare with the model, shared among the stores
    #[arg(long)]
    operations: Option<u64>,
    /// Steps in which jobs copy marked texts, checked without the model
    #[arg(long)]
    marks: Option<u64>,
    /// Storage calls to fail, on the store in memory
    #[arg(long)]
    faults: Option<u64>,
    /// Calls on the ledger's file to fail
    #[arg(long)]
    ledger_faults: Option<u64>,
    /// Processes to kill: on PostgreSQL if it is among the stores, else on SQLite
    #[arg(long)]
    kills: Option<u64>,
    /// The stores to use; PostgreSQL gets a throwaway server
    #[arg(long, value_delimiter = ',', default_value = "memory,sqlite")]
    store: Vec<Backend>,
    /// The first sequence's seed; each later one takes the next number [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// Steps in each sequence
    #[arg(long, default_value_t = 150, value_parser = clap::value_parser!(u32).range(20..))]
    length: u32,
    /// List each kind of step, with how many were carried out and how many refused
    #[arg(long)]
    tally: bool,
    /// Be one of the processes that get killed
    #[arg(long, hide = true)]
    work_in: Option<PathBuf>,
    #[arg(long, hide = true)]
    url: Option<String>,
}

fn main() -> Result<()> {
    let Arguments { operations, marks, faults, ledger_faults, kills, store, seed, length, tally, work_in, url } =
        Arguments::parse();
    let seed = seed.unwrap_or_else(|| fastrand::u32(..).into());
    if let Some(dir) = work_in {
        return kills::work(&dir, url.as_deref(), seed);
    }
    let [operations, marks, faults, ledger_faults, kills] = match [operations, marks, faults, ledger_faults, kills] {
        [None, None, None, None, None] => [20_000, 5_000, 2_000, 500, 50],
        counts => counts.map(Option::unwrap_or_default),
    };
    println!("seed {seed}");
    let uses_postgres = store.contains(&Backend::Postgres);
    // One server for the whole run.
    let _server = uses_postgres.then(keepfor_test_postgres::Server::shared);

    if operations > 0 {
        compare(&store, seed, length, operations, tally)?;
    }
    if marks > 0 {
        let sequences = (0..marks.div_ceil(length.into())).zip(store.iter().cycle());
        let checked = sequences.map(|(number, &backend)| marks::run(backend, seed.wrapping_add(number), length, None));
        println!("{} marked texts were read, and none where it is closed", checked.sum::<Result<u64>>()?);
    }
    for (target, wanted) in [(Target::Storage, faults), (Target::Ledger, ledger_faults)] {
        if wanted > 0 {
            let injected = faults::run(target, seed, length, wanted)?;
            println!("{injected} failed {} calls left nothing half done", format!("{target:?}").to_lowercase());
        }
    }
    if kills > 0 {
        kills::run(&std::env::current_exe()?, uses_postgres, seed, kills)?;
        println!("{kills} kills lost nothing that was acknowledged");
    }
    Ok(())
}

fn compare(stores: &[Backend], seed: u64, length: u32, operations: u64, lists_kinds: bool) -> Result<()> {
    let (count, mut tally) = (operations.div_ceil(length.into()), sequences::Tally::new());
    for (number, &backend) in (0..count).zip(stores.iter().cycle()) {
        sequences::run(backend, seed.wrapping_add(number), length, &mut tally)?;
    }
    for (kind, [done, refused]) in tally.iter().filter(|_| lists_kinds) {
        println!("{done:>8} {refused:>8}  {kind}");
    }
    let [done, refused] = [0, 1].map(|at| tally.values().map(|counts| counts[at]).sum::<u64>());
    let total = done + refused;
    println!(
        "{total} operations ({refused} of them refused) agreed with the model, in {count} sequences on {stores:?}"
    );
    Ok(())
}
