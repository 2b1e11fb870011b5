//! "Copy last year": everything that a host set up, and nobody who took part.

use ballroom::number::Numbering;
use serde_json::json;

use crate::competition::competitions::{self, Competition, Terms};
use crate::competition::schools::{self, School};
use crate::competition::site::{self, Page, PageText};
use crate::kernel::audit::Action;
use crate::kernel::directory;
use crate::kernel::error::{Error, Result};
use crate::kernel::operation::{Operation, Store};
use crate::office::edit_events::{EventList, NewEvent};
use crate::roster::events::{self, PublicEvent};

/// The setup to copy. It is read in one competition's transaction and applied in another's, since no transaction sees
/// two.
pub struct Blueprint {
    competition: Competition,
    events: Vec<PublicEvent>,
    pages: Vec<Page>,
    schools: Vec<School>,
    terms: Terms,
    numbering: Numbering,
    school_points: Vec<u32>,
}

impl Blueprint {
    pub async fn of(store: &Store, slug: &str) -> Result<Self> {
        let source = directory::find(&store.pool(), &slug.trim().to_ascii_lowercase()).await?;
        let source =
            source.ok_or_else(|| Error::invalid("copyFrom", "There is no competition at that address to copy."))?;
        let mut tx = store.read(source.id).await?;
        Ok(Self {
            competition: competitions::load(&mut tx).await?,
            events: events::list(&mut tx).await?,
            pages: site::pages(&mut tx).await?,
            schools: schools::list(&mut tx).await?,
            terms: competitions::terms(&mut tx).await?,
            numbering: competitions::numbering(&mut tx).await?,
            school_points: competitions::school_points(&mut tx).await?,
        })
    }

    pub async fn apply(self, op: &mut Operation) -> Result<()> {
        op.audit(Action::CompetitionCopied, json!({ "slug": self.competition.slug }));
        competitions::carry_over(op, self.competition).await?;
        schools::insert_schools(op, &self.schools).await?;
        competitions::adopt_terms(op, self.terms).await?;
        competitions::set_school_points(op, &self.school_points).await?;
        competitions::save_numbering(op, &Numbering { printed: Default::default(), ..self.numbering }).await?;
        let mut events = EventList::read(op).await?;
        for event in &self.events {
            events.add(op, NewEvent::like(event)).await?;
        }
        for page in self.pages.iter().filter(|page| !page.markdown.is_empty()) {
            site::save_page(op, page.key, &PageText::mended(&page.markdown), 0).await?;
        }
        Ok(())
    }
}
