//! The cells of an OpenDocument spreadsheet. Calamine would lay out up to a hundred million of them
//! for a file of a few hundred bytes, since the format can say "repeat this row a million times".

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::cells::{Workbook, WorkbookError};

type Xml<'a> = Reader<&'a [u8]>;

pub(super) fn read(content: &str) -> Result<Workbook, WorkbookError> {
    let mut xml = Reader::from_str(content);
    xml.config_mut().expand_empty_elements = true;
    let mut workbook = Workbook::default();
    let (mut rows, mut columns) = (0..0, 0..0);
    let next = |after: usize, repeats: Option<String>| {
        after..after.saturating_add(repeats.and_then(|count| count.parse().ok()).unwrap_or(1))
    };
    loop {
        let tag = match xml.read_event()? {
            Event::Start(tag) => tag,
            Event::Eof => return Ok(workbook),
            _ => continue,
        };
        match tag.name().0 {
            "table:table" => {
                workbook.begin_sheet(attribute(&tag, "table:name").unwrap_or_default())?;
                rows = 0..0;
            }
            "table:table-row" => {
                (rows, columns) = (next(rows.end, attribute(&tag, "table:number-rows-repeated")), 0..0)
            }
            "table:table-cell" | "table:covered-table-cell" => {
                columns = next(columns.end, attribute(&tag, "table:number-columns-repeated"));
                let shown = text(&mut xml)?;
                let value = attribute(&tag, "office:date-value").or_else(|| attribute(&tag, "office:value"));
                let value = value.filter(|_| !shown.starts_with('#')).unwrap_or(shown);
                if !value.trim().is_empty() && !columns.is_empty() {
                    for row in rows.clone() {
                        columns.clone().try_for_each(|column| workbook.put(row, column, &value))?;
                    }
                }
            }
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(unescape(&tag.try_get_attribute(name).ok()??.value).ok()?.into_owned())
}

/// Reads to the end of the cell, leaving out its comment.
fn text(xml: &mut Xml) -> Result<String, WorkbookError> {
    let (mut text, mut depth) = (String::new(), 0_usize);
    loop {
        match xml.read_event()? {
            Event::Start(tag) if tag.name().0 == "office:annotation" => _ = xml.read_to_end(tag.name())?,
            Event::Start(tag) => {
                depth += 1;
                if !text.is_empty() && matches!(tag.name().0, "text:p" | "text:s" | "text:tab" | "text:line-break") {
                    text.push(' ');
                }
            }
            Event::Text(part) if depth > 0 => text.push_str(&part),
            Event::GeneralRef(entity) => text.push_str(&unescape(&format!("&{};", &*entity))?),
            Event::End(_) if depth == 0 => return Ok(text),
            Event::End(_) => depth -= 1,
            Event::Eof => return Err(WorkbookError::Unreadable),
            _ => {}
        }
    }
}
