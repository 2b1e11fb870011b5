//! A crate's modules as tokens, without their tests and comments.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Attribute, Item, UseTree};

pub type ModulePath = Vec<String>;

#[derive(Default)]
pub struct Module {
    /// What it declares with `mod`, in order.
    pub children: Vec<String>,
    /// Every path that it imports or writes out, as written.
    pub paths: Vec<ModulePath>,
    pub strings: Vec<String>,
}

pub struct Source(pub BTreeMap<ModulePath, Module>);

impl Source {
    /// `name` is a folder of `services`.
    pub fn of_crate(name: &str) -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src");
        Self::read(|module| {
            let base = folder.join(module.join("/"));
            let files = [base.join("lib.rs"), base.join("mod.rs"), base.with_extension("rs")];
            files.iter().find_map(|file| fs::read_to_string(file).ok()).unwrap()
        })
    }

    /// Each module's path, joined by `::`, with its text. The root's path is empty.
    pub fn of_texts(texts: &[(&str, &str)]) -> Self {
        Self::read(|module| texts.iter().find(|(path, _)| *path == module.join("::")).unwrap().1.to_owned())
    }

    fn read(text_of: impl Fn(&[String]) -> String) -> Self {
        let (mut modules, mut waiting) = (BTreeMap::new(), vec![ModulePath::new()]);
        while let Some(path) = waiting.pop() {
            let module = Module::parse(&text_of(&path));
            waiting.extend(module.children.iter().map(|child| [&path[..], std::slice::from_ref(child)].concat()));
            modules.insert(path, module);
        }
        Self(modules)
    }
}

impl Module {
    fn parse(text: &str) -> Self {
        let mut module = Self::default();
        for item in syn::parse_file(text).unwrap().items {
            match item {
                Item::Mod(child) if is_for_tests(&child.attrs) => {}
                Item::Mod(child) if child.content.is_none() => module.children.push(child.ident.to_string()),
                Item::Mod(inline) => {
                    // Inside it, `super` is this file.
                    let before = module.paths.len();
                    module.scan(inline.into_token_stream());
                    module.paths[before..]
                        .iter_mut()
                        .filter(|path| path[0] == "super")
                        .for_each(|path| path[0] = "self".into());
                }
                Item::Use(import) => module.import(Vec::new(), &import.tree),
                other => module.scan(other.into_token_stream()),
            }
        }
        module
    }

    fn import(&mut self, mut path: ModulePath, tree: &UseTree) {
        match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree);
            }
            UseTree::Group(group) => return group.items.iter().for_each(|tree| self.import(path.clone(), tree)),
            UseTree::Name(name) => path.push(name.ident.to_string()),
            UseTree::Rename(name) => path.push(name.ident.to_string()),
            UseTree::Glob(_) => {}
        }
        self.paths.push(path);
    }

    /// By tokens and not by syntax, so that it sees inside macros.
    fn scan(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (ModulePath::new(), 0);
        for token in tokens {
            if matches!(&token, TokenTree::Punct(punct) if punct.as_char() == ':') {
                colons += 1;
                continue;
            }
            if std::mem::take(&mut colons) != 2 {
                self.paths.extend(Some(std::mem::take(&mut path)).filter(|path| path.len() > 1));
            }
            match token {
                TokenTree::Ident(name) => path.push(name.to_string()),
                TokenTree::Group(group) if group.stream().to_string().starts_with("doc =") => {}
                TokenTree::Group(group) => self.scan(group.stream()),
                TokenTree::Literal(literal) => self.strings.push(literal.to_string()),
                TokenTree::Punct(_) => {}
            }
        }
        self.paths.extend(Some(path).filter(|path| path.len() > 1));
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| attribute.meta.to_token_stream().to_string() == "cfg (test)")
}
