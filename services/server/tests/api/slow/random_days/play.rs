//! Playing days: from seeds, or from a story.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Instant;

use super::day::Day;
use super::dice::Chooser;
use super::fault;
use super::operations::FinishDay;
use super::shrink::Failure;
use super::step::{Attempt, Step};
use super::tally::Tally;
use super::venue::Venue;

/// How many steps are chosen between a day's opening and its finish.
const STEPS: usize = 250;
const DAYS_BETWEEN_REPORTS: usize = 20;

/// Plays a day for each seed, so many at once. If any go wrong, it panics with a short story for each kind of fault.
pub fn days(at_once: usize, seeds: impl Iterator<Item = u64> + Send) -> Tally {
    let (began, tally) = (Instant::now(), Mutex::new(Tally::default()));
    let failures = Mutex::new(BTreeMap::<String, Failure>::new());
    in_parallel(at_once, seeds, async |venue, seed| {
        let mut story = Vec::new();
        let play = async {
            let played = invent(venue, seed, &mut story).await;
            let mut tally = tally.lock().unwrap();
            tally.add(played);
            if tally.days.is_multiple_of(DAYS_BETWEEN_REPORTS) {
                println!("{}", tally.progress(began.elapsed()));
            }
        };
        let Some(fault) = fault::catch(play).await else { return };
        println!("Seed {seed} fails at step {}, {:?}: {}: {}", story.len(), story.last(), fault.place, fault.message);
        let mut failures = failures.lock().unwrap();
        if failures.get(&fault.place).is_none_or(|known| story.len() < known.story.len()) {
            failures.insert(fault.place.clone(), Failure { seed, story, fault });
        }
    });
    let (tally, failures) = (tally.into_inner().unwrap(), failures.into_inner().unwrap());
    println!("{}", tally.report(began.elapsed()));

    let kinds = failures.len();
    in_parallel(at_once, failures.into_values(), async |venue, failure| println!("{}\n", failure.shrink(venue).await));
    assert_eq!(kinds, 0, "some days went wrong, as told above");
    tally
}

/// Each worker has a thread, and with it a node and a clock, to itself.
fn in_parallel<T>(workers: usize, jobs: impl Iterator<Item = T> + Send, work: impl AsyncFn(&mut Venue, T) + Sync) {
    let jobs = Mutex::new(jobs);
    let next = || jobs.lock().unwrap().next();
    let worker = async || {
        let Some(first) = next() else { return };
        let mut venue = Venue::open().await;
        for job in std::iter::once(first).chain(std::iter::from_fn(next)) {
            work(&mut venue, job).await;
        }
    };
    std::thread::scope(|threads| {
        for _ in 0..workers {
            threads.spawn(|| {
                tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(worker())
            });
        }
    });
}

/// Makes up a day as it goes. Each step is in `story` before it is taken.
async fn invent(venue: &mut Venue, seed: u64, story: &mut Vec<Step>) -> Tally {
    let (mut day, mut chooser) = (Day::begin(venue).await, Chooser::new(seed));
    let mut take = async |day: &mut Day, step: Step| {
        story.push(step.clone());
        let _ = day.take(&step).await;
    };
    for step in chooser.opening(&day) {
        take(&mut day, step).await;
    }
    for _ in 0..STEPS {
        let step = chooser.next(&day);
        take(&mut day, step).await;
    }
    take(&mut day, Step::of(FinishDay)).await;
    day.tally
}

/// Takes the steps in order, whether or not each succeeds.
pub async fn replay(venue: &mut Venue, story: impl IntoIterator<Item = &Step>) -> Vec<Attempt> {
    let (mut day, mut attempts) = (Day::begin(venue).await, Vec::new());
    for step in story {
        attempts.push(day.take(step).await);
    }
    attempts
}
