//! `keepfor._native`. It converts values and releases the GIL; every rule is the engine's.

mod arguments;
mod errors;
#[rustfmt::skip]
mod fields;
mod handle;
mod importing;
mod json;
mod opening;
mod reports;
mod requests;
mod results;
mod subject;
mod threads;
mod times;
mod verifying;
mod weight;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        fields::{Admission, Record, Written},
        handle::Handle,
        opening::{check, open, open_gate, open_in_memory, restore, run_command},
        subject::PySubject,
        threads::{after_fork, before_exit},
        verifying::{verify_checkpoint, verify_evidence, verify_receipt},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
