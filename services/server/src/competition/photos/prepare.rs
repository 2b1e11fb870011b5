//! Converts an upload to a small upright JPEG. Only the pixels are kept, so its location and other metadata are
//! dropped.

use std::io::Cursor;

use bytes::Bytes;
use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, Rgb, RgbImage};
use tokio::sync::Semaphore;

use crate::kernel::error::{Error, Result};

pub const LARGEST_UPLOAD: usize = 15 << 20;
const MOST_PIXELS: u64 = 64_000_000;
const LONGEST_SIDE: u32 = 800;
const QUALITY: u8 = 85;
const DAMAGED: &str = "The photo is damaged or cut short.";

/// Limits how many photos are decoded at once, since each takes a core and up to half a gigabyte.
static DECODERS: Semaphore = Semaphore::const_new(1);

pub async fn prepare(file: Bytes) -> Result<Vec<u8>> {
    let permit = DECODERS.acquire().await.map_err(Error::internal)?;
    tokio::task::spawn_blocking(move || (convert(&file), permit).0).await.map_err(Error::internal)?
}

fn convert(file: &[u8]) -> Result<Vec<u8>> {
    let format = format_of(file)?;
    if format == ImageFormat::Jpeg && !reaches_its_end(file) {
        return Err(refusal(DAMAGED.to_owned()));
    }
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    reader.limits(Limits::default());
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        let limit = MOST_PIXELS / 1_000_000;
        return Err(refusal(format!("The photo is {width} by {height} pixels. The most is {limit} megapixels.")));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);

    let mut image = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
    if image.has_alpha() {
        image = on_white(image).into();
    }
    if width.max(height) > LONGEST_SIDE {
        image = image.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    image.apply_orientation(orientation);

    let mut jpeg = Vec::new();
    image.into_rgb8().write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, QUALITY)).map_err(unreadable)?;
    Ok(jpeg)
}

/// Whether a JPEG is complete. The decoder fills in a missing part with gray, so this looks for the end marker. It
/// skips the leading segments, where a thumbnail has an end marker too.
fn reaches_its_end(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    let mut rest = jpeg.get(2..).unwrap_or_default();
    while let &[0xff, marker, high, low, ..] = rest
        && marker != START_OF_SCAN
    {
        let length = if marker == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.windows(2).any(|marker| marker == [0xff, 0xd9])
}

/// Detects the image format from the contents, whatever the file is called.
fn format_of(file: &[u8]) -> Result<ImageFormat> {
    let start = String::from_utf8_lossy(&file[..file.len().min(1024)]).to_lowercase();
    let what = match image::guess_format(file) {
        Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::WebP | ImageFormat::Gif)) => {
            return Ok(format);
        }
        Ok(ImageFormat::Avif) => "This is an AVIF image".to_owned(),
        Ok(other) => format!("This is a {} image", other.extensions_str().first().unwrap_or(&"foreign").to_uppercase()),
        Err(_) if file.is_empty() => "The file is empty".to_owned(),
        Err(_) if start.contains("<svg") => "This is an SVG drawing, which can carry scripts".to_owned(),
        Err(_) if start.contains("ftyphei") || start.contains("ftypmif1") => "This is a HEIC photo".to_owned(),
        Err(_) if start.starts_with("%pdf") => "This is a PDF document".to_owned(),
        Err(_) => "This is not a photo".to_owned(),
    };
    Err(refusal(format!("{what}. Use a JPEG, PNG, WebP or GIF.")))
}

/// Puts the image on a white background. JPEG has no transparency, and dropping it would leave black.
fn on_white(image: DynamicImage) -> RgbImage {
    let image = image.into_rgba8();
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue].map(|channel| ((channel * alpha + 255 * (255 - alpha)) / 255) as u8))
    })
}

fn unreadable(error: ImageError) -> Error {
    match error {
        ImageError::Limits(_) => refusal("The photo is too large to open. Save it at a smaller size.".to_owned()),
        _ => refusal(DAMAGED.to_owned()),
    }
}

fn refusal(reason: String) -> Error {
    Error::invalid("photo", reason).with_code("bad_photo")
}
