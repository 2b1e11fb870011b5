//! The zip file. The same archive always gives the same bytes.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read, Write};

use bytes::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::contents::Archive;
use super::lineage::sha256;
use super::tables::{self, TABLES, Table};
use crate::kernel::error::{self, Result};
use crate::platform::copy::Rows;
use crate::platform::import_export::job::refusal;

const FORMAT: &str = "floorcraft-archive";
const VERSION: u64 = 1;
const MANIFEST: &str = "manifest.json";
const LARGEST_MANIFEST: usize = 4 << 20;
const LARGEST_PHOTO: usize = 2 << 20;
const LARGEST_EXPANDED: usize = 400 << 20;
const MOST_FILES: usize = 1_000;

#[derive(Serialize, Deserialize)]
struct Manifest {
    format: String,
    version: u64,
    lineage: BTreeSet<String>,
    /// The columns of each table.
    tables: BTreeMap<String, Vec<String>>,
    /// The SHA-256 of each file.
    files: BTreeMap<String, String>,
}

pub fn write(archive: &Archive) -> anyhow::Result<Vec<u8>> {
    let tables = archive.tables.iter().map(|rows| (tables::path(rows.table), rows.lines.as_bytes()));
    let photos = archive.photos.iter().map(|(id, jpeg)| (format!("photos/{id}.jpg"), jpeg.as_ref()));
    let files: Vec<(String, &[u8])> = tables.chain(photos).collect();

    let manifest = serde_json::to_vec_pretty(&Manifest {
        format: FORMAT.to_owned(),
        version: VERSION,
        lineage: archive.lineage.clone(),
        tables: archive.tables.iter().map(|rows| (rows.table.to_owned(), rows.columns.clone())).collect(),
        files: files.iter().map(|(path, contents)| (path.clone(), sha256(contents))).collect(),
    })?;

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in [(MANIFEST.to_owned(), manifest.as_slice())].into_iter().chain(files) {
        let method = if path.ends_with(".jpg") { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        // These options carry a fixed date.
        zip.start_file(path, SimpleFileOptions::DEFAULT.compression_method(method))?;
        zip.write_all(contents)?;
    }
    Ok(zip.finish()?.into_inner())
}

pub fn read(file: Bytes) -> Result<Archive> {
    let mut zip = Zip::open(file)?;
    let manifest = zip.manifest()?;
    if let Some(unknown) = manifest.tables.keys().find(|name| Table::named(name).is_none()) {
        return Err(from_the_future(&format!("the table “{unknown}”")));
    }

    let mut tables = Vec::new();
    for table in TABLES {
        let Some(listed) = manifest.tables.get(table.name) else { continue };
        if let Some(unknown) = listed.iter().find(|listed| table.columns().all(|known| known != *listed)) {
            return Err(from_the_future(&format!("the column “{unknown}” of {}", table.name)));
        }
        let columns: Vec<String> = table.columns().map(str::to_owned).filter(|known| listed.contains(known)).collect();
        if columns.is_empty() {
            return Err(refusal(format!("The manifest lists no columns for {}.", table.name)));
        }
        let path = tables::path(table.name);
        let lines = String::from_utf8(zip.checked(&manifest, &path, LARGEST_EXPANDED)?);
        let lines = lines.map_err(|_| refusal(format!("{path} is not UTF-8 text.")))?;
        tables.push(Rows { table: table.name, columns, lines });
    }

    let mut photos = BTreeMap::new();
    for path in manifest.files.keys().filter(|path| tables.iter().all(|rows| tables::path(rows.table) != **path)) {
        let id = path.strip_prefix("photos/").and_then(|name| name.strip_suffix(".jpg")?.parse::<uuid::Uuid>().ok());
        let id = id.ok_or_else(|| from_the_future(&format!("the file “{path}”")))?;
        photos.insert(id.into(), zip.checked(&manifest, path, LARGEST_PHOTO)?.into());
    }
    Ok(Archive { tables, photos, lineage: manifest.lineage })
}

fn from_the_future(what: &str) -> error::Error {
    refusal(format!("The archive has {what}, which this version of Floorcraft does not know. Update Floorcraft."))
}

struct Zip {
    zip: ZipArchive<Cursor<Bytes>>,
    /// The folder that the files are in. It is empty unless the archive was unpacked and zipped again, as some browsers
    /// lead people to do.
    folder: String,
    expanded: usize,
}

impl Zip {
    fn open(file: Bytes) -> Result<Self> {
        let damaged = |error| refusal(format!("The zip file is damaged or cut short ({error})."));
        let zip = ZipArchive::new(Cursor::new(file)).map_err(damaged)?;
        if zip.len() > MOST_FILES {
            return Err(refusal(format!("The zip file holds more than {MOST_FILES} files.")));
        }
        let folders = zip.file_names().filter_map(|name| Some(name.ok()?.strip_suffix(MANIFEST)?.to_owned()));
        let folder = folders.filter(|folder| folder.is_empty() || folder.ends_with('/')).min_by_key(String::len);
        let folder =
            folder.ok_or_else(|| refusal("The zip file has no manifest.json, so it is not a Floorcraft archive."))?;
        Ok(Self { zip, folder, expanded: 0 })
    }

    fn manifest(&mut self) -> Result<Manifest> {
        let unreadable = |error| refusal(format!("The manifest cannot be read: {error}."));
        let manifest: Value = serde_json::from_slice(&self.expand(MANIFEST, LARGEST_MANIFEST)?).map_err(unreadable)?;
        if manifest["format"] != FORMAT {
            return Err(refusal("The manifest is not that of a Floorcraft archive."));
        }
        if manifest["version"] != VERSION {
            return Err(from_the_future(&format!("format version {}", manifest["version"])));
        }
        let manifest: Manifest = serde_json::from_value(manifest).map_err(unreadable)?;
        if manifest.lineage.iter().any(|state| state.len() != 64 || !state.bytes().all(|byte| byte.is_ascii_hexdigit()))
        {
            return Err(refusal("The manifest’s lineage is not a list of fingerprints."));
        }
        Ok(manifest)
    }

    fn checked(&mut self, manifest: &Manifest, path: &str, limit: usize) -> Result<Vec<u8>> {
        let contents = self.expand(path, limit)?;
        if manifest.files.get(path) != Some(&sha256(&contents)) {
            return Err(refusal(format!("{path} does not match its checksum, so it was changed or damaged.")));
        }
        Ok(contents)
    }

    fn expand(&mut self, path: &str, limit: usize) -> Result<Vec<u8>> {
        let damaged = |error: &dyn std::fmt::Display| refusal(format!("{path} is missing or damaged ({error})."));
        let file = self.zip.by_name(&format!("{}{path}", self.folder)).map_err(|error| damaged(&error))?;
        let (size, room) = (usize::try_from(file.size()).unwrap_or(usize::MAX), LARGEST_EXPANDED - self.expanded);
        if size > room {
            return Err(refusal(format!("The archive expands to more than {} MB.", LARGEST_EXPANDED >> 20)));
        }
        if size > limit {
            return Err(refusal(format!("{path} is larger than {} MB.", limit >> 20)));
        }
        // The size that the zip file states may be false.
        let mut contents = Vec::new();
        file.take(size as u64 + 1).read_to_end(&mut contents).map_err(|error| damaged(&error))?;
        if contents.len() != size {
            return Err(damaged(&"it is not of the size that it states"));
        }
        self.expanded += size;
        Ok(contents)
    }
}
