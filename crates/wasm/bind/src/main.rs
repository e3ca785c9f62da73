//! Runs wasm-bindgen as a library. Its command must be of exactly the module's
//! version, and this way the lock file sees to that.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &args[..] else { bail!("usage: bestplay-bind MODULE.wasm FOLDER") };
    Bindgen::new()
        .input_path(module)
        .out_name("bestplay")
        .omit_default_module_path(true)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(folder)
}
