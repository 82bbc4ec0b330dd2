//! Reads a request's JSON body, within limits of size and time.

use axum::Json;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use axum::response::Response;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::connections::PATIENCE;
use super::replies::refusal;

pub(super) const MAX_BODY: usize = 256 * 1024;

pub(super) struct Posted<T>(pub(super) T);

impl<T: DeserializeOwned, S: Sync + Send> FromRequest<S> for Posted<T> {
    type Rejection = Response;

    async fn from_request(request: Request, state: &S) -> Result<Self, Response> {
        match timeout(PATIENCE, Json::from_request(request, state)).await {
            Ok(Ok(Json(fields))) => Ok(Self(fields)),
            Ok(Err(rejection)) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                Err(refusal(rejection.status(), "the text is over the page's limit of 256 KiB"))
            }
            Ok(Err(rejection)) => Err(refusal(rejection.status(), rejection.body_text())),
            Err(_) => Err(refusal(StatusCode::REQUEST_TIMEOUT, "the request was never finished")),
        }
    }
}
