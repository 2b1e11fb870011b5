//! The one error type. It reaches a client as an RFC 9457 problem document.

use std::fmt;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub struct Error {
    status: StatusCode,
    code: &'static str,
    detail: String,
    errors: Vec<FieldError>,
    affected: Box<[String]>,
    /// The underlying cause, for the log and the command line. It is never sent to a client.
    cause: Option<String>,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct FieldError {
    pub field: String,
    pub message: String,
}

#[derive(Serialize, ToSchema)]
pub struct Problem {
    r#type: &'static str,
    title: &'static str,
    status: u16,
    /// A stable code, for programs.
    code: &'static str,
    /// A sentence for a person.
    detail: String,
    errors: Vec<FieldError>,
    /// With `needs_correction`, a line for each result that would change. With a merge of people that is refused as
    /// `already_entered`, a line for each pair of partners who may be one person.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    affected: Vec<String>,
}

impl Error {
    pub fn new(status: StatusCode, code: &'static str, detail: impl Into<String>) -> Self {
        Self { status, code, detail: detail.into(), errors: Vec::new(), affected: Box::default(), cause: None }
    }

    pub fn not_found(what: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", format!("There is no such {what}."))
    }

    /// A 404 with its own code and sentence.
    pub fn gone(code: &'static str, detail: &str) -> Self {
        Self::new(StatusCode::NOT_FOUND, code, detail)
    }

    pub fn unknown_competition() -> Self {
        Self::new(StatusCode::NOT_FOUND, "unknown_competition", "There is no competition at this address.")
    }

    pub fn unauthorized(code: &'static str, detail: impl Into<String>) -> Self {
        Self::new(StatusCode::UNAUTHORIZED, code, detail)
    }

    pub fn forbidden(detail: impl Into<String>) -> Self {
        Self::new(StatusCode::FORBIDDEN, "forbidden", detail)
    }

    /// A 409: the request is valid, but not in the current state.
    pub fn conflict(code: &'static str, detail: impl Into<String>) -> Self {
        Self::new(StatusCode::CONFLICT, code, detail)
    }

    pub fn invalid(field: &str, message: impl Into<String>) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, "invalid", message).in_field(field)
    }

    pub fn unavailable(detail: impl Into<String>) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", detail)
    }

    pub fn busy() -> Self {
        Self::unavailable("Too much is happening at once. Try again in a moment.").with_code("busy")
    }

    pub fn internal(cause: impl fmt::Display) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", "Something went wrong on our side.").because(cause)
    }

    pub fn with_code(self, code: &'static str) -> Self {
        Self { code, ..self }
    }

    pub fn with_errors(self, errors: Vec<FieldError>) -> Self {
        Self { errors, ..self }
    }

    pub fn affecting(self, affected: Vec<String>) -> Self {
        Self { affected: affected.into(), ..self }
    }

    pub fn status(&self) -> StatusCode {
        self.status
    }

    pub fn code(&self) -> &'static str {
        self.code
    }

    pub fn cause(&self) -> Option<&str> {
        self.cause.as_deref()
    }

    pub fn detail(&self) -> &str {
        &self.detail
    }

    pub fn in_field(self, field: &str) -> Self {
        let error = FieldError { field: field.to_owned(), message: self.detail.clone() };
        self.with_errors(vec![error])
    }

    /// Prefixes each field error with `part`, for checks that do not know where in the request their input is.
    pub fn within(mut self, part: &str) -> Self {
        self.errors.iter_mut().for_each(|error| error.field = format!("{part}.{}", error.field));
        self
    }

    pub fn because(self, cause: impl fmt::Display) -> Self {
        Self { cause: Some(cause.to_string()), ..self }
    }
}

/// The error to show when a named database constraint is violated.
fn broken_constraint(name: &str) -> Option<Error> {
    let taken = |code, field, detail| Error::conflict(code, detail).in_field(field);
    Some(match name {
        "slug_taken" => taken("slug_taken", "slug", "Another competition has that address."),

        "letter_taken" => taken("letter_taken", "letter", "Another judge has that letter."),
        "number_taken" => taken("number_taken", "number", "Another lead wears that number."),
        "event_name_taken" => taken("event_name_taken", "name", "Another event has that name."),
        "school_name_taken" => taken("school_name_taken", "name", "Another school has that name."),
        "already_entered" => Error::conflict("already_entered", "A dancer can be in an event only once."),
        "cards_pkey" => Error::conflict("card_id_reused", "Another card has that id. An amendment needs a new one."),
        "unknown_person" => Error::not_found("person"),
        "already_linked" => Error::conflict("already_linked", "That dancer is on another account’s record."),
        "email_taken" => Error::conflict("email_taken", "Another account has that email address."),
        "identity_taken" => Error::conflict("identity_taken", "That identity is linked to another account."),
        "provider_linked" => Error::conflict("provider_linked", "Unlink your other identity of that provider first."),
        "owns_competition" => {
            Error::conflict("owns_competition", "You own a competition. Hand it over to another admin first.")
        }
        "unknown_school" => Error::not_found("school"),
        _ => return None,
    })
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        let unreachable = || Self::unavailable("The database cannot be reached. Try again in a moment.");
        match &error {
            sqlx::Error::Database(refusal) => {
                if let Some(known) = refusal.constraint().and_then(broken_constraint) {
                    return known;
                }
                // PostgreSQL can hold a null character neither in text nor in JSON.
                if matches!(refusal.code().as_deref(), Some("22021" | "22P05")) {
                    let detail = "Some of the text has an unreadable character. Type it again.";
                    return Self::new(StatusCode::UNPROCESSABLE_ENTITY, "invalid", detail);
                }
                match refusal.code().as_deref() {
                    Some("55P03") => return Self::busy().because(error),
                    Some("53100") => {
                        return Self::unavailable("The server’s disk is full, so nothing was saved.").because(error);
                    }
                    _ => {}
                }
                match refusal.code().as_deref().and_then(|code| code.get(..2)) {
                    // Connection lost, out of resources, shutting down.
                    Some("08" | "53" | "57") => unreachable().because(error),
                    // Rolled back to let another transaction through, as during a restore.
                    Some("40") => unreachable().because(error),
                    _ => Self::internal(error),
                }
            }
            sqlx::Error::Io(_) | sqlx::Error::Tls(_) | sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => {
                unreachable().because(error)
            }
            _ => Self::internal(error),
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::internal(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.detail)?;
        let more = self.errors.iter().map(|error| &error.message).filter(|&message| !self.detail.contains(message));
        more.chain(&self.cause).try_for_each(|line| write!(f, "\n  {line}"))
    }
}

impl std::error::Error for Error {}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        if let Some(cause) = &self.cause {
            tracing::error!(code = self.code, cause, "request failed");
        }
        let problem = Problem {
            r#type: "about:blank",
            title: self.status.canonical_reason().unwrap_or_default(),
            status: self.status.as_u16(),
            code: self.code,
            detail: self.detail,
            errors: self.errors,
            affected: self.affected.into(),
        };
        (self.status, [(header::CONTENT_TYPE, "application/problem+json")], Json(problem)).into_response()
    }
}
