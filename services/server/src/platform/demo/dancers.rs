//! Invents the demo's couples and what they enter.

use std::collections::BTreeSet;

use ballroom::entry_sheet::{SheetDancer, SheetEntry};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

const FIRST_NAMES: &str = "Ada Amara Anders Anika Arlo Beatriz Bram Camille Cyrus Dalia Dario Edie Elio Emeka Esmé Farah \
    Finn Greta Hana Hugo Imani Ines Ivo Jasper Jia Juno Kai Keira Lars Leila Linus Lucía Maeve Marek Mina Nadia Niko Noor \
    Oona Oscar Paloma Priya Quinn Ravi Renée Rory Sana Silas Soren Talia Theo Uma Vera Wen Xavier Yara Yusuf Zoë";

const LAST_NAMES: &str = "Abara Aldous Amari Ashgrove Bellamy Björk Castellan Chandra Corvin Dacosta Delacroix Eastwick \
    Ekwueme Fairlie Farrow Galanis Greaves Hallam Haruki Ibarra Iyer Jovan Kalman Kestrel Koroma Laurent Lindqvist Maddox \
    Marlowe Mbeki Nakano Novák O’Dell Okoro Pellerin Quist Rahimi Rosales Sandoval Seo Sorrel Takeda Thorne Ueda Valdés \
    Vance Wexler Winslow Yilmaz Zhou";

const STYLES: [&str; 4] = ["Smooth", "Standard", "Rhythm", "Latin"];

pub const SCHOOLS: [&str; 8] = [
    "Larkspur University",
    "Alder College",
    "Northgate Tech",
    "Marlow State",
    "Bellweather College",
    "Kestrel Institute",
    "Harbour Point University",
    "Wren Valley College",
];

/// Each level's number of couples, and its events in each style, in the order of the day.
const LEVELS: [(&str, usize, [&[&str]; 4]); 5] = [
    ("Newcomer", 34, [&["Waltz", "Tango"], &["Waltz", "Quickstep"], &["Cha Cha", "Swing"], &["Rumba", "Jive"]]),
    ("Bronze", 46, [&["(W/T)", "Foxtrot"], &["(W/Q)", "Tango"], &["(C/R)", "Swing"], &["(C/R)", "Samba"]]),
    ("Silver", 24, [&["(W/T)"], &["(W/Q)"], &["(C/R/S)"], &["(C/R)"]]),
    ("Gold", 13, [&["(W/T/F)"], &["(W/T/Q)"], &["(C/R/B)"], &["(C/S/R)"]]),
    ("Championship", 8, [&["(W/T/F/VW)"], &["(W/T/VW/F/Q)"], &["(C/R/S/B/M)"], &["(C/S/R/P/J)"]]),
];

pub fn entry_sheet(random: &mut impl Rng) -> Vec<SheetEntry> {
    let mut names = BTreeSet::new();
    let couples = LEVELS.map(|(_, count, _)| (0..count).map(|_| couple(random, &mut names)).collect::<Vec<_>>());

    let mut sheet = Vec::new();
    for (at, style) in STYLES.into_iter().enumerate() {
        for ((level, _, events), couples) in LEVELS.iter().zip(&couples) {
            let entered: Vec<_> = couples.iter().filter(|_| random.random_bool(0.8)).collect();
            for dances in events[at] {
                sheet.extend(entered.iter().map(|(lead, follow)| SheetEntry {
                    row: 0,
                    event: format!("{level} {style} {dances}"),
                    number: None,
                    lead: Some(lead.clone()),
                    follow: follow.clone(),
                }));
            }
        }
    }
    sheet
}

/// Invents a couple. Now and then the follow is still to be announced.
fn couple(random: &mut impl Rng, names: &mut BTreeSet<[&str; 2]>) -> (SheetDancer, Option<SheetDancer>) {
    let school = SCHOOLS.choose(random).map(|&school| school.to_owned());
    let has_partner = random.random_bool(0.98);
    let mut dancer = || loop {
        let name = [FIRST_NAMES, LAST_NAMES]
            .map(|list| list.split_whitespace().collect::<Vec<_>>().choose(random).copied().unwrap_or_default());
        if names.insert(name) {
            break SheetDancer {
                first_name: name[0].to_owned(),
                last_name: name[1].to_owned(),
                school: school.clone(),
                email: None,
                category: None,
            };
        }
    };
    (dancer(), has_partner.then(dancer))
}
