//! Linux's sound device. ALSA is loaded at run time, so building needs none of its headers.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::mpsc::Receiver;

use libloading::Library;

use super::synth::Mixer;
use crate::app::Sound;

const RATE: c_uint = 44_100;
const LATENCY_MICROS: c_uint = 40_000;
const CHUNK: usize = 256;
const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_INTERLEAVED: c_int = 3;

type Pcm = *mut c_void;
type Plain = unsafe extern "C" fn(Pcm) -> c_int;
/// ALSA passes more arguments after these, which a C function is free to ignore.
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);

extern "C" fn say_nothing(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
) {
}

/// Plays until the sender is dropped. `None` if there is no device, or it goes away.
pub fn play_all(sounds: &Receiver<Sound>) -> Option<()> {
    let device = Device::open()?;
    let mut mixer = Mixer::new(RATE);
    while let Ok(sound) = sounds.recv() {
        mixer.start(sound);
        let mut sounding = true;
        while sounding {
            sounds.try_iter().for_each(|sound| mixer.start(sound));
            let chunk: [_; CHUNK] = std::array::from_fn(|_| mixer.next_sample());
            sounding = chunk[CHUNK - 1].is_some();
            device
                .write(&chunk.map(|sample| (sample.unwrap_or(0.0) * f32::from(i16::MAX)) as i16))?;
        }
        device.rest();
    }
    Some(())
}

struct Device {
    pcm: Pcm,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    drain: Plain,
    prepare: Plain,
    close: Plain,
}

impl Device {
    fn open() -> Option<Self> {
        type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
        type SetParams =
            unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
        // SAFETY: each symbol is given the type that ALSA's stable interface declares for it.
        // The library is never unloaded, so its functions stay valid.
        unsafe {
            let alsa: &Library = Box::leak(Box::new(Library::new("libasound.so.2").ok()?));
            alsa.get::<unsafe extern "C" fn(ErrorHandler) -> c_int>(c"snd_lib_error_set_handler")
                .ok()?(say_nothing);
            let mut pcm = std::ptr::null_mut();
            if alsa.get::<Open>(c"snd_pcm_open").ok()?(
                &raw mut pcm,
                c"default".as_ptr(),
                STREAM_PLAYBACK,
                0,
            ) < 0
            {
                return None;
            }
            let device = Self {
                pcm,
                write: *alsa.get(c"snd_pcm_writei").ok()?,
                recover: *alsa.get(c"snd_pcm_recover").ok()?,
                drain: *alsa.get(c"snd_pcm_drain").ok()?,
                prepare: *alsa.get(c"snd_pcm_prepare").ok()?,
                close: *alsa.get(c"snd_pcm_close").ok()?,
            };
            let set_params = alsa.get::<SetParams>(c"snd_pcm_set_params").ok()?;
            (set_params(pcm, FORMAT_S16, ACCESS_INTERLEAVED, 1, RATE, 1, LATENCY_MICROS) >= 0)
                .then_some(device)
        }
    }

    /// After an underrun the chunk is dropped; `None` only if the device cannot recover.
    fn write(&self, samples: &[i16]) -> Option<()> {
        // SAFETY: `pcm` is open, and ALSA reads exactly `samples.len()` frames of one sample.
        unsafe {
            let written = (self.write)(self.pcm, samples.as_ptr(), samples.len() as c_ulong);
            (written >= 0 || (self.recover)(self.pcm, written as c_int, 1) >= 0).then_some(())
        }
    }

    /// Plays out what was written and stops, so that silence costs nothing.
    fn rest(&self) {
        // SAFETY: `pcm` is open.
        unsafe {
            (self.drain)(self.pcm);
            (self.prepare)(self.pcm);
        }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: `pcm` is open, and is not used again.
        unsafe { (self.close)(self.pcm) };
    }
}
