//! What each release stored still opens, and what it offered to scripts is still there. The saved
//! releases are in `tests/releases`, at the top of the repository.

mod stored;
mod surface;

use std::io::Read;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;

use crate::support::json::Value;

struct Release(PathBuf);

impl Release {
    fn all() -> Vec<Self> {
        let saved = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/releases")).unwrap();
        let folders: Vec<_> = saved.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).map(Self).collect();
        assert!(!folders.is_empty());
        folders
    }

    fn version(&self) -> &str {
        self.0.file_name().unwrap().to_str().unwrap()
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.join(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        if !name.ends_with(".gz") {
            return String::from_utf8(self.bytes(name)).unwrap();
        }
        let mut text = String::new();
        GzDecoder::new(self.bytes(name).as_slice()).read_to_string(&mut text).unwrap();
        text
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.text(name)).unwrap()
    }
}
