//! The pointer, from AppKit's own events. minifb keeps only a button's last state, which loses a
//! trackpad's taps, and allows for a title bar even in full screen.

use std::cell::RefCell;
use std::ptr::NonNull;
use std::rc::Rc;

use block2::RcBlock;
use objc2::Message;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_app_kit::{NSEvent, NSEventMask, NSEventType, NSWindow};

use crate::gfx::Point;
use crate::input::{Button, Input};

pub struct Pointer {
    inputs: Rc<RefCell<Vec<Input>>>,
    monitor: Option<Retained<AnyObject>>,
}

impl Pointer {
    pub fn watch(window: &NSWindow) -> Self {
        window.setAcceptsMouseMovedEvents(true);
        let inputs = Rc::new(RefCell::new(Vec::new()));
        let inbox = Rc::clone(&inputs);
        let window = window.retain();
        let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit keeps the event alive during the call.
            inbox.borrow_mut().extend(translate(unsafe { event.as_ref() }, &window));
            event.as_ptr()
        });
        // SAFETY: the handler returns the event that it was given.
        let monitor = unsafe {
            NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &handler)
        };
        Self { inputs, monitor }
    }

    pub fn take_inputs(&self) -> Vec<Input> {
        self.inputs.take()
    }
}

impl Drop for Pointer {
    fn drop(&mut self) {
        if let Some(monitor) = &self.monitor {
            // SAFETY: this is the monitor that AppKit gave, and it is removed once.
            unsafe { NSEvent::removeMonitor(monitor) };
        }
    }
}

fn translate(event: &NSEvent, window: &NSWindow) -> Option<Input> {
    if event.windowNumber() != window.windowNumber() {
        return None;
    }
    // AppKit measures up from the bottom.
    let height = window.contentRectForFrameRect(window.frame()).size.height;
    let location = event.locationInWindow();
    let point = Point::new(location.x as i32, (height - location.y) as i32);
    let is_below_title = location.y <= height;
    match event.r#type() {
        NSEventType::LeftMouseDown if is_below_title => Some(Input::Press(point, Button::Left)),
        NSEventType::RightMouseDown if is_below_title => Some(Input::Press(point, Button::Right)),
        NSEventType::LeftMouseUp | NSEventType::RightMouseUp => Some(Input::Release),
        NSEventType::MouseMoved
        | NSEventType::LeftMouseDragged
        | NSEventType::RightMouseDragged => Some(Input::Move(point)),
        _ => None,
    }
}
