//! Archives and imports.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use zip::write::SimpleFileOptions;

use super::client::Client;
use super::json::{Value, json};
use super::{items, text};

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/api/fixtures").join(name)
}

pub async fn download(admin: &Client) -> Vec<u8> {
    let reply = admin.get("archive").await;
    assert_eq!(reply.status, 200, "{}", reply.body);
    reply.bytes
}

/// Uploads a file as an operator, and gives the last news: `done` or `refused`.
pub async fn import(operator: &Client, query: &str, file: impl Into<reqwest::Body>) -> Value {
    let request = operator.request(reqwest::Method::POST, &format!("operator/imports?{query}")).body(file);
    let stream = request.send().await.unwrap().error_for_status().unwrap().text().await.unwrap();
    serde_json::from_str(stream.lines().filter_map(|line| line.strip_prefix("data: ")).next_back().unwrap()).unwrap()
}

#[track_caller]
pub fn done(news: Value) -> Value {
    assert_eq!(news["type"], "done", "{news}");
    news["report"].clone()
}

/// The results, and then each event's marks and workings.
pub async fn published(visitor: &Client) -> Vec<Value> {
    let mut documents = vec![visitor.get("results").await.ok()];
    for event in items(&documents[0]["events"]).clone() {
        documents.push(visitor.get(&format!("results/{}", text(&event["key"]))).await.ok());
    }
    documents.iter_mut().for_each(|document| document["revision"] = Value::Null);
    documents
}

/// An archive's files, by path.
#[derive(Clone)]
pub struct Unpacked(pub BTreeMap<String, Vec<u8>>);

impl Unpacked {
    pub fn of(archive: &[u8]) -> Self {
        let mut zip = zip::ZipArchive::new(Cursor::new(archive)).unwrap();
        let names: Vec<String> = zip.file_names().map(|name| name.unwrap().into_owned()).collect();
        let read = |name: String| {
            let mut contents = Vec::new();
            zip.by_name(&name).unwrap().read_to_end(&mut contents).unwrap();
            (name, contents)
        };
        Self(names.into_iter().map(read).collect())
    }

    pub fn manifest(&self) -> Value {
        serde_json::from_slice(&self.0["manifest.json"]).unwrap()
    }

    pub fn with_manifest(mut self, edit: impl FnOnce(&mut Value)) -> Self {
        let mut manifest = self.manifest();
        edit(&mut manifest);
        self.0.insert("manifest.json".to_owned(), manifest.to_string().into());
        self
    }

    /// With its checksum put right.
    pub fn with_file(mut self, path: &str, contents: Vec<u8>) -> Self {
        let checksum: String = Sha256::digest(&contents).iter().map(|byte| format!("{byte:02x}")).collect();
        self.0.insert(path.to_owned(), contents);
        self.with_manifest(|manifest| manifest["files"][path] = json!(checksum))
    }

    /// Sets a column of every row.
    pub fn with_value(self, table: &str, column: &str, value: Value) -> Self {
        let path = format!("tables/{table}.jsonl");
        let edit = |line: &str| {
            let mut row: Value = serde_json::from_str(line).unwrap();
            row[column] = value.clone();
            format!("{row}\n")
        };
        let lines: String = std::str::from_utf8(&self.0[&path]).unwrap().lines().map(edit).collect();
        self.with_file(&path, lines.into())
    }

    pub fn zipped(&self, folder: &str) -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (path, contents) in &self.0 {
            zip.start_file(format!("{folder}{path}"), SimpleFileOptions::DEFAULT).unwrap();
            zip.write_all(contents).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }
}
