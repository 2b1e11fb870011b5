//! A competition's officials. Those whose role is Judge have a letter, and a link and a code that
//! sign them in.

mod access;
mod edit;
mod links;
mod official;
mod routes;
mod view;

pub use access::{JudgeAccess, MarkingJudge};
pub use edit::{
    Bio, JudgeLetter, MOST_OFFICIALS, NewOfficial, OfficialPatch, Title, add_official, delete_official,
    restore_official, update_official,
};
pub use links::{LinkState, keep_links_revoked, link_generations, redeem_code, revoked, seat_device};
pub use official::{JUDGE, Judge, Official, judge, judges, list, load};
pub use routes::routes;
pub use view::{OfficialView, Presenter};
