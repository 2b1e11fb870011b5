//! The one HTML page behind every screen, with what a browser, a search engine or a chat's link
//! preview needs to know before any script has run.

use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use html_escape::{encode_double_quoted_attribute, encode_text};

use crate::kernel::directory::Listing;
use crate::kernel::request::Site;

const HEAD_MARKER: &str = "<!--floorcraft:head-->";

const CONTENT_POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; \
                              form-action 'self'; frame-ancestors 'none'";

const PLATFORM: &str = "Floorcraft";
const PLATFORM_DESCRIPTION: &str = "Ballroom dance competitions, from entries to live results.";

pub fn page(index: &str, site: Site, url: &str, preloads: Option<String>) -> Response {
    let (status, slug, listing) = match &site {
        Site::Platform => (StatusCode::OK, "", None),
        Site::Unknown(name) => (StatusCode::NOT_FOUND, name.as_str(), None),
        Site::Competition(listing) => match listing.state.require_readable() {
            Ok(()) => (StatusCode::OK, listing.slug.as_str(), Some(listing)),
            Err(closed) => (closed.status(), listing.slug.as_str(), None),
        },
    };
    let title = listing.map_or(PLATFORM, |listing| &listing.full_name);
    let description = listing.map_or_else(|| PLATFORM_DESCRIPTION.to_owned(), |listing| describe(listing));

    let tags = [
        ("name", "floorcraft-competition", slug),
        ("name", "description", &description),
        ("name", "twitter:card", "summary"),
        ("property", "og:type", "website"),
        ("property", "og:site_name", PLATFORM),
        ("property", "og:title", title),
        ("property", "og:description", &description),
        ("property", "og:url", url),
    ];
    let tags = tags.map(|(kind, name, content)| {
        format!(r#"<meta {kind}="{name}" content="{}">"#, encode_double_quoted_attribute(content))
    });
    let preloads = listing.and(preloads).unwrap_or_default();
    let head = format!("<title>{}</title>{}{preloads}", encode_text(title), tags.concat());
    let headers = [
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
        (header::REFERRER_POLICY, "same-origin"),
    ];
    (status, headers, Html(index.replacen(HEAD_MARKER, &head, 1))).into_response()
}

fn describe(listing: &Listing) -> String {
    let date = listing.start_date.map(|date| date.format("%-d %B %Y").to_string());
    let about = listing.description.clone().unwrap_or_else(|| "A ballroom dance competition".to_owned());
    [date, listing.location.clone(), Some(about)].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
