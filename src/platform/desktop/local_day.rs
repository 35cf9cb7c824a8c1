//! Which day it is where the player lives.

use crate::platform::Date;

/// `seconds` is the Unix time. If the system knows no time zone, the day is UTC's.
#[cfg(unix)]
pub fn at(seconds: u64) -> Date {
    let time = seconds as _;
    // SAFETY: a `tm` of zeros is valid, and both pointers outlive the call.
    let offset = unsafe {
        let mut local: libc::tm = std::mem::zeroed();
        libc::localtime_r(&time, &mut local);
        local.tm_gmtoff
    };
    Date::at(seconds.saturating_add_signed(offset as _))
}

/// `seconds` is the Unix time. If the system knows no time zone, the day is UTC's.
#[cfg(windows)]
pub fn at(seconds: u64) -> Date {
    use windows_sys::Win32::System::Time::{GetTimeZoneInformation, TIME_ZONE_INFORMATION};

    const STANDARD_TIME: u32 = 1;
    const SUMMER_TIME: u32 = 2;
    let mut zone = TIME_ZONE_INFORMATION::default();
    // SAFETY: the pointer outlives the call.
    let season = match unsafe { GetTimeZoneInformation(&mut zone) } {
        STANDARD_TIME => zone.StandardBias,
        SUMMER_TIME => zone.DaylightBias,
        _ => 0,
    };
    let minutes_behind = i64::from(zone.Bias + season);
    Date::at(seconds.saturating_add_signed(-60 * minutes_behind))
}
