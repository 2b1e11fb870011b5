use serde::Deserialize;
use utoipa::IntoParams;

use crate::kernel::operation::Operation;
use crate::roster::entrant::ActingFor;

#[derive(Clone, Copy, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Notify {
    /// Staff can set it to false, and those whom the change affects then get no mail.
    notify: Option<bool>,
}

impl Notify {
    pub fn by_staff(self, op: &mut Operation) -> &mut Operation {
        op.is_silent |= self.notify == Some(false);
        op
    }

    /// Dancers and captains cannot keep a change from those whom it affects.
    pub fn by<'a>(self, acting_for: &ActingFor, op: &'a mut Operation) -> &'a mut Operation {
        if acting_for.admin { self.by_staff(op) } else { op }
    }
}
