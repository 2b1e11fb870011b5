use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[cfg_attr(feature = "sqlx", derive(sqlx::Type), sqlx(type_name = "text"))]
pub enum AgeCategory {
    Preteen1,
    Preteen2,
    Junior1,
    Junior2,
    Youth,
    Under21,
    Student,
    Adult,
    Senior1,
    Senior2,
    Senior3,
    Senior4,
}

impl AgeCategory {
    pub const ALL: [Self; 12] = {
        use AgeCategory::*;
        [Preteen1, Preteen2, Junior1, Junior2, Youth, Under21, Student, Adult, Senior1, Senior2, Senior3, Senior4]
    };

    /// As a programme prints it.
    pub fn label(self) -> &'static str {
        match self {
            Self::Preteen1 => "Pre-Teen I",
            Self::Preteen2 => "Pre-Teen II",
            Self::Junior1 => "Junior I",
            Self::Junior2 => "Junior II",
            Self::Youth => "Youth",
            Self::Under21 => "Under 21",
            Self::Student => "Student",
            Self::Adult => "Adult",
            Self::Senior1 => "Senior I",
            Self::Senior2 => "Senior II",
            Self::Senior3 => "Senior III",
            Self::Senior4 => "Senior IV",
        }
    }
}
