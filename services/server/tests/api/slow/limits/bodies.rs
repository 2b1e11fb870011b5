//! The size of what is sent, and of what it unpacks to. A photo's bytes are in `photos`.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use reqwest::Method;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{SIDES, Side};
use crate::support::client::Client;
use crate::support::dancers::sheet;
use crate::support::json::{Value, json};
use crate::support::moving::{Unpacked, done, download, fixture, import};
use crate::support::node::Node;
use crate::support::{text, unique};

const MB: usize = 1 << 20;
const ROWS: [[&str; 3]; 2] = [["Event", "Lead", "Follow"], ["Bronze Jive", "Ada Quist", "Bo Sun"]];

/// JSON reads the same with spaces after it.
fn padded(json: impl Into<Vec<u8>>, length: usize) -> Vec<u8> {
    let mut bytes: Vec<u8> = json.into();
    bytes.extend_from_slice(&vec![b' '; length - bytes.len()]);
    bytes
}

fn xlsx() -> Unpacked {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write_row_matrix(0, 0, ROWS).unwrap();
    Unpacked::of(&workbook.save_to_buffer().unwrap())
}

/// All worksheets but the first are empty.
fn ods(worksheets: usize) -> Unpacked {
    let cell = |text: &str| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>");
    let rows = ROWS.map(|row| format!("<table:table-row>{}</table:table-row>", row.map(cell).concat())).concat();
    let content = format!("<table:table>{rows}</table:table>{}", "<table:table/>".repeat(worksheets - 1));
    Unpacked([("content.xml".to_owned(), content.into_bytes())].into())
}

/// A zip file that holds nothing but so many spaces.
fn ballast(length: usize, options: SimpleFileOptions) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("ballast", options).unwrap();
    zip.write_all(&vec![b' '; length]).unwrap();
    zip.finish().unwrap().into_inner()
}

