use std::collections::HashMap;

use ballroom::eligibility::Rules;

use crate::competition::{competitions, officials};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, EventId, ItemId, OfficialId};
use crate::roster::{entries, people};

/// The dancers in each event and round, and the judges. Each is identified by their index in `dancers` or `judges`.
#[derive(Default)]
pub struct Participants {
    pub dancers: Vec<String>,
    pub judges: Vec<officials::Judge>,
    pub of_event: HashMap<EventId, Vec<u32>>,
    pub of_round: HashMap<ItemId, Vec<u32>>,
    pub rules: Rules,
}

impl Participants {
    pub async fn load(tx: &mut TenantTx) -> Result<Self> {
        let people = people::list(tx).await?;
        let numbers: HashMap<_, u32> = people.iter().map(|person| person.id).zip(0..).collect();
        let (mut of_entry, mut of_event) = (HashMap::new(), HashMap::<EventId, Vec<u32>>::new());
        for entry in entries::list(tx).await? {
            let dancers: Vec<u32> =
                [entry.lead_id, entry.follow_id].iter().filter_map(|id| numbers.get(&(*id)?).copied()).collect();
            of_event.entry(entry.event_id).or_default().extend(&dancers);
            of_entry.insert(entry.id, dancers);
        }
        let fields = sqlx::query!(
            r#"select round_id as "round!: ItemId", array_agg(entry_id) as "entries!: Vec<EntryId>"
               from (select round_id, entry_id from round_entries except select round_id, entry_id from scratches)
                   as dancing
               group by round_id"#
        );
        let fields = fields.fetch_all(tx.conn()).await?.into_iter();
        let of_round = fields.map(|field| {
            (field.round, field.entries.iter().filter_map(|id| of_entry.get(id)).flatten().copied().collect())
        });
        let of_round = of_round.collect();
        let (judges, rules) = (officials::judges(tx).await?, competitions::terms(tx).await?.eligibility);
        Ok(Self { dancers: people.iter().map(|person| person.called()).collect(), judges, of_event, of_round, rules })
    }

    pub fn judge_numbers(&self, ids: &[OfficialId]) -> Vec<u32> {
        (0..).zip(&self.judges).filter(|(_, judge)| ids.contains(&judge.id)).map(|(number, _)| number).collect()
    }
}
