//! A message as HTML. Mail programs drop style sheets, so each element carries its own style.

use html_escape::{encode_double_quoted_attribute as attribute, encode_text as escape};

use super::message::{Content, Link, Sender};

const SANS: &str = "-apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";
const SMALL: &str = "font-size:13px; line-height:1.5; color:#635c50";

pub fn render(sender: &Sender, content: &Content) -> String {
    let (color, ink) = colors(&sender.color);
    let (name, subject, origin) = (escape(&sender.name), escape(&content.subject), attribute(&sender.origin));
    let body: String = content.body.trim().split("\n\n").map(paragraph).collect();
    let link = content.link.as_ref().map(|link| button(link, &color, ink)).unwrap_or_default();
    let site = escape(sender.origin.split_once("://").map_or("", |(_, host)| host));
    let replies = if sender.reply_to.is_some() { "Reply to reach the organizers.<br>" } else { "" };
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light only">
<title>{subject}</title>
</head>
<body style="margin:0; background:#f0ebe0">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0" style="background:#f0ebe0">
<tr><td align="center" style="padding:20px 12px">
<table role="presentation" width="100%" cellpadding="0" cellspacing="0"
 style="max-width:560px; table-layout:fixed; overflow-wrap:break-word; font-family:{SANS}">
<tr><td align="left" style="padding:22px 24px; border-radius:12px 12px 0 0; border-bottom:1px solid #e2dbcc;
 background:{color}; color:{ink}; font:22px/1.25 Georgia, 'Times New Roman', serif">{name}</td></tr>
<tr><td align="left" style="padding:24px 24px 10px; border-radius:0 0 12px 12px;
 background:#fffefb; color:#1d1a16; font-size:16px; line-height:1.5">
{body}{link}</td></tr>
<tr><td align="center" style="padding:16px 24px; {SMALL}">
{replies}<a href="{origin}" style="color:#635c50">{site}</a>
</td></tr>
</table>
</td></tr>
</table>
</body>
</html>
"#
    )
}

/// The sender's color, and whichever of black and white has more contrast on it, by WCAG's formula.
fn colors(color: &str) -> (String, &'static str) {
    let [_, red, green, blue] = u32::from_str_radix(color.trim_start_matches('#'), 16).unwrap_or(0).to_be_bytes();
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        value if value <= 0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    };
    let luminance = 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
    let is_light = (luminance + 0.05) / 0.05 > 1.05 / (luminance + 0.05);
    (format!("#{red:02x}{green:02x}{blue:02x}"), if is_light { "#000000" } else { "#ffffff" })
}

#[derive(PartialEq)]
enum Line {
    Plain,
    Item,
    Quoted,
}

fn paragraph(text: &str) -> String {
    let lines = text.lines().map(|line| match (line.strip_prefix("  "), line.strip_prefix('>')) {
        (Some(item), _) => (Line::Item, escape(item)),
        (_, Some(quoted)) => (Line::Quoted, escape(quoted.trim_start())),
        _ => (Line::Plain, escape(line)),
    });
    let lines: Vec<_> = lines.collect();
    let blocks = lines.chunk_by(|a, b| a.0 == b.0).map(|block| {
        let joined = |between| block.iter().map(|(_, line)| line.as_ref()).collect::<Vec<&str>>().join(between);
        match block.first() {
            Some((Line::Item, _)) => {
                format!("<ul style=\"margin:0; padding-left:22px\">\n<li>{}</li>\n</ul>", joined("</li>\n<li>"))
            }
            Some((Line::Quoted, _)) => format!(
                "<blockquote style=\"margin:0; padding-left:14px; border-left:3px solid #e2dbcc\">{}</blockquote>",
                joined("<br>\n")
            ),
            _ => joined("<br>\n"),
        }
    });
    format!("<div style=\"margin:0 0 16px\">{}</div>\n", blocks.collect::<String>())
}

fn button(Link { label, url, note }: &Link, color: &str, ink: &str) -> String {
    let anchor = |url: &str| format!("<a href=\"{}\" style=\"color:#635c50\">{}</a>", attribute(url), escape(url));
    let words =
        note.split_whitespace().map(|word| if word.contains("://") { anchor(word) } else { escape(word).into() });
    let note = words.collect::<Vec<_>>().join(" ");
    let (href, address) = (attribute(url), anchor(url));
    // The border keeps the shape of a button whose color is nearly white.
    format!(
        r#"<p style="margin:20px 0"><a href="{href}"
 style="display:inline-block; padding:12px 26px; border:1px solid rgba(0,0,0,.25); border-radius:8px;
 background:{color}; color:{ink}; font-weight:600; text-decoration:none">{label}</a></p>
<p style="margin:0 0 12px; {SMALL}">{note}</p>
<p style="margin:0 0 14px; {SMALL}">If the button does not work, open this address:<br>
<span style="word-break:break-all">{address}</span></p>
"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_name_is_readable_on_any_color() {
        let inks =
            ["#000000", "#7a1f3d", "#0000ff", "#757575", "#767676", "#ffd700", "#ffffff"].map(|one| colors(one).1);
        assert_eq!(inks, ["#ffffff", "#ffffff", "#ffffff", "#ffffff", "#000000", "#000000", "#000000"]);
        assert_eq!(colors("red; display:none").0, "#000000");
    }

    #[test]
    fn lists_and_quotations_are_set_apart_and_typed_markup_stays_text() {
        let html = paragraph("Entered in:\n  Jive <b>\n  Samba\n> Shall we?\n> <a href=x>");
        assert!(html.contains("<li>Jive &lt;b&gt;</li>\n<li>Samba</li>"), "{html}");
        assert!(html.contains(">Shall we?<br>\n&lt;a href=x&gt;</blockquote>"), "{html}");
    }
}
