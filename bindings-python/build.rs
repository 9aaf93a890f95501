fn main() {
    // On macOS, plain `cargo build` needs these to leave Python's symbols to the loader.
    pyo3_build_config::add_extension_module_link_args();
}
