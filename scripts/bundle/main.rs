//! trunk's post-build hook: turns each program's glue and wasm into one classic script, which
//! loads from `file://` and across origins, where modules and fetched wasm do not.

mod program;
mod text;

use program::Program;
use std::error::Error;
use std::fs;
use std::path::PathBuf;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const STYLES: [&str; 4] = ["layout", "board", "controls", "panels"];
/// In the order of their imports.
const WIDGET_MODULES: [&str; 4] =
    ["web/unpack", "widget/js/loader", "widget/js/properties", "widget/js/element"];
const APP_MODULES: [&str; 2] = ["web/unpack", "app/start"];

fn main() -> Result<()> {
    let dist = PathBuf::from(std::env::var("TRUNK_STAGING_DIR").or(Err("run this through trunk"))?);
    let release = std::env::var("TRUNK_PROFILE").is_ok_and(|profile| profile != "debug");
    let styles = text::squeeze_css(&read_all(&STYLES, "src/widget/styles", "css")?);

    let widget = Program::take(&dist, "widget", release)?;
    let code = widget.glue + &text::join_modules(&read_all(&WIDGET_MODULES, "src", "js")?);
    // The function can give its own source, for snippets that carry the script inside them.
    let script = format!(
        "/*! n-queens | MIT OR Apache-2.0 */\n(function bundle(PACKED_WASM) {{ \"use strict\";\n\
         if (!globalThis.customElements || customElements.get(\"n-queens\")) return;\n\
         const STYLES = `{styles}`;\n{code}}})(\"{}\");\n",
        widget.packed_wasm
    );
    text::check_embeddable(&script)?;
    fs::write(dist.join("n-queens.js"), script)?;

    let app = Program::take(&dist, "app", release)?;
    let code = app.glue + &text::join_modules(&read_all(&APP_MODULES, "src", "js")?);
    let script =
        format!("((PACKED_WASM) => {{ \"use strict\";\n{code}}})(\"{}\");\n", app.packed_wasm);
    Ok(fs::write(dist.join("n-queens-app.js"), script)?)
}

fn read_all(names: &[&str], folder: &str, extension: &str) -> Result<String> {
    names
        .iter()
        .map(|name| Ok(fs::read_to_string(format!("{folder}/{name}.{extension}"))?))
        .collect()
}
