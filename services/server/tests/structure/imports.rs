use std::collections::BTreeSet;

use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;

use crate::source::{ModulePath, Source};

/// Each pair of modules of which the first names something in the second.
fn imports(source: &Source) -> BTreeSet<(&[String], &[String])> {
    let mut imports = BTreeSet::new();
    for (from, module) in &source.0 {
        for path in module.paths.iter().filter(|path| !path.is_empty()) {
            let mut to = if path[0] == "crate" { ModulePath::new() } else { from.clone() };
            for step in path.iter().filter(|step| !matches!(step.as_str(), "crate" | "self")) {
                match step.as_str() {
                    "super" => drop(to.pop()),
                    child if source.0[&to].children.iter().any(|known| known == child) => to.push(child.to_owned()),
                    _ => break,
                }
            }
            let (to, _) = source.0.get_key_value(&to).unwrap();
            imports.extend((to != from).then_some((from.as_slice(), to.as_slice())));
        }
    }
    imports
}

/// An import joins the two parts of the smallest folder that holds both of its ends, so this finds
/// circles of files, of folders, and of a folder's `mod.rs` with what it declares.
fn circles(source: &Source) -> Vec<Vec<String>> {
    let mut graph = DiGraphMap::<&[String], ()>::new();
    for (from, to) in imports(source) {
        let depth = from.iter().zip(to).take_while(|(a, b)| a == b).count() + 1;
        let [from, to] = [from, to].map(|end| &end[..depth.min(end.len())]);
        graph.add_edge(from, to, ());
    }
    let circles = tarjan_scc(&graph).into_iter().filter(|members| members.len() > 1);
    circles.map(|members| Vec::from_iter(BTreeSet::from_iter(members.iter().map(|path| path.join("::"))))).collect()
}

/// The order of the areas is that of their declarations in `lib.rs`.
fn upward_imports(source: &Source) -> Vec<String> {
    let rank =
        |module: &[String]| source.0[&ModulePath::new()].children.iter().position(|area| Some(area) == module.first());
    let upward = imports(source).into_iter().filter(|(from, to)| !from.is_empty() && rank(from) < rank(to));
    upward.map(|(from, to)| format!("{} uses {}", from.join("::"), to.join("::"))).collect()
}

#[test]
fn an_area_uses_only_those_declared_before_it() {
    let server = Source::of_crate("server");
    let areas = "kernel identity competition roster floor money office reports platform node";
    assert_eq!(server.0[&ModulePath::new()].children.join(" "), areas);
    assert_eq!(upward_imports(&server), [""; 0]);
}

#[test]
fn no_crate_has_an_import_circle() {
    for name in ["ballroom", "server", "skating"] {
        assert_eq!(circles(&Source::of_crate(name)), [[""; 0]; 0], "in {name}");
    }
}

#[test]
fn an_upward_import_is_found_even_inside_a_macro() {
    let source = Source::of_texts(&[
        ("", "mod low; mod high;"),
        ("low", "fn f() { println!(\"{}\", crate::high::X); }"),
        ("high", "pub const X: u8 = 1;"),
    ]);
    assert_eq!(upward_imports(&source), ["low uses high"]);
}

#[test]
fn circles_are_found_between_files_between_folders_and_through_a_parent() {
    let source = Source::of_texts(&[
        ("", "mod a; mod b; mod c;"),
        ("a", "mod x; mod y;"),
        ("a::x", "use super::y::{Y, Z};"),
        ("a::y", "use crate::{a::x::X, b};"),
        ("b", "use crate::a::x;"),
        ("c", "mod child; pub use child::C; pub struct Shared;"),
        ("c::child", "use super::Shared;"),
    ]);
    let mut found = circles(&source);
    found.sort();
    assert_eq!(found, [["a", "b"], ["a::x", "a::y"], ["c", "c::child"]]);
}
