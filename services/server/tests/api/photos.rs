use std::io::Cursor;

use chrono::TimeDelta;
use floorcraft::node::S3Args;
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, RgbaImage};

use crate::support::competition::Competition;
use crate::support::json::json;
use crate::support::node::Node;
use crate::support::s3::{S3Server, files_under};
use crate::support::text;

/// Wholly transparent.
pub fn png(width: u32, height: u32) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    RgbaImage::new(width, height).write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

/// As a phone held upright saves it: lying on its side, red on the left, with a note to turn it.
fn sideways_jpeg() -> Vec<u8> {
    let image = RgbImage::from_fn(1000, 500, |x, _| if x < 500 { Rgb([255, 0, 0]) } else { Rgb([0, 0, 255]) });
    let exif = [&b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0"[..], b"taken at home"].concat();
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(exif).unwrap();
    image.write_with_encoder(encoder).unwrap();
    file
}

fn photo_path(cup: &Competition) -> String {
    format!("officials/{}/photo", cup.judges[0].id)
}

async fn upload(cup: &Competition, file: Vec<u8>) -> String {
    text(&cup.admin.put_file(&photo_path(cup), file).await.ok()["photoUrl"]).to_owned()
}

#[tokio::test]
async fn a_photo_is_turned_upright_shrunk_stripped_and_cached_for_long() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let holds_metadata = |file: &[u8]| file.windows(13).any(|bytes| bytes == b"taken at home");
    assert!(holds_metadata(&sideways_jpeg()));

    let url = upload(&cup, sideways_jpeg()).await;
    assert_eq!(cup.public.get("programme").await.ok()["officials"][0]["photoUrl"], url);
    let served = cup.public.get(&url).await;
    assert_eq!(served.headers["cache-control"], "public, max-age=31536000, immutable");
    assert!(!holds_metadata(&served.bytes));
    let photo = image::load_from_memory_with_format(&served.bytes, ImageFormat::Jpeg).unwrap().to_rgb8();
    assert_eq!(photo.dimensions(), (400, 800));
    assert!(photo[(200, 100)][0] > 200 && photo[(200, 700)][2] > 200);

    let cut_out =
        image::load_from_memory(&cup.public.get(&upload(&cup, png(30, 20)).await).await.bytes).unwrap().to_rgb8();
    assert_eq!((cut_out.dimensions(), cut_out[(0, 0)]), ((30, 20), Rgb([255, 255, 255])));
}

#[tokio::test]
async fn anything_else_is_refused_with_the_reason() {
    let node = Node::start().await;
    let cup = node.competition().await;
    // A small file that claims to be 9,000 pixels square.
    let mut vast = sideways_jpeg();
    let frame = vast.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    vast[frame + 5..frame + 9].copy_from_slice(&[9000_u16.to_be_bytes(), 9000_u16.to_be_bytes()].concat());

    let cases = [
        (b"<?xml version=\"1.0\"?><svg xmlns=\"http://www.w3.org/2000/svg\"/>".to_vec(), "an SVG drawing"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic".to_vec(), "a HEIC photo"),
        (b"%PDF-1.7".to_vec(), "a PDF document"),
        (b"II*\0\x08\0\0\0".to_vec(), "a TIFF image"),
        (Vec::new(), "empty"),
        (png(300, 300)[..60].to_vec(), "damaged"),
        (sideways_jpeg()[..4000].to_vec(), "cut short"),
        (vast, "9000 by 9000 pixels"),
    ];
    for (file, reason) in cases {
        let refusal = cup.admin.put_file(&photo_path(&cup), file).await.refused(422, "bad_photo");
        assert!(refusal.contains(reason), "{refusal}");
    }
    let padded = |length| png(1, 1).into_iter().chain(std::iter::repeat(0)).take(length).collect();
    assert!(
        cup.admin.put_file(&photo_path(&cup), padded((15 << 20) + 1)).await.refused(413, "too_large").contains("15 MB")
    );
    assert_eq!(files_under(node.files.path()), [""; 0]);
    upload(&cup, padded(15 << 20)).await;
}

/// Uploads, replaces and deletes, and looks at what `stored` says is kept after each.
async fn live_and_die(node: &Node, stored: impl Fn() -> Vec<String>) {
    let (cup, other) = (node.competition().await, node.competition().await);
    let (replaced, kept) = (upload(&cup, png(5, 5)).await, upload(&cup, png(6, 6)).await);
    let others = upload(&other, png(7, 7)).await;
    node.clock.advance(TimeDelta::hours(2));
    node.finish_jobs().await;
    assert_eq!([cup.public.get(&replaced).await.status, cup.public.get(&kept).await.status], [404, 200]);
    assert_eq!(other.public.get(&kept).await.status, 404);

    let id: uuid::Uuid = sqlx::query_scalar("select id from competitions where slug = $1")
        .bind(&cup.slug)
        .fetch_one(&node.database.pool)
        .await
        .unwrap();
    assert_eq!(stored().len(), 2);
    assert!(stored().contains(&format!("competitions/{id}/photos/{}.jpg", kept.rsplit('/').next().unwrap())));

    node.command(&["competition", "delete", &cup.slug]).await.ok();
    node.clock.advance(TimeDelta::days(31));
    node.finish_jobs().await;
    assert_eq!((stored().len(), other.public.get(&others).await.status), (1, 200));
    other.admin.delete(&format!("officials/{}", other.judges[0].id)).await.ok();
    node.finish_jobs().await;
    assert_eq!(stored().len(), 1, "it is kept for as long as Undo could want it");
    node.clock.advance(TimeDelta::minutes(61));
    node.finish_jobs().await;
    assert_eq!(stored(), [""; 0]);
}

#[tokio::test]
async fn photos_live_under_their_competitions_prefix_in_s3_until_nothing_uses_them() {
    let s3 = S3Server::start().await;
    live_and_die(&Node::working(None, &s3.args).await, || s3.keys()).await;
}

#[tokio::test]
async fn and_likewise_in_the_data_folder() {
    let node = Node::working(None, &S3Args::default()).await;
    live_and_die(&node, || files_under(node.files.path())).await;
}

#[tokio::test]
async fn a_store_that_refuses_us_stops_only_photos() {
    let s3 = S3Server::start().await;
    let node = Node::working(None, &S3Args { s3_secret_access_key: Some("wrong".to_owned()), ..s3.args.clone() }).await;
    let cup = node.competition().await;
    cup.admin.put_file(&photo_path(&cup), png(5, 5)).await.refused(503, "unavailable");
    assert_eq!(cup.public.get("programme").await.ok()["officials"][0]["photoUrl"], json!(null));
}
