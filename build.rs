//! Flattens `assets/releases.toml`, whose rows state only what changes, into one complete JSON
//! object a row. The program then parses the few rows that it needs, and a table that is not TOML
//! fails the build.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;

use toml::Table;

const SOURCE: &str = "assets/releases.toml";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SOURCE}");

    let table: Table = std::fs::read_to_string(SOURCE)?.parse()?;
    let mut code = String::new();
    for (name, key) in [
        ("era", "from"),
        ("assembler", "name"),
        ("setup", "release"),
        ("skills", "release"),
        ("access", "release"),
    ] {
        let rows = table
            .get(name)
            .and_then(|rows| rows.as_array())
            .ok_or(format!("no [[{name}]] rows"))?;
        writeln!(
            code,
            "const {}: [(&str, &str); {}] = [",
            name.to_uppercase(),
            rows.len()
        )?;
        let mut whole = Table::new();
        for row in rows {
            whole.extend(row.as_table().cloned().unwrap_or_default());
            writeln!(
                code,
                "({}, {:?}),",
                whole[key],
                serde_json::to_string(&whole)?
            )?;
        }
        writeln!(code, "];")?;
    }
    let mut standalone = table["era"][0].as_table().cloned().unwrap_or_default();
    standalone.extend(table["standalone"].as_table().cloned().unwrap_or_default());
    writeln!(
        code,
        "const STANDALONE: [(&str, &str); 1] = [(\"\", {:?})];",
        serde_json::to_string(&standalone)?
    )?;
    Ok(std::fs::write(
        Path::new(&std::env::var("OUT_DIR")?).join("releases.rs"),
        code,
    )?)
}