fn added_to(zip: Vec<u8>, files: &Unpacked) -> Vec<u8> {
    let mut zip = ZipWriter::new_append(Cursor::new(zip)).unwrap();
    for (path, contents) in &files.0 {
        zip.start_file(path.clone(), SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn unpacked_size(files: &Unpacked) -> usize {
    files.0.values().map(Vec::len).sum()
}

/// A black PNG, of one bit a pixel.
fn black(width: usize, height: usize) -> Vec<u8> {
    let mut pixels = ZlibEncoder::new(Vec::new(), Compression::fast());
    pixels.write_all(&vec![0; (1 + width.div_ceil(8)) * height]).unwrap();
    let mut header = [width, height].map(|side| (side as u32).to_be_bytes()).concat();
    header.extend([1, 0, 0, 0, 0]);
    let mut png = b"\x89PNG\r\n\x1a\n".to_vec();
    for (kind, data) in [("IHDR", header), ("IDAT", pixels.finish().unwrap()), ("IEND", Vec::new())] {
        let (chunk, mut crc) = ([kind.as_bytes(), data.as_slice()].concat(), flate2::Crc::new());
        crc.update(&chunk);
        png.extend((data.len() as u32).to_be_bytes());
        png.extend(chunk);
        png.extend(crc.sum().to_be_bytes());
    }
    png
}

#[tokio::test]
async fn a_body_has_a_size_and_comes_uncompressed() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let script = cup.admin.with("content-type", "application/json");
    let (csv, photo) = (ROWS.map(|row| row.join(",")).join("\n"), format!("officials/{}/photo", cup.judges[0].id));
    let stored = |length| {
        added_to(ballast(length, SimpleFileOptions::DEFAULT.compression_method(CompressionMethod::Stored)), &ods(1))
    };
    let around = stored(0).len();

    for side in SIDES {
        let waiver = padded(json!({ "text": "Dance at your own risk." }).to_string(), side.of(MB));
        side.expect("JSON", script.put_file("terms/waiver", waiver).await, "1 MB");
        let preview = padded(sheet(&csv).to_string(), side.of(16 * MB));
        side.expect("a sheet in JSON", script.upload("sheets/preview", preview).await, "16 MB");
        side.expect("a sheet", cup.admin.upload("entries/import", stored(side.of(16 * MB) - around)).await, "16 MB");
        side.expect("a photo", cup.admin.put_file(&photo, black(8_000, side.of(8_000))).await, "64 megapixels");
    }

    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(&padded("{}", 2 * MB)).unwrap();
    let (gzip, sender) = (gzip.finish().unwrap(), script.with("content-encoding", "gzip"));
    for (method, path) in
        [(Method::PATCH, "competition"), (Method::POST, "entries/import"), (Method::PUT, photo.as_str())]
    {
        Client::send(sender.request(method, path).body(gzip.clone())).await.refused(415, "compressed");
    }
}

#[tokio::test]
async fn a_sheet_has_a_size_once_it_is_unpacked() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let most = ballast(63 * MB, SimpleFileOptions::default().compression_level(Some(1)));
    for side in SIDES {
        for (kind, mut workbook) in [("xlsx", xlsx()), ("ods", ods(1))] {
            let rest = side.of(MB) - unpacked_size(&workbook);
            workbook.0.insert("rest".to_owned(), vec![b' '; rest]);
            side.expect(kind, cup.admin.upload("entries/import", added_to(most.clone(), &workbook)).await, "too large");
        }
        side.expect("worksheets", cup.admin.upload("entries/import", ods(side.of(100)).zipped("")).await, "too large");
    }
    // Rows with no event are counted, and then cost little.
    for (rows, says) in [(100_001, "more than 100000 rows"), (100_000, "100000 rows have problems")] {
        let reply = cup.admin.upload("entries/import", format!("Event,Lead,Follow\n{}", ",A,\n".repeat(rows))).await;
        let refusal = reply.refused(422, "faulty_sheet");
        assert!(refusal.contains(says), "{refusal}");
    }
}

#[tokio::test]
async fn an_import_has_a_size_whatever_it_says_of_itself() {
    let node = Node::start().await;
    let (cup, operator) = (node.competition().await, node.operator().await);
    let archive = download(&cup.admin).await;
    let (good, export) = (Unpacked::of(&archive), std::fs::read(fixture("original.json")).unwrap());
    let outcome = async |file: Vec<u8>| import(&operator, &format!("slug={}", unique("big")), file).await;
    let refused = |news: Value, says: &str| assert!(text(&news["detail"]).contains(says), "{says}: {news}");

    for side in SIDES {
        let (mut crowded, mut wordy) = (good.clone(), good.clone());
        crowded.0.extend((good.0.len()..side.of(1_000)).map(|n| (format!("stray/{n}"), Vec::new())));
        wordy.0.insert("manifest.json".to_owned(), padded(good.manifest().to_string(), side.of(4 * MB)));
        let row = padded(good.0["tables/profiles.jsonl"].trim_ascii_end(), side.of(4 * MB));
        let mut long: Value = serde_json::from_slice(&export).unwrap();
        long["marks"]["Bronze Smooth Waltz"][1]["-Ja"] = side.list(5_000, |n| json!(n + 1));
        for (file, says) in [
            (long.to_string().into_bytes(), "5000 items"),
            (crowded.zipped(""), "1000 files"),
            (wordy.zipped(""), "larger than 4 MB"),
            (good.clone().with_file("tables/profiles.jsonl", row).zipped(""), "longer than 4 MB"),
            (padded(export.clone(), side.of(32 * MB)), "32 MB"),
        ] {
            let news = outcome(file).await;
            match side {
                Side::Over => refused(news, says),
                Side::At => drop(done(news)),
            }
        }
    }

    // The last table claims all the room that is left. The lie is found out only if there is that much.
    let entry = archive.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    let size = u32::from_le_bytes(archive[entry + 24..entry + 28].try_into().unwrap());
    for (side, says) in [(Side::Over, "more than 400 MB"), (Side::At, "not of the size that it states")] {
        let (mut file, room) = (archive.clone(), (side.of(400 * MB) - unpacked_size(&good)) as u32);
        file[entry + 24..entry + 28].copy_from_slice(&(size + room).to_le_bytes());
        refused(outcome(file).await, says);
    }

    refused(outcome(vec![0; 100 * MB]).await, "not an archive");
    let too_large = operator.upload("operator/imports?slug=vast", vec![0_u8; 100 * MB + 1]).await;
    Side::Over.expect("an import", too_large, "100 MB");
}
