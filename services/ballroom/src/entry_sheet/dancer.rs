//! One dancer of a row, from a whole name or from its parts.

use super::cell::{cell, detail};
use crate::sheet_entry::SheetDancer;
use crate::table::Row;
use crate::text;

const PARTICLES: [&str; 14] =
    ["van", "von", "der", "den", "de", "del", "della", "di", "da", "dos", "du", "la", "le", "st"];
const SUFFIXES: [&str; 5] = ["jr", "sr", "ii", "iii", "iv"];

/// `None` is a partner still to be announced.
pub(super) fn read(row: &Row, role: &str) -> Result<Option<SheetDancer>, String> {
    let column = |part| format!("{role} {part}");
    let (first_name, last_name) = match (cell(row, &column("First"))?, cell(row, &column("Last"))?, cell(row, role)?) {
        (None, None, Some(whole)) => split(&whole),
        (None, Some(last), Some(name)) if !name.contains(&last) => (name, last),
        (Some(first), None, Some(name)) if !name.contains(&first) => (first, name),
        (None, _, Some(whole)) | (_, None, Some(whole)) => split(&whole),
        (first, last, _) => (first.unwrap_or_default(), last.unwrap_or_default()),
    };
    if is_unannounced(&format!("{first_name} {last_name}")) {
        return Ok(None);
    }
    let email = detail(row, &column("Email"))?.map(|email| email.to_lowercase());
    if let Some(email) = email.as_ref().filter(|email| !is_address(email)) {
        return Err(format!("“{email}” is not an email address"));
    }
    let school = detail(row, &column("School"))?.or(detail(row, "School")?);
    Ok(Some(SheetDancer {
        first_name,
        last_name,
        // Or else everyone without a school would share one invoice.
        school: school.filter(|school| !crate::schools::means_none(school)),
        email,
        category: detail(row, &column("Category"))?.or(detail(row, "Fee Category")?),
    }))
}

/// Whether a name only says that there is no partner yet, like `TBA` or `Follower TBD 2`.
/// Null and Na are also real names, so those count only as `NULL` and `N/A`.
fn is_unannounced(name: &str) -> bool {
    let says_nothing = |word: &str| {
        word == "NULL" || word.eq_ignore_ascii_case("n/a") || matches!(&*text::fold(word), "" | "tba" | "tbd" | "tbc")
    };
    let is_role = |word: &str| {
        let word = text::fold(word);
        word.parse::<u32>().is_ok() || matches!(&*word, "lead" | "leader" | "follow" | "follower" | "partner")
    };
    let phrases = ["tobeannounced", "tobedetermined", "none", "nopartner", "needpartner", "needspartner"];
    (name.split(' ').any(says_nothing) && name.split(' ').all(|word| says_nothing(word) || is_role(word)))
        || phrases.contains(&&*text::fold(name))
}

/// The first and last names in `Ana Maria de Souza` or `de Souza, Ana Maria`.
fn split(whole: &str) -> (String, String) {
    let is_one_of = |list: &[&str], word: &str| list.contains(&&*text::fold(word));
    if let Some((last, first)) = whole.rsplit_once(',').filter(|(_, tail)| !is_one_of(&SUFFIXES, tail)) {
        return (first.trim().to_owned(), last.trim().to_owned());
    }
    let words: Vec<&str> = whole.split(' ').collect();
    let mut last = words.iter().rposition(|word| !is_one_of(&SUFFIXES, word)).unwrap_or_default().max(1);
    while last > 1 && is_one_of(&PARTICLES, words[last - 1]) {
        last -= 1;
    }
    (words[..last].join(" "), words[last..].join(" "))
}

fn is_address(email: &str) -> bool {
    let is_plain = |part: &str| !part.is_empty() && !part.contains([' ', '@', ',', ';', '<', '>']);
    email
        .split_once('@')
        .is_some_and(|(name, host)| is_plain(name) && host.contains('.') && host.split('.').all(is_plain))
}
