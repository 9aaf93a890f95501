fn main() {
    // On macOS, plain `cargo build` needs these to leave Python's symbols to the loader.
    pyo3_build_config::add_extension_module_link_args();
    // `cargo xtask dist` sets this, and says why.
    println!("cargo::rerun-if-env-changed=KEEPFOR_UNWINDER");
    if let Ok(library) = std::env::var("KEEPFOR_UNWINDER") {
        println!("cargo::rustc-cdylib-link-arg={library}");
    }
}
