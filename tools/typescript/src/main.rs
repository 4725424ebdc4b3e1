//! `qipai-typescript FOLDER` writes the TypeScript that comes from the Rust.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: qipai-typescript FOLDER")?);
    fs::create_dir_all(&folder)?;
    for (name, text) in qipai::typescript::files() {
        fs::write(folder.join(name), format!("// Made from the Rust by ./build.sh.\n\n{text}"))?;
    }
    Ok(())
}
