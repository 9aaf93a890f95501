//! Power cuts, syncs that fail, and failovers.

use keepfor_simulation::failovers;

#[cfg(target_os = "linux")]
#[test]
fn a_power_cut_after_failed_syncs_loses_nothing_that_was_acknowledged() -> anyhow::Result<()> {
    use keepfor_simulation::power_cuts::{self, Layer};

    let mut layer = Layer::new()?;
    power_cuts::run(env!("CARGO_BIN_EXE_simulate").as_ref(), &mut layer, 1, 20)?;
    assert!(layer.failures() > 0);
    Ok(())
}

#[test]
fn a_failover_under_load_brings_nothing_back() -> anyhow::Result<()> {
    failovers::run(1, 2)
}
