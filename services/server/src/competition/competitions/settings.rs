use ballroom::round_plan::RoundNaming;
use ballroom::timetable::Timing;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::kernel::error::{Error, Result};
use crate::kernel::operation::{Operation, Touched};

/// A competition's settings. They are stored as one JSON document, in which a missing setting has its default. `timing`
/// always has all of its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct Settings {
    pub round_naming: RoundNaming,
    /// Whether a final's placings are public on posting, without waiting for the awards.
    pub release_on_posting: bool,
    /// Only places are public, and no judge's marks.
    pub hide_marks: bool,
    pub hide_standings: bool,
    #[serde(flatten)]
    pub timing: Timing,
    /// Rounds are listed with their schedule index.
    pub show_schedule_index: bool,
    /// The public sees now and next, and no list of what is to come.
    pub hide_live_schedule: bool,
    pub hide_level_icons: bool,
    pub highlight_other_rounds_in_event: bool,
    pub hide_clear_rounds_button: bool,
    pub hide_generate_rounds_button: bool,
    /// Keeps schedule indexes as they are, with halves and gaps, when rounds are added or removed.
    pub dont_reorder_after_add_remove_rounds: bool,
    /// A check-in also counts for the couple's rounds that follow directly.
    pub cascade_checkin: bool,
    /// Whether every item gets a planned time. If not, only times typed by hand are planned.
    pub auto_assign_times: bool,
    /// A counter. Live screens reload when it changes.
    pub live_scroll_refresh_index: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            round_naming: RoundNaming::default(),
            release_on_posting: false,
            hide_marks: false,
            hide_standings: false,
            timing: Timing::default(),
            show_schedule_index: false,
            hide_live_schedule: false,
            hide_level_icons: false,
            highlight_other_rounds_in_event: false,
            hide_clear_rounds_button: false,
            hide_generate_rounds_button: false,
            dont_reorder_after_add_remove_rounds: false,
            cascade_checkin: true,
            auto_assign_times: false,
            live_scroll_refresh_index: 0,
        }
    }
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SettingsPatch {
    round_naming: Option<RoundNaming>,
    release_on_posting: Option<bool>,
    hide_marks: Option<bool>,
    hide_standings: Option<bool>,
    #[schema(minimum = 1, maximum = 100)]
    couples_per_heat: Option<u32>,
    show_schedule_index: Option<bool>,
    hide_live_schedule: Option<bool>,
    hide_level_icons: Option<bool>,
    highlight_other_rounds_in_event: Option<bool>,
    hide_clear_rounds_button: Option<bool>,
    hide_generate_rounds_button: Option<bool>,
    dont_reorder_after_add_remove_rounds: Option<bool>,
    cascade_checkin: Option<bool>,
    auto_assign_times: Option<bool>,
    live_scroll_refresh_index: Option<u32>,
}

impl SettingsPatch {
    pub(super) fn apply(self, old: Settings) -> Result<Settings> {
        let settings = Settings {
            timing: Timing {
                couples_per_heat: self.couples_per_heat.unwrap_or(old.timing.couples_per_heat),
                ..old.timing
            },
            round_naming: self.round_naming.unwrap_or(old.round_naming),
            release_on_posting: self.release_on_posting.unwrap_or(old.release_on_posting),
            hide_marks: self.hide_marks.unwrap_or(old.hide_marks),
            hide_standings: self.hide_standings.unwrap_or(old.hide_standings),
            show_schedule_index: self.show_schedule_index.unwrap_or(old.show_schedule_index),
            hide_live_schedule: self.hide_live_schedule.unwrap_or(old.hide_live_schedule),
            hide_level_icons: self.hide_level_icons.unwrap_or(old.hide_level_icons),
            highlight_other_rounds_in_event: self
                .highlight_other_rounds_in_event
                .unwrap_or(old.highlight_other_rounds_in_event),
            hide_clear_rounds_button: self.hide_clear_rounds_button.unwrap_or(old.hide_clear_rounds_button),
            hide_generate_rounds_button: self.hide_generate_rounds_button.unwrap_or(old.hide_generate_rounds_button),
            dont_reorder_after_add_remove_rounds: self
                .dont_reorder_after_add_remove_rounds
                .unwrap_or(old.dont_reorder_after_add_remove_rounds),
            cascade_checkin: self.cascade_checkin.unwrap_or(old.cascade_checkin),
            auto_assign_times: self.auto_assign_times.unwrap_or(old.auto_assign_times),
            live_scroll_refresh_index: self.live_scroll_refresh_index.unwrap_or(old.live_scroll_refresh_index),
        };
        check_timing(settings.timing).map_err(|error| error.within("settings"))?;
        Ok(settings)
    }
}

pub fn check_timing(timing: Timing) -> Result<()> {
    for (field, value, allowed, what) in [
        ("couplesPerHeat", timing.couples_per_heat, 1..=100, "A heat has from 1 to 100 couples."),
        ("songSeconds", timing.song_seconds, 10..=600, "A song lasts from 10 to 600 seconds."),
        ("songGapSeconds", timing.song_gap_seconds, 0..=600, "The gap between songs is 600 seconds at most."),
        ("roundGapSeconds", timing.round_gap_seconds, 0..=600, "The gap between rounds is 600 seconds at most."),
        ("restMinutes", timing.rest_minutes, 0..=120, "The rest between rounds is 120 minutes at most."),
        ("costumeMinutes", timing.costume_minutes, 0..=120, "A costume change is 120 minutes at most."),
    ] {
        if !allowed.contains(&value) {
            return Err(Error::invalid(field, what));
        }
    }
    Ok(())
}

/// Saves the settings. Existing heats stay as they are until the caller runs `rounds::follow_settings`.
pub async fn save_settings(op: &mut Operation, old: Settings, new: Settings) -> Result<()> {
    if new == old {
        return Ok(());
    }
    sqlx::query!("update profiles set settings = $1", json!(new)).execute(op.conn()).await?;
    op.touch(if new.round_naming == old.round_naming { Touched::Competition } else { Touched::Everything });
    if new.hide_live_schedule != old.hide_live_schedule {
        op.touch(Touched::Times);
    }
    if (new.timing, new.auto_assign_times) != (old.timing, old.auto_assign_times) {
        raise_schedule_version(op).await?;
    }
    Ok(())
}

/// Raises the schedule's version. Unless an edit is recorded with it, there is then nothing to undo.
pub async fn raise_schedule_version(op: &mut Operation) -> Result<i32> {
    op.touch(Touched::Times);
    let version =
        sqlx::query_scalar!("update profiles set schedule_version = schedule_version + 1 returning schedule_version");
    Ok(version.fetch_one(op.conn()).await?)
}
