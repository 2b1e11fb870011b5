//! What every kind of import is given, and how it refuses a file.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::kernel::error::Error;

pub const LARGEST_FILE: usize = 100 << 20;

#[derive(Deserialize, IntoParams, clap::Args)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Destination {
    /// The competition's subdomain
    #[arg(long = "as")]
    pub slug: String,
    /// Put an archive in the place of the competition that has this subdomain
    #[arg(long)]
    #[serde(default)]
    pub replace: bool,
    /// Replace it even if it has changed since it was exported
    #[arg(long, requires = "replace")]
    #[serde(default)]
    pub force: bool,
    /// Where the competition was held, which a JSON export does not say [default: America/New_York]
    #[arg(long, value_name = "ZONE")]
    pub time_zone: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = ImportStep)]
pub struct Step {
    pub percent: usize,
    pub doing: String,
}

/// Reports an import's progress to whoever is waiting for it.
#[derive(Clone, Copy)]
pub struct Progress<'a>(pub &'a (dyn Fn(Step) + Sync));

impl Progress<'_> {
    pub fn at(self, percent: usize, doing: impl Into<String>) {
        self.0(Step { percent, doing: doing.into() });
    }
}

pub fn refusal(cause: impl std::fmt::Display) -> Error {
    Error::invalid("file", format!("Nothing was imported. {cause}")).with_code("bad_file")
}
