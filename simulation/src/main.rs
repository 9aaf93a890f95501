//! `cargo xtask simulate`: the long runs.

use std::path::PathBuf;

use anyhow::Result;
use clap::Parser;
use keepfor_simulation::{
    Backend, Target, clients, clocks, failovers, faults, kills, marks, power_cuts, sequences, workers,
};

/// Compares keepfor with its reference model. Given none of the counts, it does a little of each.
#[derive(Parser)]
#[command(bin_name = "cargo xtask simulate")]
struct Arguments {
    /// Steps to compare with the model, shared among the stores
    #[arg(long)]
    operations: Option<u64>,
    /// Steps in which jobs copy marked texts, checked without the model
    #[arg(long)]
    marks: Option<u64>,
    /// Steps by processes whose system clocks go wrong
    #[arg(long)]
    clocks: Option<u64>,
    /// Calls by clients that run at the same time, checked for a serial order
    #[arg(long)]
    clients: Option<u64>,
    /// Storage calls to fail, on the store in memory
    #[arg(long)]
    faults: Option<u64>,
    /// Calls on the ledger's file to fail
    #[arg(long)]
    ledger_faults: Option<u64>,
    /// Fail calls only in steps whose kind starts with this, such as `Person Withdraw`
    #[arg(long, default_value = "")]
    only: String,
    /// Processes to kill: on PostgreSQL if it is among the stores, else on SQLite
    #[arg(long)]
    kills: Option<u64>,
    /// Power cuts under SQLite: half with a layer that also fails syncs, and half on ext4 if it can be mounted
    #[arg(long)]
    power_cuts: Option<u64>,
    /// Failovers of a throwaway PostgreSQL server to a stale standby
    #[arg(long)]
    failovers: Option<u64>,
    /// The stores to use; PostgreSQL gets a throwaway server
    #[arg(long, value_delimiter = ',', default_value = "memory,sqlite")]
    store: Vec<Backend>,
    /// The first sequence's seed; each later one takes the next number [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// Steps in each sequence
    #[arg(long, default_value_t = 150, value_parser = clap::value_parser!(u32).range(20..))]
    length: u32,
    /// Compare more than answers and rows after only one step in so many
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    inspect_every: u32,
    /// List each kind of step, with how many were carried out and how many refused
    #[arg(long)]
    tally: bool,
    /// Be one of the processes that get killed
    #[arg(long, hide = true)]
    work_in: Option<PathBuf>,
    #[arg(long, hide = true)]
    url: Option<String>,
    #[arg(long, hide = true)]
    on_bad_disk: bool,
}

