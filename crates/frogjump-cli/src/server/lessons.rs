//! The routes that need no token. They keep no state, open no file and start no process.

use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::StatusCode;
use axum::response::Response;
use frogjump_lesson::page;
use frogjump_workbench::requests::{self, CodeFields};
use serde_json::Value;

use super::posted::Posted;
use super::replies::{self, in_background};

pub(super) async fn post_request(
    name: Result<Path<String>, PathRejection>,
    Posted(fields): Posted<Value>,
) -> Response {
    let Ok(Path(name)) = name else {
        return replies::refusal(StatusCode::BAD_REQUEST, "the address is not UTF-8");
    };
    in_background(move || replies::json(page::reply(&name, &fields.to_string()))).await
}

pub(super) async fn post_colours(Posted(fields): Posted<CodeFields>) -> Response {
    in_background(move || replies::of(requests::colours(&fields))).await
}
