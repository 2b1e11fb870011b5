//! Reading and comparing what people type.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// How much the detector reads after a file's plain ASCII start. It would take seconds over the largest sheet.
const SAMPLE_BYTES: usize = 8 << 10;

/// The text of a user's file. A byte that its encoding cannot hold becomes U+FFFD.
pub fn decode(file: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let sample = file.len().min(Encoding::ascii_valid_up_to(file) + SAMPLE_BYTES);
    detector.feed(&file[..sample], sample == file.len());
    // Naming a Western country makes Windows-1252 the expected legacy encoding. A byte-order mark overrules the guess.
    detector.guess(Some(b"us"), Utf8Detection::Allow).decode(file).0
}

/// Trims, composes accents and collapses runs of white space.
pub fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Longer than any name. One character can unfold to four words, so a cell of megabytes would take gigabytes.
const LONGEST_COMPARED: usize = 1_000;

/// The lower-case words of `text`, without accents or punctuation, and with Latin letters in ASCII.
pub fn words(text: &str) -> Vec<String> {
    let start = text.chars().take(LONGEST_COMPARED);
    let mut plain = String::new();
    for c in start.nfkd().filter(|&c| !is_combining_mark(c)) {
        if is_special_latin_letter(c) {
            plain.push_str(&any_ascii::any_ascii_char(c).to_ascii_lowercase());
        } else {
            plain.extend(c.to_lowercase());
        }
    }
    plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// A letter such as ł, ø or ß, which has no accent to remove but is often typed in ASCII. Other scripts are not
/// transliterated, since different names would become equal: 伟 and 薇 are both Wei.
fn is_special_latin_letter(c: char) -> bool {
    matches!(c, '\u{c0}'..='\u{2af}' | '\u{1e00}'..='\u{1eff}') && c.is_alphabetic()
}

/// Equal for spellings that differ only in case, accents, spaces and punctuation.
pub fn fold(text: &str) -> String {
    words(text).concat()
}

/// The ASCII words of `text` joined by hyphens, for an address. May be empty.
pub fn slug(text: &str) -> String {
    words(text).into_iter().filter(|word| word.is_ascii()).collect::<Vec<_>>().join("-")
}

/// The slug of `text`, or else `otherwise`, with a number after it if it is taken.
pub fn free_slug(text: &str, otherwise: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let stem = Some(slug(text)).filter(|slug| !slug.is_empty()).unwrap_or_else(|| otherwise.to_owned());
    let numbered = (2..).map(|n| format!("{stem}-{n}"));
    [stem.clone()].into_iter().chain(numbered).find(|slug| !is_taken(slug)).unwrap_or_default()
}

/// Equal for two ways of writing one person's name. Spaces count, since Li Nan is not Lin An.
pub fn name_key(name: &str) -> String {
    name.split_whitespace().map(fold).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// `A, B and C`
pub fn listed<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<T> = items.into_iter().collect();
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// "1st", "12th", "23rd".
pub fn ordinal(n: u32) -> String {
    let suffix = match (n % 10, n % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{n}{suffix}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_ignores_case_accents_and_punctuation() {
        assert_eq!(fold(" Désirée  L’Heureux"), fold("desiree l'heureux"));
        assert_ne!(fold("Ana Lee"), fold("Anna Lee"));
    }

    #[test]
    fn folding_writes_latin_letters_in_ascii() {
        assert_eq!(words("Łukasz SØRBY Đặng Yıldız"), ["lukasz", "sorby", "dang", "yildiz"]);
        assert_eq!(
            words("Strauß STRAUẞ Sæther Cœur Þóra Məmmədov"),
            ["strauss", "strauss", "saether", "coeur", "thora", "memmedov"]
        );
    }

    #[test]
    fn folding_keeps_other_scripts() {
        assert_eq!(words("伟 薇 Иван Νίκος محمد"), ["伟", "薇", "иван", "νικος", "محمد"]);
    }

    #[test]
    fn western_names_saved_as_windows_1252_are_not_taken_for_another_encoding() {
        let names =
            ["Zoé", "Núñez", "Søren", "Weiß", "Åsa", "João", "Þór", "Sæther", "Niccolò", "O’Neil", "Šimon", "Lê"];
        for (lead, follow) in names.iter().flat_map(|lead| names.map(|follow| (lead, follow))) {
            for rows in [1, 50] {
                let sheet =
                    format!("Event,Lead,Follow\n{}", format!("Gold Jive,{lead} Roy,Bo {follow}\n").repeat(rows));
                assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(&sheet).0), sheet);
            }
        }
    }

    #[test]
    fn a_long_file_is_decoded_wherever_its_accents_fall() {
        for padding in 0..2 {
            let text = format!("{}Zoé {}{}", "a".repeat(100_000), "a".repeat(padding), "é".repeat(SAMPLE_BYTES));
            assert!(decode(text.as_bytes()) == text);
        }
        let text = format!("{}Zoé", "Al Roy\n".repeat(100_000));
        assert!(decode(&encoding_rs::WINDOWS_1252.encode(&text).0) == text);
    }

    #[test]
    fn only_the_start_of_a_vast_text_is_compared() {
        assert_eq!(fold(&"ﷺ".repeat(1_000_000)), fold("ﷺ").repeat(1_000));
    }

    #[test]
    fn tidying_keeps_accents_in_one_form() {
        assert_eq!(tidy(" Ine\u{301}s \u{a0} Ruiz\t"), "Inés Ruiz");
    }

    #[test]
    fn a_slug_is_safe_in_a_path() {
        assert_eq!(slug("Rookie/Vet  Rumba (R) 伦巴"), "rookie-vet-rumba-r");
    }
}
