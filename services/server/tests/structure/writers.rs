use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;

use crate::source::Source;

/// Copies whole competitions, row by row and whatever the table.
const COPIER: &str = "platform::copy";

/// The modules that write each table. A table whose name is put in at run time is listed as `{`.
fn writers(source: &Source) -> BTreeMap<String, BTreeSet<String>> {
    let write = r"(?i)\b(?:insert\s+into|delete\s+from|merge\s+into|truncate)\s+(\w+|\{)|\bupdate\s+(\w+|\{)\S*\s+(?:as\s+)?(?:\w+\s+)?set\b";
    let (write, mut writers) = (Regex::new(write).unwrap(), BTreeMap::<_, BTreeSet<_>>::new());
    for (path, module) in &source.0 {
        let owner = path[..path.len().min(2)].join("::");
        for found in module.strings.iter().flat_map(|text| write.captures_iter(text)) {
            writers.entry(found.extract::<1>().1[0].to_owned()).or_default().insert(owner.clone());
        }
    }
    writers
}

#[test]
fn each_table_is_written_by_one_module() {
    let mut writers = writers(&Source::of_crate("server"));
    assert_eq!(writers["entries"].iter().find(|module| *module != COPIER).unwrap(), "office::edit_entries");
    writers.values_mut().for_each(|modules| _ = modules.remove(COPIER));
    writers.retain(|table, modules| modules.len() > usize::from(table != "{"));
    assert_eq!(writers, BTreeMap::new());
}

#[test]
fn a_second_writer_is_found_however_its_statement_is_laid_out() {
    let source = Source::of_texts(&[
        ("", "mod a; mod b; mod c;"),
        ("a", "fn f() { query!(\"with gone as (delete from\n cards) select 1 for no key update\"); }"),
        ("b", "fn f() { query!(r#\"update cards c set x = 1\"#); format!(\"insert into {table}\"); }"),
        ("c", "/// Does not insert into cards.\nfn f() { query!(\"select from cards on conflict do update set x\"); }"),
    ]);
    let found: Vec<_> = writers(&source).into_iter().map(|(table, modules)| format!("{table} {modules:?}")).collect();
    assert_eq!(found, [r#"cards {"a", "b"}"#, r#"{ {"b"}"#]);
}
