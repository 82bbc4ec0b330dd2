//! Carries the page's requests over HTTP. This file lists the routes.

mod access;
mod connections;
mod jobs;
mod lessons;
mod posted;
mod replies;
mod solution_file;

use std::net::TcpListener;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use axum::body::Bytes;
use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::middleware::from_fn_with_state;
use axum::response::Html;
use axum::routing::{get, post};
use axum::{Json, Router};
use frogjump::jump::River;
use frogjump_lesson::page;
use frogjump_workbench::requests;

pub(crate) use access::Token;
use replies::refusal;

use crate::machine;

/// How many requests are worked on at once. The others wait, which bounds the memory in use.
const WORKERS: usize = 3;

/// Serves until a signal ends the program. The runner's guard processes then end any running job.
pub(crate) fn serve(
    listener: TcpListener,
    river: Option<&River>,
    token: Token,
    solution: Option<PathBuf>,
) -> Result<()> {
    let document = Bytes::from(page::served(river, solution.is_some()));
    let routes = Router::new()
        .route("/", get(async || Html(document)))
        .route("/api/colours", post(lessons::post_colours))
        .route("/api/{name}", post(lessons::post_request))
        .merge(routes_for_code(token, solution))
        .fallback(async || refusal(StatusCode::NOT_FOUND, "there is no such request"))
        .method_not_allowed_fallback(async || {
            refusal(StatusCode::METHOD_NOT_ALLOWED, "this address takes another HTTP method")
        })
        .layer(DefaultBodyLimit::max(posted::MAX_BODY))
        .layer(from_fn_with_state(listener.local_addr()?.port(), access::refuse_strangers));
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(WORKERS)
        .build()?;
    Ok(runtime.block_on(connections::accept_all(listener, routes))?)
}

/// The routes that run or read the user's code, and so need the token.
fn routes_for_code(token: Token, solution: Option<PathBuf>) -> Router {
    Router::new()
        .route("/api/check", jobs::route(requests::check))
        .route("/api/debug", jobs::route(requests::debug))
        .route("/api/hint", jobs::route(requests::hint))
        .route("/api/progress", get(jobs::get_progress))
        .route("/api/toolchains", get(async || Json(requests::toolchains(&machine::host(None)))))
        .route("/api/solution", get(solution_file::get_solution).with_state(solution))
        .route_layer(from_fn_with_state(token, access::require_token))
        .with_state(Arc::new(jobs::Jobs::default()))
}
