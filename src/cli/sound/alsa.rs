//! Linux's sound device. ALSA is loaded at run time, so building needs none of its headers.

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::OnceLock;
use std::sync::mpsc::Receiver;

use libloading::Library;

use super::Unplayed;
use super::synth::Mixer;
use crate::app::Sound;

const RATE: c_uint = 44_100;
const LATENCY_MICROS: c_uint = 40_000;
const CHUNK: usize = 256;
/// A quarter of a second, which is more than the device and a sound server hold between them.
const PADDING_CHUNKS: usize = RATE as usize / 4 / CHUNK;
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
    pcm: Pcm,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    pause: unsafe extern "C" fn(Pcm, c_int) -> c_int,
    stop: Plain,
    prepare: Plain,
    close: Plain,
}

impl Device {
    pub fn open() -> Option<Self> {
        static LIBRARY: OnceLock<Option<Library>> = OnceLock::new();
        type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
        type SetParams =
            unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
        // SAFETY: each symbol is given the type that ALSA's stable interface declares for it.
        // The library is never unloaded, so its functions stay valid.
        unsafe {
            let alsa = LIBRARY.get_or_init(|| Library::new("libasound.so.2").ok()).as_ref()?;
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
                pause: *alsa.get(c"snd_pcm_pause").ok()?,
                stop: *alsa.get(c"snd_pcm_drop").ok()?,
                prepare: *alsa.get(c"snd_pcm_prepare").ok()?,
                close: *alsa.get(c"snd_pcm_close").ok()?,
            };
            let set_params = alsa.get::<SetParams>(c"snd_pcm_set_params").ok()?;
            (set_params(pcm, FORMAT_S16, ACCESS_INTERLEAVED, 1, RATE, 1, LATENCY_MICROS) >= 0)
                .then_some(device)
        }
    }

    /// Plays `first` and all that follow, until the sender is dropped or the device goes away.
    pub fn play_from(&self, first: Sound, sounds: &Receiver<Sound>) -> Result<(), Unplayed> {
        let mut mixer = Mixer::new(RATE);
        for sound in [first].into_iter().chain(sounds) {
            mixer.start(sound);
            self.wake();
            // Draining would block for a second or more under PulseAudio. Enough silence pushes
            // the sound out as well, and gives way to the next one at once.
            let mut silent_chunks = 0;
            while silent_chunks < PADDING_CHUNKS {
                sounds.try_iter().for_each(|sound| mixer.start(sound));
                let chunk: [_; CHUNK] = std::array::from_fn(|_| mixer.next_sample());
                silent_chunks = if chunk[0].is_some() { 0 } else { silent_chunks + 1 };
                let level = |sample: Option<f32>| (sample.unwrap_or(0.0) * 32_767.0) as i16;
                self.write(&chunk.map(level)).ok_or(Unplayed(sound))?;
            }
            self.rest();
        }
        Ok(())
    }

    /// After an underrun the chunk is dropped; `None` only if the device cannot recover.
    fn write(&self, samples: &[i16]) -> Option<()> {
        // SAFETY: `pcm` is open, and ALSA reads exactly `samples.len()` frames of one sample.
        unsafe {
            let written = (self.write)(self.pcm, samples.as_ptr(), samples.len() as c_ulong);
            (written >= 0 || (self.recover)(self.pcm, written as c_int, 1) >= 0).then_some(())
        }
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
