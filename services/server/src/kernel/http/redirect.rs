use axum::response::Redirect;

/// Redirects the browser to `address`, with `query` as its query string.
pub fn redirect<'a>(address: &str, query: impl IntoIterator<Item = (&'a str, &'a str)>) -> Redirect {
    Redirect::to(&format!(
        "{address}?{}",
        url::form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish()
    ))
}
