//! Builds the web app for a release build to embed. A debug build reads `web/dist` as it runs.

use std::error::Error;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() {
    // The migrations are embedded by a macro, which cannot see a file being added.
    println!("cargo::rerun-if-changed=../../migrations");

    if env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none()
        && let Err(error) = embed_web_app()
    {
        eprintln!("A release build has the web app inside it, which cannot be built: {error}");
        std::process::exit(1);
    }
}

/// Works on a copy of the sources, so that it writes nothing among them and no earlier build gets in.
fn embed_web_app() -> Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    let copy = out.join("web-app");
    if copy.exists() {
        fs::remove_dir_all(&copy)?;
    }
    fs::create_dir_all(copy.join("web"))?;
    for source in sources()? {
        let from = Path::new("../..").join(&source);
        println!("cargo::rerun-if-changed={}", from.display());
        copy_all(&from, &copy.join(&source)).map_err(|error| format!("cannot copy {}: {error}", source.display()))?;
    }

    npm(&copy, &["ci", "--workspace=web", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"])?;
    npm(&copy, &["run", "build"])?;
    fs::remove_dir_all(copy.join("node_modules"))?;

    let built = copy.join("web/dist");
    if !built.join("index.html").exists() {
        return Err("`npm run build` made no web/dist/index.html".into());
    }
    // The attribute takes only a literal, so the item that `node/server/assets.rs` includes is written here.
    let folder = built.to_str().ok_or("the target folder's path is not UTF-8")?;
    Ok(fs::write(out.join("built.rs"), format!("#[derive(Embed)]\n#[folder = {folder:?}]\nstruct Built;\n"))?)
}

/// Relative to the repository.
fn sources() -> Result<Vec<PathBuf>> {
    let mut sources = vec![PathBuf::from("package.json"), PathBuf::from("package-lock.json")];
    for entry in fs::read_dir("../../web").map_err(|error| format!("cannot read the folder web: {error}"))? {
        let name = entry?.file_name();
        if name != "node_modules" && name != "dist" {
            sources.push(Path::new("web").join(name));
        }
    }
    Ok(sources)
}

fn copy_all(from: &Path, to: &Path) -> io::Result<()> {
    if !from.is_dir() {
        return fs::copy(from, to).map(drop);
    }
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        copy_all(&from.join(&name), &to.join(&name))?;
    }
    Ok(())
}

fn npm(folder: &Path, args: &[&str]) -> Result<()> {
    const NODE: &str = "Node.js 20.19 or later, from https://nodejs.org";
    // Cargo reads our standard output for directives.
    let status =
        Command::new("npm").args(args).current_dir(folder).env("NODE_ENV", "production").stdout(io::stderr()).status();
    match status {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(format!("`npm {}` failed as above. It needs its registry, and {NODE}", args.join(" ")).into()),
        Err(error) if error.kind() == ErrorKind::NotFound => Err(format!("npm is not on PATH. Install {NODE}").into()),
        Err(error) => Err(format!("cannot run npm: {error}").into()),
    }
}
