//! Linux's sound device. ALSA is loaded at run time, so building needs none of its headers.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::OnceLock;
use std::sync::mpsc::Receiver;
use std::thread;
use std::time::{Duration, Instant};

use libloading::Library;

use super::{CLOSE_AFTER, Unplugged};
use crate::audio::Mixer;

const RATE: c_uint = 44_100;
const LATENCY_MICROS: c_uint = 60_000;
/// A quarter of the latency, which is how much ALSA takes at each wake.
const CHUNK: usize = 661;
const CHUNKS_A_SECOND: usize = RATE as usize / CHUNK;
const SECOND: Duration = Duration::from_secs(1);
/// A quarter of a second, which is more than the device and a sound server hold between them.
const PADDING_CHUNKS: usize = CHUNKS_A_SECOND / 4;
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

pub struct Device {
    mixer: Mixer,
    pcm: Pcm,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    pause: unsafe extern "C" fn(Pcm, c_int) -> c_int,
    stop: Plain,
    prepare: Plain,
    close: Plain,
}

impl Device {
    pub fn open(mixer: &Mixer) -> Option<Self> {
        static LIBRARY: OnceLock<Option<Library>> = OnceLock::new();
        type SetHandler = unsafe extern "C" fn(ErrorHandler) -> c_int;
        type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
        type SetParams =
            unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
        // SAFETY: each symbol is given the type that ALSA's stable interface declares for it.
        // The library is never unloaded, so its functions stay valid.
        unsafe {
            let alsa = LIBRARY.get_or_init(|| Library::new("libasound.so.2").ok()).as_ref()?;
            let set_handler = alsa.get::<SetHandler>(c"snd_lib_error_set_handler").ok()?;
            let open = alsa.get::<Open>(c"snd_pcm_open").ok()?;
            let set_params = alsa.get::<SetParams>(c"snd_pcm_set_params").ok()?;
            set_handler(say_nothing);
            let mut pcm = std::ptr::null_mut();
            if open(&raw mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) < 0 {
                return None;
            }
            let device = Self {
                mixer: mixer.clone(),
                pcm,
                write: *alsa.get(c"snd_pcm_writei").ok()?,
                recover: *alsa.get(c"snd_pcm_recover").ok()?,
                pause: *alsa.get(c"snd_pcm_pause").ok()?,
                stop: *alsa.get(c"snd_pcm_drop").ok()?,
                prepare: *alsa.get(c"snd_pcm_prepare").ok()?,
                close: *alsa.get(c"snd_pcm_close").ok()?,
            };
            if set_params(pcm, FORMAT_S16, ACCESS_INTERLEAVED, 1, RATE, 1, LATENCY_MICROS) < 0 {
                return None;
            }
            Some(device)
        }
    }

    /// Plays the mixer now and at each wake, until there is a long silence or the device goes away.
    pub fn play(&self, wakes: &Receiver<()>) -> Result<(), Unplugged> {
        self.play_until_silent()?;
        while wakes.recv_timeout(CLOSE_AFTER).is_ok() {
            if !self.mixer.is_silent() {
                self.play_until_silent()?;
            }
        }
        Ok(())
    }

    /// Draining would block for a second or more under PulseAudio. Enough silence pushes the
    /// sound out as well, and gives way to the next one at once.
    fn play_until_silent(&self) -> Result<(), Unplugged> {
        self.wake();
        let mut silent_chunks = 0;
        let mut chunks = 0;
        let mut second_began = Instant::now();
        while silent_chunks < PADDING_CHUNKS {
            silent_chunks = if self.mixer.is_silent() { silent_chunks + 1 } else { 0 };
            let mut chunk = [0.0; CHUNK];
            self.mixer.fill(&mut chunk, RATE);
            self.write(&chunk.map(|sample| (sample * f32::from(i16::MAX)) as i16))?;
            chunks += 1;
            if chunks % CHUNKS_A_SECOND == 0 {
                // A device that never blocks, such as ALSA's `null`, would take a whole core.
                let taken = second_began.elapsed();
                if taken < SECOND / 2 {
                    thread::sleep(SECOND - taken);
                }
                second_began = Instant::now();
            }
        }
        self.rest();
        Ok(())
    }

    /// After an underrun the chunk is dropped.
    fn write(&self, samples: &[i16]) -> Result<(), Unplugged> {
        // SAFETY: `pcm` is open, and ALSA reads exactly `samples.len()` frames of one sample.
        unsafe {
            let written = (self.write)(self.pcm, samples.as_ptr(), samples.len() as c_ulong);
            if written < 0 && (self.recover)(self.pcm, written as c_int, 1) < 0 {
                return Err(Unplugged);
            }
        }
        Ok(())
    }

    /// Stops, so that silence costs nothing. Pausing keeps the stream, whereas a new one may wait
    /// up to two seconds for an idle PulseAudio; but not every device can pause.
    fn rest(&self) {
        // SAFETY: `pcm` is open.
        unsafe {
            if (self.pause)(self.pcm, 1) < 0 {
                (self.stop)(self.pcm);
                (self.prepare)(self.pcm);
            }
        }
    }

    /// Does nothing to a device that is not paused.
    fn wake(&self) {
        // SAFETY: `pcm` is open.
        unsafe { (self.pause)(self.pcm, 0) };
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: `pcm` is open, and is not used again.
        unsafe { (self.close)(self.pcm) };
    }
}
