//! A browser. The JavaScript in `page/` only passes events, pixels, samples and bytes: it calls
//! [`receive`] with each event, and [`host`] calls it back. `.ci/web` joins the two in one file.

mod address;
mod browser;
mod event;
mod files;
mod host;
mod session;
mod sound;

use std::cell::RefCell;

use session::Session;

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
}

/// Takes the event that the page has ready, which is `length` bytes of JSON.
// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn receive(length: usize) {
    SESSION.with_borrow_mut(|session| {
        if session.is_none() {
            std::panic::set_hook(Box::new(|panic| host::tell("panic", [panic.to_string()])));
        }
        let event = serde_json::from_slice(&host::take(length)).expect("a known event");
        *session = Some(Session::after(session.take(), event));
    });
}
