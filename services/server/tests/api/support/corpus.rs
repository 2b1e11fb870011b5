use std::path::PathBuf;

use super::json::Value;

pub fn corpus() -> PathBuf {
    std::env::var_os("FLOORCRAFT_CORPUS").expect("FLOORCRAFT_CORPUS is not set").into()
}

pub fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
