//! JSON files that carry their format's version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::NEWER;

const VERSION: u32 = 1;

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u32,
    #[serde(flatten)]
    content: &'a T,
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let damaged = |error: serde_json::Error| format!("it is damaged at line {}", error.line());
    if serde_json::from_str::<Header>(text).map_err(damaged)?.version > VERSION {
        return Err(NEWER.into());
    }
    serde_json::from_str(text).map_err(damaged)
}

pub fn render<T: Serialize>(content: &T) -> Vec<u8> {
    let json = serde_json::to_vec_pretty(&Versioned { version: VERSION, content });
    json.expect("saved data is plain strings, numbers and lists")
}
