//! The routes that need no token. They keep no state, open no file and start no process.
//!
//! Each does its work on another thread, so that the server's own can go on taking requests.

use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use frogjump_lesson::page;
use frogjump_workbench::requests::{self, CodeFields};
use serde_json::Value;

use super::posted::Posted;
use super::refusal::Refusal;

pub(super) async fn post_request(
    name: Result<Path<String>, PathRejection>,
    Posted(fields): Posted<Value>,
) -> Result<Response, Refusal> {
    let Path(name) = name.map_err(|rejection| Refusal::bad_request(rejection.body_text()))?;
    let work = tokio::task::spawn_blocking(move || page::reply(&name, &fields.to_string()));
    let (status, json) = work.await.map_err(|_| Refusal::work_failed())?;
    let status = StatusCode::from_u16(status).expect("a reply has an HTTP status");
    Ok((status, [(header::CONTENT_TYPE, "application/json")], json).into_response())
}

pub(super) async fn post_colours(Posted(fields): Posted<CodeFields>) -> Result<Response, Refusal> {
    let work = tokio::task::spawn_blocking(move || requests::colours(&fields));
    let json = work.await.map_err(|_| Refusal::work_failed())?.map_err(Refusal)?;
    Ok(([(header::CONTENT_TYPE, "application/json")], json).into_response())
}
