//! The file that `serve --solution` names, which the page follows.

use std::path::{Path, PathBuf};

use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use frogjump_runner::read_source;
use frogjump_terms::{Error, Language};
use serde_json::{Value, json};

use super::replies::{in_background, refusal};

pub(super) async fn get_solution(State(path): State<Option<PathBuf>>) -> Response {
    let reply = move || match path.as_deref().map(read).transpose() {
        Ok(file) => Json(json!({ "file": file })).into_response(),
        Err(error) => refusal(StatusCode::SERVICE_UNAVAILABLE, error.to_string()),
    };
    ([(header::CACHE_CONTROL, "no-store")], in_background(reply).await).into_response()
}

/// The path is opened each time, since many editors save by putting a new file in its place.
fn read(path: &Path) -> Result<Value, Error> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let language = Language::of_file(path).map(Language::name);
    Ok(json!({ "name": name, "language": language, "source": read_source(path)? }))
}
