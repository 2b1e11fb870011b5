use ballroom::dance::Style;
use ballroom::panels::{Sitting, loads, rotate};
use ballroom::timetable::{
    ConflictKind, Item, Kind, Placed, Round, Situation, Timing, agenda, build, conflicts, forecast, lay_out,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use proptest::{collection, option, sample};

use crate::support::*;

fn any_item() -> impl Strategy<Value = Item> {
    let people = |most| collection::vec(0..12_u32, 0..most);
    let any_round = (0..9_usize, 1..15_i64, 0..3_usize, people(4), people(2), option::weighted(0.05, 0..200_i64));
    prop_oneof![
        12 => any_round.prop_map(|(event, minutes, floor, dancers, judges, pin)| {
            let round = Round { event, style: Style::ALL[event % 3], level: event as u8 / 3, dancers, judges };
            Item { pinned: pin.map(|pin| pin * MINUTE), ..item(Kind::Round(round), minutes).on(floor) }
        }),
        2 => (1..20_i64, option::of(0..3_usize)).prop_map(|(minutes, floor)| Item { floor, ..interval(minutes) }),
        1 => Just(item(Kind::CostumeChange, 10)),
        1 => (0..300_i64).prop_map(session),
    ]
}

fn any_day() -> impl Strategy<Value = Vec<Item>> {
    collection::vec(any_item(), 0..30)
}

/// The rounds among the first few items have started, at any time.
fn any_day_under_way() -> impl Strategy<Value = Vec<Item>> {
    let times = collection::vec(option::of((0..6000_i64, option::of(0..900_i64))), 0..8);
    (any_day(), times).prop_map(|(mut items, times)| {
        for (item, time) in items.iter_mut().zip(times).filter(|(item, _)| as_round(item).is_some()) {
            item.started = time.map(|(start, _)| start);
            item.ended = time.and_then(|(start, taken)| Some(start + taken?));
        }
        items
    })
}

fn any_styles() -> impl Strategy<Value = Vec<Style>> {
    collection::vec(sample::select(&Style::ALL[..]), 0..4)
}

fn any_sittings() -> impl Strategy<Value = Vec<Sitting>> {
    let sitting = (0..9000_i64, 1..900_i64, 1..4_usize);
    collection::vec(
        sitting.prop_map(|(start, length, size)| Sitting { start, end: start + length, size, fixed: None }),
        0..30,
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::with_cases(200) })]

    #[test]
    fn any_order_is_laid_out_without_double_booking(items in any_day()) {
        assert_danceable(&items, &plan(&items));
    }

    #[test]
    fn every_wait_is_reported(mut items in any_day()) {
        items.retain(|item| item.pinned.is_none());
        let slots = plan(&items);
        let found = conflicts(&items, &slots, &Timing::default());
        for (at, item) in items.iter().enumerate().filter(|(_, item)| as_round(item).is_some()) {
            let before = (0..at).filter(|&other| items[other].floor.is_none() || items[other].floor == item.floor);
            let free = before.map(|other| slots[other].end).max().unwrap_or(0);
            let waits = found.iter().filter(|found| found.item == at && found.kind != ConflictKind::CostumeChange);
            prop_assert_eq!(waits.map(|found| found.seconds).sum::<i64>(), slots[at].start - free);
        }
    }

    #[test]
    fn a_day_danced_to_plan_is_forecast_to_plan(mut items in any_day(), now in 0..200 * MINUTE) {
        items.retain(|item| item.pinned.is_none());
        let slots = plan(&items);
        for (item, slot) in items.iter_mut().zip(&slots).filter(|(item, _)| as_round(item).is_some()) {
            item.started = Some(slot.start).filter(|&start| start <= now);
            item.ended = Some(slot.end).filter(|&end| end <= now);
        }
        let forecast = forecast(&items, &Timing::default(), 0, now);
        prop_assert_eq!(forecast.pace, 1.0);
        for at in (0..items.len()).filter(|&at| as_round(&items[at]).is_some()) {
            prop_assert_eq!(forecast.slots[at], slots[at], "item {}", at);
        }
    }

    #[test]
    fn a_forecast_keeps_the_past_and_puts_the_rest_after_now(items in any_day_under_way(), now in 0..9000_i64) {
        let forecast = forecast(&items, &Timing::default(), 0, now);
        prop_assert!((0.5..=2.0).contains(&forecast.pace));
        for (item, slot) in items.iter().zip(&forecast.slots) {
            prop_assert!(slot.start <= slot.end);
            match (&item.kind, item.started) {
                (Kind::Session, _) => prop_assert_eq!(Some(slot.start), item.pinned),
                (_, Some(started)) => prop_assert_eq!(slot.start, started),
                (Kind::Round(_), None) => prop_assert!(slot.start >= now),
                _ => {}
            }
        }
        let to_come = items.into_iter().zip(forecast.slots).filter(|(item, _)| as_round(item).is_some() && item.started.is_none());
        let (items, slots): (Vec<_>, Vec<_>) = to_come.unzip();
        assert_danceable(&items, &slots);
    }

    #[test]
    fn each_floor_does_one_kind_of_thing_and_then_its_first_round_to_come(
        items in any_day_under_way(), empty in collection::btree_set(0..30_usize, 0..4), now in 0..9000_i64,
    ) {
        let situation = Situation { floors: 3, empty, ..Situation::default() };
        let agenda = agenda(&items, &situation, &Timing::default(), 0, now);
        let is_round = |at: &usize| as_round(&items[*at]).is_some();
        for (floor, shown) in agenda.floors.iter().enumerate() {
            let is_to_dance = |at: &usize| {
                items[*at].floor == Some(floor) && items[*at].started.is_none() && !agenda.without_couples.contains(at)
            };
            let first = (0..items.len()).filter(is_round).find(is_to_dance);
            prop_assert_eq!(Vec::from_iter(shown.next.iter().copied().filter(is_round)), Vec::from_iter(first));
            prop_assert!(shown.on_deck.is_none() || shown.on_deck == first);
            prop_assert!(shown.now.len() <= 1 || shown.now.iter().all(is_round), "{:?}", shown);
            prop_assert!(shown.now.iter().all(|at| !agenda.to_come.contains(at) && items[*at].ended.is_none()));
        }
    }

    #[test]
    fn building_loses_nothing_and_keeps_what_must_stay_in_order(
        items in any_day_under_way(), floors in collection::vec(0..3_usize, 1..4), styles in any_styles(),
    ) {
        let order = build(&items, &floors, &styles, &Timing::default());
        let built = apply(&items, &order);
        let begun = items.iter().rposition(|item| item.started.is_some()).map_or(0, |last| last + 1);
        prop_assert_eq!(&built[..begun], &items[..begun]);

        let mut kept: Vec<usize> =
            order.iter().filter_map(|placed| if let Placed::Existing { item, .. } = placed { Some(*item) } else { None }).collect();
        let event = |at: usize| as_round(&items[at]).map(|round| round.event);
        for one in (0..9).map(Some).chain([None]) {
            prop_assert!(kept.iter().filter(|&&at| event(at) == one).is_sorted());
        }
        kept.sort_unstable();
        prop_assert!(kept.into_iter().eq((0..items.len()).filter(|&at| at < begun || items[at].kind != Kind::CostumeChange)));

        let rounds = || built[begun..].iter().filter_map(|item| Some((item.floor?, as_round(item)?.style)));
        prop_assert!(rounds().all(|(floor, _)| floors.contains(&floor)));
        prop_assert!(rounds().is_sorted_by_key(|(_, style)| styles.iter().position(|&listed| listed == style).unwrap_or(usize::MAX)));
    }

    #[test]
    fn building_again_changes_nothing(items in any_day_under_way(), floors in 1..4_usize, styles in any_styles()) {
        let rebuilt = |items: &[Item]| apply(items, &build(items, &[0, 1, 2][..floors], &styles, &Timing::default()));
        let once = rebuilt(&items);
        prop_assert_eq!(rebuilt(&once), once);
    }

    #[test]
    fn absurd_times_still_give_every_item_a_slot(
        mut items in any_day(), times in collection::vec(sample::select(&[i64::MIN, -1, 0, i64::MAX][..]), 122),
    ) {
        for (item, times) in items.iter_mut().zip(times.chunks(4)) {
            let some = |time| Some(time).filter(|&time| time != -1);
            (item.length, item.pinned, item.ended) = (times[0], some(times[1]).filter(|&pin| pin != 0), some(times[2]));
            item.started = some(times[3]).filter(|_| times[0] == 0);
        }
        let timing = Timing { rest_minutes: u32::MAX, costume_minutes: u32::MAX, ..Timing::default() };
        let built = apply(&items, &build(&items, &[], &[], &timing));
        for slots in [lay_out(&built, &timing, times[120]), forecast(&built, &timing, times[120], times[121]).slots] {
            prop_assert_eq!(slots.len(), built.len());
            prop_assert!(conflicts(&built, &slots, &timing).iter().all(|found| found.other < built.len()));
        }
    }

    #[test]
    fn just_enough_judges_fill_every_panel_without_a_clash(sittings in any_sittings(), stint in 0..3600_i64) {
        let needed = |at| sittings.iter().filter(|one| (one.start..one.end).contains(&at)).map(|one| one.size).sum();
        let most: usize = sittings.iter().map(|one| needed(one.start)).max().unwrap_or(0);
        let judges: Vec<u32> = (0..most as u32).collect();
        let panels = rotate(&sittings, &judges, stint);
        for (at, (one, panel)) in sittings.iter().zip(&panels).enumerate() {
            prop_assert!(panel.len() == one.size && panel.is_sorted_by(|a, b| a < b));
            for (other, theirs) in sittings.iter().zip(&panels).take(at) {
                prop_assert!(one.end <= other.start || other.end <= one.start || !share(panel, theirs));
            }
        }
        let seats: i64 = sittings.iter().map(|one| (one.end - one.start) * one.size as i64).sum();
        prop_assert_eq!(loads(&sittings, &panels, &judges).iter().map(|load| load.seconds).sum::<i64>(), seats);
    }
}