fn main() -> Result<()> {
    let Arguments {
        operations,
        marks,
        clocks,
        clients,
        faults,
        ledger_faults,
        only,
        kills,
        power_cuts,
        failovers,
        store,
        seed,
        length,
        inspect_every,
        tally,
        work_in,
        url,
        on_bad_disk,
    } = Arguments::parse();
    let seed = seed.unwrap_or_else(|| fastrand::u32(..).into());
    if let Some(dir) = work_in {
        return workers::work(&dir, url.as_deref(), seed, on_bad_disk);
    }
    let [operations, marks, clocks, clients, faults, ledger_faults, kills, power_cuts, failovers] =
        match [operations, marks, clocks, clients, faults, ledger_faults, kills, power_cuts, failovers] {
            [None, None, None, None, None, None, None, None, None] => {
                [20_000, 5_000, 5_000, 2_000, 2_000, 500, 50, if cfg!(target_os = "linux") { 50 } else { 0 }, 0]
            }
            counts => counts.map(Option::unwrap_or_default),
        };
    println!("seed {seed}");
    let uses_postgres = store.contains(&Backend::Postgres);
    // One server for the whole run.
    let _server = uses_postgres.then(keepfor_test_postgres::Server::shared);

    if operations > 0 {
        compare(&store, seed, sequences::Effort { length, inspects_every: inspect_every }, operations, tally)?;
    }
    if marks > 0 {
        let sequences = (0..marks.div_ceil(length.into())).zip(store.iter().cycle());
        let checked = sequences.map(|(number, &backend)| marks::run(backend, seed.wrapping_add(number), length, None));
        println!("{} marked texts were read, and none where it is closed", checked.sum::<Result<u64>>()?);
    }
    if clocks > 0 {
        let mut steps = sequences::Tally::new();
        for (number, &backend) in (0..clocks.div_ceil(length.into())).zip(store.iter().cycle()) {
            clocks::run(backend, seed.wrapping_add(number), length, &mut steps)?;
        }
        println!("{} steps among wrong clocks deleted nothing early, and prolonged no end", sum_up(&steps, tally)[0]);
    }
    if clients > 0 {
        let mut summary = clients::Summary::default();
        for (number, &backend) in (0..clients.div_ceil(length.into())).zip(store.iter().cycle()) {
            clients::run(backend, seed.wrapping_add(number), length, None, &mut summary)?;
        }
        let clients::Summary { calls, overlapping, reordered, queued, overtaken } = summary;
        println!("{calls} calls had a serial order; {overlapping} overlapped, and {reordered} rounds were reordered");
        println!("the queue committed {queued} transactions, and turned down {overtaken}");
    }
    for (target, wanted) in [(Target::Storage, faults), (Target::Ledger, ledger_faults)] {
        if wanted > 0 {
            let injected = faults::run(target, seed, length, wanted, &only)?;
            println!("{injected} failed {} calls left nothing half done", format!("{target:?}").to_lowercase());
        }
    }
    if kills > 0 {
        kills::run(&std::env::current_exe()?, uses_postgres, seed, kills)?;
        println!("{kills} kills lost nothing that was acknowledged");
    }
    if power_cuts > 0 {
        cut_power(seed, power_cuts)?;
    }
    if failovers > 0 {
        failovers::run(seed, failovers)?;
        println!("{failovers} failovers under load brought nothing back, and lost nothing that was held");
    }
    Ok(())
}

fn cut_power(seed: u64, mut cuts: u64) -> Result<()> {
    let program = std::env::current_exe()?;
    match power_cuts::Ext4::new() {
        Ok(mut disk) => {
            power_cuts::run(&program, &mut disk, seed, cuts / 2)?;
            println!("{} power cuts on ext4 lost nothing that was acknowledged", cuts / 2);
            cuts -= cuts / 2;
        }
        Err(error) => println!("no ext4 file system could be mounted: {error:#}"),
    }
    let mut layer = power_cuts::Layer::new()?;
    power_cuts::run(&program, &mut layer, seed, cuts)?;
    println!("{cuts} power cuts and {} failed syncs in the layer lost nothing that was acknowledged", layer.failures());
    Ok(())
}

/// How many steps there were, and how many of them were refused.
fn sum_up(tally: &sequences::Tally, lists_kinds: bool) -> [u64; 2] {
    for (kind, [done, refused]) in tally.iter().filter(|_| lists_kinds) {
        println!("{done:>8} {refused:>8}  {kind}");
    }
    [tally.values().flatten().sum(), tally.values().map(|[_, refused]| refused).sum()]
}

fn compare(stores: &[Backend], seed: u64, effort: sequences::Effort, operations: u64, lists_kinds: bool) -> Result<()> {
    let (count, mut tally) = (operations.div_ceil(effort.length.into()), sequences::Tally::new());
    for (number, &backend) in (0..count).zip(stores.iter().cycle()) {
        sequences::run(backend, seed.wrapping_add(number), effort, &mut tally)?;
    }
    let [total, refused] = sum_up(&tally, lists_kinds);
    println!(
        "{total} operations ({refused} of them refused) agreed with the model, in {count} sequences on {stores:?}"
    );
    Ok(())
}
