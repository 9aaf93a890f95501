//! `cargo xtask simulate`: the long runs.

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use keepfor_simulation::{Backend, faults, kills, sequences};

/// Compares keepfor with its reference model. Given none of the three counts, it does a little of each.
#[derive(Parser)]
#[command(bin_name = "cargo xtask simulate")]
struct Arguments {
    /// Steps to compare with the model, shared among the stores
    #[arg(long)]
    operations: Option<u64>,
    /// Storage calls to fail, on the store in memory
    #[arg(long)]
    faults: Option<u64>,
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
    /// Be one of the processes that get killed
    #[arg(long, hide = true)]
    work_in: Option<PathBuf>,
    #[arg(long, hide = true)]
    url: Option<String>,
}

fn main() -> Result<()> {
    let Arguments { operations, faults, kills, store, seed, length, work_in, url } = Arguments::parse();
    let seed = seed.unwrap_or_else(|| fastrand::u32(..).into());
    if let Some(dir) = work_in {
        return kills::work(&dir, url.as_deref(), seed);
    }
    let [operations, faults, kills] = match [operations, faults, kills] {
        [None, None, None] => [20_000, 2_000, 50],
        counts => counts.map(Option::unwrap_or_default),
    };
    println!("seed {seed}");
    let uses_postgres = store.contains(&Backend::Postgres);
    // One server for the whole run.
    let _server = uses_postgres.then(keepfor_test_postgres::Server::shared);

    let count = operations.div_ceil(length.into());
    for (number, &backend) in (0..count).zip(store.iter().cycle()) {
        sequences::run(backend, seed.wrapping_add(number), length)?;
    }
    println!("{} operations agreed with the model, in {count} sequences on {store:?}", count * u64::from(length));

    let (mut injected, mut next) = (0, seed);
    while injected < faults {
        injected += faults::run(next, length, faults - injected)?;
        next = next.wrapping_add(1);
    }
    println!("{injected} failed storage calls left nothing half done");

    kills::run(&std::env::current_exe()?, uses_postgres, seed, kills)?;
    println!("{kills} kills lost nothing that was acknowledged");
    Ok(())
}
