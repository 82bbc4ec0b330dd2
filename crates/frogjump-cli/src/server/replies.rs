//! Answers and errors, as HTTP responses.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use frogjump_workbench::requests::Refusal;

pub(super) fn json((status, text): (u16, String)) -> Response {
    let status = StatusCode::from_u16(status).expect("a reply has an HTTP status");
    (status, [(header::CONTENT_TYPE, "application/json")], text).into_response()
}

pub(super) fn of(answer: Result<String, Refusal>) -> Response {
    json(match answer {
        Ok(text) => (200, text),
        Err(refusal) => (refusal.status, serde_json::json!(refusal).to_string()),
    })
}

pub(super) fn refusal(status: StatusCode, message: impl Into<String>) -> Response {
    of(Err(Refusal::new(status.as_u16(), message)))
}

/// For a panic on the thread that did the work.
pub(super) fn work_failed() -> Response {
    refusal(StatusCode::INTERNAL_SERVER_ERROR, "the work failed")
}

/// Does `work` on another thread, so that the server's own can go on taking requests.
pub(super) async fn in_background(work: impl FnOnce() -> Response + Send + 'static) -> Response {
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|_| work_failed())
}
