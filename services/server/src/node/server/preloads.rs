//! The links that let a browser ask at once for all that a screen needs. The web build lists them.

use std::collections::HashMap;

pub const FILE: &str = "preloads.json";

/// The preload tags for a path. `list` maps paths to tags, and `*` stands for any last segment.
pub fn for_path(list: &[u8], path: &str) -> Option<String> {
    let mut tags: HashMap<String, String> = serde_json::from_slice(list).ok()?;
    tags.remove(path).or_else(|| tags.remove(&format!("{}/*", path.rsplit_once('/')?.0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_stands_for_one_last_part() {
        let list = br#"{ "/live": "a", "/judges/*": "b" }"#;
        let found = ["/live", "/judges/7", "/judges", "/judges/7/8", "/live/7"].map(|path| for_path(list, path));
        assert_eq!(found.each_ref().map(Option::as_deref), [Some("a"), Some("b"), None, None, None]);
    }
}
