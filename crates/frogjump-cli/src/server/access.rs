//! Decides who may ask. Only our own page is answered, and only with the token may it run code.

use anyhow::{Context, Result};
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use subtle::ConstantTimeEq;

use super::replies::refusal;

/// A secret that lasts for one launch. Other users of this machine can reach the port, but lack it.
#[derive(Clone)]
pub(crate) struct Token(pub(crate) String);

impl Token {
    pub(crate) fn random() -> Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).context("cannot make a random token")?;
        Ok(Self(format!("{:032x}", u128::from_le_bytes(bytes))))
    }

    /// The time that this takes does not tell how much of a guess was right.
    fn is_in(&self, authorization: &HeaderValue) -> bool {
        let given = authorization.as_bytes().strip_prefix(b"Bearer ");
        given.is_some_and(|given| given.ct_eq(self.0.as_bytes()).into())
    }
}

pub(super) async fn require_token(
    State(token): State<Token>,
    request: Request,
    next: Next,
) -> Response {
    if request.headers().get(header::AUTHORIZATION).is_some_and(|value| token.is_in(value)) {
        return next.run(request).await;
    }
    let message = "this needs the token; open the second address that `frogjump serve` printed";
    let refusal = refusal(StatusCode::UNAUTHORIZED, message);
    ([(header::WWW_AUTHENTICATE, "Bearer")], refusal).into_response()
}

/// Refuses other web sites, which could reach this port through the user's browser.
pub(super) async fn refuse_strangers(
    State(port): State<u16>,
    request: Request,
    next: Next,
) -> Response {
    let is_ours = |value: &HeaderValue, scheme: &str| {
        let host = value.to_str().ok().and_then(|value| value.strip_prefix(scheme)).unwrap_or("");
        let (name, given_port) = host.split_once(':').unwrap_or((host, "80"));
        matches!(name, "127.0.0.1" | "localhost") && given_port.parse() == Ok(port)
    };
    let headers = request.headers();
    if !headers.get(header::HOST).is_some_and(|host| is_ours(host, ""))
        || !headers.get_all(header::ORIGIN).iter().all(|origin| is_ours(origin, "http://"))
    {
        return refusal(StatusCode::FORBIDDEN, "this server answers only its own page");
    }
    let guards = [(header::X_CONTENT_TYPE_OPTIONS, "nosniff"), (header::X_FRAME_OPTIONS, "DENY")];
    (guards, next.run(request).await).into_response()
}
