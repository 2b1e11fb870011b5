//! A generated competition's day: its judges, and its rounds one after another.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::api::{Api, items, text};

pub const JUDGES: usize = 25;
const PANEL: usize = 7;

pub struct Competition {
    pub public: Api,
    pub admin: Api,
    judges: Vec<Judge>,
    /// The rounds still to dance, each event's in order.
    waiting: VecDeque<String>,
}

struct Judge {
    id: String,
    device: Uuid,
    phone: Api,
}

/// A round on the floor, with its sheet.
pub struct Round {
    id: String,
    sheet: Value,
}

impl Competition {
    /// Gives the entries their rounds and judges, and dances this many events.
    pub fn begin(admin: Api, events_danced: usize) -> Result<Self> {
        let public = Api::new(admin.port, &admin.host);
        admin.send("POST", "schedule/generate", &json!({}))?;

        let schedule = public.get("schedule")?;
        let mut waiting = VecDeque::new();
        for event in items(&schedule["events"])? {
            for round in items(&schedule["rounds"])?.iter().filter(|round| round["eventId"] == event["id"]) {
                waiting.push_back(text(&round["id"])?.to_owned());
            }
        }
        let judges = (0..JUDGES).map(|at| Judge::hire(&admin, &public, at)).collect::<Result<_>>()?;
        let mut competition = Self { public, admin, judges, waiting };
        let mut finals = 0;
        while finals < events_danced {
            let round = competition.start_next()?;
            competition.mark(&round)?;
            competition.post(&round)?;
            finals += usize::from(round.is_final());
        }
        Ok(competition)
    }

    /// Sends everything to another node from now on.
    pub fn move_to(&mut self, port: u16) {
        (self.public, self.admin) = (self.public.on(port), self.admin.on(port));
        self.judges.iter_mut().for_each(|judge| judge.phone = judge.phone.on(port));
    }

    fn panel(&self) -> impl Iterator<Item = &Judge> {
        self.judges.iter().cycle().skip(self.waiting.len() * PANEL % JUDGES).take(PANEL)
    }

    pub fn start_next(&mut self) -> Result<Round> {
        let id = self.waiting.pop_front().context("every round has been danced")?;
        let panel: Vec<&str> = self.panel().map(|judge| judge.id.as_str()).collect();
        self.admin.send("PUT", &format!("rounds/{id}/panel"), &json!({ "judgeIds": panel }))?;
        Ok(Round { sheet: self.admin.send("POST", &format!("rounds/{id}/start"), &json!({}))?, id })
    }

    /// Each judge sends a card, or amends theirs. Gives how long each took.
    pub fn mark(&self, round: &Round) -> Result<Vec<Duration>> {
        self.mark_slowly(round, Duration::ZERO)
    }

    pub fn mark_slowly(&self, round: &Round, pause: Duration) -> Result<Vec<Duration>> {
        let send = |judge: &Judge| {
            std::thread::sleep(pause);
            let (card, began) = (round.card(judge)?, Instant::now());
            let receipt = judge.phone.send("POST", &judge.cards(), &card)?;
            ensure!(receipt["standing"] == "counted", "a card was not counted: {receipt}");
            Ok(began.elapsed())
        };
        self.panel().map(send).collect()
    }

    /// Sends a card whose answer does not matter, and hangs up if none comes in time.
    pub fn try_card(&self, round: &Round, judge: usize, patience: Duration) {
        let judge = &self.judges[judge];
        let _ = round
            .card(judge)
            .and_then(|card| judge.phone.giving_up_after(patience).send("POST", &judge.cards(), &card));
    }

    /// Releases a final too.
    pub fn post(&self, round: &Round) -> Result<()> {
        self.admin.send("POST", &format!("rounds/{}/post", round.id), &json!({}))?;
        if round.is_final() {
            self.admin.send("POST", &format!("rounds/{}/release", round.id), &json!({}))?;
        }
        Ok(())
    }

    /// Dances this many rounds, and gives how long each card took.
    pub fn dance(&mut self, rounds: usize) -> Result<Vec<Duration>> {
        let mut times = Vec::new();
        for _ in 0..rounds {
            let round = self.start_next()?;
            times.extend(self.mark(&round)?);
            self.post(&round)?;
        }
        Ok(times)
    }
}

impl Round {
    fn card(&self, judge: &Judge) -> Result<Value> {
        let Self { id, sheet } = self;
        let couples = items(&sheet["couples"])?;
        let count = sheet["recallSize"].as_u64().map_or(couples.len(), |size| size as usize);
        let marks: Value = couples.iter().take(count).map(|couple| couple["entryId"].clone()).collect();
        Ok(json!({
            "id": Uuid::new_v4().to_string(), "roundId": id, "danceId": sheet["slots"][0]["danceId"], "marks": marks,
            "fieldVersion": sheet["fieldVersion"], "basedOn": 0, "deviceId": judge.device.to_string(), "sequence": next_sequence(),
        }))
    }

    pub fn is_final(&self) -> bool {
        self.sheet["isFinal"] == true
    }
}

fn next_sequence() -> u64 {
    static NEXT: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(1);
    NEXT.fetch_add(1, std::sync::atomic::Ordering::Relaxed)
}

impl Judge {
    fn cards(&self) -> String {
        format!("judges/{}/cards", self.id)
    }

    fn hire(admin: &Api, public: &Api, at: usize) -> Result<Self> {
        let official = admin.send("POST", "officials", &json!({ "name": format!("Judge {at}"), "role": "Judge" }))?;
        let (id, device) = (text(&official["id"])?.to_owned(), Uuid::new_v4());
        let key = text(&official["link"])?.split_once("#key=").context("a link has no key")?.1;
        let sign_in = json!({ "key": key, "deviceId": device.to_string() }).to_string();
        let answer = public.raw(
            "POST",
            &format!("/api/v1/judges/{id}/session"),
            &[("content-type", "application/json")],
            sign_in.as_bytes(),
        )?;
        let cookie = answer.headers().get("set-cookie").context("a judge got no cookie")?.to_str()?;
        Ok(Self { phone: public.bearing(cookie.split(['=', ';']).nth(1).unwrap_or_default()), id, device })
    }
}
